//! Adventures as their players meet them.

mod ahead;
mod aiming;
mod companions;
mod forks;
mod leaving;
mod party;
mod saves;
mod solo;
mod tiers;
mod trail;
mod upgrading;
mod waiting;

use crate::api::adventure::Press::Board;
use crate::api::adventure::{Command, Control, Mode};
use crate::api::{Caller, Card, Flow, Press};
use crate::app::rigs::harness::{Game, Shown, member};
use crate::rules::adventure::Choice;
use crate::rules::adventure::levels::exp_for;

pub const START: Command = Command::Start { mode: None, name: None, tier: None, private: None };
pub const PARTY: Command =
    Command::Start { mode: Some(Mode::Party), name: None, tier: None, private: None };
pub const ATTACK: Command = Command::Attack { target: None };

fn heroes<const N: usize>() -> [Caller; N] {
    std::array::from_fn(|n| member(n as u64 + 1, ["Ada", "Bo", "Cy", "Di", "Ed"][n]))
}

/// The awaited hero, and one who is not.
fn awaited_and_other<'a>(board: &Shown, heroes: &'a [Caller]) -> (&'a Caller, &'a Caller) {
    let hero = awaited(board, heroes).unwrap();
    (hero, heroes.iter().find(|other| other.account != hero.account).unwrap())
}

/// A control by the id that version 0.1.0 gave it.
fn old_control(json: &str) -> Press {
    serde_json::from_str(json).unwrap()
}

/// Sets a stat of the fighter at this place among the `foes` or the `heroes`.
async fn rig(game: &Game, side: &str, place: usize, stat: &str, value: u32) {
    let path = format!("$.stage.run.run.round.{side}[{place}].fighter.{stat}");
    game.sql(&format!("UPDATE battles SET snapshot = json_set(snapshot, '{path}', {value})")).await;
}

/// Begins a run whose heroes are of this level, and past their first runs.
async fn set_out(game: &Game, heroes: &[Caller], level: u32) -> Shown {
    for hero in heroes {
        set_level(game, hero, level).await;
    }
    game.sql("UPDATE players SET best_run = 9").await;
    match heroes {
        [hero] => game.settle(&game.run(hero, START).await).await,
        _ => gather(game, heroes).await,
    }
}

/// A game whose heroes face just this many creatures, and its board when it awaits one of them.
async fn against(foes: usize, heroes: &[Caller]) -> (Game, Shown) {
    for seed in 1..100 {
        let game = Game::seeded(seed).await;
        for hero in heroes {
            game.run(hero, Command::Bag).await;
        }
        game.sql(
            "REPLACE INTO items SELECT players.id, value, 2
             FROM players, json_each('[\"ether\", \"elixir\", \"bomb\"]')",
        )
        .await;
        let board = set_out(&game, heroes, 10).await;
        if board.has(&format!("({foes}) ")) && !board.has(&format!("({}) ", foes + 1)) {
            return (game, board);
        }
    }
    panic!("no seed draws {foes} creatures")
}

/// Makes `tier` the highest that is open to a hero, and the last that they played.
async fn open_tiers(game: &Game, hero: &Caller, tier: u8) {
    game.run(hero, Command::Bag).await;
    let id = game.player(hero).await.id.0;
    game.sql(&format!("REPLACE INTO run_progress VALUES ({id}, {tier} - 1, {tier}, '[]')")).await;
}

/// Wins the round under way with HP to spare.
pub async fn win(game: &Game, heroes: &[Caller], board: &Shown) -> Shown {
    let board = game.settle(board).await;
    let hp = |side, place| format!("'$.stage.run.run.round.{side}[{place}].fighter.hp'");
    let foes = (0..5).map(|it| format!("{0}, min(1, snapshot ->> {0})", hp("foes", it)));
    let heroes_hp = (0..4).map(|it| format!("{}, 99999", hp("heroes", it)));
    let changes = Vec::from_iter(foes.chain(heroes_hp)).join(", ");
    game.sql(&format!("UPDATE battles SET snapshot = json_replace(snapshot, {changes})")).await;
    fight_out(game, heroes, &board).await
}

/// Presses a control of the card that a board's **More** opens.
pub async fn under_more(game: &Game, caller: &Caller, board: &Card, label: &str) -> Shown {
    game.press(caller, &game.press(caller, board, "More").await.card, label).await
}

/// Puts the heroes in a party, and begins its first round.
pub async fn gather(game: &Game, heroes: &[Caller]) -> Shown {
    for hero in heroes {
        game.run(hero, PARTY).await;
    }
    game.settle(&game.run(&heroes[0], START).await).await
}

/// Which of the heroes the board waits for, if it waits for one.
pub fn awaited<'a>(board: &Shown, heroes: &'a [Caller]) -> Option<&'a Caller> {
    heroes
        .iter()
        .filter(|_| attack_on(board).is_some())
        .find(|hero| *board.flow() == Flow::Waiting(vec![hero.account.id]))
}

/// The button that attacks the first creature.
pub fn attack_on(board: &Card) -> Option<Press> {
    let is_attack = |press: &&Press| {
        matches!(press, Press::Adventure(Board(.., Control::Act(Choice::Attack { .. }))))
    };
    board.presses().map(|(.., press)| press).find(is_attack).cloned()
}

/// Attacks, by buttons, until the round is over.
pub async fn fight_out(game: &Game, heroes: &[Caller], board: &Shown) -> Shown {
    let mut board = game.settle(board).await;
    while let Some(hero) = awaited(&board, heroes) {
        board = game.settle(&game.send(hero, attack_on(&board).unwrap()).await).await;
    }
    board
}

/// Plays solo rounds until one is won.
pub async fn win_round(game: &Game, hero: &Caller) -> Shown {
    loop {
        let board = fight_out(game, std::slice::from_ref(hero), &game.run(hero, START).await).await;
        if board.has("You won the round!") {
            return board;
        }
    }
}

pub async fn set_level(game: &Game, hero: &Caller, level: u32) {
    game.run(hero, Command::Bag).await;
    game.sql(&format!(
        "UPDATE players SET exp = {} WHERE user_id = {}",
        exp_for(level),
        hero.account.id.0
    ))
    .await;
}
