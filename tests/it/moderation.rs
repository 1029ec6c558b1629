//! Moderators, and a player's own data.

use crate::play::{only_board, turn};
use crate::standin::Permissions;
use crate::standin::USUAL;
use crate::standin::{File, Role, World};

#[tokio::test]
async fn admin_is_hidden_checked_by_the_bot_and_a_ban_closes_the_board() {
    let world = World::start().await;
    let role = Role::new("Referees");
    let (meg, ada) = (world.player("Meg").moderator(), world.player("Ada"));
    let rob = world.player("Rob").with_role(&role);
    let registered = world.command("admin").expect("it is registered");
    assert_eq!(registered["default_member_permissions"], "32");
    ada.run("start").await;
    turn(&ada).await;

    rob.run("admin player ban").with("player", &ada).await.assert_says("for moderators");
    assert!(rob.run("admin battle end").suggest("battle", "").await.is_empty());
    meg.run("admin settings").with("moderator_role", &role).await.assert_says("Integrations");
    assert_eq!(rob.run("admin battle end").suggest("battle", "ad").await.len(), 1);
    let banned = rob.run("admin player ban").with("player", &ada).await;

    assert!(banned.private);
    meg.sees("counts for nobody").await;
    assert!(!only_board(&world.general).await.says("Ada"));
    ada.run("start").await.assert_says("banned you");
}

#[tokio::test]
async fn an_export_outlives_its_erasure_and_is_imported_in_another_server() {
    let world = World::start().await;
    let (ada, abroad) = (world.player("Ada"), world.other_server());
    ada.run("settings").with("motto", "Onwards").await;
    ada.run("data export").await;
    let export = ada.sees_one("the file", |it| !it.files.is_empty()).await;
    assert!(export.only_for.is_some());

    ada.run("data delete").await;
    ada.press("Delete").await.assert_says("has been erased");
    ada.run("data export").await.assert_says("Nothing is stored");

    let (meg, ada) = (world.player("Meg").moderator().at(&abroad), ada.at(&abroad));
    let file = File::new("export.json", export.files[0].bytes.clone());
    meg.run("admin player import").with("player", &ada).with("file", file).await;
    meg.press("Import").await.assert_says("Ada has been imported");
    ada.run("profile").await.assert_says("Onwards");
}

#[tokio::test]
async fn a_channel_is_greeted_if_the_bot_may_post_there_and_else_refused_with_what_it_lacks() {
    let world = World::start().await;
    let (meg, news) = (world.player("Meg").moderator(), world.channel());
    let name_it = async || meg.run("admin settings").with("channel", &news).await;

    for (lacking, named) in
        [(Permissions::VIEW_CHANNEL, "View Channel"), (Permissions::SEND_MESSAGES, "Send Messages")]
    {
        news.allow(USUAL - lacking);
        name_it().await.assert_says(named);
    }
    assert!(news.messages().is_empty());

    news.allow(USUAL);
    name_it().await.assert_says("saved");
    assert_eq!(news.messages().len(), 1);
}

#[tokio::test]
async fn a_sighting_notifies_only_the_named_role_and_is_fought_in_private() {
    let world = World::start().await;
    let (meg, ada, role) =
        (world.player("Meg").moderator(), world.player("Ada"), Role::new("Tamers"));
    ada.run("bag").await;
    meg.run("admin settings").with("channel", &world.general).with("ping_role", &role).await;

    world.sql("UPDATE jobs SET due_at = set_at").await;

    assert_eq!(ada.sees("A wild").await.pings, [role.id]);
    assert!(ada.press("Try to tame").await.private);
}
