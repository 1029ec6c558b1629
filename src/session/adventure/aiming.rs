//! A move that waits for its target.
//!
//! Aiming is no move. It leaves the round and the prompt as they are, and the hero's time runs on,
//! or aiming and cancelling would be a way to hold a party up.

use super::{Denied, Entry, Session};
use crate::clock::Timestamp;
use crate::rules::adventure::{Choice, Hero, Illegal, Seat};

impl Session {
    /// The move for which the awaited hero is choosing a target.
    pub fn aim(&self) -> Option<Choice> {
        self.aim
    }

    /// Like [`act`](Self::act), but a choice that lacks its target and could have several waits
    /// for one.
    pub fn act_or_aim(
        &mut self,
        heroes: &[Hero],
        seat: Seat,
        choice: Choice,
        now: Timestamp,
    ) -> Result<Vec<Entry>, Denied> {
        match self.run().ok_or(Denied::NoRound)?.targets(heroes, seat, choice)[..] {
            [] => self.act(heroes, seat, choice, now),
            [(_, only)] => self.act(heroes, seat, only, now),
            [..] => {
                self.aim = Some(choice);
                Ok(Vec::new())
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
