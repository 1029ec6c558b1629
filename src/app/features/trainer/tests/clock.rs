use super::*;
use crate::api::ServerId;
use crate::session::trainer::clock::{CHOICE_TIME, MENTION_AFTER, RESEND_AFTER, VOID_AFTER};

/// Delivers the newest board, and lets the time for its choice run out.
async fn run_out(game: &Game, board: &Shown) -> Shown {
    deliver(game, &game.board(board)).await;
    game.pass(CHOICE_TIME).await;
    game.board(board)
}

/// Ada switches to and fro and so hurts nobody.
async fn ada_switches(game: &Game, board: &Shown) {
    game.send(&ada(), *choices(&game.board(board), UserId(1)).last().unwrap()).await;
}

#[tokio::test(start_paused = true)]
async fn the_awaited_trainer_is_mentioned_once_and_then_a_move_is_played_for_them() {
    let game = Game::new().await;
    let board = opening(&game).await;
    game.pass(seconds(600)).await;
    deliver(&game, &board).await;
    choose(&game, &ada(), &board).await;

    game.pass(MENTION_AFTER - seconds(1)).await;
    assert!(mentioned(&game).is_empty());
    game.pass(seconds(1)).await;
    assert_eq!(mentioned(&game), [2]);
    game.pass(CHOICE_TIME - MENTION_AFTER - seconds(1)).await;
    game.board(&board).assert_has("⚔️ Turn 1");
    game.pass(seconds(1)).await;

    game.board(&board).assert_has("⚔️ Turn 2").assert_has("Bo ran out of time (1 of 3)");
    assert_eq!(mentioned(&game), [2]);
}

#[tokio::test(start_paused = true)]
async fn three_lapses_in_a_row_forfeit_and_a_choice_starts_the_count_again() {
    let game = Game::new().await;
    let board = opening(&game).await;
    ada_switches(&game, &board).await;
    run_out(&game, &board).await.assert_has("(1 of 3)");
    ada_switches(&game, &board).await;
    game.send(&bo(), *choices(&game.board(&board), UserId(2)).last().unwrap()).await;

    for count in ["(1 of 3)", "(2 of 3)", "too often"] {
        ada_switches(&game, &board).await;
        run_out(&game, &board).await.assert_has(count);
    }

    game.board(&board).assert_has("Victory for Ada").assert_has("Bo ran out of time too often");
}

#[tokio::test(start_paused = true)]
async fn a_battle_that_both_desert_counts_for_nobody() {
    let game = Game::new().await;
    let board = opening(&game).await;
    game.sql("UPDATE battles SET snapshot = json_set(snapshot, '$.pace.clock.lapses.home', 2, '$.pace.clock.lapses.away', 2)").await;

    run_out(&game, &board).await.assert_has("Both trainers have left");

    assert_eq!(mentioned(&game), [1, 2]);
    assert_eq!(record(&game, &ada()).await, UNTRIED);
    assert!(is_free(&game, &ada()).await && is_free(&game, &bo()).await);
}

#[tokio::test(start_paused = true)]
async fn a_receipt_for_an_earlier_turn_starts_no_clock() {
    let game = Game::new().await;
    let board = opening(&game).await;
    let earlier = choose(&game, &ada(), &board).await;
    choose(&game, &bo(), &board).await;

    deliver(&game, &earlier).await;
    game.pass(CHOICE_TIME * 2).await;

    assert!(!game.board(&board).has("out of time") && mentioned(&game).is_empty());
}

#[tokio::test(start_paused = true)]
async fn a_receipt_that_a_secret_choice_overtook_still_starts_the_clock() {
    let game = Game::new().await;
    let board = opening(&game).await;
    choose(&game, &ada(), &board).await;

    deliver(&game, &board).await;
    game.pass(CHOICE_TIME).await;

    game.board(&board).assert_has("Bo ran out of time");
}

#[tokio::test(start_paused = true)]
async fn moving_the_board_wins_no_time() {
    let game = Game::new().await;
    let board = opening(&game).await;
    deliver(&game, &board).await;
    game.pass(CHOICE_TIME - seconds(1)).await;

    deliver(&game, &game.send(&elsewhere(bo()), Press::Resume).await).await;
    game.pass(seconds(1)).await;

    game.board(&board).assert_has("Bo ran out of time");
}

#[tokio::test(start_paused = true)]
async fn a_secret_choice_outlives_a_restart_and_the_rival_gets_their_whole_time_again() {
    for downtime in [seconds(1), VOID_AFTER * 7] {
        let mut game = Game::new().await;
        let board = opening(&game).await;
        deliver(&game, &board).await;
        game.send(&ada(), choices(&board, UserId(1))[4]).await;
        game.pass(CHOICE_TIME - seconds(5)).await;

        game.restart(downtime).await;
        game.pass(Duration::ZERO).await;
        let again = game.board(&board);
        assert!(again.assert_has("Ada ✅").frame.as_ref().unwrap().wants_receipt);
        game.pass(CHOICE_TIME).await;
        deliver(&game, &again).await;
        game.pass(CHOICE_TIME - seconds(1)).await;

        let played = game.send(&bo(), choices(&board, UserId(2))[0]).await;
        assert!(!played.assert_has("🔵🦊 comes in").has("out of time"));
        assert_eq!(mentioned(&game), [2]);
    }
}

#[tokio::test(start_paused = true)]
async fn an_undelivered_board_is_sent_again_and_after_a_day_its_battle_is_void() {
    let game = Game::new().await;
    let board = opening(&game).await;

    for resends in 1..VOID_AFTER.as_secs() / RESEND_AFTER.as_secs() {
        game.pass(RESEND_AFTER).await;
        let revision = |it: &Shown| it.frame.as_ref().unwrap().revision;
        assert_eq!(
            revision(game.board(&board).assert_has("⚔️ Turn 1")),
            revision(&board) + resends
        );
    }
    game.pass(RESEND_AFTER).await;

    assert_eq!(*game.board(&board).assert_has("could not be delivered").flow(), Flow::Ended);
    assert_eq!(record(&game, &ada()).await, UNTRIED);
    assert!(is_free(&game, &ada()).await && is_free(&game, &bo()).await);
}

#[tokio::test(start_paused = true)]
async fn no_clock_runs_at_the_terminal() {
    let game = Game::new().await;
    let [ada, bo] = [ada(), bo()].map(|it| Caller { server: ServerId::TERMINAL, ..it });
    game.run(&ada, battle(&bo)).await;
    let board = game.run(&bo, battle(&ada)).await;

    deliver(&game, &board).await;
    game.pass(VOID_AFTER * 2).await;

    assert_eq!(game.board(&board).frame.unwrap().revision, board.frame.unwrap().revision);
}

#[tokio::test(start_paused = true)]
async fn a_choice_during_which_the_gateway_was_down_gets_its_time_again() {
    let game = Game::new().await;
    let board = opening(&game).await;
    deliver(&game, &board).await;
    game.pass(seconds(10)).await;

    game.app.note_outage(crate::api::Shard { number: 0, total: 2 });
    game.pass(CHOICE_TIME).await;

    game.board(&board).assert_has("⚔️ Turn 1");
    run_out(&game, &board).await.assert_has("(1 of 3)");
}

#[tokio::test(start_paused = true)]
async fn a_rival_is_told_in_the_old_channel_when_the_board_moves() {
    let game = Game::new().await;
    opening(&game).await;
    game.run(&ada(), computer(Difficulty::Easy)).await;
    assert!(game.pings().iter().all(|ping| !ping.call.line.to_string().contains("has moved")));

    game.run(&elsewhere(ada()), computer(Difficulty::Easy)).await;

    let ping = game.pings().pop().unwrap();
    assert_eq!((ping.call.users[0], ping.channel), (UserId(2), ChannelId(1)));
    assert!(ping.call.line.to_string().contains("/battle brings it back here"));
}
