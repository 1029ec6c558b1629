//! Setting a server up, and looking after its players.

use std::time::Duration;

use super::{ada, bo, cy, enrol, import, meg};
use crate::api::player::{Press, Reported};
use crate::api::{Caller, ChannelId};
use crate::app::rigs::harness::Game;

#[tokio::test(start_paused = true)]
async fn a_server_is_set_up_from_home_by_tapping_alone() {
    let game = Game::new().await;
    assert!(!game.type_in(&ada(), "home").await.has("[Moderate]"));
    let mut screen = game.type_in(&meg(), "home").await;
    for label in [
        "Moderate",
        "Set up",
        "Use this channel",
        "Espa",
        "In private",
        "Turn off trading",
        "Next",
        "No channel",
    ] {
        screen = game.press(&meg(), &screen, label).await;
    }

    screen.assert_has("All set");
    let saved = "SELECT count(*) FROM servers WHERE game_channel_id = 1 AND language = 'es' AND private_runs AND NOT trading AND log_channel_id IS NULL";
    assert_eq!((game.number(saved).await, game.posts().len()), (1, 1));
}

#[tokio::test(start_paused = true)]
async fn a_grant_shows_before_and_after_and_is_in_the_ledger_or_else_gives_nothing() {
    let game = Game::new().await;
    enrol(&game, &[ada()]).await;
    let before = game.dump().await;
    game.type_in(&meg(), "admin player grant Adalind coins:50 item:potion quantity:4")
        .await
        .assert_refused("1 to 3");
    assert_eq!(game.dump().await, before);

    let granted = game
        .type_in(
            &meg(),
            "admin player grant Adalind coins:50 item:potion creature:Ash Boar golden:yes",
        )
        .await;

    granted.assert_has("🪙 0 → 50").assert_has("Potion 2 → 3").assert_has("Ash Boar ✨");
    game.type_in(&meg(), "admin player edit Adalind coins:20 level:3")
        .await
        .assert_has("🪙 50 → 20")
        .assert_has("Level 1 → 3");
    let sheet = game.type_in(&meg(), "admin player show Adalind").await;
    sheet.assert_has("🐾 11").assert_has("🪙 +50, 🧪 +1, 🐗✨");
    game.press(&meg(), &sheet, "Ledger").await.assert_has("+20 · Moderators");
}

#[tokio::test(start_paused = true)]
async fn a_ban_tells_its_reason_and_ends_by_itself_even_after_downtime() {
    let mut game = Game::new().await;
    enrol(&game, &[ada(), bo()]).await;
    game.type_in(&meg(), "admin player ban Adalind length:day reason:Too **loud**").await;
    game.type_in(&meg(), "admin player ban Bo").await;
    game.type_in(&ada(), "bag").await.assert_refused("Reason: Too **loud**");

    for (hours, is_banned) in [(23, true), (2, false)] {
        game.restart(Duration::from_hours(hours)).await;
        game.app.tidy().await.unwrap();
        assert_eq!(game.type_in(&ada(), "bag").await.has("banned"), is_banned);
    }
    game.type_in(&bo(), "bag").await.assert_refused("banned");
    game.type_in(&meg(), "admin log").await.assert_has("The ban of Adalind ran out");
}

#[tokio::test(start_paused = true)]
async fn voiding_a_fight_takes_back_its_rating_its_place_and_its_coins_once() {
    let game = Game::new().await;
    enrol(&game, &[ada(), bo()]).await;
    game.settle(&game.type_in(&bo(), "duel solo").await).await;
    let totals = "SELECT (SELECT sum(abs(rating - 1000) + season_wins + season_losses) FROM creatures)
                       + (SELECT sum(abs(rating - 1000) + season_wins + season_losses) FROM teams)
                       + (SELECT sum(season_wins + season_losses) FROM players)
                       + (SELECT total(amount) FROM ledger WHERE reason IN ('rated-win', 'voided')) > 0";
    for (number, duel) in [(2, "duel solo"), (3, "duel team")] {
        game.settle(&game.type_in(&ada(), duel).await).await;
        assert_eq!(game.number(totals).await, 1);
        game.type_in(&meg(), "admin player show Adalind").await.assert_has("Fights most: Bo ×");
        let question = game.type_in(&meg(), &format!("admin fight void #{number}")).await;

        game.press(&meg(), &question, "Void").await.assert_has("Its rating is taken back");

        game.press(&meg(), &question, "Void").await.assert_refused("no rating to take back");
        assert_eq!(game.number(totals).await, 0);
    }
    game.type_in(&ada(), "history").await.assert_has("Voided by a moderator");
}

#[tokio::test(start_paused = true)]
async fn an_import_changes_no_player_until_its_preview_is_accepted_and_brings_no_rating() {
    let mut game = Game::new().await;
    enrol(&game, &[ada(), bo()]).await;
    game.sql("UPDATE players SET trainer_rating = 1500, coins = 70 WHERE alias = 'Adalind'; UPDATE creatures SET rating = 1400").await;
    let file = game.type_in(&ada(), "data export").await.card.file.unwrap().bytes;

    let preview = game.run(&meg(), import(&bo(), &file, None)).await;
    preview.assert_has("Coins 0 → 70");
    assert_eq!(game.player(&bo()).await.alias, "Bo");
    game.restart(Duration::ZERO).await;
    game.press(&Caller { manages_server: true, ..cy() }, &preview, "Import")
        .await
        .assert_refused("Send it again");
    game.press(&meg(), &preview, "Import").await.assert_has("imported");

    game.press(&meg(), &preview, "Import").await.assert_refused("Send it again");
    let rated = "SELECT count(*) FROM creatures JOIN players ON players.id = player_id WHERE user_id = 111002 AND coins = 70 AND rating + trainer_rating = 2000";
    assert_eq!(game.number(rated).await, 10);
}

#[tokio::test(start_paused = true)]
async fn reports_and_changes_reach_the_logs_channel_and_reports_are_limited() {
    let game = Game::new().await;
    enrol(&game, &[ada(), bo()]).await;
    game.type_in(&meg(), "admin settings log_channel:9").await;
    let shared = game.press(&ada(), &game.type_in(&ada(), "profile").await.card, "Share").await;
    game.press(&ada(), &shared, "Report").await.assert_refused("your own");
    let question = game.press(&bo(), &shared, "Report").await;
    game.press(&bo(), &question, "Report").await.assert_has("have your report");
    game.press(&bo(), &question, "Report").await.assert_refused("reported that today");
    game.type_in(&meg(), "admin player search").await;

    let posts = game.posts();
    assert!(posts.len() == 3 && posts.iter().all(|(_, it)| it.channel == ChannelId(9)));
    assert!(posts[2].1.card.to_string().contains("Bo reported Adalind"));
    game.press(&bo(), &posts[2].1.card, "Player").await.assert_refused("");
    game.press(&meg(), &posts[2].1.card, "Player").await.assert_has("Bo reported Adalind");
    for id in 1..=5 {
        assert_eq!(
            game.send(&bo(), Press::Report(Reported::Creature(crate::api::CreatureId(id))))
                .await
                .has("today's 5 reports"),
            id == 5
        );
    }
}

#[tokio::test(start_paused = true)]
async fn whoever_has_made_a_report_is_erased_from_it_at_once() {
    let game = Game::new().await;
    enrol(&game, &[ada(), bo()]).await;
    let answer = game.press(&ada(), &game.type_in(&ada(), "profile Bo").await.card, "Report").await;
    if answer.has("[Report]") {
        game.press(&ada(), &answer, "Report").await;
    }

    game.press(&ada(), &game.type_in(&ada(), "data delete").await.card, "Delete").await;

    game.type_in(&meg(), "admin log").await.assert_has("Someone reported Bo");
}

#[tokio::test(start_paused = true)]
async fn a_ban_with_a_length_can_be_made_one_without() {
    let game = Game::new().await;
    enrol(&game, &[bo()]).await;

    for length in ["hour", "for-good"] {
        game.type_in(&meg(), &format!("admin player ban Bo length:{length}")).await;
    }

    assert_eq!(game.number("SELECT count(*) FROM bans WHERE until IS NULL").await, 1);
}
