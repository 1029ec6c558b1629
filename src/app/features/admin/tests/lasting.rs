//! What a moderator did stays done, and they are told truly whether it was.

use super::*;
use crate::api::admin::Press;
use crate::app::features::adventure::tests::{set_level, win_round};
use crate::app::handle::explain_panic;
use crate::app::shared::{PlayerRequest, Request};
use crate::rules::adventure::levels::{exp_for, level_at};
use crate::view::Refusal;

fn level(level: i64) -> Command {
    edit(&ada(), Details { level: Some(level), ..Details::default() })
}

#[tokio::test(start_paused = true)]
async fn neither_a_load_nor_its_undo_gives_back_a_level_that_a_moderator_took() {
    let game = Game::new().await;
    set_level(&game, &ada(), 30).await;
    win_round(&game, &ada()).await;
    game.type_in(&ada(), "save 1").await;
    game.type_in(&ada(), "load 1").await;
    game.sql("INSERT INTO saves (player_id, slot, exp, round, ranked, saved_at) VALUES (1, 2, 7, 1, 0, 5)").await;

    game.run(&meg(), level(2)).await.assert_has("have been lowered");

    let loaded = game.type_in(&ada(), "load 1").await;
    assert_eq!(level_at(game.player(&ada()).await.exp), 2);
    game.press(&ada(), &loaded, "Undo").await;
    assert_eq!(level_at(game.player(&ada()).await.exp), 2);
    assert_eq!(game.number("SELECT exp FROM saves WHERE slot = 2").await, 7);
}

#[tokio::test(start_paused = true)]
async fn setting_the_level_that_a_hero_has_takes_no_exp() {
    let (game, exp) = (scene().await, exp_for(5) + 40);
    game.sql(&format!("UPDATE players SET exp = {exp}")).await;

    assert!(!game.run(&meg(), level(5)).await.has("lowered"));

    assert_eq!(game.player(&ada()).await.exp, exp);
}

#[tokio::test(start_paused = true)]
async fn a_season_whose_archive_cannot_be_begun_is_not_ended() {
    let game = scene().await;
    game.sql(
        "UPDATE creatures SET season_wins = 1, rating = 1016 WHERE id = 11;
         CREATE TRIGGER spoil AFTER INSERT ON standings BEGIN SELECT RAISE(FAIL, 'disk'); END",
    )
    .await;
    let before = game.dump().await;

    game.send(&meg(), Press::EndSeason(1)).await.assert_refused("nothing has changed");

    assert_eq!(game.dump().await, before);
}

#[tokio::test(start_paused = true)]
async fn a_fault_is_said_to_have_changed_nothing_only_before_the_requests_commit() {
    let game = Game::new().await;
    let call = Request::new(&game.app.runtime, ada()).await.ok().unwrap();
    let said = async || explain_panic(&call).await.card(call.language).to_string();

    assert!(PlayerRequest::enter(&call).await.is_ok());
    drop(call.change().await);
    assert!(said().await.contains("nothing has changed"));

    assert!(call.change().await.ok().unwrap().commit().await.is_ok());
    assert!(said().await.contains("done and saved"));
}
