//! A party, and the players around it.

use crate::play::{ATTACK, awaits, exchange_blows, only_board, rig, snapshot, turn};
use crate::standin::{Message, Player, Reply, World};

pub async fn set_out(members: &[Player]) {
    gather(members).await.assert_says("Round 1");
}

/// Fills a lobby, and presses **Begin**.
async fn gather(members: &[Player]) -> Reply {
    members[0].run("start").with("mode", "party").await.assert_says("A party is gathering");
    for member in &members[1..] {
        member.press("Join").await.assert_says(member.name());
    }
    members[0].press("Begin").await
}

/// Waits for a hero's turn, and returns the board and their place in `members`.
pub async fn next_turn(members: &[Player]) -> (Message, usize) {
    let awaited = |board: &Message| members.iter().position(|member| awaits(board, member));
    let board = members[0].sees_one("a member's turn", |board| awaited(board).is_some()).await;
    let place = awaited(&board).expect("the board awaits one");
    (board, place)
}

#[tokio::test]
async fn a_party_of_three_plays_beside_two_solo_players() {
    let world = World::start().await;
    let members = ["Ada", "Bob", "Cleo"].map(|name| world.player(name));
    let (dan, eve) = (world.player("Dan"), world.player("Eve"));
    set_out(&members).await;

    let party = async {
        let mut moved = [false; 3];
        for _ in &members {
            let (board, place) = next_turn(&members).await;
            moved[place] = !members[place].press_on(&board, ATTACK).await.private;
        }
        moved
    };
    let alone = async |player: &Player| {
        player.run("start").await;
        player.press_on(&turn(player).await, ATTACK).await
    };
    let (moved, dans, eves) = tokio::join!(party, alone(&dan), alone(&eve));

    assert_eq!(moved, [true; 3]);
    assert!(dans.says("Dan attacked") && !dans.says("Eve") && !dans.says("Ada"));
    assert!(eves.says("Eve attacked") && !eves.says("Dan"));
    assert_eq!(world.general.messages().len(), 3);
}

#[tokio::test]
async fn only_the_awaited_member_may_move() {
    let world = World::start().await;
    let members = ["Ada", "Bob"].map(|name| world.player(name));
    set_out(&members).await;
    let (board, place) = next_turn(&members).await;
    let before = snapshot(&world).await;

    let early = members[1 - place].press_on(&board, ATTACK).await;
    let outsider = world.player("Zed").press_on(&board, ATTACK).await;

    early.assert_says(&format!("not your turn: {} is to move", members[place].name()));
    outsider.assert_says("not in this party");
    assert!(early.private && outsider.private);
    assert_eq!(snapshot(&world).await, before);
}

#[tokio::test]
async fn a_party_fights_on_when_its_awaited_member_flees() {
    let world = World::start().await;
    let members = ["Ada", "Bob"].map(|name| world.player(name));
    set_out(&members).await;
    let (_, place) = next_turn(&members).await;
    rig(&world, "foes", &[("hp", 900), ("max-hp", 900), ("str", 1)]).await;

    members[place].run("flee").await;

    assert_eq!(exchange_blows(&members[1 - place]).await.id, only_board(&world.general).await.id);
}

#[tokio::test]
async fn the_largest_party_with_the_longest_names_at_the_top_level_fits_discord() {
    let world = World::start().await;
    let members = ["A", "B", "C", "D"].map(|first| world.player(&format!("{first:*<24}")));
    for member in &members {
        member.run("stats").await;
    }
    world.sql("UPDATE players SET exp = 1000000000").await;
    gather(&members).await.assert_says("A boon to pick");
    for member in &members {
        member.press("Next round").await;
    }

    let board = members[0].sees(", your turn").await;

    let more = members[0].press_on(&board, "More").await;
    assert!(members.iter().all(|member| more.says(member.name())), "{:?}", more.message);
    assert!(members[0].press_on(&more, "Log").await.only_for.is_some());
}

#[tokio::test]
async fn a_potion_is_aimed_cancelled_and_aimed_again_on_the_one_board() {
    let world = World::start().await;
    let members = ["Ada", "Bob"].map(|name| world.player(name));
    set_out(&members).await;
    let (board, place) = next_turn(&members).await;
    let (healer, ally) = (&members[place], members[1 - place].name());
    rig(&world, "heroes", &[("hp", 10)]).await;

    let aiming = healer.press_on(&board, "Potion").await;
    let cancelled = healer.press_on(aiming.assert_says("Choose a target"), "Cancel").await;
    let aiming = healer.press_on(&cancelled, "Potion ×2").await;
    let healed = healer.press_on(&aiming, ally).await;

    healed.assert_says(&format!("{ally} recovered"));
    assert_eq!(Vec::from_iter(healer.screen().iter().map(|it| it.id)), [board.id]);
}

#[tokio::test]
async fn a_move_chosen_on_a_private_panel_is_played_on_the_board_when_its_turn_comes() {
    let world = World::start().await;
    let members = ["Ada", "Bob"].map(|name| world.player(name));
    set_out(&members).await;
    let (board, place) = next_turn(&members).await;
    let (first, second) = (&members[place], &members[1 - place]);

    let panel = second.press_on(&board, "Choose ahead").await;
    let chosen = second.press_on(&panel, "Guard").await;
    first.press_on(&board, "Guard").await;

    assert!(chosen.assert_says("On your turn: Guard").only_for.is_some());
    assert_eq!(first.sees(&format!("{} is on guard", second.name())).await.id, board.id);
}
