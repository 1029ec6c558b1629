//! The end of a season.

use std::time::Duration;

use super::fair_play::{ada, bo, meg, walkover};
use crate::app::rigs::harness::{Game, member};

const PAID: &str = "SELECT coalesce(sum(amount), 0) FROM ledger WHERE reason = 'season'";
const ENDED: &str = "SELECT count(*) FROM seasons";

#[tokio::test(start_paused = true)]
async fn it_resets_the_rankings_keeps_the_records_and_rewards_the_best_who_did_not_fall_behind() {
    let game = Game::new().await;
    let players = [ada(), bo(), member(3, "Cy"), member(4, "Di")];
    for (place, winner) in players.iter().enumerate() {
        for loser in &players[place + 1..] {
            walkover(&game, winner, loser).await;
        }
    }
    game.sql("UPDATE players SET rounds_won = 7, season_rounds_won = 7").await;

    let question = game.type_in(&meg(), "admin season").await;
    game.press(&meg(), &question, "End season").await.assert_has("#1 Ada · +3");
    game.press(&meg(), &question, "End season").await.assert_refused("already ended");

    for (caller, coins) in players.iter().zip([300, 200, 0, 0]) {
        assert_eq!(game.player(caller).await.coins, coins);
    }
    let profile = game.type_in(&bo(), "profile").await;
    profile
        .assert_has("Runner-up of season 1")
        .assert_has("2W 1L 0D · rating 1000")
        .assert_has("7 won");
    assert!(profile.notices[0].to_string().contains("+100"));
    for board in ["players", "trainers", "players sort:wins"] {
        game.type_in(&ada(), &format!("ranking {board}"))
            .await
            .assert_has("Nobody is ranked")
            .assert_has("Season 2");
    }
}

#[tokio::test(start_paused = true)]
async fn monthly_seasons_turn_once_as_each_month_begins_until_they_are_turned_off() {
    let (mut game, days) = (Game::new().await, |days: u64| Duration::from_hours(24 * days));
    walkover(&game, &ada(), &bo()).await;
    game.type_in(&meg(), "admin settings monthly_seasons:yes").await;

    // It is noon on the 11th of January.
    for (downtime, ended) in [(20, 0), (1, 1), (27, 1), (70, 2)] {
        game.restart(days(downtime)).await;
        for _ in 0..2 {
            game.app.do_jobs().await.unwrap();
        }
        assert_eq!(game.number(ENDED).await, ended);
    }
    assert_eq!(game.number(PAID).await, 2 * 150);

    game.type_in(&meg(), "admin settings monthly_seasons:no").await;
    game.restart(days(60)).await;
    game.app.do_jobs().await.unwrap();
    assert_eq!(game.number(ENDED).await, 2);
}
