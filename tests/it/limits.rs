//! Rate limits of an hour, and failures that pass.

use std::time::Duration;

use crate::host::{eventually, new_world};
use crate::play::{ATTACK, ONE_FOE, exchange_blows, long_fight, turn};
use crate::standin::{Fault, Scope, World};

const HOUR: Duration = Duration::from_hours(1);

#[tokio::test]
async fn a_long_limit_on_an_edit_is_logged_and_holds_no_board() {
    let limited = async |scope, logged: &str| {
        let world = World::seeded(ONE_FOE).await;
        let ada = world.player("Ada");
        long_fight(&world, &ada).await;
        world.inject(Fault::on("PATCH").limit(HOUR, scope));

        ada.press(ATTACK).await;
        world.faults_struck().await;

        assert!(!ada.run("start").await.deferred);
        exchange_blows(&ada).await;
        assert!(world.log().contains(&format!("a rate limit of 3600 s, on {logged}")));
        assert_eq!(world.traffic().refusals[&429], 1);
    };
    tokio::join!(
        limited(Scope::Route, "one route"),
        limited(Scope::Global, "all"),
        limited(Scope::Cloudflare, "this machine's address")
    );
}

#[tokio::test]
async fn a_board_whose_token_is_limited_goes_on_through_the_channel() {
    let world = World::seeded(ONE_FOE).await;
    let ada = world.player("Ada");
    let before = long_fight(&world, &ada).await;
    world.inject(Fault::on("PATCH /webhooks").limit(HOUR, Scope::Route));

    ada.press(ATTACK).await;

    assert_eq!(turn(&ada).await.id, before.id);
}

#[tokio::test]
async fn a_long_limit_at_the_start_is_logged_and_waited_for() {
    let mut world = new_world();
    world.inject(Fault::on("PUT").limit(HOUR, Scope::Cloudflare));
    let folder = world.folder().to_owned();

    world.start_another(&folder);

    eventually("the warning", async || world.log().contains("will try again in 3600 s")).await;
    assert_eq!(world.traffic().logins, 0);
}

#[tokio::test]
async fn the_start_outlasts_more_failures_than_a_check_puts_up_with() {
    let mut world = new_world();
    world.inject(Fault::on("GET /gateway/bot").status(503).times(6));

    let checked = world.run("check").await;
    world.start_bot().await;

    assert!(!checked.status.success() && checked.output.contains("cannot reach Discord (503"));
    world.player("Ada").run("start").await.assert_says("Round 1");
}

#[tokio::test]
async fn commands_do_not_queue_without_end_behind_a_slow_board() {
    let world = World::seeded(ONE_FOE).await;
    let ada = world.player("Ada");
    ada.run("start").await;
    world.inject(Fault::on("/callback").stall(Duration::from_millis(1500)));

    let mut flood = Vec::new();
    for _ in 0..12 {
        flood.push(ada.run("start").send());
        // Long enough for the game to have served it, so that only its answer waits.
        tokio::time::sleep(Duration::from_millis(80)).await;
    }

    let mut refused = 0;
    for pending in flood {
        refused += u32::from(pending.await.says("going too fast"));
    }
    assert!((1..12).contains(&refused), "{refused} were refused");
    ada.run("start").await.assert_says("Round 1");
}
