//! What stays on a player's screen, and in the channel.

use crate::party::{next_turn, set_out};
use crate::play::{ATTACK, ONE_FOE, rig, turn};
use crate::standin::{Message, Player, World};

/// How long a party waits before it mentions the awaited hero.
const MENTION_AFTER: std::time::Duration = std::time::Duration::from_secs(30);

fn ids(messages: Vec<Message>) -> Vec<String> {
    messages.iter().map(|it| it.id.to_string()).collect()
}

async fn finished_duel(player: &Player, telling: &Message) -> Message {
    player.press_on(telling, "Result").await;
    player
        .sees_one("a result", |it| it.id == telling.id && it.control("Duel again").is_some())
        .await
}

#[tokio::test]
async fn home_is_one_private_message_through_taps_forms_refusals_and_a_restart() {
    let mut world = World::start().await;
    let ada = world.player("Ada");
    let home = ada.run("home").await.message;

    let mut screen = home.clone();
    for label in ["Shop", "Sword", "Back", "Home", "Creatures"] {
        screen = ada.press_on(&screen, label).await.message;
    }
    world.restart().await;
    let refused = ada.fill_in(&screen, "Design a creature", &"x".repeat(30)).await;
    let designed = ada.fill_in(refused.assert_says("1 to 24"), "Try again", "*Rex*").await;
    ada.press_on(designed.assert_says("*Rex* has joined"), "Home").await;

    ada.sees_one("home's picture", |it| it.says("Level 1 hero") && !it.files.is_empty()).await;
    assert_eq!(ids(ada.screen()), [home.id.to_string()]);
    assert!(world.general.messages().is_empty());
}

#[tokio::test]
async fn a_party_a_challenge_and_two_duels_leave_a_message_each_and_playing_again_adds_none() {
    let world = World::start().await;
    let (ada, bo) = (world.player("Ada"), world.player("Bo"));
    ada.run("start").with("mode", "party").await;
    bo.press("Join").await;
    let challenge = ada.run("battle").with("opponent", &bo).await;
    let result = finished_duel(&ada, &ada.run("duel solo").await.message).await;
    finished_duel(&bo, &bo.run("duel team").await.message).await;

    assert_eq!(challenge.pings, [bo.id()]);
    assert_eq!(bo.press_on(&challenge, "Accept").await.content, "");
    assert!(bo.press_on(&result, "Replay").await.private);
    assert_eq!(ada.press_on(&result, "Duel again").await.id, result.id);
    assert_eq!(world.general.messages().len(), 4);
}

#[tokio::test]
async fn a_buried_board_moves_down_at_its_next_round() {
    let world = World::seeded(ONE_FOE).await;
    let (ada, bo) = (world.player("Ada"), world.player("Bo"));
    ada.run("start").await;
    let board = turn(&ada).await;
    world.sql("INSERT INTO goals VALUES (1, 'round', 0, 1)").await;
    for card in ["profile", "bestiary"] {
        bo.press_on(&bo.run(card).await.message, "Share").await;
    }

    rig(&world, "foes", &[("hp", 1)]).await;
    let mut fork = ada.press_on(&board, ATTACK).await.message;
    while fork.control("Next round").is_none() {
        fork = ada.press_on(&turn(&ada).await, ATTACK).await.message;
    }
    let next = ada.press_on(&fork, "Next round").await;

    assert_eq!(fork.id, board.id);
    world
        .general
        .until("the old board to go", || world.general.message(board.id).is_none().then_some(()))
        .await;
    assert_eq!(
        world.general.messages().last().map(|it| it.id),
        Some(next.assert_says("Round 2").id)
    );
}

#[tokio::test]
async fn a_private_run_never_reaches_the_channel_and_its_cards_leave_the_board_in_place() {
    let world = World::seeded(ONE_FOE).await;
    let ada = world.player("Ada");
    let board = ada.run("start").with("private", true).await;

    let awaiting = ada.sees("Ada, your turn").await;
    let more = ada.press_on(&awaiting, "More").await;
    let moved = ada.press_on(&awaiting, "Guard").await;

    assert!(board.private && more.id != board.id && moved.id == board.id);
    assert!(world.general.messages().is_empty());
}

#[tokio::test]
async fn a_mention_links_to_its_board_and_is_deleted_once_answered_even_after_a_restart() {
    let mut world = World::start().await;
    let members = ["Ada", "Bob"].map(|name| world.player(name));
    set_out(&members).await;
    let (board, place) = next_turn(&members).await;
    let late = &members[place];

    let asked = tokio::time::Instant::now();
    tokio::time::sleep(MENTION_AFTER).await;
    let mention = late.sees_one("a mention", |it| it.pings == [late.id()]).await;
    let stored = "SELECT count(*) FROM battles WHERE bookmark LIKE '%mention%'";
    while sqlx::query_scalar(stored).fetch_one(&mut world.database().await).await.ok() != Some(1) {
        assert!(asked.elapsed() < 2 * MENTION_AFTER, "the mention is never stored");
        tokio::time::sleep(MENTION_AFTER / 300).await;
    }
    world.restart().await;
    late.press_on(&board, "Guard").await;

    assert!(
        mention.content.contains(&format!("/{}/{}", world.general.id, board.id)),
        "{mention:?}"
    );
    let is_gone = || world.general.message(mention.id).is_none().then_some(());
    world.general.until("the mention to go", is_gone).await;
}
