//! A solo adventure, as a player sees it.

use crate::play::{
    ATTACK, LOST, ONE_FOE, WON, board, exchange_blows, long_fight, only_board, rig, snapshot, turn,
    turn_or_end,
};
use crate::standin::{Permissions, USUAL, World};

#[tokio::test]
async fn a_newcomers_first_start_is_a_fight_and_its_picture_follows() {
    let world = World::seeded(ONE_FOE).await;
    let ada = world.player("Ada");

    let reply = ada.run("start").await;

    reply.assert_says("Welcome to the wild, Ada!").assert_says("Round 1");
    assert!(!reply.private && reply.control(ATTACK).is_some());
    let pictured = board(&ada, "a picture", |board| !board.files.is_empty()).await;
    assert_eq!(pictured.id, reply.id);
    assert!(pictured.files[0].bytes.starts_with(b"\x89PNG"));
}

#[tokio::test]
async fn a_round_is_won_by_buttons_alone_on_one_message() {
    let world = World::seeded(ONE_FOE).await;
    let ada = world.player("Ada");
    let first = ada.run("start").await;

    while turn_or_end(&ada).await.control("Next round").is_none() {
        ada.press(ATTACK).await;
    }

    only_board(&world.general).await.assert_says(WON).assert_says("EXP");
    assert!(world.general.history().iter().all(|version| version.id == first.id));
    ada.press("Next round").await.assert_says("Round 2");
}

#[tokio::test]
async fn a_round_is_won_by_commands_alone_and_one_board_is_left() {
    let world = World::seeded(ONE_FOE).await;
    let ada = world.player("Ada");
    ada.run("start").await;

    while !turn_or_end(&ada).await.says(WON) {
        assert!(!ada.run("attack").await.private);
    }

    only_board(&world.general).await.assert_says(WON);
    ada.run("start").await;
    only_board(&world.general).await.assert_says("Round 2");
}

#[tokio::test]
async fn a_fallen_hero_tries_again_and_the_old_buttons_are_refused() {
    let world = World::seeded(ONE_FOE).await;
    let ada = world.player("Ada");
    let old = long_fight(&world, &ada).await;
    rig(&world, "heroes", &[("hp", 1)]).await;
    while !turn_or_end(&ada).await.says(LOST) {
        ada.press(ATTACK).await;
    }

    let again = ada.press("Try again").await;

    again.assert_says("Round 1").assert_says("100/100");
    let refusal = ada.press_on(&old, ATTACK).await;
    assert!(refusal.assert_says("That run is over").only_for.is_some());
}

#[tokio::test]
async fn a_double_press_acts_once() {
    let world = World::seeded(ONE_FOE).await;
    let ada = world.player("Ada");
    let board = long_fight(&world, &ada).await;

    let (first, second) = (ada.press_on(&board, ATTACK), ada.press_on(&board, ATTACK));

    assert_ne!(first.await.private, second.await.private);
    assert_eq!(turn(&ada).await.text().matches("Ada attacked").count(), 1);
}

#[tokio::test]
async fn stale_foreign_and_mistaken_moves_are_refused_in_private_and_change_nothing() {
    let world = World::seeded(ONE_FOE).await;
    let (ada, bob) = (world.player("Ada"), world.player("Bob"));
    let old = long_fight(&world, &ada).await;
    let board = exchange_blows(&ada).await;
    let before = snapshot(&world).await;
    let mut unknown = board.control(ATTACK).unwrap();
    unknown.custom_id = "from-another-version".into();

    for (refusal, words) in [
        (ada.press_on(&old, ATTACK).await, "from an earlier move"),
        (bob.press_on(&board, ATTACK).await, "someone else's adventure"),
        (bob.run("attack").await, "not on an adventure"),
        (ada.run("attack").with("target", "zzz").await, "No target is called"),
        (ada.operate(&board, &unknown).await, "another version"),
    ] {
        assert!(refusal.assert_says(words).only_for.is_some());
    }
    assert_eq!(snapshot(&world).await, before);
    assert_eq!(only_board(&world.general).await.text(), board.text());
}

#[tokio::test]
async fn autocomplete_offers_targets_that_the_command_takes() {
    let world = World::seeded(ONE_FOE).await;
    let ada = world.player("Ada");
    assert_eq!(ada.run("attack").suggest("target", "").await, []);
    long_fight(&world, &ada).await;

    let offered = ada.run("attack").suggest("target", "").await;

    assert!(offered[0].name.contains("900/900 HP"), "{offered:?}");
    assert_eq!(ada.run("attack").suggest("target", "zzz").await, []);
    ada.run("attack").with("target", &offered[0].value).await.assert_says("Ada attacked");
}

#[tokio::test]
async fn an_item_is_used_from_the_boards_menu() {
    let world = World::seeded(ONE_FOE).await;
    let ada = world.player("Ada");
    long_fight(&world, &ada).await;
    rig(&world, "heroes", &[("hp", 10)]).await;

    let board = ada.press("Potion ×2").await;

    board.assert_says("Ada recovered");
    assert!(board.control("Potion ×1").is_some());
    assert_eq!(board.files.len(), 1, "an edit keeps the picture");
    assert_eq!(world.traffic().uploads, 1);
}

#[tokio::test]
async fn hostile_names_show_as_typed_and_ping_nobody() {
    let world = World::seeded(ONE_FOE).await;
    let names = ["@everyone", "<@&1>", "<@1>", "**x", "``````", "[a](https://b.c)", "||_x_||"];

    for permissions in [USUAL, USUAL - Permissions::EMBED_LINKS] {
        for name in names {
            let channel = world.channel();
            channel.allow(permissions);

            let board = world.player(name).at(&channel).run("start").await;

            board.assert_says(&format!("Welcome to the wild, {name}!"));
            assert_eq!(board.pings, []);
        }
    }
}

#[tokio::test]
async fn without_embed_links_or_attach_files_the_game_is_played_in_text() {
    let world = World::seeded(ONE_FOE).await;
    world.general.allow(USUAL - Permissions::EMBED_LINKS - Permissions::ATTACH_FILES);
    let ada = world.player("Ada");
    ada.run("start").await;

    let board = exchange_blows(&ada).await;

    assert!(board.content.contains("Round 1") && board.content.contains("/100"));
    assert!(world.traffic().refusals.is_empty());
}

#[tokio::test]
async fn a_deleted_board_comes_back_with_start() {
    let world = World::seeded(ONE_FOE).await;
    let ada = world.player("Ada");
    long_fight(&world, &ada).await;
    world.general.delete_message(exchange_blows(&ada).await.id);

    ada.run("start").await.assert_says("Ada attacked");

    assert_eq!(exchange_blows(&ada).await.id, only_board(&world.general).await.id);
}

#[tokio::test]
async fn start_in_another_channel_moves_the_board_there() {
    let world = World::seeded(ONE_FOE).await;
    let ada = world.player("Ada");
    long_fight(&world, &ada).await;

    ada.at(&world.channel()).run("start").await.assert_says("900");

    let emptied = || world.general.messages().is_empty().then_some(());
    world.general.until("the old board to go", emptied).await;
}

#[tokio::test]
async fn private_replies_and_a_solo_board_follow_the_discord_locale() {
    let world = World::start().await;
    for (name, locale) in [("Ada", "es-ES"), ("Bo", "es-419")] {
        let player = world.player(name).speaking(locale);

        player.run("start").await.assert_says("Ronda 1");
        player.run("bag").await.assert_says("Tu mochila");
    }
}

#[tokio::test]
async fn flee_asks_in_private_and_yes_ends_the_run_on_its_board() {
    let world = World::seeded(ONE_FOE).await;
    let ada = world.player("Ada");
    let board = long_fight(&world, &ada).await;
    let before = snapshot(&world).await;

    let question = ada.press_on(&*ada.press_on(&board, "More").await, "Flee").await;

    assert!(question.assert_says("counts as a defeat").only_for.is_some());
    assert_eq!(snapshot(&world).await, before);
    assert_eq!(ada.press_on(&question, "Yes, flee").await.assert_says("You fled").id, question.id);
    assert_eq!(ada.sees("Ada fled").await.id, board.id);
}
