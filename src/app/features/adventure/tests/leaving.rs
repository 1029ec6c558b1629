//! A press that would lose something asks first, and loses only what it named.

use std::slice::from_ref;
use std::time::Duration;

use super::*;
use crate::api::{ChannelId, ServerId, Tone};

#[tokio::test(start_paused = true)]
async fn flee_asks_in_private_what_would_be_lost_and_no_changes_nothing() {
    let (mut game, [ada]) = (Game::new().await, heroes());
    win_round(&game, &ada).await;
    let board = game.settle(&game.run(&ada, START).await).await;
    let (before, lost) = (game.dump().await, game.player(&ada).await.rounds_lost);

    let question = under_more(&game, &ada, &board, "Flee").await;

    assert!(question.tone == Tone::Warning && !question.public);
    question.assert_has("round 2, and it counts as a defeat").assert_has("streak of 1 won round.");
    game.press(&ada, &question, "Cancel").await.assert_has("Nothing has changed");
    assert_eq!(game.dump().await, before);

    game.restart(Duration::ZERO).await;
    game.press(&ada, &question, "Yes, flee").await.assert_has("You fled");
    game.press(&ada, &question, "Yes, flee").await.assert_refused("That run is over");
    game.board(&board).assert_has("Ada fled after winning 1 round.");
    assert_eq!(game.player(&ada).await.rounds_lost, lost + 1);
}

#[tokio::test(start_paused = true)]
async fn the_first_releases_ways_out_ask_too() {
    let (game, heroes) = (Game::new().await, heroes::<2>());
    gather(&game, &heroes).await;
    let before = game.dump().await;

    for old in [r#"{"at":[1,1,"flee"]}"#, r#"{"at":[1,0,"leave"]}"#, r#"{"leave-party":1}"#] {
        let press = old_control(&format!(r#"{{"run":{old}}}"#));
        game.send(&heroes[0], press).await.assert_has("Leave the party?").assert_has("[Cancel]");
    }

    assert_eq!(game.dump().await, before);
}

#[tokio::test(start_paused = true)]
async fn an_answer_after_the_round_was_won_asks_again_about_what_is_at_stake_now() {
    let (game, [ada]) = (Game::new().await, heroes());
    let board = game.settle(&game.run(&ada, START).await).await;
    let question = under_more(&game, &ada, &board, "Flee").await;
    fight_out(&game, from_ref(&ada), &board).await.assert_has("You won");
    let before = game.dump().await;

    let again = game.press(&ada, &question, "Yes").await;

    again.assert_has("has moved on").assert_has("streak of 1 won round");
    assert!(!again.has("defeat"));
    assert_eq!(game.dump().await, before);
    game.press(&ada, &again, "Yes").await.assert_has("You fled");
    assert_eq!(game.player(&ada).await.rounds_lost, 0);
}

#[tokio::test(start_paused = true)]
async fn an_answer_holds_through_a_round_but_never_ends_a_later_run() {
    let (game, [ada]) = (Game::new().await, heroes());
    let board = game.settle(&game.run(&ada, START).await).await;
    let question = under_more(&game, &ada, &board, "Flee").await;
    game.settle(&game.run(&ada, ATTACK).await).await;

    game.press(&ada, &question, "Yes").await.assert_has("You fled");

    let next = game.settle(&game.run(&ada, START).await).await;
    game.press(&ada, &question, "Yes").await.assert_refused("That run is over");
    game.board(&next).assert_has("your turn");
}

#[tokio::test(start_paused = true)]
async fn a_hero_who_has_fallen_since_the_question_can_still_try_again() {
    let (game, [ada]) = (Game::new().await, heroes());
    let board = game.settle(&game.run(&ada, START).await).await;
    let question = under_more(&game, &ada, &board, "Flee").await;
    rig(&game, "heroes", 0, "hp", 1).await;
    rig(&game, "foes", 0, "hp", 900).await;
    let lost = fight_out(&game, from_ref(&ada), &board).await;

    game.press(&ada, &question, "Yes").await.assert_refused("That run is over");

    game.press(&ada, &lost, "Try again").await.assert_has("Round 1");
    assert_eq!(game.player(&ada).await.rounds_lost, 1);
}

#[tokio::test(start_paused = true)]
async fn leaving_a_lobby_or_before_ones_first_round_loses_nothing_and_does_not_ask() {
    let (game, heroes) = (Game::new().await, heroes::<3>());
    let cy = &heroes[2];
    game.press(cy, &game.run(cy, PARTY).await.card, "Leave")
        .await
        .assert_has("The lobby has closed");
    let board = gather(&game, &heroes[..2]).await;
    let joined = game.press(cy, &board, "Join").await;

    under_more(&game, cy, &joined, "Leave").await.assert_has("You left the party");

    assert!(!game.board(&board).has("Cy"));
}

#[tokio::test(start_paused = true)]
async fn between_rounds_leave_names_the_streak_and_the_last_member_hears_that_the_run_ends() {
    let (game, heroes) = (Game::new().await, heroes::<2>());
    let won = fight_out(&game, &heroes, &gather(&game, &heroes).await).await;
    let [ada, bo] = &heroes;
    let (adas, bos) =
        (under_more(&game, ada, &won, "Leave").await, under_more(&game, bo, &won, "Leave").await);
    assert!(bos.has("streak of 1 won round") && !bos.has("the party's run ends"));
    game.press(ada, &adas, "Yes").await.assert_has("You left the party");

    let again = game.press(bo, &bos, "Yes").await;

    again.assert_has("the party's run ends");
    game.board(&won).assert_has("[Next round]");
}

#[tokio::test(start_paused = true)]
async fn the_last_hero_standing_hears_that_the_partys_run_ends() {
    let (game, heroes) = (Game::new().await, heroes::<2>());
    let board = gather(&game, &heroes).await;
    let (standing, fallen) = awaited_and_other(&board, &heroes);
    rig(&game, "heroes", fallen.account.id.0 as usize - 1, "hp", 0).await;

    under_more(&game, standing, &board, "Leave").await.assert_has("the party's run ends");
    assert!(!under_more(&game, fallen, &board, "Leave").await.has("the party's run ends"));
}

#[tokio::test(start_paused = true)]
async fn a_run_from_a_save_is_not_said_to_count_as_a_defeat() {
    let (game, [ada]) = (Game::new().await, heroes());
    win_round(&game, &ada).await;
    game.type_in(&ada, "save").await;
    let board = game.press(&ada, &game.type_in(&ada, "load").await.card, "Next round").await;

    under_more(&game, &ada, &board, "Flee").await.assert_has("You give up round 2.\n");
}

#[tokio::test(start_paused = true)]
async fn at_a_terminal_only_a_player_whose_company_is_not_there_leaves_unasked() {
    let game = Game::new().await;
    let heroes = heroes::<2>().map(|it| Caller { server: ServerId::TERMINAL, ..it });
    gather(&game, &heroes).await;
    let (ada, alone) = (&heroes[0], Caller { channel: ChannelId(2), ..heroes[0].clone() });
    let refusal = game.type_in(ada, "start solo").await;

    game.press(ada, &refusal, "Leave the party").await.assert_has("Leave the party?");
    game.press(&alone, &refusal, "Leave the party").await.assert_has("You left the party");
}
