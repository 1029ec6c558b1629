//! A move that waits for its target.
//!
//! Aiming is no move. It leaves the round and the prompt as they are, and the hero's time runs on,
//! or aiming and cancelling would be a way to hold a party up.

use super::{Denied, Session};
use crate::rules::adventure::{Choice, Hero, Illegal, Seat};

impl Session {
    /// The move for which the awaited hero is choosing a target.
    pub fn aim(&self) -> Option<Choice> {
        self.aim
    }

    /// The choice to play for a press, which cannot name a target. If the choice could have
    /// several, it waits for one instead.
    pub fn settle_aim(&mut self, heroes: &[Hero], seat: Seat, choice: Choice) -> Option<Choice> {
        match self.run().map(|run| run.targets(heroes, seat, choice)).unwrap_or_default()[..] {
            [] => Some(choice),
            [(_, only)] => Some(only),
            [..] => {
                self.aim = Some(choice);
                None
            }
        }
    }

    /// Only the awaited hero may take an aim back.
    pub fn cancel_aim(&mut self, seat: Seat) -> Result<(), Denied> {
        if self.awaited() != Some(seat) {
            return Err(Denied::Illegal(Illegal::OutOfTurn));
        }
        self.aim = None;
        Ok(())
    }
}
