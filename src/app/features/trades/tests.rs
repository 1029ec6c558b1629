//! Trading, as two players meet it.

use crate::api::Tone;
use std::time::Duration;

use futures_util::future::join_all;

use crate::api::Caller;
use crate::app::features::admin::tests::{ada, ban, bo, cy, enrol, meg, trainer_battle};
use crate::app::rigs::harness::{Game, Shown};

async fn offer(game: &Game, who: &Caller, board: &Shown, creature: &str) -> Shown {
    let picker = game.press(who, &game.board(board), "Choose").await;
    game.press(who, &picker, &format!("Offer {creature}")).await
}

async fn confirm(game: &Game, who: &Caller, board: &Shown) -> Shown {
    game.press(who, &game.board(board), "Confirm").await
}

/// Adalind's Ember Fox for Bo's Tide Crab, which Bo has agreed to.
async fn half_agreed() -> (Game, Shown) {
    let game = Game::new().await;
    enrol(&game, &[ada(), bo(), cy()]).await;
    let board = game.type_in(&ada(), "trade Bo").await;
    offer(&game, &ada(), &board, "Ember Fox").await;
    offer(&game, &bo(), &board, "Tide Crab").await;
    confirm(&game, &bo(), &board).await.assert_has("✅ Bo has agreed");
    (game, board)
}

async fn traded(game: &Game) -> i64 {
    game.number("SELECT count(*) FROM creatures WHERE traded").await
}

#[tokio::test(start_paused = true)]
async fn a_trade_leaves_gear_bond_rating_and_teams_behind_and_names_the_first_owner() {
    let (mut game, board) = half_agreed().await;
    game.sql("UPDATE creatures SET weapon = 'sword', bond = 500, rating = 1200, season_wins = 9 WHERE id = 3").await;
    game.restart(Duration::from_mins(1)).await;

    let mut confirmations =
        join_all([(), ()].map(async |()| confirm(&game, &ada(), &board).await)).await;
    confirmations.sort_by_key(|it| it.frame.is_none());

    confirmations[0].assert_has("Bo gets 🦊 Ember Fox 2").assert_has("Adalind gets 🦀 Tide Crab 2");
    confirmations[1].assert_refused("That trade is over");
    assert_eq!(game.number("SELECT count(*) FROM creatures").await, 30);
    let fresh = "SELECT count(*) FROM creatures WHERE id = 3 AND weapon IS NULL AND bond + season_wins = 0 AND rating = 1000";
    assert_eq!(game.number(fresh).await, 1);
    game.type_in(&ada(), "bag").await.assert_has("Sword");
    assert!(!game.type_in(&ada(), "team show").await.has("Ember Fox"));
    game.type_in(&bo(), "creature show Ember Fox 2").await.assert_has("First owned by Adalind");

    game.press(&ada(), &game.type_in(&ada(), "data delete").await.card, "Delete").await;
    assert!(
        !game
            .type_in(&bo(), "creature show Ember Fox 2")
            .await
            .assert_has("Ember Fox 2")
            .has("First")
    );
}

#[tokio::test(start_paused = true)]
async fn two_of_one_name_change_places_and_keep_it() {
    let game = Game::new().await;
    enrol(&game, &[ada(), bo()]).await;
    let board = game.type_in(&ada(), "trade Bo").await;
    for who in [ada(), bo()] {
        offer(&game, &who, &board, "Dusk Owl").await;
    }
    confirm(&game, &ada(), &board).await;

    assert!(!confirm(&game, &bo(), &board).await.assert_has("Bo gets 🦉 Dusk Owl").has("Owl 2"));
}

#[tokio::test(start_paused = true)]
async fn any_change_to_an_offer_or_to_a_creature_in_it_withdraws_both_confirmations() {
    for change in [
        "creature edit Ember Fox hp:300",
        "creature edit Ember Fox name:Rex",
        "creature delete Ember Fox",
        "",
    ] {
        let (game, board) = half_agreed().await;
        let seen = game.board(&board);
        match change {
            "" => drop(
                game.press(
                    &ada(),
                    &offer(&game, &ada(), &board, "Volt Bee").await.card,
                    "Take back Volt Bee",
                )
                .await,
            ),
            _ if change.contains("delete") => {
                drop(game.press(&ada(), &game.type_in(&ada(), change).await.card, "Delete").await)
            }
            _ => drop(game.type_in(&ada(), change).await),
        }

        game.press(&ada(), &seen, "Confirm").await.assert_has("The offer has changed");

        assert!(!confirm(&game, &ada(), &board).await.has("✅ Bo"), "{change}");
        assert_eq!(traded(&game).await, 0);
    }
}

#[tokio::test(start_paused = true)]
async fn a_creature_that_is_busy_cannot_be_swapped_and_only_its_owner_hears_why() {
    let holds = [
        ("companions Ember Fox; start", "on an adventure"),
        (
            "companions first:Dusk Owl second:Volt Bee; errands creature:Ember Fox hours:2",
            "on an errand",
        ),
        ("battle", "in a battle"),
        ("", "in a cup"),
    ];
    for (lines, why) in holds {
        let (game, board) = half_agreed().await;
        game.sql("UPDATE players SET best_run = 9").await;
        for line in lines.split_terminator("; ") {
            let answer = game.type_in(&ada(), line).await;
            assert_ne!(answer.tone, Tone::Refusal, "{}", answer.card);
        }
        if lines.is_empty() {
            let cup = game.type_in(&meg(), "cup create Winter format:arena starts:1m").await;
            for who in [ada(), bo(), cy()] {
                game.press(&who, &cup, "Join").await;
            }
            game.pass(Duration::from_mins(1)).await;
        }

        confirm(&game, &ada(), &board).await.assert_refused(why);
        confirm(&game, &bo(), &board).await.assert_refused("A creature of Adalind is not free");
        assert_eq!(traded(&game).await, 0);
    }
}

#[tokio::test(start_paused = true)]
async fn one_creature_in_two_trades_changes_hands_once() {
    let (game, first) = half_agreed().await;
    let second = game.type_in(&cy(), "trade Adalind").await;
    offer(&game, &ada(), &second, "Ember Fox").await;
    confirm(&game, &cy(), &second).await;

    let answers =
        join_all([&first, &second].map(async |board| confirm(&game, &ada(), board).await)).await;

    assert_eq!(answers.iter().filter(|it| it.has("Traded")).count(), 1);
    assert_eq!(game.number("SELECT count(*) FROM creatures").await, 30);
}

#[tokio::test(start_paused = true)]
async fn a_trade_ends_with_nothing_moved_on_a_ban_a_lapse_or_once_trading_is_off() {
    let (game, board) = half_agreed().await;
    let seen = game.board(&board);
    game.press(&cy(), &seen, "Confirm").await.assert_refused("between two others");
    game.type_in(&meg(), "admin settings trading:no").await;
    game.press(&ada(), &seen, "Confirm").await.assert_refused("turned trading off");
    game.pass(Duration::from_mins(15)).await;
    game.board(&board).assert_has("has lapsed");

    let (game, board) = half_agreed().await;
    let seen = game.board(&board);
    game.run(&meg(), ban(&bo())).await;
    game.press(&ada(), &seen, "Confirm").await.assert_refused("That trade is over");
    game.type_in(&ada(), "trade Adalind").await.assert_refused("takes two");
}

#[tokio::test(start_paused = true)]
async fn a_side_gives_three_at_most_and_none_from_a_battle() {
    let (game, board) = half_agreed().await;
    trainer_battle(&game, &bo(), &cy()).await;
    offer(&game, &bo(), &board, "Volt Bee").await.assert_refused("in a battle");
    for creature in ["Volt Bee", "Dusk Owl"] {
        offer(&game, &ada(), &board, creature).await;
    }
    offer(&game, &ada(), &board, "Forge Ram").await.assert_refused("3 creatures at most");
}

#[tokio::test(start_paused = true)]
async fn somebody_who_has_erased_themselves_for_a_second_partner_gives_nothing_that_day() {
    let game = Game::new().await;
    enrol(&game, &[bo()]).await;
    for is_second in [false, true] {
        enrol(&game, &[ada()]).await;
        game.sql("INSERT INTO goals SELECT max(id), 'round', 0, 1 FROM players").await;
        game.press(&ada(), &game.send(&ada(), crate::api::home::Press::Partners).await.card, "")
            .await;

        let offered = offer(&game, &ada(), &game.type_in(&ada(), "trade Bo").await, "").await;

        assert_eq!(offered.has("from tomorrow"), is_second);
        game.press(&ada(), &game.type_in(&ada(), "data delete").await.card, "Delete").await;
    }
}
