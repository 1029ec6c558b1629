//! The chain of goals, and quests that count from the start of the day.

use std::time::Duration;

use super::{ada, bo, choose_partner, first_victory, tap};
use crate::api::Caller;
use crate::app::features::adventure::tests::fight_out;
use crate::app::rigs::harness::Game;
use crate::content::economy::Economy;

async fn paid_for(game: &Game, reason: &str) -> i64 {
    game.number(&format!("SELECT coalesce(sum(amount), 0) FROM ledger WHERE reason = '{reason}'"))
        .await
}

async fn advice(game: &Game, caller: &Caller) -> String {
    tap(game, caller, &[]).await.body.last().unwrap().to_string()
}

#[tokio::test(start_paused = true)]
async fn home_names_the_first_goal_that_is_not_reached_and_each_pays_once() {
    let (mut game, ada) = (Game::new().await, ada());
    assert!(advice(&game, &ada).await.contains("Win your first round"));

    first_victory(&game, &ada).await;
    assert!(advice(&game, &ada).await.contains("Choose your partner"));
    choose_partner(&game, &ada).await.assert_has("Partner chosen · 🪙\u{a0}+10");
    // Goals count in any order.
    for _ in 0..2 {
        game.type_in(&ada, "shop apple").await;
        game.settle(&game.type_in(&ada, "duel team").await).await;
        game.restart(Duration::ZERO).await;
    }

    assert!(advice(&game, &ada).await.contains("tame it"));
    assert_eq!(paid_for(&game, "goal").await, 10 + 10 + 10 + 15);
}

#[tokio::test(start_paused = true)]
async fn after_the_last_goal_home_offers_the_days_reward_the_raid_and_then_the_trail() {
    let (game, ada) = (Game::new().await, ada());
    game.type_in(&ada, "bag").await;
    for step in &Economy::get().goals {
        game.sql(&format!("INSERT INTO goals VALUES (1, '{}', 0, 1)", step.goal.word())).await;
    }

    assert!(advice(&game, &ada).await.contains("Claim today's 20 coins"));
    tap(&game, &ada, &[""]).await.assert_has("Here are today's 20");
    assert!(advice(&game, &ada).await.contains("Help your server"));
    game.send(&ada, crate::api::community::Event::Attempt).await;
    game.sql("UPDATE daily_counts SET count = 2").await;
    assert!(advice(&game, &ada).await.contains("today's trail"));
    game.type_in(&ada, "battle").await;
    tap(&game, &ada, &[""]).await.assert_has("Turn 1");
}

#[tokio::test(start_paused = true)]
async fn quests_count_before_the_daily_reward_is_claimed_and_claiming_keeps_them() {
    let (game, ada) = (Game::new().await, ada());
    game.type_in(&ada, "bag").await;
    game.pass(Duration::from_hours(24)).await;

    game.settle(&game.type_in(&ada, "duel solo").await).await;
    assert_eq!(game.number("SELECT count(*) FROM quests").await, 3);
    game.sql("DELETE FROM quests; INSERT INTO quests SELECT id, 'duel', quests_on, 2, 15, 0, 0 FROM players").await;
    game.settle(&game.type_in(&ada, "duel solo").await).await;
    game.type_in(&ada, "daily").await.assert_has("1/2");
    game.settle(&game.type_in(&ada, "duel solo").await).await;

    game.type_in(&ada, "bag").await.assert_has("Quest complete: Start 2 arena duels");
    assert_eq!(paid_for(&game, "quest").await, 15);
}

#[tokio::test(start_paused = true)]
async fn a_partys_round_is_a_goal_for_each_member_and_its_lobby_is_not() {
    let game = Game::new().await;
    let reached = "SELECT count(*) FROM goals WHERE goal = 'party'";

    let lobby = game.press(&bo(), &game.type_in(&ada(), "start party").await.card, "Join").await;
    assert_eq!(game.number(reached).await, 0);
    fight_out(&game, &[ada(), bo()], &game.press(&ada(), &lobby, "Begin").await).await;

    assert_eq!(game.number(reached).await, 2);
}

#[tokio::test(start_paused = true)]
async fn a_goal_that_stays_open_gives_way_to_the_days_reward() {
    let (game, ada) = (Game::new().await, ada());
    first_victory(&game, &ada).await;
    choose_partner(&game, &ada).await;
    assert!(advice(&game, &ada).await.contains("tame it"));

    game.pass(Duration::from_hours(3)).await;

    assert!(advice(&game, &ada).await.contains("Claim today's"));
}

#[tokio::test(start_paused = true)]
async fn a_card_is_shared_once_in_five_minutes() {
    let (game, ada) = (Game::new().await, ada());
    let share = async |screen| tap(&game, &ada, &[screen, "Share"]).await;

    assert!(share("Profile").await.public);
    share("Profile").await.assert_refused("just shared");
    assert!(share("Bestiary").await.public);
    game.pass(Duration::from_mins(5)).await;
    assert!(share("Profile").await.public);
}
