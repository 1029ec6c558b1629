//! The game's channel, as a server meets it.

use std::time::Duration;

use crate::api::{Card, ChannelId, Closed, Flow, ServerId};
use crate::app::features::admin::tests::{ada, ban, bo, meg};
use crate::app::features::adventure::tests::attack_on;
use crate::app::features::outings::tests::DAY;
use crate::app::rigs::harness::Game;

/// Lets time pass, with the jobs done every five minutes.
pub async fn live(game: &Game, time: Duration) {
    for _ in 0..time.as_secs() / 300 {
        game.pass(Duration::from_mins(5)).await;
        game.app.do_jobs().await.unwrap();
    }
}

fn posted(game: &Game, text: &str) -> Vec<Card> {
    game.posts()
        .into_iter()
        .map(|(_, it)| it.card)
        .filter(|it| it.to_string().contains(text))
        .collect()
}

async fn with_channel() -> Game {
    let game = Game::new().await;
    game.type_in(&ada(), "bag").await;
    game.type_in(&meg(), "admin settings channel:5").await.assert_has("saved");
    game
}

async fn end_season(game: &Game) {
    game.press(&meg(), &game.type_in(&meg(), "admin season").await.card, "End").await;
}

async fn next_sighting(game: &Game) -> Card {
    let before = posted(game, "A wild").len();
    while posted(game, "A wild").len() == before {
        live(game, Duration::from_mins(5)).await;
    }
    posted(game, "A wild").remove(before)
}

#[tokio::test(start_paused = true)]
async fn without_a_channel_the_bot_never_speaks_and_keeps_nothing_to_say() {
    let game = Game::new().await;
    game.type_in(&ada(), "bag").await;
    end_season(&game).await;
    live(&game, DAY).await;

    assert!(game.posts().is_empty());
    assert_eq!(
        game.number("SELECT (SELECT count(*) FROM jobs) + (SELECT count(*) FROM news)").await,
        0
    );
}

#[tokio::test(start_paused = true)]
async fn news_is_gathered_and_keeps_to_three_messages_a_day() {
    let game = with_channel().await;
    end_season(&game).await;
    for _ in 0..11 {
        end_season(&game).await;
        live(&game, Duration::from_hours(1)).await;
    }

    let news = posted(&game, "Wildclash news");
    assert_eq!(news.len(), 3);
    assert!(news[0].to_string().contains("Season 1 is over.\n🏆 Season 2 is over."));
    live(&game, Duration::from_hours(2)).await;
    assert_eq!(posted(&game, "Season 12 is over").len(), 1);
}

#[tokio::test(start_paused = true)]
async fn it_posts_no_backlog_after_downtime_and_has_no_job_once_nobody_plays() {
    let mut game = with_channel().await;
    end_season(&game).await;
    game.restart(DAY + Duration::from_hours(2)).await;
    game.app.do_jobs().await.unwrap();
    assert_eq!(game.posts().len(), 1, "only the greeting");

    // To the end of the second day after the one on which somebody played.
    live(&game, DAY + Duration::from_hours(10)).await;
    let sightings = posted(&game, "A wild").len();
    assert_ne!(sightings, 0);
    live(&game, 2 * DAY).await;

    assert_eq!(game.posts().len(), 1 + sightings);
    assert_eq!(game.number("SELECT count(*) FROM jobs").await, 0);
}

#[tokio::test(start_paused = true)]
async fn everybody_gets_one_private_try_at_a_sighting_while_it_lasts() {
    let game = with_channel().await;
    game.type_in(&meg(), "admin settings ping_role:77").await;
    game.sql("DELETE FROM items").await;
    let sighting = next_sighting(&game).await;
    assert_eq!(format!("{:?}", sighting.call.as_ref().unwrap().line), "Line([Role(RoleId(77))])");

    let board =
        game.press(&ada(), &game.type_in(&ada(), "home").await.card, "Try to tame it").await;
    assert!(!board.public && !game.press(&bo(), &sighting, "Try").await.public);
    game.send(&ada(), attack_on(&board).unwrap()).await;
    game.settle(&board).await;
    game.sql("UPDATE battles SET snapshot = json_set(snapshot, '$.stage.run.run.round.foes[0].lured', 100)").await;
    let tamed = game.type_in(&ada(), "tame").await;

    assert_eq!(*tamed.assert_has("You have tamed").flow(), Flow::Ended);
    assert_eq!(
        (
            game.number("SELECT count(*) FROM creatures WHERE signature IS NOT NULL").await,
            game.player(&ada()).await.rounds_won
        ),
        (1, 0)
    );
    game.press(&ada(), &sighting, "Try").await.assert_refused("had your try");
    game.pass(Duration::from_mins(30)).await;
    game.press(&meg(), &sighting, "Try").await.assert_refused("has left");
    game.press(&bo(), &sighting, "Try").await.assert_has("Sighting");
}

#[tokio::test(start_paused = true)]
async fn a_closed_channel_is_refused_and_a_lost_one_is_reported_once_to_a_moderator() {
    let game = with_channel().await;
    game.close(ChannelId(6));
    let before = game.dump().await;
    game.type_in(&meg(), "admin settings channel:6 trading:no")
        .await
        .assert_refused("Send Messages");
    assert_eq!(game.dump().await, before);

    game.app.note_closed(ServerId(1), ChannelId(5), Closed::Gone).await.unwrap();
    live(&game, DAY + DAY).await;

    assert_eq!(game.posts().len(), 1);
    assert!(game.type_in(&bo(), "admin log").await.notices.is_empty());
    assert!(
        game.type_in(&meg(), "admin log").await.notices[0].to_string().contains("no such channel")
    );
    assert!(game.type_in(&meg(), "admin log").await.notices.is_empty());
}

#[tokio::test(start_paused = true)]
async fn the_days_first_visit_brings_yesterdays_trail_unless_its_winner_is_banned() {
    for is_banned in [false, true] {
        let game = with_channel().await;
        game.type_in(&ada(), "start daily").await;
        game.sql("UPDATE trail_tries SET score = 900").await;
        game.pass(DAY).await;
        game.type_in(&bo(), "bag").await;
        if is_banned {
            game.run(&meg(), ban(&ada())).await;
        }
        live(&game, Duration::from_mins(10)).await;
        assert_eq!(posted(&game, "Adalind won yesterday's trail").len(), usize::from(!is_banned));
    }
}
