//! Wall time, from one source that tests can replace.

use std::ops::{Add, Sub};
use std::time::{Duration, SystemTime};

use serde::{Deserialize, Serialize};
use tokio::time::Instant;

const DAY: i64 = 24 * 60 * 60 * 1000;

/// Milliseconds since the Unix epoch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Timestamp(pub i64);

impl Timestamp {
    pub fn seconds(self) -> i64 {
        self.0.div_euclid(1000)
    }

    /// The number of the UTC day, counted from the epoch.
    pub fn day(self) -> i64 {
        self.0.div_euclid(DAY)
    }

    /// The first moment of the [`day`](Self::day) with this number.
    pub fn start_of_day(day: i64) -> Self {
        Self(day.saturating_mul(DAY))
    }

    /// The first moment of the next UTC month.
    pub fn next_month(self) -> Self {
        let is_first = |day: &i64| {
            let time =
                time::OffsetDateTime::from_unix_timestamp(Self::start_of_day(*day).seconds());
            time.is_ok_and(|it| it.day() == 1)
        };
        let last = self.day() + 31;
        Self::start_of_day((self.day() + 1..last).find(is_first).unwrap_or(last))
    }

    /// How long after `earlier` this is; zero if it is not after it.
    pub fn since(self, earlier: Self) -> Duration {
        Duration::from_millis(self.0.saturating_sub(earlier.0).try_into().unwrap_or(0))
    }
}

impl Add<Duration> for Timestamp {
    type Output = Self;

    fn add(self, later: Duration) -> Self {
        Self(self.0.saturating_add(later.as_millis().try_into().unwrap_or(i64::MAX)))
    }
}

impl Sub<Duration> for Timestamp {
    type Output = Self;

    fn sub(self, earlier: Duration) -> Self {
        Self(self.0.saturating_sub(earlier.as_millis().try_into().unwrap_or(i64::MAX)))
    }
}

/// Where the time comes from.
#[derive(Clone, Copy, Debug)]
pub enum Clock {
    System,
    /// Follows tokio's time, which a test can pause and advance.
    Runtime {
        read: Timestamp,
        at: Instant,
    },
}

impl Clock {
    /// A clock that reads `start` now, and follows tokio's time.
    pub fn starting_at(start: Timestamp) -> Self {
        Self::Runtime { read: start, at: Instant::now() }
    }

    pub fn now(self) -> Timestamp {
        match self {
            Self::System => Timestamp(0) + SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default(),
            Self::Runtime { read, at } => read + at.elapsed(),
        }
    }
}
