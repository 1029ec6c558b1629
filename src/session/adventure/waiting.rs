//! A run's timers: creatures' turns, and the hero who keeps a party waiting.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Denied, Entry, Session, Stage};
use crate::clock::Timestamp;
use crate::rules::adventure::{Choice, Hero, Seat, State};
use crate::session::Timed;

/// A hero who keeps a party waiting this long is mentioned.
pub const MENTION_AFTER: Duration = Duration::from_secs(30);
/// A hero who keeps a party waiting this long may be skipped or dropped.
pub const OVERDUE_AFTER: Duration = Duration::from_secs(60);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Patience {
    Fresh,
    Mentioned,
    Overdue,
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
        self.awaited().filter(|_| self.patience == Patience::Overdue && self.members.len() > 1)
    }

    /// The overdue hero, whom the member in seat `by` may skip or drop.
    pub fn check_overdue(&self, by: Seat) -> Result<Seat, Denied> {
        match self.overdue() {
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
        let seat = self.check_overdue(by)?;
        let events = self.step(heroes, seat, Choice::Attack { target: None })?;
        self.set_away(seat, true);
        self.moved(now);
        Ok(self.record(Some(Entry::Skipped(seat)), events))
    }

    /// Does what was [due](Timed::due).
    pub fn tick(&mut self, now: Timestamp) -> Option<Tick> {
        let Stage::Round { round, .. } = &mut self.stage else { return None };
        match (round.state(), self.patience) {
            (State::Foe(_), _) => {
                let events = round.foe_turn();
                self.begin_turn(now);
                Some(Tick::Played(self.record(None, events)))
            }
            (State::Hero(seat), Patience::Fresh) => {
                self.patience = Patience::Mentioned;
                Some(Tick::Mention(seat))
            }
            (State::Hero(_), Patience::Mentioned) => {
                self.patience = Patience::Overdue;
                Some(Tick::Overdue)
            }
            _ => None,
        }
    }

    /// Notes that a hero is here, so that they get the full minute again.
    pub fn attend(&mut self, seat: Seat) {
        self.set_away(seat, false);
    }

    fn set_away(&mut self, seat: Seat, away: bool) {
        if let Some(member) = self.members.iter_mut().find(|member| member.seat == seat) {
            member.away = away;
        }
    }

    /// Nobody waits a second time for a hero who is still away.
    pub(super) fn begin_turn(&mut self, now: Timestamp) {
        let away = self.members.iter().any(|it| it.away && self.awaited() == Some(it.seat));
        self.awaited_since = now;
        self.patience = if away { Patience::Overdue } else { Patience::Fresh };
    }
}

impl Timed for Session {
    fn due(&self, beat: Duration) -> Option<Timestamp> {
        let wait = match (self.round()?.state(), self.patience) {
            (State::Foe(_), _) => beat,
            // A hero's turn never expires, and alone it keeps nobody waiting.
            _ if self.members.len() < 2 => return None,
            (State::Hero(_), Patience::Fresh) => MENTION_AFTER,
            (State::Hero(_), Patience::Mentioned) => OVERDUE_AFTER,
            _ => return None,
        };
        Some(self.awaited_since + wait)
    }

    fn pull_back_to(&mut self, now: Timestamp) {
        self.awaited_since = self.awaited_since.min(now);
        self.touched = self.touched.min(now);
    }
}
