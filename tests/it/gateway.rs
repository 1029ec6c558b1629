//! Whatever the gateway does, the bot comes back, and within its logins.

use std::time::Duration;

use crate::host::{eventually, new_world};
use crate::standin::{Fault, World};

async fn is_heard(world: &World, logins: u64) {
    world.connected().await;
    world.player("Ada").run("bag").await.assert_says("Potion");
    assert_eq!(world.traffic().logins, logins);
}

#[tokio::test]
async fn close_code_4003_and_an_invalid_session_bring_a_new_login_even_on_one_core_with_no_log() {
    let mut world = new_world();
    world.launch.set("RUST_LOG", "off");
    world.launch.set("TOKIO_WORKER_THREADS", "1");
    world.start_bot().await;

    world.inject(Fault::on("GET .*/gateway/bot").status(403));
    world.drop_gateway(Some(4003));
    is_heard(&world, 2).await;
    world.gateway(|it| it.shard(0).dismiss(false));
    is_heard(&world, 3).await;
}

#[tokio::test]
async fn a_resume_that_is_never_answered_gives_way_to_a_login() {
    let world = World::start().await;
    world.gateway(|it| it.shard(0).dismiss(true));
    is_heard(&world, 1).await;

    world.gateway(|it| it.stalls_resumes = true);
    world.gateway(|it| it.shard(0).dismiss(true));

    is_heard(&world, 2).await;
    assert!(world.log().contains("has not answered for 20 s"));
}

#[tokio::test]
async fn a_silent_gateway_is_left_but_not_for_one_of_the_days_last_logins() {
    let mut world = new_world();
    world.gateway(|it| it.heartbeat = Duration::from_secs(1));
    world.start_bot().await;

    world.gateway(|it| it.logins_left = 5);
    world.gateway(|it| it.shard(0).go_silent());

    eventually("two looks at the logins", async || {
        world.log().matches("nearly used up").count() > 2
    })
    .await;
    assert_eq!(world.traffic().logins, 1);
    world.gateway(|it| it.logins_left = 1000);
    is_heard(&world, 2).await;
}

#[tokio::test]
async fn a_shard_that_is_down_leaves_the_other_playing() {
    let mut world = new_world();
    world.gateway(|it| it.shards = 2);
    world.start_bot().await;
    world.connected().await;
    let [ada, bo] = [0, 1].map(|shard| world.player("Ada").at(&world.server_on(shard)));

    world.drop_gateway(Some(4003));

    bo.run("start").await.assert_says("Round 1");
    assert_eq!(world.traffic().logins, 2);
    world.connected().await;
    ada.run("start").await.assert_says("Round 1");
    assert_eq!(world.traffic().logins, 3);
}
