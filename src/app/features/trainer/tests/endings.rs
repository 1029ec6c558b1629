use super::*;

#[tokio::test(start_paused = true)]
async fn two_people_finish_a_rated_battle_which_changes_their_records_once() {
    let game = Game::new().await;
    let board = opening(&game).await;

    let end = play_out(&game, &board).await;

    let (winner, loser) = if end.has("Victory for Ada") { (ada(), bo()) } else { (bo(), ada()) };
    end.assert_has(&format!("{} defeated {}", winner.account.name, loser.account.name));
    assert_eq!((end.tone, end.flow()), (Tone::Victory, &Flow::Ended));
    assert_eq!(record(&game, &winner).await, (1, 0, 1016));
    assert_eq!(record(&game, &loser).await, (0, 1, 984));

    let after = game.dump().await;
    game.send(&ada(), choices(&board, UserId(1))[0]).await.assert_refused("is over");
    game.send(&winner, Press::Surrender(id(&board))).await.assert_refused("is over");
    assert_eq!(game.dump().await, after);
}

#[tokio::test(start_paused = true)]
async fn each_computer_level_is_battled_to_the_right_screen_and_moves_no_rating() {
    for &difficulty in Difficulty::ALL {
        let game = Game::new().await;
        for (doomed, tone, title, score) in [
            (Side::Away, Tone::Victory, "Victory for Ada", (1, 0, 1000)),
            (Side::Home, Tone::Defeat, "Defeat for Ada", (1, 1, 1000)),
        ] {
            let board = game.run(&ada(), computer(difficulty)).await;
            exhaust(&game, doomed).await;

            let end = play_out(&game, &board).await;

            assert_eq!(end.assert_has(title).assert_has("[Rematch]").tone, tone);
            assert_eq!(record(&game, &ada()).await, score);
        }
    }
}

#[tokio::test(start_paused = true)]
async fn an_unreadable_battle_is_cancelled_and_moves_no_record() {
    let game = Game::new().await;
    let board = opening(&game).await;
    game.sql("UPDATE battles SET snapshot = '{'").await;

    choose(&game, &ada(), &board).await.assert_refused("has been set aside");

    game.board(&board).assert_has("has been set aside");
    for trainer in [ada(), bo()] {
        assert_eq!(record(&game, &trainer).await, (0, 0, 1000));
    }
    opening(&game).await.assert_has("Turn 1");
}

#[tokio::test(start_paused = true)]
async fn fleeing_asks_first_and_then_loses() {
    let game = Game::new().await;
    let board = opening(&game).await;

    let question = game.press(&bo(), &board, "Flee").await;
    assert!(!question.assert_has("Ada wins").public);
    choose(&game, &ada(), &board).await;
    choose(&game, &bo(), &board).await.assert_has("Turn 2");
    game.press(&bo(), &question, "Surrender").await;

    game.board(&board).assert_has("Bo fled, and Ada wins");
    assert_eq!(record(&game, &bo()).await, (0, 1, 984));
}

#[tokio::test(start_paused = true)]
async fn fleeing_while_the_computer_thinks_ends_the_battle_once() {
    let game = Game::new().await;
    let board = game.run(&ada(), computer(Difficulty::Hard)).await;
    choose(&game, &ada(), &board).await;

    surrender(&game, &ada(), &board).await;
    game.pass(seconds(5)).await;

    assert_eq!(game.board(&board).assert_has("Ada fled").tone, Tone::Defeat);
    assert_eq!(record(&game, &ada()).await, (0, 1, 1000));
}

#[tokio::test(start_paused = true)]
async fn a_rematch_takes_both_people_and_the_fourth_battle_of_a_day_is_friendly() {
    let game = Game::new().await;
    let mut board = opening(&game).await;
    for _ in 0..3 {
        let end = surrender(&game, &bo(), board.assert_has("Rated")).await;
        game.press(&cy(), &end, "Rematch").await.assert_refused("somebody else's");
        game.press(&ada(), &end, "Rematch").await.assert_has("Ada challenges Bo");
        board = game.press(&bo(), &end, "Rematch").await;
    }
    let (_, _, rating) = record(&game, &ada()).await;

    surrender(&game, &bo(), board.assert_has("Friendly")).await.assert_has("Friendly");

    assert_eq!(record(&game, &ada()).await, (4, 0, rating));
}

#[tokio::test(start_paused = true)]
async fn a_rematch_with_the_computer_is_at_the_same_level() {
    let game = Game::new().await;
    let board = game.run(&ada(), computer(Difficulty::Hard)).await;
    let end = surrender(&game, &ada(), &board).await;

    game.press(&ada(), &end, "Rematch").await.assert_has("🔴 Computer (hard)");
    game.press(&ada(), &end, "Rematch").await.assert_refused("in a battle already");
}

#[tokio::test(start_paused = true)]
async fn a_replay_tells_every_turn_again_and_changes_nothing() {
    let game = Game::new().await;
    let board = opening(&game).await;
    exhaust(&game, Side::Away).await;
    let end = play_out(&game, &board).await;

    game.sql("DELETE FROM teams; DELETE FROM creatures").await;
    game.run(&cy(), Command::League).await;
    let before = game.dump().await;

    let replay = game.press(&cy(), &end, "Replay").await;
    let mut logs = Vec::new();
    while *game.board(&replay).flow() == Flow::Running {
        game.pass(Duration::ZERO).await;
        game.pass(crate::app::BEAT).await;
        logs.extend(game.board(&replay).card.log);
    }

    replay.assert_has("🎞️ Replay");
    assert!(logs[0].name.to_string().ends_with("Turn 1"));
    let told = logs.iter().flat_map(|log| &log.lines).map(ToString::to_string);
    assert_eq!(told.filter(|line| line.contains("Bo's") && line.contains("fainted")).count(), 6);
    game.board(&replay).assert_has("Ada defeated Bo");
    assert_eq!(game.dump().await, before);
}

#[tokio::test(start_paused = true)]
async fn a_replay_skips_to_its_result_and_keeps_an_erased_player_anonymous() {
    let game = Game::new().await;
    game.run(&bo(), Command::League).await;
    game.sql("UPDATE creatures SET name = 'Rude ' || id").await;
    let end = surrender(&game, &bo(), &opening(&game).await).await;
    game.sql("DELETE FROM players WHERE alias = 'Bo'").await;

    let replay = game.press(&ada(), &end, "Replay").await;

    assert!(!replay.assert_has("🔴 Someone").has("Rude"));
    game.press(&ada(), &replay, "Result").await.assert_has("Someone fled");
    game.press(&ada(), &end, "Rematch").await.assert_refused("cannot be challenged");
}
