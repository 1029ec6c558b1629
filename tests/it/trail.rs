//! The daily trail's private board.

use crate::standin::{Message, Player, World};

async fn turn(player: &Player) -> Message {
    player.sees_one("the hero's turn", |it| it.says("Round 1") && it.says("👉")).await
}

#[tokio::test]
async fn the_trail_is_one_private_message_that_never_reaches_the_channel_even_after_a_restart() {
    let mut world = World::seeded(1).await;
    let ada = world.player("Ada");
    let camp = ada.run("start").with("mode", "daily").await;
    assert!(camp.private);

    assert_eq!(ada.press_on(&camp, "Next round").await.id, camp.id);
    ada.press_on(&turn(&ada).await, "Guard").await;
    world.restart().await;

    let again = ada.run("start").with("mode", "daily").await;
    assert!(again.private && again.says("Daily trail"));
    ada.run("flee").await.assert_says("your scored try");
    assert!(world.general.messages().is_empty());
    assert!(!ada.press("Share").await.private);
}
