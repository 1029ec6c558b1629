mod boards;
mod challenges;
mod clock;
mod endings;
mod formats;
mod league;

use crate::api::trainer;
use std::time::Duration;

use crate::api::trainer::{Command, Difficulty, Press};
use crate::api::{BattleId, BoardId, Caller, ChannelId, Flow, Person, Receipt, Tone, UserId};
use crate::app::rigs::harness::{Game, Shown, member};
use crate::rules::Side;
use crate::rules::trainer::Choice;
use crate::store::fights::totals;

fn ada() -> Caller {
    member(1, "Ada")
}

fn bo() -> Caller {
    member(2, "Bo")
}

fn cy() -> Caller {
    member(3, "Cy")
}

fn elsewhere(caller: Caller) -> Caller {
    Caller { channel: ChannelId(2), ..caller }
}

fn seconds(seconds: u64) -> Duration {
    Duration::from_secs(seconds)
}

fn battle(opponent: &Caller) -> Command {
    let opponent = Some(Person::Picked(opponent.account.clone()));
    Command::Battle(trainer::Battle { opponent, ..Default::default() })
}

fn computer(difficulty: Difficulty) -> Command {
    Command::Battle(trainer::Battle { difficulty: Some(difficulty), ..Default::default() })
}

fn id(board: &Shown) -> BattleId {
    match board.frame.as_ref().map(|frame| frame.board) {
        Some(BoardId::Battle(id)) => id,
        _ => panic!("not a battle's board:\n{}", board.card),
    }
}

/// The moves and then the switches that a board offers a player.
fn choices(board: &Shown, user: UserId) -> Vec<Press> {
    let own = board.presses().filter(|(owner, ..)| *owner == Some(user));
    let ours = own.filter_map(|(_, _, press)| match press {
        crate::api::Press::Trainer(press) => Some(*press),
        _ => None,
    });
    ours.collect()
}

/// Ada's challenge to Bo, accepted.
async fn opening(game: &Game) -> Shown {
    let challenge = game.run(&ada(), battle(&bo())).await;
    game.press(&bo(), &challenge, "Accept").await
}

/// Makes the first choice that the newest board offers.
async fn choose(game: &Game, caller: &Caller, board: &Shown) -> Shown {
    game.send(caller, choices(&game.board(board), caller.account.id)[0]).await
}

async fn play_out(game: &Game, board: &Shown) -> Shown {
    for _ in 0..1000 {
        let board = game.settle(board).await;
        match board.flow() {
            Flow::Waiting(users) => {
                let awaited = [ada(), bo(), cy()].into_iter().find(|it| it.account.id == users[0]);
                choose(game, &awaited.unwrap(), &board).await
            }
            _ => return board,
        };
    }
    panic!("the battle never ended:\n{}", game.board(board).card)
}

async fn surrender(game: &Game, caller: &Caller, board: &Shown) -> Shown {
    let question = game.press(caller, board, "Flee").await;
    game.press(caller, &question, "Surrender").await;
    game.board(board)
}

/// Leaves each of a side's creatures with one HP.
async fn exhaust(game: &Game, side: Side) {
    for position in 0..6 {
        let path = format!("$.battle.field.{}.members[{position}].hp", side.word());
        game.sql(&format!("UPDATE battles SET snapshot = json_set(snapshot, '{path}', 1)")).await;
    }
}

/// Reports that this very frame was shown.
async fn deliver(game: &Game, board: &Shown) {
    let revision = board.frame.as_ref().unwrap().revision;
    game.app.delivered(Receipt { battle: id(board), revision, bookmark: None }).await;
}

fn mentioned(game: &Game) -> Vec<u64> {
    game.pings().into_iter().flat_map(|ping| ping.call.users).map(|user| user.0).collect()
}

/// Whether a player can begin a new battle, which they then have.
async fn is_free(game: &Game, caller: &Caller) -> bool {
    game.run(caller, computer(Difficulty::Easy)).await.has("🔴 Computer (easy)")
}

/// The record of somebody who has finished no battle.
const UNTRIED: (u32, u32, i64) = (0, 0, 1000);

/// A trainer's wins, losses and rating.
async fn record(game: &Game, caller: &Caller) -> (u32, u32, i64) {
    let player = game.player(caller).await.id;
    let totals =
        totals::of_player(&mut game.app.runtime.store.read().await.unwrap(), player).await.unwrap();
    (totals.trainer.wins, totals.trainer.losses, totals.trainer_rating)
}
