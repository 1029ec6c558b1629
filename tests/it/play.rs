//! The steps of an adventure that many tests take.

use serde_json::Value;
use sqlx::Connection;

use crate::standin::{Channel, Message, Player, World};

/// A seed whose first fight has a single creature, so that a turn comes round in a second. Attacks
/// alone win it.
pub const ONE_FOE: u64 = 12;
/// What the attack buttons have in their ids. Their labels are only the creatures' numbers.
pub const ATTACK: &str = r#""attack""#;
pub const WON: &str = "You won the round!";
pub const LOST: &str = "Game Over";

/// Waits until the player's newest board fits.
pub async fn board(player: &Player, what: &str, fits: impl Fn(&Message) -> bool) -> Message {
    let newest = || player.channel.messages().into_iter().rfind(|it| it.says(player.name()));
    player.channel.until(what, || newest().filter(&fits)).await
}

pub fn awaits(board: &Message, player: &Player) -> bool {
    board.says(&format!("👉 {}", player.name()))
}

pub async fn turn(player: &Player) -> Message {
    board(player, "the hero's turn", |board| awaits(board, player)).await
}

pub async fn turn_or_end(player: &Player) -> Message {
    let settled = |board: &Message| awaits(board, player) || board.says(WON) || board.says(LOST);
    board(player, "the hero's turn, or the round's end", settled).await
}

/// Waits until the channel holds just one public message.
pub async fn only_board(channel: &Channel) -> Message {
    let only = || <[Message; 1]>::try_from(channel.messages()).ok().map(|[board]| board);
    channel.until("a single board", only).await
}

/// Begins a fight that a few moves cannot end, and waits until the board has nothing left to do:
/// it has its picture, and it is the hero's turn.
pub async fn long_fight(world: &World, player: &Player) -> Message {
    player.run("start").await;
    board(player, "a picture", |board| awaits(board, player) && !board.files.is_empty()).await;
    rig(world, "foes", &[("hp", 900), ("max-hp", 900)]).await;
    turn(player).await
}

/// Attacks, and waits out the creatures' turns.
pub async fn exchange_blows(player: &Player) -> Message {
    let reply = player.press_on(&turn(player).await, ATTACK).await;
    reply.assert_says("⏳");
    turn(player).await
}

/// The stored state of the newest battle.
pub async fn snapshot(world: &World) -> String {
    let newest = sqlx::query_scalar("SELECT snapshot FROM battles ORDER BY id DESC");
    newest.fetch_one(&mut world.database().await).await.expect("there is a battle")
}

/// Sets stats of all the `"foes"` or `"heroes"` in the newest battle, which must be awaiting a hero.
pub async fn rig(world: &World, side: &str, stats: &[(&str, u32)]) {
    let mut state: Value = serde_json::from_str(&snapshot(world).await).expect("it is JSON");
    let fighters = state["stage"]["run"]["run"]["round"][side].as_array_mut();
    for fighter in fighters.expect("a round is under way") {
        for &(stat, value) in stats {
            fighter["fighter"][stat] = value.into();
        }
    }
    let mut database = world.database().await;
    let update = "UPDATE battles SET snapshot = ? WHERE id = (SELECT max(id) FROM battles)";
    sqlx::query(update).bind(state.to_string()).execute(&mut database).await.expect("it is stored");
    database.close().await.expect("the database closes");
}
