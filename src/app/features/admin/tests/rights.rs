//! Who may moderate, and where.

use super::*;
use crate::api::admin;
use crate::api::admin::{Ladder, Lookup, Press};
use crate::api::{BattleId, CreatureId, PlayerId, TeamId, Tone};
use crate::app::features::admin::refusals::MOST_AN_HOUR;

const LOOKUPS: [Lookup; 3] = [Lookup::Creatures, Lookup::Teams, Lookup::Battles];

fn commands_about_adalind() -> Vec<Command> {
    let code = CreatureId(11).code();
    vec![
        edit(&ada(), Details { level: Some(9), ..Details::default() }),
        delete(&ada()),
        rename_creature("Rex", "Max"),
        rename_creature(&code, "Max"),
        Command::Creature(Creature::Delete { creature: code }),
        rename_team("#1", "Reds"),
        Command::Team(Team::Delete { team: "#1".into() }),
        end_battle("1"),
    ]
}

fn presses_about_adalind() -> Vec<Press> {
    vec![
        Press::DeletePlayer(PlayerId(1)),
        Press::DeleteCreature(CreatureId(11)),
        Press::DeleteTeam(TeamId(1)),
        Press::AskToEnd(BattleId(1)),
        Press::End(BattleId(1)),
    ]
}

#[tokio::test(start_paused = true)]
async fn a_member_without_the_right_is_refused_every_command_lookup_and_press() {
    let game = scene().await;
    game.run(&meg(), name_role(7)).await;
    let (before, bo) = (game.dump().await, Caller { roles: vec![RoleId(8)], ..bo() });
    let commands = [
        Command::Player(Player::Create { player: picked(&cy()), details: Details::default() }),
        search(None, None),
        ban(&ada()),
        unban(&ada()),
        import(&cy(), b"{}", None),
        Command::Battle(Battle::List),
        SEASON,
        name_role(8),
        Command::Log,
    ];
    let presses = [
        Press::Unban(ada().account.id),
        Press::PlayersPage(None, 1),
        Press::BattlesPage(1),
        Press::EndSeason(1),
        Press::Archive(1, Ladder::Teams, 1),
        Press::Share(1, Ladder::Teams, 1),
        Press::LogPage(1),
    ];

    for command in commands_about_adalind().into_iter().chain(commands) {
        game.run(&bo, command).await.assert_refused("for moderators");
    }
    for press in presses_about_adalind().into_iter().chain(presses) {
        game.send(&bo, press).await.assert_refused("for moderators");
    }
    for lookup in LOOKUPS {
        assert_eq!(game.suggestions(&ada(), lookup, "").await, [""; 0]);
        assert!(!game.suggestions(&meg(), lookup, "").await.is_empty());
    }
    let after = game.dump().await;
    let is_new = |row: &&str| !before.lines().any(|old| old == *row);
    assert!(
        after
            .lines()
            .filter(is_new)
            .all(|row| row.contains("'refused'") || row.contains("'admin_log'"))
    );
    assert_eq!(after.lines().count(), before.lines().count() + MOST_AN_HOUR as usize);
}

#[tokio::test(start_paused = true)]
async fn a_right_that_is_lost_between_question_and_answer_deletes_nothing() {
    let game = scene().await;
    let helper = Caller { roles: vec![RoleId(7)], ..bo() };
    game.run(&meg(), name_role(7)).await.assert_has("Integrations");
    let question = game.run(&helper, delete(&ada())).await;

    game.press(&bo(), &question, "Delete").await.assert_refused("for moderators");
    game.run(&meg(), name_role(meg().server.0)).await.assert_has("Manage Server only");
    game.press(&helper, &question, "Delete").await.assert_refused("for moderators");

    assert_eq!(game.player(&ada()).await.alias, "Adalind");
}

#[tokio::test(start_paused = true)]
async fn only_manage_server_names_the_role_and_it_counts_only_in_that_server() {
    let game = Game::new().await;
    let helper = Caller { roles: vec![RoleId(7)], ..bo() };
    game.run(&meg(), name_role(7)).await;
    let no_uploads =
        Command::Settings(admin::Settings { uploads: Some(false), ..Default::default() });

    game.run(&helper, name_role(8)).await.assert_refused("Only a member with Manage Server");
    game.run(&helper, no_uploads).await.assert_has("pictures: refused");
    game.run(&helper, Command::Log).await.assert_has("changed the settings · uploads");
    game.run(&abroad(helper), Command::Log).await.assert_refused("for moderators");
}

#[tokio::test(start_paused = true)]
async fn a_moderator_of_one_server_can_neither_see_nor_change_another() {
    let (game, stranger) = (scene().await, abroad(meg()));
    game.sql("UPDATE teams SET wins = 1, rating = 1016").await;
    game.run(&meg(), ban(&bo())).await;
    let before = game.dump().await;

    for command in commands_about_adalind() {
        assert_eq!(game.run(&stranger, command.clone()).await.tone, Tone::Refusal, "{command:?}");
    }
    for press in presses_about_adalind().into_iter().chain([Press::Unban(bo().account.id)]) {
        assert_eq!(game.send(&stranger, press).await.tone, Tone::Refusal, "{press:?}");
    }
    for (lookup, typed) in LOOKUPS.into_iter().zip([&CreatureId(11).code(), "#1", "1"]) {
        assert_eq!(game.suggestions(&stranger, lookup, typed).await, [""; 0]);
        assert_eq!(game.suggestions(&stranger, lookup, "").await, [""; 0]);
    }
    assert_eq!(game.dump().await, before);

    game.run(&stranger, Command::Log).await.assert_has("Nothing has been done yet");
    game.run(&stranger, search(None, None)).await.assert_has("No players found");
    game.run(&stranger, Command::Battle(Battle::List)).await.assert_has("There are none");
    game.run(&stranger, ban(&ada())).await;
    game.send(&stranger, Press::EndSeason(1)).await;
    game.send(&stranger, Press::Archive(1, Ladder::Teams, 1)).await.assert_has("None had fought");
    assert!(!game.player(&ada()).await.banned);
    game.run(&ada(), crate::api::team::Command::Show { team: None }).await.assert_has("1016");
    for command in
        commands_about_adalind().into_iter().filter(|it| *it != rename_creature("Rex", "Max"))
    {
        assert_ne!(game.run(&meg(), command.clone()).await.tone, Tone::Refusal, "{command:?}");
    }
}
