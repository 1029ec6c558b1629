//! A run's timers: creatures' turns, and the hero who keeps a party waiting.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Denied, Entry, Session, Stage};
use crate::clock::Timestamp;
use crate::rules::adventure::{Choice, Hero, Seat, State};
use crate::session::{Kind, Snapshot};

/// A hero who keeps a party waiting this long is mentioned.
pub const MENTION_AFTER: Duration = Duration::from_secs(30);
/// A hero who keeps a party waiting this long may be skipped or dropped.
pub const OVERDUE_AFTER: Duration = Duration::from_secs(60);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Wait {
    Fresh,
    /// Version 0.1.0 stored `overdue` here, also for a hero whose turn had only just begun.
    #[serde(alias = "overdue")]
    Mentioned,
}

/// What a timer brought about.
#[derive(Clone, Debug, PartialEq)]
pub enum Tick {
    /// A creature took its turn.
    Played(Vec<Entry>),
    Mention(Seat),
    Overdue,
}

impl Session {
    /// The hero whom the others may skip or drop.
    pub fn overdue(&self) -> Option<Seat> {
        self.awaited().filter(|_| self.overdue && self.members.len() > 1)
    }

    /// The overdue hero, whom the member in seat `by` may skip or drop.
    ///
    /// The time counts as well as the timer, because a wait that version 0.1.0 stored may have none.
    pub fn check_overdue(&self, by: Seat, now: Timestamp) -> Result<Seat, Denied> {
        let had_their_time = self.overdue || now.since(self.awaited_since) >= OVERDUE_AFTER;
        match self.awaited().filter(|_| had_their_time && self.members.len() > 1) {
            None => Err(Denied::NotOverdue),
            Some(seat) if seat == by => Err(Denied::OwnTurn),
            Some(seat) => Ok(seat),
        }
    }

    /// Has the overdue hero make a plain attack.
    pub fn skip(
        &mut self,
        heroes: &[Hero],
        by: Seat,
        now: Timestamp,
    ) -> Result<Vec<Entry>, Denied> {
        let seat = self.check_overdue(by, now)?;
        let events = self.step(heroes, seat, Choice::Attack { target: None })?;
        self.moved(now);
        Ok(self.record(Some(Entry::Skipped(seat)), events))
    }

    /// Does what was [due](Snapshot::due).
    pub fn tick(&mut self, now: Timestamp) -> Option<Tick> {
        let Stage::Round { round, .. } = &mut self.stage else { return None };
        match (round.state(), self.patience) {
            (State::Foe(_), _) => {
                let events = round.foe_turn();
                self.begin_turn(now);
                Some(Tick::Played(self.record(None, events)))
            }
            (State::Hero(seat), Wait::Fresh) => {
                self.patience = Wait::Mentioned;
                Some(Tick::Mention(seat))
            }
            (State::Hero(_), Wait::Mentioned) => {
                self.overdue = true;
                Some(Tick::Overdue)
            }
            _ => None,
        }
    }

    /// Counts the awaited hero's time from the end of an outage, if their turn began before that.
    /// Returns whether it did.
    pub fn discount_outage(&mut self, ended: Timestamp) -> bool {
        let interrupted = self.awaited().is_some() && self.awaited_since < ended;
        if interrupted {
            self.awaited_since = ended;
        }
        interrupted
    }

    pub(super) fn begin_turn(&mut self, now: Timestamp) {
        self.aim = None;
        self.begin_wait(now);
    }

    /// Every turn has its whole time, however the hero spent their last.
    pub(super) fn begin_wait(&mut self, now: Timestamp) {
        self.awaited_since = now;
        self.patience = Wait::Fresh;
        self.overdue = false;
    }
}

impl Snapshot for Session {
    const FORMAT: u32 = 1;

    fn kind(&self) -> Kind {
        if self.is_party() { Kind::Party } else { Kind::Solo }
    }

    fn due(&self, beat: Duration) -> Option<Timestamp> {
        let wait = match (self.round()?.state(), self.patience) {
            (State::Foe(_), _) => beat,
            // A hero's turn never expires, and alone it keeps nobody waiting.
            _ if self.members.len() < 2 => return None,
            (State::Hero(_), Wait::Fresh) => MENTION_AFTER,
            (State::Hero(_), Wait::Mentioned) if !self.overdue => OVERDUE_AFTER,
            _ => return None,
        };
        Some(self.awaited_since + wait)
    }

    fn pull_back_to(&mut self, now: Timestamp) {
        self.awaited_since = self.awaited_since.min(now);
        self.touched = self.touched.min(now);
    }
}
