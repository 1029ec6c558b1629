//! Moderators, and a player's own data.

use crate::play::{only_board, turn};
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
    meg.sees("Ada has been imported").await;
    ada.run("profile").await.assert_says("Onwards");
}
