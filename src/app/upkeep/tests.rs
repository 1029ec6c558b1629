//! What time does: data that expires, servers that have left, and clocks that jump.

use std::time::Duration;

use crate::api::{Caller, Flow, ServerId, admin};
use crate::app::BEAT;
use crate::app::features::admin::tests::{
    abroad, ada, ban, bo, challenge, cy, enrol, meg, trainer_battle,
};
use crate::app::features::adventure::tests::{ATTACK, PARTY, START, gather, win_round};
use crate::app::features::departures::GRACE;
use crate::app::rigs::harness::Game;
use crate::session::adventure::{IDLE_AFTER, MENTION_AFTER};
use crate::session::trainer::Challenge;

const HOUR: Duration = Duration::from_hours(1);
const DAY: Duration = Duration::from_hours(24);
const YEAR: Duration = Duration::from_hours(24 * 365);
const REPLAYS: &str = "SELECT count(*) FROM fight_events";

#[tokio::test(start_paused = true)]
async fn replays_go_after_ninety_days_though_nobody_fights_again() {
    let game = Game::new().await;
    game.settle(&game.type_in(&ada(), "duel solo").await).await;
    game.sql(
        "WITH RECURSIVE n (i) AS (VALUES (2) UNION ALL SELECT i + 1 FROM n WHERE i < 450)
         INSERT INTO fights SELECT i, server_id, kind, stakes, winner, ended_at, 'own', 0 FROM n, fights;
         INSERT INTO fight_events
         SELECT id, expires_at, fight_events.format, events FROM fights, fight_events WHERE id > 1",
    )
    .await;

    for (wait, kept) in [(DAY * 89, 450), (DAY, 0)] {
        game.pass(wait).await;
        game.app.tidy().await.unwrap();
        assert_eq!(game.number(REPLAYS).await, kept);
    }
    assert_eq!(game.number("SELECT count(*) FROM fights").await, 450);
}

/// Server 1 has some of everything, and server 2 has one player.
async fn two_servers() -> Game {
    let game = Game::new().await;
    enrol(&game, &[abroad(ada())]).await;
    let other_server = game.dump().await;
    enrol(&game, &[ada(), bo()]).await;
    game.type_in(&ada(), "daily").await;
    game.settle(&game.type_in(&ada(), "duel team").await).await;
    game.send(&meg(), admin::Press::EndSeason(1)).await;
    game.run(&meg(), ban(&cy())).await;
    game.settle(&game.run(&ada(), START).await).await;
    assert!(game.dump().await.len() > other_server.len() * 3);
    game
}

async fn rows(game: &Game) -> Vec<String> {
    let dump = game.dump().await;
    dump.lines().filter(|row| !row.starts_with("sqlite_sequence")).map(String::from).collect()
}

#[tokio::test(start_paused = true)]
async fn a_server_that_removed_the_bot_goes_whole_after_thirty_days_and_no_other() {
    let expected = Game::new().await;
    enrol(&expected, &[abroad(ada())]).await;
    let game = two_servers().await;

    list_servers(&game, &[ServerId(2)]).await;
    game.pass(GRACE - HOUR).await;
    list_servers(&game, &[ServerId(2)]).await;
    assert_eq!(game.player(&ada()).await.alias, "Adalind");

    game.pass(HOUR).await;
    list_servers(&game, &[ServerId(2)]).await;
    assert_eq!(rows(&game).await, rows(&expected).await);
}

#[tokio::test(start_paused = true)]
async fn an_invitation_or_any_command_gives_a_server_its_thirty_days_again() {
    for invited in [true, false] {
        let mut game = two_servers().await;
        list_servers(&game, &[ServerId(2)]).await;
        game.restart(GRACE - HOUR).await;

        match invited {
            true => list_servers(&game, &[ServerId(1), ServerId(2)]).await,
            false => enrol(&game, &[bo()]).await,
        }
        for _ in 0..2 {
            game.pass(DAY * 20).await;
            list_servers(&game, &[ServerId(2)]).await;
        }

        assert_eq!(game.number("SELECT count(*) FROM players").await, 3);
    }
}

#[tokio::test(start_paused = true)]
async fn downtime_purges_nothing_and_the_terminals_world_never_leaves() {
    let mut game = two_servers().await;
    enrol(&game, &[Caller { server: ServerId::TERMINAL, ..cy() }]).await;
    list_servers(&game, &[ServerId(2)]).await;

    game.restart(YEAR).await;
    game.app.tidy().await.unwrap();
    list_servers(&game, &[ServerId(1)]).await;

    assert_eq!(game.number("SELECT count(*) FROM players").await, 4);
}

#[tokio::test(start_paused = true)]
async fn a_daily_reward_claimed_a_year_ahead_costs_neither_a_day_nor_the_streak() {
    let mut game = Game::new().await;
    game.restart(YEAR).await;
    game.type_in(&ada(), "daily").await.assert_has("today's 20 coins");

    game.restart_with_clock_back(YEAR).await;

    game.type_in(&ada(), "daily").await.assert_has("today's 25 coins");
    game.type_in(&ada(), "daily").await.assert_has("already claimed");
    game.pass(DAY).await;
    game.type_in(&ada(), "daily").await.assert_has("today's 30 coins");
}

#[tokio::test(start_paused = true)]
async fn a_clock_put_back_over_midnight_pays_nothing_twice_and_locks_no_more_than_a_day() {
    let mut game = Game::new().await;
    game.type_in(&ada(), "daily").await;

    game.restart_with_clock_back(DAY).await;

    game.type_in(&ada(), "daily").await.assert_has("already claimed");
    game.pass(DAY).await;
    game.type_in(&ada(), "daily").await.assert_has("today's 25 coins");
}

#[tokio::test(start_paused = true)]
async fn a_creature_and_the_computer_take_one_second_after_the_clock_is_put_back() {
    let mut game = Game::new().await;
    let mut run = game.run(&ada(), START).await;
    game.pass(HOUR).await;
    let battle = game.type_in(&bo(), "battle").await;
    while *run.flow() != Flow::Running || !run.has("Adalind attacked") {
        game.settle(&run).await;
        run = game.run(&ada(), ATTACK).await;
    }
    game.press(&bo(), &battle, "").await;
    game.type_in(&cy(), "start").await;

    game.restart_with_clock_back(HOUR).await;
    game.pass(Duration::ZERO).await;
    let revision = game.board(&run).frame.unwrap().revision;
    game.pass(BEAT).await;

    assert!(game.board(&run).frame.unwrap().revision > revision);
    game.board(&battle).assert_has("Turn 2");
    assert_eq!(*game.settle(&run).await.flow(), Flow::Waiting(vec![ada().account.id]));
}

#[tokio::test(start_paused = true)]
async fn a_party_and_a_challenge_wait_no_longer_after_the_clock_is_put_back() {
    let mut game = Game::new().await;
    let party = gather(&game, &[ada(), bo()]).await;
    let challenge = game.run(&ada(), challenge(&bo())).await;
    game.pass(BEAT * 5).await;
    game.settle(&game.run(&meg(), START).await).await;

    game.restart_with_clock_back(YEAR).await;
    game.app.tidy().await.unwrap();

    game.pass(MENTION_AFTER).await;
    assert_eq!(game.pings().len(), 1);
    game.pass(Challenge::LIFE - MENTION_AFTER).await;
    assert_eq!(*game.board(&challenge).flow(), Flow::Ended);
    game.pass(IDLE_AFTER - Challenge::LIFE).await;
    let lobby = game.run(&cy(), PARTY).await;
    assert_ne!(lobby.frame.unwrap().board, party.frame.unwrap().board);
}

#[tokio::test(start_paused = true)]
async fn a_trainers_clock_runs_out_on_time_after_the_clock_is_put_back() {
    let mut game = Game::new().await;
    let battle = trainer_battle(&game, &ada(), &bo()).await;
    game.deliver_boards().await;

    game.restart_with_clock_back(HOUR).await;
    game.pass(Duration::ZERO).await;
    game.deliver_boards().await;
    for _ in 0..3 {
        game.pass(Duration::from_secs(31)).await;
    }

    game.board(&battle).assert_has("Turn 2");
}

#[tokio::test(start_paused = true)]
async fn load_takes_the_last_save_though_an_earlier_one_is_dated_later() {
    let mut game = Game::new().await;
    win_round(&game, &ada()).await;
    game.type_in(&ada(), "save 1").await;
    game.restart_with_clock_back(YEAR).await;
    win_round(&game, &ada()).await;
    game.type_in(&ada(), "save 2").await;
    let exp = game.player(&ada()).await.exp;

    game.type_in(&ada(), "load").await.assert_has("On to round");

    assert_eq!(game.player(&ada()).await.exp, exp);
}

async fn list_servers(game: &Game, present: &[ServerId]) {
    game.app.note_servers(present).await.unwrap();
    game.app.do_jobs().await.unwrap();
}

#[tokio::test(start_paused = true)]
async fn the_health_check_fails_once_a_request_has_met_a_damaged_page() {
    let mut game = Game::new().await;
    game.type_in(&ada(), "bag").await;
    let page = game.number("SELECT rootpage FROM sqlite_schema WHERE name = 'items'").await;
    let size = game.number("SELECT page_size FROM pragma_page_size").await as usize;
    game.app.stop().await;
    let mut bytes = std::fs::read(game.database().path()).unwrap();
    bytes[(page as usize - 1) * size..][..size].fill(b'?');
    std::fs::write(game.database().path(), bytes).unwrap();
    game.restart(Duration::ZERO).await;
    let healthy = || crate::store::health::try_storing(&game.app.runtime.store);
    healthy().await.unwrap();

    game.type_in(&ada(), "bag").await;

    assert!(healthy().await.unwrap_err().to_string().contains("wildclash restore"));
}
