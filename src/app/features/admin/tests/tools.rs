//! What each of a moderator's commands does.

use super::*;
use crate::api::admin;
use crate::api::admin::{Action, Lookup};
use crate::api::{CreatureId, Flow, Language, Tone, creature, team};
use crate::app::features::adventure::tests::START;
use crate::app::features::creature::tests::{show, stats};
use crate::view::say;

#[tokio::test(start_paused = true)]
async fn a_player_is_created_and_edited_within_the_rules() {
    let game = Game::new().await;
    let create = |details| Command::Player(Player::Create { player: picked(&bo()), details });
    let level = |level| Details { level: Some(level), ..Details::default() };

    game.run(&meg(), create(level(101))).await.assert_refused("level takes 1 to 100");
    assert_eq!(game.dump().await, "");
    game.run(&meg(), create(level(4))).await.assert_has("Bo is now a player");
    game.run(&meg(), create(level(4))).await.assert_refused("already plays here");
    let details = Details { alias: Some("Bodil".into()), coins: Some(7), ..Details::default() };
    game.run(&meg(), edit(&bo(), details)).await.assert_has("Level 4 · 7 coins");

    let player = game.player(&bo()).await;
    assert_eq!((player.alias.as_str(), player.exp, player.coins), ("Bodil", 600, 7));
    game.run(&meg(), search(Some("DIL"), None)).await.assert_has("1 player found");
    game.run(&meg(), search(Some("111002"), None)).await.assert_has("Bodil");
    game.run(&meg(), search(None, Some(true))).await.assert_has("No players found");
}

#[tokio::test(start_paused = true)]
async fn a_creature_is_edited_within_the_rules_and_deleted_after_asking() {
    let game = scene().await;
    let changes = Box::new(Changes { traits: stats(8, 4), ..Changes::default() });
    let too_strong = Command::Creature(Creature::Edit { creature: "rex".into(), changes });
    game.run(&meg(), too_strong).await.assert_refused("Attack 8 + defence 4 is 12");
    game.run(&meg(), rename_creature("rex", "Max")).await.assert_has("Saved: Max");
    game.sql("UPDATE creatures SET weapon = 'sword' WHERE id = 11").await;

    let delete = Command::Creature(Creature::Delete { creature: "Max".into() });
    let question = game.run(&meg(), delete).await;
    game.run(&ada(), show("Max")).await.assert_has("Sword");
    game.press(&meg(), &question, "Delete").await.assert_has("Deleted: Max");

    assert!(!game.send(&ada(), creature::Press::List).await.has("Max"));
    game.run(&ada(), adventure::Command::Bag).await.assert_has("Sword");
    game.press(&meg(), &question, "Delete").await.assert_refused("no longer here");
}

#[tokio::test(start_paused = true)]
async fn a_name_that_several_share_is_never_guessed_at() {
    let game = scene().await;
    game.run(&bo(), create("Rex", Traits::default())).await;

    let which = game.run(&meg(), rename_creature("Rex", "Max")).await;

    which.assert_refused(&format!("Rex ({}) of Adalind", CreatureId(11).code()));
    game.run(&meg(), rename_team("adalind", "Reds")).await.assert_refused("(#1) of Adalind");
}

#[tokio::test(start_paused = true)]
async fn a_creature_without_a_name_is_found_by_its_species_in_any_language() {
    let game = scene().await;
    enrol(&game, &[bo()]).await;

    assert_eq!(game.suggestions(&meg(), Lookup::Creatures, "de cra").await.len(), 2);
    game.run(&meg(), rename_creature("tide crab", "Max")).await.assert_refused("Which one?");

    game.type_in(&bo(), "creature edit creature:tide crab name:Pinch").await;
    let renamed = game.run(&meg(), rename_creature("Cranc de Marea", "Max")).await;
    renamed.assert_has("Saved: Max").assert_has("of Adalind");
    assert!(game.suggestions(&meg(), Lookup::Creatures, "de cra").await.is_empty());
}

#[tokio::test(start_paused = true)]
async fn a_team_is_renamed_and_deleted_but_its_creatures_stay() {
    let game = scene().await;
    game.run(&meg(), rename_team("#1", "Reds")).await;
    assert_eq!(game.suggestions(&meg(), Lookup::Teams, "ada").await, ["#1 · Reds · Adalind"]);

    let question = game.run(&meg(), Command::Team(Team::Delete { team: "reds".into() })).await;
    game.run(&ada(), team::Command::List).await.assert_has("Reds");
    game.press(&meg(), &question, "Delete").await;

    assert!(!game.run(&ada(), team::Command::List).await.has("Reds"));
    assert_eq!(game.dump().await.matches("creatures: ").count(), 11);
}

#[tokio::test(start_paused = true)]
async fn an_ended_battle_counts_for_nobody_even_if_it_was_broken() {
    let game = scene().await;
    let board = trainer_battle(&game, &bo(), &cy()).await;
    game.sql("UPDATE battles SET snapshot = 'broken' WHERE id = 1").await;
    let list = game.run(&meg(), Command::Battle(Battle::List)).await;

    let question = game.press(&meg(), &list, "#2 Trainer battle · Bo, Cy").await;
    game.press(&meg(), &question, "End battle").await.assert_has("counts for nobody");
    game.run(&meg(), end_battle("#1")).await.assert_has("Solo adventure · Adalind");

    assert_eq!(*game.board(&board).assert_has("A moderator ended").flow(), Flow::Ended);
    assert!(!game.dump().await.contains("fights: "));
    assert_eq!(game.player(&ada()).await.rounds_lost, 0);
    game.run(&ada(), START).await.assert_has("Round 1");
    game.run(&meg(), end_battle("1")).await.assert_refused("No battle with that number");
}

#[tokio::test(start_paused = true)]
async fn a_season_archives_ratings_and_resets_them_once() {
    let game = scene().await;
    enrol(&game, &[bo()]).await;
    game.sql(
        "UPDATE creatures SET season_wins = 2, rating = 1031 WHERE id IN (11, 12);
         UPDATE creatures SET season_losses = 1, rating = 984 WHERE id = 1;
         UPDATE teams SET season_wins = 1, rating = 1016 WHERE id = 1;
         UPDATE players SET season_trainer_losses = 1, trainer_rating = 985 WHERE id = 2",
    )
    .await;
    let first = || Command::Season { archive: Some(1) };
    game.run(&meg(), first()).await.assert_refused("No season has ended yet");
    let question = game.run(&meg(), SEASON).await;

    let archive = game.press(&meg(), &question, "End season").await;

    archive.assert_has("#1 Rex · Adalind · 1031").assert_has("Bo · 1031").assert_has("#3 ");
    game.press(&meg(), &archive, "Teams").await.assert_has("Adalind · 1016");
    game.press(&meg(), &archive, "Trainers").await.assert_has("#1 Bo · 985");
    assert!(game.press(&meg(), &archive, "Share").await.assert_has("Rex").public);
    game.press(&meg(), &question, "End season").await.assert_refused("already ended");
    let dump = game.dump().await;
    let mut live = dump.lines().filter(|row| !row.starts_with("standings"));
    assert!(
        live.all(|row| [", 1031", ", 1016", ", 984", ", 985"].iter().all(|it| !row.contains(it)))
    );

    game.run(&meg(), ban(&ada())).await;
    let archive = game.press(&meg(), &game.run(&meg(), SEASON).await.card, "Season 1").await;
    assert!(!archive.assert_has("#1 Puddle Frog · Bo · 1031").has("???"));
}

#[tokio::test(start_paused = true)]
async fn the_log_tells_every_use_newest_first_and_holds_nobodys_words() {
    let game = scene().await;
    let details = Details { motto: Some("Tidy".into()), level: Some(3), ..Details::default() };
    for command in [
        edit(&ada(), details),
        search(Some("Adalind"), None),
        rename_creature("Rex", "Max"),
        rename_team("#1", "Reds"),
        end_battle("1"),
        Command::Log,
    ] {
        assert_ne!(game.run(&meg(), command).await.tone, Tone::Refusal);
    }

    let log = game.run(&meg(), Command::Log).await;

    let told: Vec<String> =
        log.body.iter().map(|line| line.to_string().replace("#111009", "M")).collect();
    assert_eq!(
        told,
        [
            " · M read the log",
            " · M ended a battle · #1",
            " · M renamed a team of Adalind · #1",
            &format!(" · M edited a creature of Adalind · {} (name)", CreatureId(11).code()),
            " · M searched the players",
            " · M edited Adalind · motto, level:1→3",
        ]
    );
    let dump = game.dump().await;
    let mut rows = dump.lines().filter(|row| row.starts_with("admin_log"));
    assert!(rows.all(|row| ["Adalind", "Tidy", "Max", "Reds"].iter().all(|it| !row.contains(it))));
}

#[test]
fn every_action_has_its_sentence() {
    for action in Action::ALL {
        let key = format!("admin-did-{}", action.word());

        let sentence = say!(Language::En, &key, moderator = "M", player = "P").to_string();
        assert!(
            sentence.contains(if *action == Action::BanLapse { " P " } else { "M " }),
            "{sentence}"
        );
    }
}

#[tokio::test(start_paused = true)]
async fn a_season_question_that_goes_unanswered_is_not_logged() {
    let game = scene().await;
    let before = game.dump().await;

    game.run(&meg(), SEASON).await.assert_has("End season");

    assert_eq!(game.dump().await, before);
}

#[tokio::test(start_paused = true)]
async fn what_a_moderator_takes_away_leaves_a_battle_under_way() {
    let game = Game::new().await;
    let image = Some(Upload::Bytes(crate::app::features::privacy::tests::png()));
    game.run(&ada(), create("Rude", Traits { image, ..Traits::default() })).await;
    game.run(&ada(), team::Command::Remove { creature: "Puddle Frog".into() }).await;
    let lead = team::Command::Add { creature: "Rude".into(), team: None, position: Some(1) };
    game.run(&ada(), lead).await;
    trainer_battle(&game, &ada(), &bo()).await;
    let uploads =
        |on| Command::Settings(admin::Settings { uploads: Some(on), ..Default::default() });
    let board = async || game.run(&ada(), challenge(&bo())).await;
    let has_upload = async || format!("{:?}", board().await.card.scene).contains("Portrait");
    assert!(board().await.has("Rude") && has_upload().await);

    game.run(&meg(), uploads(false)).await;
    assert!(!has_upload().await);
    game.run(&meg(), uploads(true)).await;
    game.run(&meg(), rename_creature("Rude", "Nice")).await;
    assert!(board().await.has("Nice") && !board().await.has("Rude") && has_upload().await);

    let delete = Command::Creature(Creature::Delete { creature: "Nice".into() });
    game.press(&meg(), &game.run(&meg(), delete).await.card, "Delete").await;
    assert!(!board().await.has("Nice") && !has_upload().await);
}
