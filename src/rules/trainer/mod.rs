//! Trainer battles: six against six, with secret choices.

pub mod computer;
pub mod draft;
mod event;
mod field;
mod line_up;
mod search;
mod strike;
mod turn;

use crate::rules::rating::record::UNPAID_TURNS;
use serde::{Deserialize, Serialize};

pub use self::event::{Cause, Event, Outcome, Who};
pub use self::field::{Field, Member, Squad};
pub use self::line_up::{LineUp, fill, leader_line_up, lent};
pub use self::strike::{MatchUp, precision, usual_damage};
use super::{Dice, Side, Sides};
use crate::content::trainer::Tuning;

crate::word_enum! {
    /// Where a battle's teams come from.
    #[derive(Default)]
    pub enum Format {
        #[default]
        Own,
        /// They are picked in turns from one pool of lent creatures.
        Draft,
        /// They are lent, and of like strength.
        Random,
    }
}

/// What a trainer does when asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Choice {
    /// Uses the active creature's move with this index.
    Move(usize),
    /// Sends in the creature with this index in the line-up.
    Switch(usize),
    /// Gives up. It is taken at any time, awaited or not.
    Surrender,
}

/// Why a choice was not taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Illegal {
    #[error("the battle is over")]
    Over,
    #[error("this side has chosen already")]
    AlreadyChosen,
    #[error("only the rival chooses now, to replace a fainted creature")]
    NotAwaited,
    #[error("the active creature has fainted and must be replaced")]
    MustSwitch,
    #[error("there is no such move")]
    NoSuchMove,
    #[error("there is no such creature")]
    NoSuchCreature,
    #[error("that creature has fainted")]
    Fainted,
    #[error("that creature is out already")]
    AlreadyOut,
}

/// A battle, secrets and all. What the trainers may see of it is its [`Field`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Battle {
    field: Field,
    chosen: Sides<Option<Choice>>,
    turn: u32,
    prompt: u32,
    outcome: Option<Outcome>,
    dice: Dice,
}

impl Battle {
    /// Begins with the first of each line-up out, and both sides awaited.
    pub fn new(line_ups: Sides<LineUp>, dice: Dice) -> Self {
        let field = Field::new(line_ups);
        Self { field, chosen: Sides::default(), turn: 1, prompt: 1, outcome: None, dice }
    }

    /// Takes one side's choice, and plays the turn once nobody else is awaited.
    ///
    /// Until then there are no events. An illegal choice changes nothing, not even the dice.
    pub fn step(&mut self, side: Side, choice: Choice) -> Result<Vec<Event>, Illegal> {
        if choice == Choice::Surrender {
            return self.concede(side, Cause::Surrender);
        }
        self.expect_choice(side)?;
        self.field.check(side, choice)?;
        self.chosen[side] = Some(choice);
        Ok(if self.awaited().next().is_some() { Vec::new() } else { self.resolve() })
    }

    /// Ends the battle against a side that has run out of time.
    pub fn forfeit(&mut self, side: Side) -> Result<Vec<Event>, Illegal> {
        self.concede(side, Cause::Forfeit)
    }

    pub fn field(&self) -> &Field {
        &self.field
    }

    /// The turn being chosen, counted from 1; once the battle is over, its last.
    pub fn turn(&self) -> u32 {
        self.turn
    }

    /// Numbers the question put to the trainers. It goes up whenever there are events, so one
    /// side's secret choice never makes the other's controls stale.
    pub fn prompt(&self) -> u32 {
        self.prompt
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Whether it was given up so early that it pays nothing.
    pub fn was_cut_short(&self) -> bool {
        let given_up =
            self.outcome.is_some_and(|it| matches!(it.cause, Cause::Surrender | Cause::Forfeit));
        given_up && self.turn <= UNPAID_TURNS
    }

    /// Whether `side` has made a choice that is still secret.
    pub fn has_chosen(&self, side: Side) -> bool {
        self.chosen[side].is_some()
    }

    pub fn awaits(&self, side: Side) -> bool {
        self.expect_choice(side).is_ok()
    }

    /// The sides that have yet to choose.
    pub fn awaited(&self) -> impl Iterator<Item = Side> {
        Side::BOTH.into_iter().filter(|&side| self.awaits(side))
    }

    /// The moves and switches that `side` may choose now: none, unless it is awaited.
    pub fn choices(&self, side: Side) -> impl Iterator<Item = Choice> {
        self.field.choices(side).filter(move |_| self.awaits(side))
    }

    fn expect_choice(&self, side: Side) -> Result<(), Illegal> {
        if self.outcome.is_some() {
            Err(Illegal::Over)
        } else if self.has_chosen(side) {
            Err(Illegal::AlreadyChosen)
        } else if !self.field.asks(side) {
            Err(Illegal::NotAwaited)
        } else {
            Ok(())
        }
    }

    fn resolve(&mut self) -> Vec<Event> {
        let is_turn = !self.field.is_replacing();
        let mut events = Vec::from_iter(is_turn.then_some(Event::TurnBegan { turn: self.turn }));
        let chosen = std::mem::take(&mut self.chosen);
        self.field.play(chosen, &mut self.dice, &mut |event| events.push(event));
        self.prompt += 1;

        let out_of_turns = is_turn && self.turn >= Tuning::get().turn_limit;
        self.outcome = self.field.knockout().or_else(|| out_of_turns.then(|| self.field.on_hp()));
        match self.outcome {
            Some(outcome) => events.push(Event::Ended(outcome)),
            None => self.turn += u32::from(is_turn),
        }
        events
    }

    fn concede(&mut self, side: Side, cause: Cause) -> Result<Vec<Event>, Illegal> {
        if self.outcome.is_some() {
            return Err(Illegal::Over);
        }
        let outcome = Outcome { winner: Some(side.rival()), cause };
        self.outcome = Some(outcome);
        self.chosen = Sides::default();
        self.prompt += 1;
        Ok(vec![Event::Ended(outcome)])
    }
}

#[cfg(test)]
mod tests;
