//! What the people at a table do next, going by their board alone.

use super::routine::{self, Step};
use std::time::Duration;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::Value;

use super::Habits;
use super::tally::holds;
use crate::standin::{Control, Id, Message, Pending, Player};

const LOOK_UPS: [&str; 6] = ["ranking", "history", "profile", "stats", "bag", "list creatures"];
pub const APPROACH: &str = "Try to tame it";
/// Discord's green button.
const SUCCESS_STYLE: u8 = 3;

pub struct Script {
    pub game: Game,
    pub home: Player,
    /// These two play only where a game needs them.
    away: Player,
    third: Player,
    /// What is left of the routine under way.
    steps: &'static [Step],
    /// An audit can count only attacks, calls and guards.
    is_audited: bool,
    has_raided: bool,
    /// The message of the last sighting that was tried.
    sighted: Option<Id>,
    dice: ChaCha8Rng,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Game {
    Adventure,
    /// The day's attempts at the raid, and then the daily trail, and any sighting, all in private.
    Outings,
    Party,
    /// Drafts against the computer, and their battles.
    Draft,
    Routine(&'static [Step]),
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
    Step(Step),
}

#[derive(Clone, Copy)]
pub enum Side {
    Home,
    Away,
}

impl Script {
    /// Of every twenty tables, twelve go adventuring alone. `docs/performance.md` lists the rest.
    pub fn new(table: usize, habits: Habits, [home, away, third]: [Player; 3]) -> Self {
        let game = match (table % 20, table / 20 % 4) {
            (12, _) => Game::Outings,
            (13, _) => Game::Party,
            (14, 0) => Game::People,
            (14, level) => Game::Computer(["easy", "normal", "hard"][level - 1]),
            (15, _) => Game::Draft,
            (16 | 17, _) => Game::Arena,
            (18, 1) => Game::Routine(routine::MODERATING),
            (18, 2) => Game::Routine(routine::TENDING),
            (18, _) => Game::Routine(routine::BROWSING),
            (19, 0) => Game::Routine(routine::CUP),
            (19, _) => Game::Routine(routine::TRADING),
            _ => Game::Adventure,
        };
        let mut dice = ChaCha8Rng::seed_from_u64(habits.seed);
        dice.set_stream(table as u64);
        let steps = if game == Game::Outings { routine::NAMING_THE_CHANNEL } else { &[] };
        let (home, is_audited) = (home.moderator(), habits.audit);
        Self { game, home, away, third, steps, is_audited, has_raided: false, sighted: None, dice }
    }

    /// Whether the bot posts here by itself. No board or answer is public then.
    pub fn gets_posts(&self) -> bool {
        self.game == Game::Outings || self.game == Game::Routine(routine::MODERATING)
    }

    /// A pause of `mean` on average. Two people think at the same time.
    pub fn think(&mut self, mean: Duration) -> Duration {
        let people = if self.game == Game::People { 2 } else { 1 };
        mean.mul_f64(self.dice.random_range(0.5..1.5)) / people
    }

    /// Whether the board is going to move by itself.
    pub fn is_running(&self, board: &Message) -> bool {
        match self.game {
            Game::Adventure | Game::Outings | Game::Party => holds(board, "is acting…"),
            Game::Computer(_) => holds(board, "💭"),
            Game::Draft => {
                holds(board, "💭")
                    || (board.control("\"pick\"").is_some() && !self.awaits(board, Side::Home))
            }
            Game::People | Game::Routine(_) => false,
            Game::Arena => board.control("Result").is_some(),
        }
    }

    pub fn choose(&mut self, board: Option<&Message>) -> Action {
        if self.game == Game::Outings && self.notices_a_sighting() {
            return Action::Step(Step::Tap(0, APPROACH));
        }
        let action = board.filter(|_| self.steps.is_empty()).and_then(|board| self.read(board));
        action.or_else(|| self.next_step().map(Action::Step)).unwrap_or(Action::Open)
    }

    fn notices_a_sighting(&mut self) -> bool {
        let is_sighting = |it: &Message| it.only_for.is_none() && it.control(APPROACH).is_some();
        let newest = self.home.screen().into_iter().rfind(is_sighting).map(|it| it.id);
        let is_new = newest > self.sighted;
        self.sighted = self.sighted.max(newest);
        is_new
    }

    /// The next step of the routine that can be taken. The routine begins again once it is over.
    fn next_step(&mut self) -> Option<Step> {
        let whole = match self.game {
            Game::Routine(steps) => steps,
            Game::Party => routine::GATHERING,
            _ => &[],
        };
        loop {
            let (&step, rest) = self.steps.split_first().or(whole.split_first())?;
            self.steps = rest;
            if !matches!(step, Step::Tap(who, label) if self.at(who).screen().iter().all(|it| it.control(label).is_none()))
            {
                return Some(step);
            }
        }
    }

    fn read(&mut self, board: &Message) -> Option<Action> {
        let offered: Vec<_> = board.controls().into_iter().filter(|it| it.enabled).collect();
        match self.game {
            Game::Adventure => self.adventure(board, &offered),
            Game::Outings if board.control("\"attempt\"").is_some() => {
                board.control("\"attempt\"").map(|it| Action::Press(Side::Home, it))
            }
            Game::Outings => self.adventure(board, &offered),
            Game::Party => self.party(board, &offered),
            Game::Routine(_) => None,
            Game::Draft if board.control("\"pick\"").is_some() => self
                .any(&offered, |id| id.contains("\"pick\""))
                .map(|it| Action::Press(Side::Home, it)),
            Game::Computer(_) | Game::People | Game::Draft => self.trainer(board, &offered),
            Game::Arena if self.dice.random() => None,
            Game::Arena => LOOK_UPS.choose(&mut self.dice).map(|line| Action::LookUp(line)),
        }
    }

    pub fn send(&mut self, action: &Action, board: Option<&Message>) -> Pending {
        match (action, board) {
            (Action::Fight(control), Some(board)) => self.home.operate(board, control),
            (Action::Press(side, control), Some(board)) => {
                self.person(*side).operate(board, control)
            }
            (Action::LookUp(line), _) => self.home.run(line).send(),
            (&Action::Step(Step::Tap(who, label)), _) => self.at(who).press(label),
            (&Action::Step(Step::Type(who, line, option, typed)), _) => {
                self.at(who).run(line).type_in(option, typed)
            }
            (&Action::Step(Step::Run(who, line, options) | Step::Try(who, line, options)), _) => {
                options
                    .iter()
                    .fold(self.at(who).run(line), |command, &(name, value)| match value {
                        "@" => command.with(name, &self.away),
                        "#" => command.with(name, &self.home.channel),
                        _ => command.with(name, value),
                    })
                    .send()
            }
            _ => self.open(),
        }
    }

    fn open(&mut self) -> Pending {
        let command = match self.game {
            Game::Adventure | Game::Party | Game::Routine(_) => self.home.run("start"),
            Game::Outings if std::mem::replace(&mut self.has_raided, true) => {
                self.home.run("start").with("mode", "daily")
            }
            Game::Outings => self.home.run("raid"),
            Game::Draft => self.home.run("battle").with("format", "draft"),
            Game::Computer(level) => self.home.run("battle").with("difficulty", level),
            Game::People => self.home.run("battle").with("opponent", &self.away),
            Game::Arena if self.dice.random() => self.home.run("duel solo"),
            Game::Arena => self.home.run("duel team"),
        };
        command.send()
    }

    /// Takes any boon and any path. In a fight it cancels what it can, guards when warned,
    /// cures itself when low, and throws a snare when that may hold.
    fn adventure(&mut self, board: &Message, offered: &[Control]) -> Option<Action> {
        if let Some(onwards) = labelled(offered, "Next round").or(labelled(offered, "Try again")) {
            let boon = self.any(offered, |id| id.contains("\"pick\""));
            let path = self.any(offered, |id| id.contains("\"path\"") || id == press(&onwards));
            return Some(Action::Press(Side::Home, boon.or(path)?));
        }
        let is_aiming = labelled(offered, "Cancel").is_some();
        let cancelling = marked(board, |it| it["description"].to_string().contains("cancels"));
        let urgent = marked(board, |it| it["style"] == SUCCESS_STYLE);
        let if_urgent = |label| labelled(offered, label).filter(|it| urgent.contains(&press(it)));
        let is_free = !self.is_audited;
        self.any(offered, |id| id.contains("\"call\"") && (is_aiming || cancelling.contains(&id)))
            .or_else(|| if_urgent("Guard"))
            .or_else(|| if_urgent("Cure").filter(|_| is_free))
            .or_else(|| self.any(offered, |id| is_free && id.contains("\"tame\"")))
            .or_else(|| self.any(offered, |id| id.contains("\"attack\"")))
            .map(Action::Fight)
    }

    fn trainer(&mut self, board: &Message, offered: &[Control]) -> Option<Action> {
        if let Some(accept) = labelled(offered, "Accept") {
            return Some(Action::Press(Side::Away, accept));
        }
        let sides = [(Side::Home, "\"home\""), (Side::Away, "\"away\"")];
        let (side, own) = sides.into_iter().find(|&(side, _)| self.awaits(board, side))?;
        let strike = self.any(offered, |id| id.contains(own) && id.contains("\"move\""));
        let choice = strike.or_else(|| self.any(offered, |id| id.contains(own)));
        Some(Action::Press(side, choice?))
    }

    /// Whoever is awaited attacks. Once the round is over, the party gathers anew.
    fn party(&mut self, board: &Message, offered: &[Control]) -> Option<Action> {
        let side = [Side::Home, Side::Away].into_iter().find(|&side| self.awaits(board, side))?;
        Some(Action::Press(side, self.any(offered, |id| id.contains("\"attack\""))?))
    }

    fn awaits(&self, board: &Message, side: Side) -> bool {
        let name = self.person(side).name();
        board.markdown().flat_map(str::lines).any(|line| line.contains("👉") && line.contains(name))
    }

    fn at(&self, place: usize) -> &Player {
        [&self.home, &self.away, &self.third][place]
    }

    /// One of the controls whose press `fits`. Labels would not do: they are creatures' names.
    fn any(&mut self, offered: &[Control], fits: impl Fn(&str) -> bool) -> Option<Control> {
        let fitting: Vec<_> = offered.iter().filter(|control| fits(press(control))).collect();
        fitting.choose(&mut self.dice).map(|&control| control.clone())
    }

    pub fn person(&self, side: Side) -> &Player {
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
