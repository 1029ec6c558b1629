//! Every hero has their minute, on every turn, before anything is done for them or to them.

use std::slice::from_ref;
use std::time::Duration;

use super::*;
use crate::session::adventure::{MENTION_AFTER, OVERDUE_AFTER};

const SECOND: Duration = Duration::from_secs(1);

/// Asserts that the awaited hero can be skipped and dropped in just a minute from now.
async fn assert_has_a_minute(game: &Game, board: &Shown) {
    game.pass(Duration::ZERO).await;
    game.pass(OVERDUE_AFTER - SECOND).await;
    let early = game.board(board);
    assert!(!early.has("[Skip]") && !early.has("drop them"), "{}", early.card);
    game.pass(SECOND).await;
    game.board(board).assert_has("[Skip]").assert_has("drop them");
}

#[tokio::test(start_paused = true)]
async fn a_skipped_hero_is_mentioned_and_has_a_minute_on_their_next_turn_too() {
    let (game, heroes) = (Game::new().await, heroes::<2>());
    let board = gather(&game, &heroes).await;
    let (absent, present) = awaited_and_other(&board, &heroes);
    game.pass(OVERDUE_AFTER).await;
    game.press(present, &game.board(&board), "Skip").await;

    awaited(&game.settle(&board).await, from_ref(present)).unwrap();
    game.run(present, ATTACK).await;
    awaited(&game.settle(&board).await, from_ref(absent)).unwrap();

    assert_has_a_minute(&game, &board).await;
    assert_eq!(
        Vec::from_iter(game.pings().into_iter().flat_map(|it| it.call.users)),
        [absent.account.id; 2]
    );
}

#[tokio::test(start_paused = true)]
async fn the_minute_of_a_hero_who_was_alone_begins_when_somebody_joins() {
    let (game, heroes) = (Game::new().await, heroes::<2>());
    let board = gather(&game, &heroes).await;
    let (_, other) = awaited_and_other(&board, &heroes);
    game.run(other, Command::Flee).await;
    game.pass(OVERDUE_AFTER * 2).await;

    game.press(other, &game.board(&board), "Join").await;

    assert_has_a_minute(&game, &board).await;
}

#[tokio::test(start_paused = true)]
async fn the_time_for_which_the_bot_was_down_is_not_the_heros() {
    let (mut game, heroes) = (Game::new().await, heroes::<2>());
    let board = gather(&game, &heroes).await;

    game.restart(OVERDUE_AFTER * 2).await;

    assert_has_a_minute(&game, &board).await;
}

#[tokio::test(start_paused = true)]
async fn nor_is_the_time_for_which_discord_could_not_be_heard() {
    let (game, heroes) = (Game::new().await, heroes::<2>());
    let board = gather(&game, &heroes).await;
    game.pass(MENTION_AFTER + SECOND).await;

    game.app.note_outage(crate::api::Shard { number: 0, total: 1 });

    assert_has_a_minute(&game, &board).await;
}

/// A party as version 0.1.0 stored it when a skipped hero's next turn began: overdue, with no
/// timer. Returns its board, and that version's **Skip** and **Drop**.
async fn left_by_the_first_release(heroes: &[Caller]) -> (Game, Shown, [Press; 2]) {
    let mut game = Game::new().await;
    let board = gather(&game, heroes).await;
    game.sql(
        "UPDATE battles SET due_at = NULL, changed_at = 0, snapshot = json_set(
             json_remove(snapshot, '$.overdue'), '$.patience', 'overdue',
             '$.members[0].away', json('true'), '$.members[1].away', json('true'))",
    )
    .await;
    game.restart(Duration::ZERO).await;
    let control = |name| old_control(&format!(r#"{{"run":{{"at":[1,1,"{name}"]}}}}"#));
    (game, board, ["skip", "drop"].map(control))
}

#[tokio::test(start_paused = true)]
async fn the_first_releases_skip_and_drop_wait_out_the_minute_and_then_work() {
    let heroes = heroes::<2>();
    let (game, board, [skip, drop]) = left_by_the_first_release(&heroes).await;
    let (_, present) = awaited_and_other(&board, &heroes);

    game.pass(OVERDUE_AFTER - SECOND).await;
    for early in [&skip, &drop] {
        game.send(present, early.clone()).await.assert_refused("Give them a moment");
    }
    game.pass(SECOND).await;

    game.send(present, drop).await.assert_has("from the party?");
    game.send(present, skip).await.assert_has("attacked");
}

#[tokio::test(start_paused = true)]
async fn a_wait_that_the_first_release_stored_is_drawn_and_timed_as_any_other() {
    let heroes = heroes::<2>();
    let (game, ..) = left_by_the_first_release(&heroes).await;

    let board = game.run(&heroes[0], START).await;

    assert_has_a_minute(&game, &board).await;
}
