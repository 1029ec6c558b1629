//! The daily trail.

use std::time::Duration;

use crate::api::{Caller, Flow, Language, ServerId};
use crate::app::features::admin::tests::{ada, ban, bo, meg};
use crate::app::rigs::harness::{Game, Shown};

const DAY: Duration = Duration::from_hours(24);

/// Presses each board's first control until the try ends.
async fn play(game: &Game, hero: &Caller) -> Shown {
    let first = game.type_in(hero, "start mode:daily").await;
    for _ in 0..500 {
        let board = game.settle(&first).await;
        if *board.flow() == Flow::Ended {
            return board;
        }
        assert!(!board.public);
        let mut buttons = board.presses().map(|(.., press)| press.clone());
        let press = buttons.find(|it| !format!("{it:?}").contains("Redraw")).unwrap();
        game.send(hero, press).await;
    }
    panic!("the try never ended:\n{}", game.board(&first).card)
}

fn score(result: &Shown) -> String {
    result.body.iter().map(ToString::to_string).find(|it| it.ends_with(" points")).unwrap()
}

#[tokio::test(start_paused = true)]
async fn a_newcomer_and_a_veteran_meet_the_same_trail_and_another_server_or_day_has_another() {
    let game = Game::new().await;
    game.type_in(&bo(), "bag").await;
    game.sql("UPDATE players SET exp = 200000").await;

    let (newcomer, veteran) = (play(&game, &ada()).await, play(&game, &bo()).await);

    assert_eq!(score(&newcomer), score(&veteran));
    game.type_in(&Caller { server: ServerId(2), ..ada() }, "start mode:daily").await;
    game.pass(DAY).await;
    game.type_in(&ada(), "start mode:daily").await.assert_has("your scored one");
    assert_eq!(game.number("SELECT count(DISTINCT trail) FROM trails").await, 3);
}

#[tokio::test(start_paused = true)]
async fn only_the_first_try_is_scored_even_if_it_is_left_at_once() {
    let game = Game::new().await;
    game.type_in(&ada(), "start mode:daily").await;
    game.type_in(&ada(), "flee").await.assert_has("your scored try");

    let practice = play(&game, &ada()).await;

    assert!(!practice.assert_has("was practice").has("[Share]"));
    assert_ne!(score(&practice), "0 points");
    game.type_in(&bo(), "ranking board:daily").await.assert_has("0 points · 0 rounds won");
}

#[tokio::test(start_paused = true)]
async fn a_tap_asks_before_it_spends_the_scored_try_and_a_save_says_that_there_is_none() {
    let game = Game::new().await;
    let board = game.type_in(&ada(), "start mode:daily").await;
    let more = game.press(&ada(), &board, "More").await;
    let before = game.dump().await;

    game.press(&ada(), &more, "Flee").await.assert_has("scored try at 0 points");
    game.type_in(&ada(), "save").await.assert_refused("has no saves");

    assert_eq!(game.dump().await, before);
}

#[tokio::test(start_paused = true)]
async fn a_try_leaves_the_players_own_run_and_belongings_as_they_are() {
    let game = Game::new().await;
    let own = game.settle(&game.type_in(&ada(), "start").await).await;
    let owned = async || {
        let passing = ["trail", "daily_counts", "battles", "seats", "sqlite_sequence", "run"];
        let rows = game.dump().await;
        let kept = rows.lines().filter(|row| !passing.iter().any(|it| row.starts_with(it)));
        kept.collect::<Vec<_>>().join("\n")
    };
    let before = owned().await;

    play(&game, &ada()).await;

    assert_eq!(owned().await, before);
    assert_eq!(game.board(&own).card, own.card);
    assert!(game.press(&ada(), &own, "").await.frame.is_some());
}

#[tokio::test(start_paused = true)]
async fn commands_go_to_whichever_run_was_played_last_and_a_trail_is_never_saved() {
    let mut game = Game::new().await;
    let own = game.settle(&game.type_in(&ada(), "start").await).await;
    game.pass(Duration::from_secs(1)).await;
    let camp = game.type_in(&ada(), "start mode:daily").await;
    let trail = game.settle(&game.press(&ada(), &camp, "Next round").await).await;
    game.restart(Duration::from_secs(1)).await;
    let board_of = |shown: &Shown| shown.frame.as_ref().unwrap().board;

    assert_eq!(board_of(&game.type_in(&ada(), "guard").await), board_of(&trail));
    game.settle(&trail).await;
    game.pass(Duration::from_secs(1)).await;
    game.type_in(&ada(), "start").await;
    assert_eq!(board_of(&game.type_in(&ada(), "guard").await), board_of(&own));
    game.type_in(&ada(), "start mode:daily tier:2").await.assert_refused("same tier");
    game.press(&bo(), &trail, "More").await.assert_refused("");
}

#[tokio::test(start_paused = true)]
async fn a_share_spoils_nothing_and_the_best_try_is_replayed_only_once_its_day_is_over() {
    let game = Game::new().await;
    let result = play(&game, &ada()).await;

    let shared = game.press(&ada(), &result, "Share").await;
    assert!(shared.public && shared.body.len() == 2 && shared.has(&score(&result)));
    assert!(
        !game.type_in(&bo(), "ranking board:daily").await.assert_has("Adalind").has("Yesterday")
    );
    let today = game.app.runtime.now().day();
    game.send(&bo(), crate::api::adventure::Press::ReplayTrail(today))
        .await
        .assert_refused("no longer");

    game.pass(DAY).await;
    let ranking = game.type_in(&bo(), "ranking board:daily").await;
    let replay = game.press(&bo(), ranking.assert_has("Nobody is ranked"), "Yesterday").await;
    replay.assert_has("Round 1");
    game.press(&bo(), &replay, "Result").await.assert_has(&score(&result));

    game.run(&meg(), ban(&ada())).await;
    assert!(!game.press(&bo(), &ranking, "Yesterday").await.has("Adalind"));
    game.press(&ada(), &game.type_in(&ada(), "data delete").await.card, "").await;
    game.press(&bo(), &ranking, "Yesterday").await.assert_refused("no longer");
}

#[tokio::test(start_paused = true)]
async fn a_try_is_in_its_players_language_and_gives_way_to_the_next_days() {
    let game = Game::new().await;
    let ada = Caller { locale: Some(Language::Es), ..ada() };
    let first = game.type_in(&ada, "start mode:daily").await;
    let board_of = |shown: &Shown| shown.frame.as_ref().unwrap().board;

    assert_eq!(
        board_of(&game.type_in(&ada, "start mode:daily").await),
        board_of(first.assert_has("Ruta diaria"))
    );
    game.pass(DAY).await;
    assert_ne!(
        board_of(game.type_in(&ada, "start mode:daily").await.assert_has("el que puntúa")),
        board_of(&first)
    );

    game.pass(DAY * 31).await;
    game.app.tidy().await.unwrap();
    assert_eq!(game.number("SELECT count(*) FROM trail_tries").await, 0);
}

#[tokio::test(start_paused = true)]
async fn beside_another_run_flee_changes_nothing_and_the_hero_and_bag_are_the_lent_ones() {
    let game = Game::new().await;
    game.settle(&game.type_in(&ada(), "start").await).await;
    let camp = game.type_in(&ada(), "start mode:daily").await;
    game.type_in(&ada(), "attack").await.assert_refused("on the trail's board");
    game.settle(&game.press(&ada(), &camp, "Next round").await).await;

    game.type_in(&ada(), "flee").await.assert_refused("another run");

    game.type_in(&ada(), "stats").await.assert_has("LVL 45");
    assert!(!game.type_in(&ada(), "bag").await.assert_has("Bomb").has("Snare"));
}

#[tokio::test(start_paused = true)]
async fn no_move_is_made_from_a_private_board_that_a_restart_left_behind() {
    let mut game = Game::new().await;
    let camp = game.type_in(&ada(), "start mode:daily").await;
    game.settle(&game.press(&ada(), &camp, "Next round").await).await;
    let frozen = game.type_in(&ada(), "guard").await;
    game.restart(Duration::from_secs(5)).await;
    game.settle(&frozen).await;

    let refused = game.press(&ada(), &frozen.card, "Guard").await;

    refused.assert_refused("earlier move");
    let back = game.press(&ada(), &refused, "Daily trail").await;
    assert!(game.press(&ada(), &back, "Guard").await.frame.is_some());
}
