//! A try at the daily trail: a solo run that is played in private, with a lent hero.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Entry, Phase, Session};
use crate::clock::Timestamp;
use crate::rules::Dice;
use crate::rules::adventure::{Choice, Record, Tier, Trail};

/// How long after midnight a try that began in time still scores.
const GRACE: Duration = Duration::from_mins(30);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Attempt {
    pub trail: Trail,
    pub day: i64,
    /// Whether it is its player's first that day.
    pub scored: bool,
}

impl Attempt {
    pub fn is_open_at(self, now: Timestamp) -> bool {
        self.day <= now.day() && now < Timestamp::start_of_day(self.day + 1) + GRACE
    }
}

impl Session {
    /// A try that has yet to take its first path.
    pub fn on_trail(attempt: Attempt, now: Timestamp) -> Self {
        // The run has dice of its own, from the trail's seed.
        let (mut session, _) = Self::solo(Tier::default(), Dice::seeded(0), now);
        session.take_up(attempt.trail.begin());
        Self { attempt: Some(attempt), ..session }
    }

    pub fn attempt(&self) -> Option<Attempt> {
        self.attempt
    }

    /// The score, marks and choices of a try.
    pub fn trail_record(&self) -> Option<&Record> {
        self.run()?.record()
    }

    /// Whether it is a try that counts for the day's ranking.
    pub fn is_scored(&self) -> bool {
        self.attempt.is_some_and(|attempt| attempt.scored)
    }

    /// Whether it is a try that has been lost, or has beaten the guardian.
    pub fn is_trail_over(&self) -> bool {
        self.attempt.is_some() && (self.phase() == Phase::Lost || self.is_at_clear())
    }

    /// Plays a try's next choice again, with the creatures' turns that follow it. There is nothing
    /// to tell if the rules have changed so that it is refused.
    pub fn replay(&mut self, choice: Choice) -> Option<Vec<Entry>> {
        let now = self.touched;
        let mut news = self.act(&[], Trail::SEAT, choice, now).ok()?;
        while self.is_running() {
            if let super::Tick::Played(more) = self.tick(&[], now)? {
                news.extend(more);
            }
        }
        Some(news)
    }
}
