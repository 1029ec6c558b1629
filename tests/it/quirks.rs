//! What Discord does that its libraries do not expect.

use std::time::Duration;

use serde_json::json;
use sqlx::Connection;

use crate::host::{eventually, new_world};
use crate::play::{ATTACK, ONE_FOE, only_board, turn};
use crate::standin::{Fault, File, Permissions, Role, Scope, USUAL, World};

#[tokio::test]
async fn each_command_is_listed_once_however_the_one_server_is_set_changed_or_removed() {
    let mut world = World::start().await;
    let servers = [world.general.server, world.other_server().server];
    let all = world.commands_in(servers[0]);

    for (setting, listed) in [(Some(0), [all, 0]), (Some(1), [0, all]), (None, [all, all])] {
        match setting {
            Some(index) => world.launch.set("DISCORD_GUILD_ID", &servers[index].to_string()),
            None => world.launch.unset("DISCORD_GUILD_ID"),
        }
        world.restart().await;

        eventually("one list", async || servers.map(|it| world.commands_in(it)) == listed).await;
    }
}

#[tokio::test]
async fn a_user_whom_serenity_cannot_read_commands_presses_types_and_is_picked() {
    let world = World::seeded(ONE_FOE).await;
    for oddities in [
        json!({ "avatar_decoration_data": { "asset": "a_0123456789abcdef0123456789abcdef", "sku_id": null } }),
        json!({ "avatar_decoration_data": { "asset": "v2_sparkles/1", "sku_id": "7" } }),
        json!({ "collectibles": { "nameplate": { "asset": "a/b/", "label": "", "palette": "sky", "sku_id": null } } }),
        json!({ "flags": 1_u64 << 44, "public_flags": 1_u64 << 44 }),
    ] {
        let ada = world.player("Ada").with_fields(oddities).moderator().at(&world.channel());

        let settings = ada.run("settings").await;
        ada.fill_in(&settings, "Change motto", "Onwards").await.assert_says("Onwards");
        ada.run("profile").with("player", &ada).await.assert_says("Onwards");
        assert!(!ada.run("shop").suggest("item", "").await.is_empty());
        ada.run("admin settings")
            .with("ping_role", &Role::new("Tamers"))
            .with("channel", &ada.channel)
            .await
            .assert_says("saved");
        ada.run("creature create")
            .with("name", "Rex")
            .with("image", File::new("a.png", "no picture"))
            .await
            .assert_says("PNG");
    }
}

#[tokio::test]
async fn somebody_without_an_alias_is_mentioned_in_the_text_and_never_in_an_embed() {
    let world = World::start().await;
    let (meg, bo) = (world.player("Meg").moderator(), world.player("Bo"));

    let challenge = world.player("Ada").run("battle").with("opponent", &bo).await;
    let ban = meg.run("admin player ban").with("player", &bo).await;

    assert!([challenge, ban].iter().all(|it| it.content.contains(&format!("<@{}>", bo.id()))));
}

#[tokio::test]
async fn a_menu_whose_pick_brings_a_new_message_can_be_picked_again_even_as_it_is_deleted() {
    let world = World::start().await;
    let (ada, bo) = (world.player("Ada"), world.player("Bo"));
    bo.run("bag").await;
    ada.run("trade").with("player", &bo).await;
    ada.press("Choose").await;
    ada.press("Offer").await;
    let trade = ada.sees_one("the offer", |it| it.control("Confirm").is_some()).await;

    let card = bo.operate(&trade, &trade.controls()[0]).await;

    assert!(card.private && !bo.has_pick_stuck_on(&trade));
    world.general.delete_message(trade.id);
    assert_eq!(bo.operate(&trade, &trade.controls()[0]).await.text(), card.text());
}

#[tokio::test]
async fn a_failure_after_a_board_got_through_leaves_one_whether_or_not_the_bot_may_post() {
    for permissions in
        [USUAL, USUAL - Permissions::SEND_MESSAGES - Permissions::SEND_MESSAGES_IN_THREADS]
    {
        let world = World::seeded(ONE_FOE).await;
        let ada = world.player("Ada");
        world.general.allow(permissions);
        world.inject(Fault::on("POST /(webhooks|channels)").status_after_success(502));

        // Only an answer that has been deferred comes as a follow-up.
        let mut database = world.database().await;
        let (lock, _pending) = (
            database.begin_with("BEGIN IMMEDIATE").await.expect("it is free"),
            ada.run("start").send(),
        );
        ada.sees_one("a deferral", |it| it.thinking).await;
        drop(lock);
        database.close().await.expect("it closes");

        world.faults_struck().await;
        let board = turn(&ada).await;
        ada.press_on(&board, ATTACK).await;
        assert_eq!(turn(&ada).await.id, only_board(&world.general).await.id);
        assert!(
            world.general.history().iter().all(|it| it.only_for.is_some() || it.id == board.id)
        );
    }
}

#[tokio::test]
async fn a_check_tries_each_kind_of_message_in_a_channel_and_reports_what_is_refused() {
    let world = new_world();
    let (open, fileless) = (world.channel(), world.channel());
    fileless.allow(USUAL - Permissions::ATTACH_FILES);
    let check = async |id: String| world.run(&format!("check --channel {id}")).await;

    let (passed, failed, lost) = tokio::join!(
        check(open.id.to_string()),
        check(format!("<#{}>", fileless.id)),
        check("7".into())
    );

    assert!(
        passed.status.success()
            && passed.output.matches("posted, edited and deleted").count() == 14,
        "{passed:?}"
    );
    assert!(
        open.history().iter().filter(|it| !it.files.is_empty()).count() >= 14
            && open.history().len() == 28
    );
    assert!(
        failed.output.contains("FAILED  adventure Discord refused the post (403 with code 50013"),
        "{failed:?}"
    );
    assert!(
        lost.output.contains("check the channel's id")
            && lost.output.matches("FAILED").count() == 1
    );
    assert!(open.messages().is_empty() && fileless.messages().is_empty());

    world.inject(Fault::on("DELETE").status(502));
    let untidy = check(open.id.to_string()).await;
    assert!(
        untidy.output.contains("delete it by hand") && open.messages().len() == 1,
        "{untidy:?}"
    );
    world.inject(Fault::on("POST .*/messages").limit(Duration::from_hours(1), Scope::Route));
    let limited = check(open.id.to_string()).await.output;
    assert!(limited.contains("3600 s") && limited.matches("FAILED").count() == 1, "{limited}");
}

#[tokio::test]
async fn a_channel_without_embed_links_gets_its_posts_as_text() {
    let world = World::start().await;
    let (meg, news) = (world.player("Meg").moderator(), world.channel());
    news.allow(USUAL - Permissions::EMBED_LINKS);
    meg.run("bag").await;
    meg.run("admin settings").with("channel", &news).await;

    world.sql("UPDATE jobs SET due_at = set_at").await;

    meg.at(&news).sees("Everybody gets one try").await;
    assert!(news.history().iter().all(|it| !it.content.is_empty()));
}
