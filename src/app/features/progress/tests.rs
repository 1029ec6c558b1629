//! The daily reward, quests, the shop and the bestiary, as a player meets them.

use std::time::Duration;

use crate::api::progress::{Command, Lookup};
use crate::api::{Caller, Tone, adventure};
use crate::app::features::adventure::tests::{START, win_round};
use crate::app::rigs::harness::{Game, member};
use crate::content::{Entry, Species};

const DAY: Duration = Duration::from_secs(24 * 3600);

fn buy(item: &str, quantity: i64) -> Command {
    Command::Shop { item: Some(item.into()), quantity: Some(quantity) }
}

async fn with_coins(coins: u32) -> (Game, Caller) {
    let (game, ada) = (Game::new().await, member(1, "Ada"));
    game.run(&ada, adventure::Command::Bag).await;
    game.sql(&format!("UPDATE players SET coins = {coins}")).await;
    game.sql("INSERT INTO goals SELECT id, 'shop', 0, 1 FROM players").await;
    (game, ada)
}

#[tokio::test(start_paused = true)]
async fn two_dailies_at_once_pay_once() {
    let (game, ada) = (Game::new().await, member(1, "Ada"));

    let (first, second) =
        tokio::join!(game.run(&ada, Command::Daily), game.run(&ada, Command::Daily));

    assert_eq!(game.player(&ada).await.coins, 20);
    assert_ne!(first.has("already claimed"), second.has("already claimed"));
    assert_eq!(first.fields, second.fields);
    assert_eq!(first.to_string().matches('🎯').count(), 3);
}

#[tokio::test(start_paused = true)]
async fn a_streak_pays_more_each_day_and_loses_a_step_for_each_that_is_missed() {
    let (game, ada) = (Game::new().await, member(1, "Ada"));

    for (wait, pay) in [(0, 20), (1, 25), (1, 30), (2, 30), (3, 25), (9, 20)] {
        game.pass(DAY * wait).await;
        game.run(&ada, Command::Daily).await.assert_has(&format!("Here are today's {pay} coins"));
    }

    assert_eq!(game.player(&ada).await.coins, 150);
}

#[tokio::test(start_paused = true)]
async fn yesterdays_quests_count_nothing() {
    let (game, ada) = (Game::new().await, member(1, "Ada"));
    game.run(&ada, Command::Daily).await;
    game.sql("UPDATE OR REPLACE quests SET deed = 'win-round', goal = 1, reward = 1000").await;
    game.pass(DAY).await;

    win_round(&game, &ada).await;

    assert!(game.player(&ada).await.coins < 1000);
}

#[tokio::test(start_paused = true)]
async fn a_double_press_in_the_shop_buys_once() {
    let (game, ada) = with_coins(100).await;
    let shop = game.run(&ada, Command::Shop { item: None, quantity: None }).await;

    tokio::join!(game.press(&ada, &shop, "Potion"), game.press(&ada, &shop, "Potion"));

    game.run(&ada, adventure::Command::Bag).await.assert_has("80 coins").assert_has("Potion ×3");
}

#[tokio::test(start_paused = true)]
async fn two_purchases_at_once_cannot_spend_the_same_coins() {
    let (game, ada) = with_coins(200).await;

    let (first, second) =
        tokio::join!(game.run(&ada, buy("dagger", 1)), game.run(&ada, buy("buckler", 1)));

    assert_ne!(first.tone == Tone::Refusal, second.tone == Tone::Refusal);
    assert_eq!(game.player(&ada).await.coins, 50);
}

#[tokio::test(start_paused = true)]
async fn a_refused_purchase_changes_nothing() {
    let (game, ada) = with_coins(100).await;
    let before = game.dump().await;

    for quantity in [0, -1, 1 << 53] {
        game.run(&ada, buy("potion", quantity))
            .await
            .assert_refused(&format!("You cannot buy {quantity}."));
    }
    game.run(&ada, buy("potion", 4)).await.assert_refused("your bag holds 5, and you have 2");
    game.run(&ada, buy("sword", 1)).await.assert_refused("That costs 500 coins, and you have 100");
    game.run(&ada, buy("b", 1)).await.assert_refused("Bomb, Buckler, Breastplate");

    assert_eq!(game.dump().await, before);
}

#[tokio::test(start_paused = true)]
async fn a_purchase_in_mid_round_is_kept_for_the_next_run() {
    let (game, ada) = with_coins(100).await;
    game.settle(&game.run(&ada, START).await).await;

    game.run(&ada, buy("bomb", 2)).await.assert_has("You bought Bomb ×2 for 80 coins");

    let bomb = adventure::Command::Use { item: "bomb".into(), target: None };
    game.run(&ada, bomb).await.assert_refused("waits for your next run");
    assert_eq!(game.number("SELECT count FROM items WHERE item = 'bomb'").await, 2);
}

#[tokio::test(start_paused = true)]
async fn the_bestiary_shows_a_species_once_it_has_been_met() {
    let (game, ada) = with_coins(0).await;
    let look_up = |species: &str| Command::Bestiary { species: Some(species.into()) };

    let unseen = game.run(&ada, look_up("gale eagle")).await;
    assert!(unseen.has("Sky, from level") && !unseen.has("HP") && unseen.scene.is_none());
    assert_eq!(game.suggestions(&ada, Lookup::KnownSpecies, "").await.len(), 15);
    game.run(&ada, Command::Bestiary { species: None })
        .await
        .assert_has(&format!("Seen 10 and tamed 0 of {}", Species::all().count()));

    game.run(&ada, START).await;
    let met = game.suggestions(&ada, adventure::Lookup::Foes, "").await.remove(0);

    let met = met["(1) ".len()..].split(" · ").next().unwrap();
    game.sql("DELETE FROM creatures").await;
    let entry = game.run(&ada, look_up(met)).await;
    game.press(&ada, entry.assert_has("· seen"), "Moves and drops")
        .await
        .assert_has("Signature: ")
        .assert_has("Moves: ");
}

#[tokio::test(start_paused = true)]
async fn a_quest_pays_once_and_is_announced_once_and_not_before_its_duel_is_told() {
    let (game, ada) = (Game::new().await, member(1, "Ada"));
    game.run(&ada, Command::Daily).await;
    game.sql("DELETE FROM quests; INSERT INTO quests SELECT player_id, 'duel', last_day, 1, 1000, 0, 0 FROM habits")
        .await;

    let mut announced = Vec::new();
    for line in ["duel solo", "daily", "duel solo", "daily"] {
        let shown = game.type_in(&ada, line).await;
        let cards = shown.notices.iter().chain([&shown.card]);
        announced.push(cards.filter(|it| it.to_string().contains("Quest complete")).count());
    }

    assert_eq!(announced, [0, 1, 0, 0]);
    assert!((1000..2000).contains(&game.player(&ada).await.coins));
}
