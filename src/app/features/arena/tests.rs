//! Duels, played through the app.

use std::time::Duration;

use tokio::task::JoinSet;

use crate::api::arena::{Duel, Press};
use crate::api::player::Command::Profile;
use crate::api::{
    Caller, Card, CreatureId, FightId, Flow, PlaybackId, Scene, ServerId, TeamId, creature,
};
use crate::app::BEAT;
use crate::app::rigs::harness::{Game, Shown, member};
use crate::rules::rating::record::Kind;

const ALL_IN_ARENA: &str = "UPDATE players SET in_arena = 1; UPDATE creatures SET in_arena = 1; UPDATE teams SET in_arena = 1";
const SOLO: Duel = Duel::Solo { creature: None, against: None };
const TEAM: Duel = Duel::Team { team: None, against: None };
const DAY: Duration = Duration::from_hours(24);

impl Game {
    /// Registers players, without a fight.
    pub async fn enrol<const N: usize>(&self, names: [&str; N]) -> [Caller; N] {
        let mut id = self.number("SELECT count(*) FROM players").await.unsigned_abs();
        let callers = names.map(|name| {
            id += 1;
            member(id, name)
        });
        for caller in &callers {
            self.run(caller, Profile { player: None }).await;
        }
        callers
    }

    /// Fights a duel and skips to its verdict.
    pub async fn duel(&self, caller: &Caller, duel: Duel) -> Shown {
        let opening = self.run(caller, duel).await;
        self.press(caller, &opening, "Result").await
    }
}

#[tokio::test(start_paused = true)]
async fn a_newcomer_alone_on_a_server_is_told_a_friendly_duel_a_step_a_second() {
    for (duel, size) in [(SOLO, 1), (TEAM, 6)] {
        let (game, ada) = (Game::new().await, member(1, "Ada"));

        let opening = game.run(&ada, duel).await;

        assert_eq!(opening.assert_has("Ada vs The House").assert_has("Friendly").mottos(), 2);
        assert!(opening.public && !opening.has("Terrain"));
        assert_eq!(game.number("SELECT count(*) FROM fights").await, 1, "it is stored first");
        game.pass(Duration::ZERO).await;
        for (news, not_yet) in [("Terrain", "Potential"), ("Potential", "The fight")] {
            game.pass(BEAT).await;
            assert!(!game.board(&opening).assert_has(news).has(not_yet));
        }
        let Some((Scene::LineUps { home, away, .. }, _)) = game.board(&opening).card.scene else {
            panic!()
        };
        assert_eq!((home.len(), away.len()), (size, size));
        let verdict = game.settle(&opening).await;
        assert_eq!(*verdict.assert_has("[Duel again]").flow(), Flow::Ended);
        assert_eq!(
            game.number("SELECT duel_wins + duel_losses + duel_draws FROM players").await,
            1
        );
        assert_eq!(game.number("SELECT count(*) FROM corners WHERE rating IS NOT NULL").await, 0);
    }
}

#[tokio::test(start_paused = true)]
async fn a_player_has_one_duel_at_a_time_and_result_ends_it() {
    let (game, ada) = (Game::new().await, member(1, "Ada"));
    let opening = game.run(&ada, TEAM).await;
    game.type_in(&ada, "bag").await;
    let before = game.dump().await;

    game.run(&ada, SOLO).await.assert_refused("still being told");
    game.send(&ada, Press::Replay(FightId(1))).await.assert_refused("still being told");
    assert_eq!(game.dump().await, before);

    let verdict = game.press(&ada, &opening, "Result").await;
    game.pass(BEAT * 5).await;
    assert_eq!(game.board(&opening).card, verdict.card);
    assert_eq!(*game.press(&ada, &verdict, "Duel again").await.flow(), Flow::Running);
}

#[tokio::test(start_paused = true)]
async fn a_spectator_who_presses_result_spoils_it_for_nobody_else() {
    let (game, ada) = (Game::new().await, member(1, "Ada"));
    let opening = game.run(&ada, TEAM).await;

    let peek = game.press(&member(2, "Bob"), &opening, "Result").await;
    game.pass(BEAT).await;

    assert!(!peek.assert_has("[Duel again]").public);
    assert_eq!(*game.board(&opening).flow(), Flow::Running);
}

#[tokio::test(start_paused = true)]
async fn result_works_after_a_restart_and_skips_no_later_duel() {
    let (mut game, ada) = (Game::new().await, member(1, "Ada"));
    let opening = game.run(&ada, TEAM).await;
    game.restart(BEAT).await;
    let later = game.run(&ada, SOLO).await;

    let verdict = game.press(&ada, &opening, "Result").await;
    game.pass(BEAT).await;

    assert_eq!(*verdict.assert_has("wins the duel").flow(), Flow::Ended);
    assert_eq!(*game.board(&later).flow(), Flow::Running);
}

#[tokio::test(start_paused = true)]
async fn a_replay_ends_as_the_duel_did_and_gives_way_to_the_next_show() {
    let (game, ada) = (Game::new().await, member(1, "Ada"));
    let verdict = game.duel(&ada, TEAM).await;
    game.sql("UPDATE creatures SET name = 'Edited' || id, attack = 0; DELETE FROM teams").await;

    let replay = game.press(&ada, &verdict, "Replay").await;
    replay.assert_has("Replay of a duel");
    game.run(&ada, SOLO).await.assert_has("The House");
    game.pass(Duration::ZERO).await;

    let Card { title, body, scene, .. } = game.board(&replay).card;
    assert_eq!((&title, &body, &scene), (&verdict.title, &verdict.body, &verdict.scene));
}

#[tokio::test(start_paused = true)]
async fn three_duels_a_day_of_each_kind_are_rated_whoever_starts_them() {
    let game = Game::new().await;
    let [ada, bob] = game.enrol(["Ada", "Bob"]).await;

    game.sql(ALL_IN_ARENA).await;
    for caller in [&ada, &bob, &ada] {
        game.duel(caller, SOLO).await.assert_has("Rated").assert_has("Ada").assert_has("Bob");
    }
    game.duel(&bob, SOLO).await.assert_has("The House").assert_has("Friendly");
    game.duel(&ada, TEAM).await.assert_has("Rated");
    game.pass(DAY).await;
    game.duel(&ada, SOLO).await.assert_has("Rated");
}

#[tokio::test(start_paused = true)]
async fn nobody_banned_resting_foreign_or_of_another_size_is_drawn() {
    let game = Game::new().await;
    let [ada, ..] = game.enrol(["Ada", "Banned", "Resting", "Smaller"]).await;
    game.run(&Caller { server: ServerId(2), ..member(9, "Foreign") }, Profile { player: None })
        .await;
    game.sql(
        "UPDATE players SET banned = 1 WHERE id = 2;
         UPDATE creatures SET ready = 0 WHERE player_id IN (3, 4);
         UPDATE teams SET ready = 0 WHERE player_id = 3;
         UPDATE teams SET size = 5 WHERE player_id = 4",
    )
    .await;

    for duel in [SOLO, TEAM] {
        game.duel(&ada, duel).await.assert_has("The House");
    }
}

#[tokio::test(start_paused = true)]
async fn the_opponent_is_near_in_rating_while_a_rated_fight_is_left_against_one() {
    let game = Game::new().await;
    let [ada, ..] = game.enrol(["Ada", "Low", "Near", "High"]).await;
    game.sql("UPDATE teams SET rating = '[0, 1500, 700, 1550, 2000]' ->> player_id").await;

    for rival in ["Near", "Near", "Near", "High"] {
        game.duel(&ada, TEAM).await.assert_has(rival);
    }
}

#[tokio::test(start_paused = true)]
async fn among_equal_ratings_the_draw_reaches_the_whole_crowd() {
    let game = Game::new().await;
    let [ada, ..] = game.enrol(["Player"; 12]).await;

    for _ in 0..25 {
        game.sql("UPDATE creatures SET rating = 1000").await;
        game.duel(&ada, SOLO).await;
    }

    assert!(game.number("SELECT count(*) FROM players WHERE has_news").await >= 8);
}

#[tokio::test(start_paused = true)]
async fn twenty_duels_at_once_against_one_defender_add_up_exactly() {
    let game = Game::new().await;
    game.enrol(["Defender"]).await;
    let attackers = game.enrol(["Attacker"; 20]).await;
    game.sql(ALL_IN_ARENA).await;
    // Filed under another server, the attackers' teams can be sent in but are never drawn.
    game.sql("INSERT INTO servers (id) VALUES (2); UPDATE teams SET server_id = 2 WHERE id > 1")
        .await;

    let mut duels = JoinSet::new();
    for caller in attackers {
        let app = game.app.clone();
        duels.spawn(async move { app.command(caller, TEAM).await });
    }
    duels.join_all().await;

    let won = game.number("SELECT count(*) FROM fights WHERE winner = 'away'").await;
    let lost = game.number("SELECT count(*) FROM fights WHERE winner = 'home'").await;
    let moved = game.number("SELECT sum(change) FROM corners WHERE player_id = 1").await;
    assert!(won > 0 && lost > 0);
    for (query, expected) in [
        ("count(*) FROM corners WHERE player_id = 1 AND rated_on IS NOT NULL", 20),
        ("count(*) FROM line_ups", 20 * 12),
        ("count(*) FROM fight_events", 20),
        ("wins FROM teams WHERE id = 1", won),
        ("losses FROM teams WHERE id = 1", lost),
        ("draws FROM teams WHERE id = 1", 20 - won - lost),
        ("rating FROM teams WHERE id = 1", 1000 + moved),
        ("sum(rating) FROM teams", 21 * 1000),
        ("duel_wins FROM players WHERE id = 1", won),
        ("sum(duel_wins) FROM players WHERE id > 1", lost),
        ("sum(duel_losses) FROM players", won + lost),
        (
            "sum(coins) - (SELECT sum(reward) FROM goals) FROM players",
            (won + lost) * i64::from(Kind::Team.prize()),
        ),
    ] {
        assert_eq!(game.number(&format!("SELECT {query}")).await, expected, "{query}");
    }
}

#[tokio::test(start_paused = true)]
async fn a_duel_that_cannot_be_written_in_full_leaves_no_trace() {
    let game = Game::new().await;
    let [ada, _] = game.enrol(["Ada", "Bob"]).await;
    game.sql(
        "CREATE TRIGGER full_disk BEFORE UPDATE OF has_news ON players
         BEGIN SELECT raise(ABORT, 'the disk is full'); END",
    )
    .await;
    let before = game.dump().await;

    game.run(&ada, SOLO).await.assert_refused("nothing has changed");

    assert_eq!(game.dump().await, before);
    game.sql("DROP TRIGGER full_disk").await;
    game.run(&ada, SOLO).await.assert_has("Ada vs Bob");
}

#[tokio::test(start_paused = true)]
async fn the_defender_is_told_once_with_their_next_command_and_not_by_autocomplete() {
    let game = Game::new().await;
    let [ada, bob] = game.enrol(["Ada", "Bob"]).await;
    game.duel(&ada, SOLO).await;
    assert_eq!(game.duel(&ada, TEAM).await.notices, []);
    game.suggestions(&bob, creature::Lookup::Own, "").await;

    let notices = game.run(&bob, Profile { player: None }).await.notices;

    let [news] = notices.as_slice() else { panic!("{notices:?}") };
    assert!(!news.public && news.to_string().contains("2 fights") && news.fields.len() == 2);
    let watched = game.press(&bob, news, "Watch").await;
    assert_eq!(watched.assert_has("Ada vs Bob").notices, []);
    game.press(&bob, news, "Enter the arena").await.assert_has("Bob vs Ada");
}

#[tokio::test(start_paused = true)]
async fn a_duel_counts_towards_the_quests_of_whoever_began_it() {
    let game = Game::new().await;
    let [ada, _] = game.enrol(["Ada", "Bob"]).await;
    let today = game.app.runtime.options.clock.now().day();
    game.sql(&format!("DELETE FROM quests; UPDATE players SET quests_on = {today}")).await;
    game.sql(&format!("INSERT INTO quests SELECT id, 'duel', {today}, 1, 15, 0, 0 FROM players"))
        .await;

    let verdict = game.duel(&ada, SOLO).await;

    assert!(verdict.notices[0].to_string().contains("Quest complete"));
    assert_eq!(game.number("SELECT done FROM quests WHERE player_id = 2").await, 0);
}

#[tokio::test(start_paused = true)]
async fn only_a_players_own_ready_fighters_can_be_sent_in() {
    let game = Game::new().await;
    let [ada, bob] = game.enrol(["Ada", "Bob"]).await;
    game.sql(
        "UPDATE creatures SET ready = 0, name = 'Sleepy ' || id WHERE player_id = 1;
         UPDATE teams SET ready = 0 WHERE player_id = 1;
         DELETE FROM team_members WHERE player_id = 2 AND position > 1",
    )
    .await;
    let before = game.dump().await;
    let named = |name: &str| Duel::Solo { creature: Some(name.into()), against: None };

    game.run(&ada, SOLO).await.assert_refused("no creature that is ready");
    game.run(&ada, named("sleepy 2")).await.assert_refused("Sleepy 2 is not ready");
    game.run(&ada, TEAM).await.assert_refused("are not ready");
    game.run(&bob, named("sleepy 2")).await.assert_refused("no creature called");
    game.run(&bob, TEAM).await.assert_refused("takes 2 to 6 creatures, and Starters has 1");
    for press in [
        Press::Solo(Some(CreatureId(1))),
        Press::Team(Some(TeamId(1))),
        Press::Solo(Some(CreatureId(u64::MAX))),
    ] {
        game.send(&bob, press).await.assert_refused("is not yours");
    }
    assert_eq!(game.dump().await, before);
}

#[tokio::test(start_paused = true)]
async fn duel_again_sends_the_same_creature_or_else_the_pressers_own() {
    let game = Game::new().await;
    let [ada] = game.enrol(["Ada"]).await;
    game.sql("UPDATE creatures SET name = 'Finn' WHERE id = 7").await;
    let verdict = game.duel(&ada, Duel::Solo { creature: Some("fin".into()), against: None }).await;

    let again = game.press(&ada, &verdict, "Duel again").await;
    game.settle(&again).await;
    assert_eq!(game.number("SELECT count(*) FROM line_ups WHERE creature_id = 7").await, 2);
    game.press(&member(2, "Bob"), &verdict, "Duel again").await.assert_has("Bob vs Ada");
}

#[tokio::test(start_paused = true)]
async fn another_servers_fight_cannot_be_reached() {
    let game = Game::new().await;
    game.duel(&member(1, "Ada"), SOLO).await;
    let (abroad, id) = (Caller { server: ServerId(2), ..member(1, "Ada") }, FightId(1));

    for press in [Press::Replay(id), Press::Result(id, PlaybackId(0)), Press::Again(id)] {
        game.send(&abroad, press).await.assert_refused("not in this server's records");
    }
}

#[tokio::test(start_paused = true)]
async fn newcomers_send_in_any_of_their_equals_and_meet_another_species() {
    let game = Game::new().await;
    let [ada, _] = game.enrol(["Ada", "Bob"]).await;

    for _ in 0..30 {
        game.sql("UPDATE creatures SET rating = 1000; DELETE FROM daily_counts").await;
        game.duel(&ada, SOLO).await.assert_has("Bob");
    }

    let sent = "SELECT count(DISTINCT creature_id) FROM line_ups WHERE side = 'home'";
    assert!(game.number(sent).await > 3);
    let kinds = "SELECT count(*) FROM (SELECT DISTINCT fight_id, look FROM line_ups)";
    assert_eq!(game.number(kinds).await, 2 * 30);
}
