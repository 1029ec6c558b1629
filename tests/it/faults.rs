//! Whatever goes wrong around the bot, play goes on.

use std::time::{Duration, Instant};

use sqlx::Connection;

use crate::play::{ATTACK, ONE_FOE, awaits, board, exchange_blows, long_fight, only_board, turn};
use crate::standin::{Fault, File, Message, Permissions, Player, USUAL, World};

const CALLBACK: &str = "POST /interactions";
const EDIT: &str = "PATCH /webhooks";
/// Longer than the bot waits for any request.
const FOR_EVER: Duration = Duration::from_secs(600);

async fn fight() -> (World, Player, Message) {
    let world = World::seeded(ONE_FOE).await;
    let ada = world.player("Ada");
    let board = long_fight(&world, &ada).await;
    (world, ada, board)
}

fn attacks(board: &Message) -> usize {
    board.text().matches("Ada attacked").count()
}

async fn turn_after_one_attack(ada: &Player) -> Message {
    board(ada, "the attack to show", |board| attacks(board) == 1 && awaits(board, ada)).await
}

#[tokio::test]
async fn a_rate_limit_is_waited_out() {
    let (world, ada, _) = fight().await;
    world.inject(Fault::on(EDIT).status(429));
    let began = Instant::now();

    assert_eq!(attacks(&exchange_blows(&ada).await), 1);

    // The creature's second, and then the one that the refusal asked for.
    assert!(began.elapsed() > Duration::from_millis(1900), "it was tried again too soon");
    assert_eq!(world.traffic().refusals[&429], 1);
}

#[tokio::test]
async fn server_errors_are_tried_again() {
    let (world, ada, _) = fight().await;
    world.inject(Fault::on(CALLBACK).status(502).times(2));
    world.inject(Fault::on(EDIT).status(503).times(2));

    assert_eq!(attacks(&exchange_blows(&ada).await), 1);

    world.faults_struck().await;
}

#[tokio::test]
async fn an_error_after_a_success_makes_no_second_board() {
    let (world, ada, _) = fight().await;
    world.inject(Fault::on(CALLBACK).status_after_success(500));
    world.inject(Fault::on("POST /channels").status_after_success(500));

    let reply = ada.run("attack").await;
    assert_eq!(only_board(&world.general).await.id, reply.id);
    turn(&ada).await;
    let reply = ada.press(ATTACK).await;
    world.expire_tokens();
    world.general.delete_message(reply.id);

    world.faults_struck().await;
    assert_eq!(exchange_blows(&ada).await.id, only_board(&world.general).await.id);
}

#[tokio::test]
async fn a_stalled_edit_holds_up_nobody_else_and_is_sent_again() {
    let (world, ada, _) = fight().await;
    world.inject(Fault::on(EDIT).stall(FOR_EVER));
    ada.press(ATTACK).await;
    world.faults_struck().await;

    world.player("Bob").run("start").await.assert_says("Round 1");

    turn_after_one_attack(&ada).await;
}

#[tokio::test]
async fn a_move_whose_answer_comes_too_late_is_shown_all_the_same() {
    let (world, ada, before) = fight().await;
    world.inject(Fault::on(CALLBACK).stall(Duration::from_millis(3200)));

    assert!(ada.press(ATTACK).answered().await.is_none());

    assert_eq!(turn_after_one_attack(&ada).await.id, before.id);
}

#[tokio::test]
async fn a_dropped_gateway_is_resumed() {
    let (world, ada, _) = fight().await;

    for code in [Some(4000), None] {
        world.drop_gateway(code);
        world.connected().await;
        exchange_blows(&ada).await;
    }

    assert_eq!((world.traffic().logins, world.traffic().resumes), (1, 2));
}

#[tokio::test]
async fn a_session_that_timed_out_is_replaced() {
    let (world, ada, _) = fight().await;

    world.drop_gateway(Some(4009));
    world.connected().await;

    exchange_blows(&ada).await;
    assert_eq!(world.traffic().logins, 2);
}

#[tokio::test]
async fn when_tokens_die_the_board_is_edited_and_removed_through_the_channel() {
    let (world, ada, before) = fight().await;
    ada.press(ATTACK).await;

    world.expire_tokens();

    assert_eq!(turn(&ada).await.id, before.id);
    assert_eq!(world.traffic().refusals[&50027], 1);
    exchange_blows(&ada).await;
    world.expire_tokens();
    assert_eq!(ada.run("attack").await.id, only_board(&world.general).await.id);
}

#[tokio::test]
async fn a_board_deleted_during_a_creatures_turn_is_posted_anew() {
    let (world, ada, before) = fight().await;
    ada.press(ATTACK).await;

    world.general.delete_message(before.id);

    let anew = turn(&ada).await;
    assert_eq!(exchange_blows(&ada).await.id, anew.id);
}

#[tokio::test]
async fn a_fight_in_a_deleted_channel_goes_on_in_another() {
    let (world, ada, _) = fight().await;
    ada.press(ATTACK).await;

    world.general.delete();
    world.refused(10003).await;

    let ada = ada.at(&world.channel());
    assert_eq!(attacks(&ada.run("start").await.message), 1);
    exchange_blows(&ada).await;
}

#[tokio::test]
async fn a_fight_goes_on_when_every_permission_is_taken_away() {
    let (world, ada, before) = fight().await;
    ada.press(ATTACK).await;

    world.general.allow(Permissions::empty());
    world.expire_tokens();
    world.refused(50001).await;

    ada.run("start").await;
    assert!(exchange_blows(&ada).await.content.contains("Round 1"));
    world.general.allow(USUAL);
    exchange_blows(&ada).await;
    let pictured = board(&ada, "the picture's return", |board| !board.files.is_empty()).await;
    assert!(pictured.id > before.id && pictured.content.is_empty());
}

#[tokio::test]
async fn a_board_stays_readable_when_embed_links_goes_during_a_creatures_turn() {
    let (world, ada, _) = fight().await;
    ada.press(ATTACK).await;

    world.general.allow(USUAL - Permissions::EMBED_LINKS);

    assert!(turn(&ada).await.content.contains("Round 1"));
}

#[tokio::test]
async fn a_fight_in_a_locked_thread_waits_and_its_buttons_work_once_it_is_open() {
    let world = World::seeded(ONE_FOE).await;
    let thread = world.thread();
    let ada = world.player("Ada").at(&thread);
    long_fight(&world, &ada).await;
    ada.press(ATTACK).await;

    thread.set_locked(true);
    world.refused(160_005).await;
    thread.set_locked(false);

    ada.press(ATTACK).await;
    let more = ada.press("More").await;
    assert_eq!(attacks(&ada.press_on(&more, "Log").await.message), 2);
    turn(&ada).await;
    assert_eq!(thread.messages().len(), 1);
}

#[tokio::test]
async fn a_board_that_the_filter_blocks_goes_without_the_players_text() {
    let world = World::seeded(ONE_FOE).await;
    world.general.block("Rude");
    let rude = world.player("Rude");

    rude.run("start").await.assert_says("Round 1");
    rude.sees("your turn").await;
    rude.press(ATTACK).await.assert_says("attacked");

    rude.sees("your turn").await;
    assert!(world.traffic().refusals.contains_key(&200_000));
}

#[tokio::test]
async fn moves_made_while_the_database_is_locked_are_answered_and_played_once() {
    let (world, ada, _) = fight().await;
    let mut database = world.database().await;
    let lock = database.begin_with("BEGIN IMMEDIATE").await.unwrap();

    let (press, command) = (ada.press(ATTACK), world.player("Bob").run("start").send());
    tokio::time::sleep(Duration::from_secs(5)).await;
    lock.rollback().await.unwrap();

    assert!(press.await.deferred && command.await.deferred);
    turn_after_one_attack(&ada).await;
    let bobs = || world.general.messages().into_iter().find(|board| board.says("Bob"));
    world.general.until("Bob's board", bobs).await;
}

#[tokio::test]
async fn a_stuck_upload_holds_up_only_its_senders_next() {
    let world = World::start().await;
    let (ada, bo) = (world.player("Ada"), world.player("Bo"));
    let upload = |player: &Player| {
        let image = File::new("rex.png", "no picture");
        player.run("creature create").with("name", "Rex").with("image", image).send()
    };
    world.inject(Fault::on("GET /attachments").stall(FOR_EVER));
    let _stuck = upload(&ada);
    world.faults_struck().await;

    upload(&ada).await.assert_says("too fast");

    upload(&bo).await.assert_says("PNG");
    upload(&bo).await.assert_says("PNG");
}
