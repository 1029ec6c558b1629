//! An export loses nothing that was earned, and a name follows Discord until it is chosen.

use std::time::Duration;

use super::*;
use crate::app::features::adventure::tests::{set_level, win_round};
use crate::app::rigs::harness::member;
use crate::rules::adventure::levels::level_at;

fn renamed(caller: Caller, name: &str) -> Caller {
    member(caller.account.id.0, name)
}

#[tokio::test(start_paused = true)]
async fn an_export_made_after_a_load_keeps_the_way_back_to_the_level_that_was_earned() {
    let game = Game::new().await;
    win_round(&game, &ada()).await;
    game.type_in(&ada(), "save").await;
    set_level(&game, &ada(), 30).await;
    let question = game.type_in(&ada(), "load").await;
    game.press(&ada(), &question, "Yes").await;

    game.run(&abroad(meg()), import(&ada(), &export(&game, &ada()).await, Some(true))).await;

    let ada = abroad(ada());
    assert!(level_at(game.player(&ada).await.exp) < 30);
    game.press(&ada, &game.type_in(&ada, "stats").await.card, "Undo").await;
    assert_eq!(level_at(game.player(&ada).await.exp), 30);
}

#[tokio::test(start_paused = true)]
async fn an_import_brings_the_registration_date_the_streak_and_the_days_quests() {
    let game = veteran().await;
    game.pass(Duration::from_hours(24)).await;
    game.run(&ada(), progress::Command::Daily).await;
    game.sql("UPDATE quests SET done = 1 WHERE goal > 1").await;
    let day = game.run(&ada(), progress::Command::Daily).await;

    game.run(&abroad(meg()), import(&ada(), &export(&game, &ada()).await, Some(true))).await;

    let (here, there) = (game.player(&ada()).await, game.player(&abroad(ada())).await);
    assert_eq!(there.registered_at, here.registered_at);
    assert_eq!(game.run(&abroad(ada()), progress::Command::Daily).await.card, day.card);
}

#[tokio::test(start_paused = true)]
async fn an_old_export_does_not_pay_a_day_that_has_been_claimed_since() {
    let game = veteran().await;
    let file = export(&game, &ada()).await;
    game.pass(Duration::from_hours(24)).await;
    game.run(&ada(), progress::Command::Daily).await;

    game.run(&meg(), import(&ada(), &file, Some(true))).await;

    game.run(&ada(), progress::Command::Daily).await.assert_has("already claimed");
}

#[tokio::test(start_paused = true)]
async fn an_impossible_row_is_refused_with_its_place() {
    let game = veteran().await;
    let mut file = json(&export(&game, &ada()).await);
    file["stored"]["saves"][0]["exp"] = u64::MAX.into();

    let shown = game.run(&meg(), import(&cy(), file.to_string().as_bytes(), None)).await;

    shown.assert_refused("at stored.saves[0].exp.");
}

#[tokio::test(start_paused = true)]
async fn an_alias_follows_the_discord_name_until_the_player_or_a_moderator_sets_one() {
    let game = Game::new().await;
    enrol(&game, &[ada(), bo(), cy()]).await;
    game.type_in(&bo(), "settings alias:Bo").await;
    game.type_in(&meg(), "admin player edit Cy alias:Polite").await;

    for (caller, alias) in [(ada(), "New Name"), (bo(), "Bo"), (cy(), "Polite")] {
        game.type_in(&renamed(caller, "New Name"), "profile").await.assert_has(alias);
    }

    game.type_in(&bo(), "profile new na").await.assert_has("New Name");
    game.type_in(&renamed(ada(), "X"), "profile").await.assert_has("X★");
}

#[tokio::test(start_paused = true)]
async fn an_alias_from_the_first_release_is_followed_only_if_it_is_the_discord_name() {
    let game = Game::new().await;
    enrol(&game, &[ada(), renamed(bo(), "Chosen")]).await;
    game.sql("UPDATE players SET alias_source = 'unknown'").await;
    enrol(&game, &[ada(), bo()]).await;

    for (caller, alias) in [(ada(), "New Name"), (bo(), "Chosen")] {
        game.type_in(&renamed(caller, "New Name"), "profile").await.assert_has(alias);
    }
}

#[tokio::test(start_paused = true)]
async fn an_imported_alias_stays() {
    let game = veteran().await;

    game.run(&meg(), import(&cy(), &export(&game, &ada()).await, Some(true))).await;

    game.type_in(&cy(), "profile").await.assert_has("Adalind");
}

#[tokio::test(start_paused = true)]
async fn an_imported_errand_ends_on_time_and_replaces_the_one_that_was_under_way() {
    let game = veteran().await;
    let (file, coins) = (export(&game, &ada()).await, game.player(&ada()).await.coins);
    let pay = game.number("SELECT coins FROM errands").await.cast_unsigned();
    game.pass(Duration::from_hours(19)).await;

    game.run(&meg(), import(&ada(), &file, Some(true))).await;

    game.type_in(&ada(), "errands").await.assert_has("1 of 1");
    game.pass(Duration::from_hours(1)).await;
    game.type_in(&ada(), "errands").await.assert_has("Dusk Owl brought");
    assert_eq!(game.player(&ada()).await.coins, coins + pay);
}

#[tokio::test(start_paused = true)]
async fn a_time_in_seconds_is_not_taken_for_one_in_1970() {
    let game = veteran().await;
    let mut file = json(&export(&game, &ada()).await);
    file["stored"]["players"][0]["registered_at"] = 1_799_668_800.into();

    let shown = game.run(&meg(), import(&cy(), file.to_string().as_bytes(), None)).await;

    shown.assert_refused("at stored.players[0].registered_at.");
    shown.assert_has("a time in seconds");
}
