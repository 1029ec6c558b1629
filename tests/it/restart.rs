//! `kill -9`, and what is there afterwards.

use crate::play::{ATTACK, ONE_FOE, exchange_blows, long_fight, only_board, snapshot, turn};
use crate::standin::World;

#[tokio::test]
async fn the_old_buttons_work_and_the_fight_goes_as_it_would_have() {
    let fight = async |interrupted: bool| {
        let mut world = World::seeded(ONE_FOE).await;
        let ada = world.player("Ada");
        let first = long_fight(&world, &ada).await;
        exchange_blows(&ada).await;
        if interrupted {
            world.restart().await;
        }
        let last = exchange_blows(&ada).await;
        assert_eq!(last.id, first.id);
        last.text().to_owned()
    };

    let (interrupted, undisturbed) = tokio::join!(fight(true), fight(false));

    assert_eq!(interrupted, undisturbed);
}

#[tokio::test]
async fn creature_turns_go_on_by_themselves_on_the_same_board() {
    let mut world = World::seeded(ONE_FOE).await;
    let ada = world.player("Ada");
    let board = long_fight(&world, &ada).await;
    ada.press(ATTACK).await.assert_says("is acting…");

    world.restart().await;

    turn(&ada).await.assert_says("Ada attacked").assert_says("Ada, your turn");
    assert_eq!(only_board(&world.general).await.id, board.id);
}

#[tokio::test]
async fn a_command_after_a_restart_replaces_the_old_board() {
    let mut world = World::seeded(ONE_FOE).await;
    let ada = world.player("Ada");
    long_fight(&world, &ada).await;
    exchange_blows(&ada).await;
    world.restart().await;

    let reply = ada.run("attack").await;

    assert_eq!(only_board(&world.general).await.id, reply.id);
}

#[tokio::test]
async fn an_unreadable_snapshot_sets_its_battle_aside_and_costs_nothing() {
    let mut world = World::seeded(ONE_FOE).await;
    let ada = world.player("Ada");
    let board = long_fight(&world, &ada).await;
    world.kill_bot().await;
    world.sql("UPDATE battles SET snapshot = '{\"cut'; UPDATE players SET exp = 7").await;
    world.start_bot().await;

    ada.press_on(&board, ATTACK).await;

    ada.sees("has been set aside").await;
    ada.run("start").await.assert_says("Round 1");
    assert!(snapshot(&world).await.contains("heroes"));
    let record = sqlx::query_as::<_, (i64, i64)>("SELECT exp, rounds_lost FROM players");
    assert_eq!(record.fetch_one(&mut world.database().await).await.unwrap(), (7, 0));
}

#[tokio::test]
async fn a_press_does_not_wait_behind_the_boards_that_a_restart_shows_again() {
    let mut world = World::seeded(ONE_FOE).await;
    let players = Vec::from_iter((10..30).map(|number| world.player(&format!("Hero{number}"))));
    for player in &players {
        player.run("start").await;
    }
    for player in &players {
        turn(player).await;
    }
    world.kill_bot().await;
    world.sql("UPDATE battles SET delivered = 0").await;
    world.slow_down(1);
    let earlier = world.requests().len();
    world.start_bot().await;
    let shown_again = || {
        let requests = world.requests();
        requests[earlier..].iter().filter(|it| it.starts_with("PATCH /channels")).count()
    };
    world.general.until("a board to be shown again", || (shown_again() > 0).then_some(())).await;

    let mut presses = Vec::new();
    for player in &players {
        let board = turn(player).await;
        let pending = player.press_on(&board, ATTACK);
        presses.push((player, pending));
    }
    for (player, press) in presses {
        let reply = press.await;
        reply.assert_says(&format!("{} attacked", player.name()));
        assert!(!reply.deferred);
    }

    // A channel takes five edits in five seconds.
    assert!(shown_again() < players.len(), "every press waited for its board's turn");
}
