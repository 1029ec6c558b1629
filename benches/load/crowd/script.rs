//! What the people at a table do next, going by their board alone.

use std::time::Duration;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::Value;

use super::tally::holds;
use crate::standin::{Control, Message, Pending, Player};

const LOOK_UPS: [&str; 6] = ["ranking", "history", "profile", "stats", "bag", "list creatures"];
/// Discord's green button.
const SUCCESS_STYLE: u8 = 3;

pub struct Script {
    pub game: Game,
    pub home: Player,
    /// Plays only in [`Game::People`].
    away: Player,
    dice: ChaCha8Rng,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Game {
    Adventure,
    /// Trainer battles at this difficulty.
    Computer(&'static str),
    /// Trainer battles between two people.
    People,
    /// Duels and look-ups.
    Arena,
}

pub enum Action {
    /// The command that begins a battle, or brings its board back.
    Open,
    /// A move in an adventure's round.
    Fight(Control),
    /// Any other control of the board.
    Press(Side, Control),
    LookUp(&'static str),
}

#[derive(Clone, Copy)]
pub enum Side {
    Home,
    Away,
}

impl Script {
    /// Of every ten tables, eight go adventuring, one has trainer battles and one is in the arena.
    pub fn new(table: usize, seed: u64, home: Player, away: Player) -> Self {
        let game = match (table % 10, table / 10 % 4) {
            (8, 0) => Game::People,
            (8, level) => Game::Computer(["easy", "normal", "hard"][level - 1]),
            (9, _) => Game::Arena,
            _ => Game::Adventure,
        };
        let mut dice = ChaCha8Rng::seed_from_u64(seed);
        dice.set_stream(table as u64);
        Self { game, home, away, dice }
    }

    /// A pause of `mean` on average. Two people think at the same time.
    pub fn think(&mut self, mean: Duration) -> Duration {
        let people = if self.game == Game::People { 2 } else { 1 };
        mean.mul_f64(self.dice.random_range(0.5..1.5)) / people
    }

    /// Whether the board is going to move by itself.
    pub fn is_running(&self, board: &Message) -> bool {
        match self.game {
            Game::Adventure => holds(board, "is acting…"),
            Game::Computer(_) => holds(board, "💭"),
            Game::People => false,
            Game::Arena => board.control("Result").is_some(),
        }
    }

    pub fn choose(&mut self, board: &Message) -> Action {
        let offered: Vec<_> = board.controls().into_iter().filter(|it| it.enabled).collect();
        let action = match self.game {
            Game::Adventure => self.adventure(board, &offered),
            Game::Computer(_) | Game::People => self.trainer(board, &offered),
            Game::Arena if self.dice.random() => None,
            Game::Arena => LOOK_UPS.choose(&mut self.dice).map(|line| Action::LookUp(line)),
        };
        action.unwrap_or(Action::Open)
    }

    pub fn send(&mut self, action: &Action, board: Option<&Message>) -> Pending {
        match (action, board) {
            (Action::Fight(control), Some(board)) => self.home.operate(board, control),
            (Action::Press(side, control), Some(board)) => {
                self.person(*side).operate(board, control)
            }
            (Action::LookUp(line), _) => self.home.run(line).send(),
            _ => self.open(),
        }
    }

    fn open(&mut self) -> Pending {
        let command = match self.game {
            Game::Adventure => self.home.run("start"),
            Game::Computer(level) => self.home.run("battle").with("difficulty", level),
            Game::People => self.home.run("battle").with("opponent", &self.away),
            Game::Arena if self.dice.random() => self.home.run("duel solo"),
            Game::Arena => self.home.run("duel team"),
        };
        command.send()
    }

    /// Takes any boon and any path. In a fight it cancels what it can and guards when warned.
    fn adventure(&mut self, board: &Message, offered: &[Control]) -> Option<Action> {
        if let Some(onwards) = labelled(offered, "Next round").or(labelled(offered, "Try again")) {
            let boon = self.any(offered, |id| id.contains("\"pick\""));
            let path = self.any(offered, |id| id.contains("\"path\"") || id == press(&onwards));
            return Some(Action::Press(Side::Home, boon.or(path)?));
        }
        let is_aiming = labelled(offered, "Cancel").is_some();
        let cancelling = marked(board, |it| it["description"].to_string().contains("cancels"));
        let urgent = marked(board, |it| it["style"] == SUCCESS_STYLE);
        self.any(offered, |id| id.contains("\"call\"") && (is_aiming || cancelling.contains(&id)))
            .or_else(|| labelled(offered, "Guard").filter(|it| urgent.contains(&press(it))))
            .or_else(|| self.any(offered, |id| id.contains("\"attack\"")))
            .map(Action::Fight)
    }

    fn trainer(&mut self, board: &Message, offered: &[Control]) -> Option<Action> {
        if let Some(accept) = labelled(offered, "Accept") {
            return Some(Action::Press(Side::Away, accept));
        }
        let is_awaited = |side| {
            let name = self.person(side).name();
            board
                .markdown()
                .flat_map(str::lines)
                .any(|heading| heading.contains("👉") && heading.contains(name))
        };
        let sides = [(Side::Home, "\"home\""), (Side::Away, "\"away\"")];
        let (side, own) = sides.into_iter().find(|&(side, _)| is_awaited(side))?;
        let strike = self.any(offered, |id| id.contains(own) && id.contains("\"move\""));
        let choice = strike.or_else(|| self.any(offered, |id| id.contains(own)));
        Some(Action::Press(side, choice?))
    }

    /// One of the controls whose press `fits`. Labels would not do: they are creatures' names.
    fn any(&mut self, offered: &[Control], fits: impl Fn(&str) -> bool) -> Option<Control> {
        let fitting: Vec<_> = offered.iter().filter(|control| fits(press(control))).collect();
        fitting.choose(&mut self.dice).map(|&control| control.clone())
    }

    fn person(&self, side: Side) -> &Player {
        match side {
            Side::Home => &self.home,
            Side::Away => &self.away,
        }
    }
}

/// What the bot is told when the control is used.
pub fn press(control: &Control) -> &str {
    control.value.as_ref().unwrap_or(&control.custom_id)
}

fn labelled(offered: &[Control], label: &str) -> Option<Control> {
    offered.iter().find(|control| control.label.ends_with(label)).cloned()
}

/// The presses of the buttons and menu entries whose JSON `fits`.
fn marked(board: &Message, fits: impl Fn(&Value) -> bool) -> Vec<&str> {
    fn list(value: &Value) -> &[Value] {
        value.as_array().map_or(&[], Vec::as_slice)
    }
    let components = list(&board.rows).iter().flat_map(|row| list(&row["components"]));
    let all = components.flat_map(|it| list(&it["options"]).iter().chain([it]));
    all.filter(|it| fits(it))
        .filter_map(|it| it["value"].as_str().or(it["custom_id"].as_str()))
        .collect()
}
