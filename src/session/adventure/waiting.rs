//! A run's timers: creatures' turns, moves chosen ahead, and heroes who keep a party waiting.

use super::Outing;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Denied, Entry, Session};
use crate::clock::Timestamp;
use crate::rules::adventure::{Hero, Phase, Seat};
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
    /// A creature took its turn, or a hero made the move that they had chosen ahead.
    Played(Vec<Entry>),
    /// That move could no longer be made, for this reason.
    AskedAgain(Seat, Denied, Vec<Entry>),
    Mention(Vec<Seat>),
    Overdue,
}

impl Session {
    /// Who keeps a party waiting: the hero whose turn it is or, once anybody has voted at a fork,
    /// all who have not. A hero who is alone keeps nobody waiting.
    pub fn holding_up(&self) -> Vec<Seat> {
        let Some(run) = self.run().filter(|_| self.members.len() > 1) else { return Vec::new() };
        let awaited = run.awaited();
        if awaited.len() < self.members.len() { awaited } else { Vec::new() }
    }

    /// The heroes whom the others may skip or drop.
    pub fn overdue(&self) -> Vec<Seat> {
        if self.overdue { self.holding_up() } else { Vec::new() }
    }

    /// The overdue heroes, whom the member in seat `by` may skip or drop.
    ///
    /// The time counts as well as the timer, because a wait that version 0.1.0 stored may have none.
    pub fn check_overdue(&self, by: Seat, now: Timestamp) -> Result<Vec<Seat>, Denied> {
        let had_their_time = self.overdue || now.since(self.awaited_since) >= OVERDUE_AFTER;
        match self.holding_up() {
            seats if seats.is_empty() || !had_their_time => Err(Denied::NotOverdue),
            seats if seats.contains(&by) => Err(Denied::OwnTurn),
            seats => Ok(seats),
        }
    }

    /// Has the overdue hero make a plain attack. At a fork, each takes the first boon on offer and
    /// casts no vote.
    pub fn skip(
        &mut self,
        heroes: &[Hero],
        by: Seat,
        now: Timestamp,
    ) -> Result<Vec<Entry>, Denied> {
        let mut news = Vec::new();
        for seat in self.check_overdue(by, now)? {
            let run = self.run_mut()?;
            let at_fork = run.phase() == Phase::Fork;
            let events = run.skip(heroes, seat).map_err(Denied::Illegal)?;
            self.hero_moved(seat, now);
            let away = if at_fork { Entry::Abstained(seat) } else { Entry::Skipped(seat) };
            news.extend(self.record(Some(away), events, now));
        }
        Ok(news)
    }

    /// Whether it goes on by itself within a beat.
    pub fn is_running(&self) -> bool {
        let is_foes_turn = self.run().is_some_and(|run| matches!(run.phase(), Phase::Foe(_)));
        is_foes_turn || self.due_plan().is_some()
    }

    /// Does what was [due](Snapshot::due).
    pub fn tick(&mut self, heroes: &[Hero], now: Timestamp) -> Option<Tick> {
        let run = self.run_mut().ok()?;
        if matches!(run.phase(), Phase::Foe(_)) {
            let events = run.foe_turn(heroes);
            self.begin_turn(now);
            return Some(Tick::Played(self.record(None, events, now)));
        }
        if let Some(played) = self.play_plan(heroes, now) {
            return Some(played);
        }
        let awaited = Some(self.holding_up()).filter(|seats| !seats.is_empty())?;
        Some(match std::mem::replace(&mut self.patience, Wait::Mentioned) {
            Wait::Fresh => Tick::Mention(awaited),
            Wait::Mentioned => {
                self.overdue = true;
                Tick::Overdue
            }
        })
    }

    /// Counts the awaited hero's time from the end of an outage, if their turn began before that.
    /// Returns whether it did.
    pub fn discount_outage(&mut self, ended: Timestamp) -> bool {
        let interrupted =
            self.awaited_since < ended && !self.is_running() && !self.holding_up().is_empty();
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
    const FORMAT: u32 = 2;

    fn kind(&self) -> Kind {
        match self.outing {
            Some(Outing::Raid(_)) => Kind::Raid,
            Some(Outing::Sighting(_)) => Kind::Sighting,
            None if self.attempt.is_some() => Kind::Trail,
            None if self.is_party() => Kind::Party,
            None => Kind::Solo,
        }
    }

    fn due(&self, beat: Duration) -> Option<Timestamp> {
        let wait = match self.patience {
            _ if self.is_running() => beat,
            // A hero's turn never expires.
            _ if self.overdue || self.holding_up().is_empty() => return None,
            Wait::Fresh => MENTION_AFTER,
            Wait::Mentioned => OVERDUE_AFTER,
        };
        Some(self.awaited_since + wait)
    }

    fn pull_back_to(&mut self, now: Timestamp) {
        self.awaited_since = self.awaited_since.min(now);
        self.touched = self.touched.min(now);
    }
}
