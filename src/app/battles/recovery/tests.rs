//! Going back to a version that cannot read a battle, and forward again.

use std::time::Duration;

use crate::api::{Caller, Flow};
use crate::app::features::admin::tests::{ada, ban, bo, cy, meg, trainer_battle};
use crate::app::features::adventure::tests::{ATTACK, PARTY, START, awaited, gather};
use crate::app::rigs::harness::{Game, Shown};

const NEWER: &str = "UPDATE battles SET format = format + 1";
const BACK: &str = "UPDATE battles SET format = format - 1";

async fn restart_after(game: &mut Game, sql: &str) {
    game.sql(sql).await;
    game.restart(Duration::from_secs(60)).await;
    game.pass(Duration::ZERO).await;
}

#[tokio::test(start_paused = true)]
async fn a_run_in_a_newer_format_plays_on_from_its_old_button_once_that_version_is_back() {
    let (steady, mut game) = (Game::new().await, Game::new().await);
    let expected = steady.settle(&steady.run(&ada(), START).await).await;
    let expected = steady.press(&ada(), &expected, "1").await;
    let board = game.settle(&game.run(&ada(), START).await).await;

    restart_after(&mut game, NEWER).await;
    game.press(&ada(), &board, "1").await.assert_refused("It is kept");
    game.press(&ada(), &game.board(&board), "Play on").await.assert_refused("It is kept");
    restart_after(&mut game, BACK).await;

    assert_eq!(game.board(&board).card, board.card);
    assert_eq!(game.press(&ada(), &board, "1").await.card, expected.card);
}

#[tokio::test(start_paused = true)]
async fn every_kind_of_battle_is_kept_and_frees_its_players_meanwhile() {
    let (mut game, heroes) = (Game::new().await, [ada(), bo()]);
    let party = gather(&game, &heroes).await;
    let battle = trainer_battle(&game, &ada(), &bo()).await;
    let challenge = game.type_in(&cy(), "battle Bo").await;
    challenge.assert_refused("Bo");
    let challenge = game.run(&cy(), crate::app::features::admin::tests::challenge(&meg())).await;

    restart_after(&mut game, NEWER).await;
    game.pass(Duration::from_secs(600)).await;

    for board in [&party, &battle, &challenge] {
        game.board(board).assert_has("set aside");
    }
    assert_eq!(game.number("SELECT count(*) FROM battles WHERE set_aside").await, 3);
    assert_eq!(game.number("SELECT count(*) FROM seats WHERE busy_as IS NOT NULL").await, 0);

    restart_after(&mut game, BACK).await;

    let hero = awaited(&game.board(&party), &heroes).unwrap();
    game.run(hero, ATTACK).await.assert_has(" attacked");
    game.type_in(&ada(), "battle").await.assert_has("Adalind").assert_has("Bo");
    assert_eq!(*game.board(&challenge).flow(), Flow::Ended);
}

#[tokio::test(start_paused = true)]
async fn a_run_begun_meanwhile_is_not_lost_either() {
    let mut game = Game::new().await;
    let first = game.settle(&game.run(&ada(), START).await).await;
    restart_after(&mut game, NEWER).await;
    let notice = game.run(&ada(), START).await;
    let second = game.settle(&game.run(&ada(), START).await).await;

    restart_after(&mut game, BACK).await;

    game.press(&ada(), &notice, "Play on").await.assert_refused("a later one");
    game.press(&ada(), &second, "1").await.assert_has("Adalind attacked");
    game.type_in(&ada(), "flee").await;
    game.press(&ada(), &notice, "Play on").await.assert_has("is back");
    game.press(&ada(), &first, "1").await.assert_has("Adalind attacked");
}

#[tokio::test(start_paused = true)]
async fn play_on_does_nothing_to_a_battle_that_is_in_play_or_in_another_server() {
    let mut game = Game::new().await;
    let battle = trainer_battle(&game, &ada(), &bo()).await;
    restart_after(&mut game, NEWER).await;
    let notice: Shown = game.board(&battle);
    game.sql(BACK).await;
    let abroad = Caller { server: crate::api::ServerId(2), ..cy() };

    game.press(&abroad, &notice, "Play on").await.assert_refused("is over");
    game.press(&ada(), &notice, "Play on").await.assert_has("is back");
    let before = game.dump().await;
    game.press(&ada(), &notice, "Play on").await.assert_has("is back");

    assert_eq!(game.dump().await, before);
}

#[tokio::test(start_paused = true)]
async fn a_party_that_is_set_aside_blocks_neither_its_channel_nor_a_ban() {
    let mut game = Game::new().await;
    gather(&game, &[ada(), bo()]).await;
    restart_after(&mut game, NEWER).await;

    game.run(&cy(), PARTY).await.assert_has("Cy");
    game.run(&meg(), ban(&ada())).await;

    assert!(game.player(&ada()).await.banned);
}
