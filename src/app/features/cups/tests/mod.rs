mod creating;
mod playing;
mod sweep;

use std::time::Duration;

use crate::api::Caller;
use crate::app::rigs::harness::{Game, Shown, member};

fn meg() -> Caller {
    Caller { manages_server: true, ..member(99, "Meg") }
}

/// The first is Player 1.
fn player(number: u64) -> Caller {
    member(number, &format!("Player {number}"))
}

fn minutes(minutes: u64) -> Duration {
    Duration::from_mins(minutes)
}

/// A cup that the first `size` players have joined. It starts in a minute, and pays 100 coins.
async fn gathered(game: &Game, format: &str, size: u64) -> Shown {
    let cup = game
        .type_in(&meg(), &format!("cup create Winter format:{format} starts:1m prize:100"))
        .await;
    for number in 1..=size {
        game.press(&player(number), &cup, "Join").await;
    }
    game.board(&cup)
}

async fn started(game: &Game, format: &str, size: u64) -> Shown {
    let cup = gathered(game, format, size).await;
    game.pass(minutes(1)).await;
    game.board(&cup)
}

async fn surrender(game: &Game, caller: &Caller, board: &Shown) {
    let question = game.press(caller, board, "Flee").await;
    game.press(caller, &question, "Surrender").await;
    game.pass(Duration::ZERO).await;
}

const PAID: &str = "SELECT coalesce(sum(amount), 0) FROM ledger WHERE reason = 'cup'";
