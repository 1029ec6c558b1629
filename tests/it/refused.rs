//! Nothing that a player chose keeps a board or a card from being shown.

use crate::standin::{Fault, Message, Player, World};

const ORCA: &str = "🫍";
const MALFORMED: u32 = 50035;

/// Gives the player a team whose second creature, which a battle's controls offer, has this emoji.
async fn enlist(player: &Player, name: &str, emoji: &str) {
    player.run("team create").with("name", "Pod").await;
    for (name, emoji) in [("Lead", "🐸"), (name, emoji)] {
        player.run("creature create").with("name", name).with("emoji", emoji).await;
        player.run("team add").with("creature", name).with("team", "Pod").await;
    }
    player.run("team use").with("team", "Pod").await;
}

async fn battle(world: &World, name: &str, emoji: &str) -> (Player, Player, Message) {
    let (ada, bo) = (world.player("Ada"), world.player("Bo"));
    enlist(&ada, name, emoji).await;
    ada.run("battle").with("opponent", &bo).await;
    bo.sees_one("a mention", |it| it.pings == [bo.id()]).await;
    bo.press("Accept").await;
    let board = bo.sees_one("a picture", |it| it.says("Turn 1") && !it.files.is_empty()).await;
    (ada, bo, board)
}

fn refusals(world: &World) -> u64 {
    world.traffic().refusals.get(&MALFORMED).copied().unwrap_or_default()
}

#[track_caller]
fn assert_no_error(world: &World) {
    assert!(!world.log().contains("ERROR"));
}

#[tokio::test]
async fn a_board_with_an_unknown_emoji_plays_on_and_is_refused_only_once() {
    let world = World::start().await;
    let (ada, bo, board) = battle(&world, "Bubbles", ORCA).await;
    let refused = refusals(&world);

    ada.press_on(&board, "Bubbles").await.assert_says("Ada ✅");
    bo.run("battle").await.assert_says(ORCA);

    assert!(refused > 0 && refusals(&world) == refused);
    assert_no_error(&world);
}

#[tokio::test]
async fn such_a_board_comes_back_through_the_channel_after_a_restart() {
    let mut world = World::start().await;
    let (ada, _, board) = battle(&world, "Bubbles", ORCA).await;
    world.general.delete_message(board.id);
    world.expire_tokens();
    world.kill_bot().await;

    world.start_bot().await;

    let anew = ada.sees_one("the board", |it| it.id > board.id && it.says("Turn")).await;
    assert!(anew.cause.is_none() && anew.control("Bubbles").is_some());
    assert_no_error(&world);
}

#[tokio::test]
async fn a_card_with_an_unknown_emoji_is_shown_as_an_answer_and_as_an_update() {
    let world = World::start().await;
    let ada = world.player("Ada");
    enlist(&ada, "Bubbles", ORCA).await;
    let before = refusals(&world);

    assert!(ada.run("creature list").await.control("Bubbles").is_some());
    ada.press("Lead").await;
    assert!(ada.press("My creatures").await.control("Bubbles").is_some());

    assert_eq!(refusals(&world), before + 2);
    assert_no_error(&world);
}

#[tokio::test]
async fn a_board_is_shown_when_the_filter_blocks_a_name_and_the_emoji_that_discord_does_not_know() {
    let world = World::start().await;
    world.general.block("Rude");
    world.general.block(ORCA);

    let (ada, _, board) = battle(&world, "Rude", ORCA).await;

    let own = board.controls().into_iter().find(|it| it.custom_id.contains("\"home\"")).unwrap();
    let chosen = ada.operate(&board, &own).await;
    assert!(chosen.controls().iter().any(|it| it.label.contains("has chosen")));
    assert_no_error(&world);
}

#[tokio::test]
async fn a_challenger_whose_name_the_filter_blocks_still_gets_their_opponent_mentioned() {
    let world = World::start().await;
    world.general.block("Rude");
    let (rude, bo) = (world.player("Rude"), world.player("Bo"));

    rude.run("battle").with("opponent", &bo).await;

    bo.sees_one("a mention", |it| it.pings == [bo.id()]).await;
}

#[tokio::test]
async fn a_card_refused_for_no_known_reason_goes_without_players_text_or_is_logged_as_an_error() {
    let world = World::start().await;
    let ada = world.player("Ada");
    enlist(&ada, "Bubbles", "🐳").await;
    let refuse = |times| Fault::on("POST /interactions").error(400, MALFORMED).times(times);

    world.inject(refuse(2));
    assert!(!ada.run("creature list").await.says("Bubbles"));
    assert_no_error(&world);

    world.inject(refuse(4));
    assert!(ada.run("creature list").send().answered().await.is_none());
    assert!(world.log().contains("ERROR"));
}
