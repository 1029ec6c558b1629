//! The ways in which a place could be farmed, or a secret team found out.

use std::time::Duration;

use crate::api::Caller;
use crate::app::rigs::harness::{Game, Shown, member};

pub fn ada() -> Caller {
    member(1, "Ada")
}

pub fn bo() -> Caller {
    member(222_002, "Bo")
}

pub fn meg() -> Caller {
    Caller { manages_server: true, ..member(9, "Meg") }
}

/// A rated battle, if one is left, that `loser` gives up at once. Returns its last board.
pub async fn walkover(game: &Game, winner: &Caller, loser: &Caller) -> Shown {
    let challenge = game.type_in(winner, "battle open:yes").await;
    let board = game.press(loser, &challenge, "Accept").await;
    let question = game.press(loser, &board, "Flee").await;
    game.press(loser, &question, "Surrender").await;
    game.board(&board)
}

async fn duel(game: &Game, caller: &Caller, line: &str) -> Shown {
    game.settle(&game.type_in(caller, line).await).await
}

async fn erase(game: &Game, caller: &Caller) -> Shown {
    game.press(caller, &game.type_in(caller, "data delete").await.card, "Delete").await
}

#[tokio::test(start_paused = true)]
async fn erasure_resets_no_daily_limit_and_the_account_is_forgotten_the_next_day() {
    let game = Game::new().await;

    for round in 0..5 {
        let last = walkover(&game, &ada(), &bo()).await;
        last.assert_has(if round < 3 { "No coins" } else { "past the daily limit" });
        erase(&game, &bo()).await.assert_has("until midnight");
    }

    game.type_in(&ada(), "ranking").await.assert_has("+3 · 3W 0L");
    assert_eq!(game.player(&ada()).await.coins, 0);
    game.pass(Duration::from_hours(12)).await;
    game.app.tidy().await.unwrap();
    assert!(!game.dump().await.contains("222002"));
}

#[tokio::test(start_paused = true)]
async fn nor_does_it_reset_the_limit_on_duels_or_give_a_second_scored_trail() {
    let game = Game::new().await;
    game.type_in(&bo(), "start daily").await;
    duel(&game, &ada(), "duel solo").await;

    for round in 0..4 {
        assert_eq!(duel(&game, &bo(), "duel solo").await.has("Rated"), round < 3);
        erase(&game, &bo()).await;
    }

    game.type_in(&bo(), "start daily").await;
    assert_eq!(game.number("SELECT count(*) FROM trail_tries").await, 0);
}

#[tokio::test(start_paused = true)]
async fn a_surrender_pays_once_five_turns_have_been_played() {
    for (turn, coins) in [(5, 0), (6, 15)] {
        let game = Game::new().await;
        let board =
            game.press(&bo(), &game.type_in(&ada(), "battle open:yes").await.card, "Accept").await;
        game.sql(&format!(
            "UPDATE battles SET snapshot = json_set(snapshot, '$.battle.turn', {turn})"
        ))
        .await;

        game.press(&bo(), &game.press(&bo(), &board, "Flee").await.card, "Surrender").await;

        assert_eq!(
            game.number("SELECT coalesce(sum(amount), 0) FROM ledger WHERE reason = 'rated-win'")
                .await,
            coins
        );
        assert_eq!(game.type_in(&ada(), "history").await.has("🪙 +15"), coins > 0);
    }
}

#[tokio::test(start_paused = true)]
async fn the_house_and_those_outside_the_arena_stay_in_the_records_and_move_no_place() {
    let game = Game::new().await;
    game.type_in(&bo(), "bag").await;

    for round in 0..5 {
        duel(&game, &ada(), "duel team").await.assert_has(if round < 3 {
            "not in the arena"
        } else {
            "against the House"
        });
    }

    for board in ["players", "teams"] {
        game.type_in(&ada(), &format!("ranking {board}")).await.assert_has("Nobody is ranked");
    }
    assert_eq!(
        game.number("SELECT duel_wins + duel_losses + duel_draws FROM players WHERE user_id = 1")
            .await,
        5
    );
    duel(&game, &bo(), "duel team").await.assert_has("Rated");
}

#[tokio::test(start_paused = true)]
async fn who_stays_away_for_a_month_is_no_longer_beaten_for_rating() {
    let game = Game::new().await;
    duel(&game, &bo(), "duel solo").await;
    game.type_in(&bo(), "creature create Newer").await;
    assert_eq!(game.number("SELECT sum(in_arena) FROM creatures").await, 11);

    for (days, is_rated) in [(30, true), (1, false)] {
        game.pass(Duration::from_hours(24 * days)).await;
        game.app.tidy().await.unwrap();
        assert_eq!(duel(&game, &ada(), "duel solo").await.has("Rated"), is_rated);
    }
}

#[tokio::test(start_paused = true)]
async fn a_banned_player_holds_no_place_and_no_title_until_unbanned() {
    let game = Game::new().await;
    for line in ["duel solo", "duel team", "start daily"] {
        for caller in [ada(), bo()] {
            duel(&game, &caller, line).await;
        }
    }
    walkover(&game, &bo(), &ada()).await;
    game.press(&meg(), &game.type_in(&meg(), "admin season").await.card, "End season").await;
    walkover(&game, &bo(), &ada()).await;
    for line in ["duel solo", "duel team"] {
        duel(&game, &bo(), line).await;
    }
    let boards = ["players", "creatures", "teams", "trainers", "heroes", "daily"];

    game.type_in(&meg(), "admin player ban Bo").await;
    for board in boards {
        game.type_in(&ada(), &format!("ranking {board}")).await.assert_has("Your place: 1 of 1");
    }
    let archive =
        game.press(&meg(), &game.type_in(&meg(), "admin season 1").await.card, "Trainers").await;
    assert!(!archive.assert_has("#1 Ada").has("#2"));
    assert!(!game.type_in(&ada(), "profile Bo").await.has("season"));

    game.type_in(&meg(), "admin player unban #222002").await;
    game.type_in(&ada(), "ranking trainers").await.assert_has("Your place: 2 of 2");
    game.type_in(&ada(), "profile Bo").await.assert_has("Winner of season 1");
}

#[tokio::test(start_paused = true)]
async fn nothing_that_others_see_of_a_creature_changes_with_its_gear() {
    let game = Game::new().await;
    let card = game.type_in(&ada(), "creature show ember fox").await;
    let code = card.title.to_string().rsplit(' ').next().unwrap().to_owned();
    let seen = async || {
        let mut seen = Vec::new();
        for line in [
            format!("creature show {code}"),
            "creature search owner:Ada name:fox".into(),
            format!("admin creature edit {code} ready:yes"),
        ] {
            seen.push(game.type_in(&meg(), &line).await.card);
        }
        seen
    };
    let before = seen().await;

    game.sql("INSERT INTO gear VALUES (1, 'sword', 1)").await;
    game.type_in(&ada(), "creature equip ember fox sword").await;

    game.type_in(&ada(), "creature show ember fox").await.assert_has("Sword");
    assert_eq!(seen().await, before);
}

#[tokio::test(start_paused = true)]
async fn a_creatures_record_counts_its_teams_fights_and_history_finds_those_between_two() {
    let game = Game::new().await;
    game.type_in(&ada(), "bag").await;
    walkover(&game, &ada(), &bo()).await;
    duel(&game, &ada(), "duel team").await;
    duel(&game, &ada(), "duel solo tide crab against:Bo").await.assert_has("rival away");

    let fights =
        "SELECT wins + losses + draws FROM creatures WHERE species = 'ember-fox' AND player_id";
    assert_eq!(game.number(&format!("{fights} = 1")).await, 2);
    assert_eq!(game.number(&format!("{fights} = 2")).await, 2);
    let between = async |own, theirs| {
        game.type_in(
            &ada(),
            &format!("history creature:{own} against:Bo against_creature:{theirs}"),
        )
        .await
    };
    between("ember fox", "volt bee").await.assert_has("2 fights");
    between("ember fox", "forge ram").await.assert_has("No finished fights");
    game.type_in(&ada(), "history creature:ember fox against_creature:volt bee")
        .await
        .assert_has("No finished fights");
    game.press(&ada(), &game.type_in(&ada(), "history").await.card, "Only 🦀")
        .await
        .assert_has("One fight");
}
