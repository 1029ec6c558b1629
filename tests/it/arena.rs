//! Duels, rankings and history, as players see them.

use crate::standin::World;

#[tokio::test]
async fn a_newcomers_first_duel_is_told_with_a_picture_and_result_outlives_a_restart() {
    let mut world = World::seeded(1).await;
    let ada = world.player("Ada");

    let opening = ada.run("duel team").await;
    assert!(!opening.private && opening.says("Ada vs The House"));
    ada.sees_one("a picture", |board| !board.files.is_empty()).await;
    world.restart().await;
    ada.press("Result").await;

    let verdict = ada.sees_one("a verdict", |board| board.control("Duel again").is_some()).await;
    assert_eq!(verdict.id, opening.id);
}

#[tokio::test]
async fn a_defender_hears_of_a_duel_with_their_next_command_and_can_replay_it() {
    let world = World::seeded(1).await;
    let (ada, bob) = (world.player("Ada"), world.player("Bob"));
    bob.run("ranking").await.assert_says("no place yet");
    ada.run("duel solo").await.assert_says("has not entered the arena");

    let history = bob.run("history").await;

    bob.sees("While you were away").await;
    assert!(!ada.screen().iter().any(|message| message.says("While you were away")));
    bob.press_on(&history, "Replay").await.assert_says("Ada vs Bob");
}
