//! A challenge that waits for its answer.

use crate::rules::trainer::Format;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::clock::Timestamp;
use crate::session::{Kind, Snapshot};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Challenge {
    pub lapses_at: Timestamp,
    #[serde(default)]
    pub format: Format,
    /// Whether it is for whoever accepts first.
    #[serde(default)]
    pub open: bool,
}

impl Challenge {
    pub const LIFE: Duration = Duration::from_secs(5 * 60);

    pub fn new(format: Format, open: bool, now: Timestamp) -> Self {
        Self { lapses_at: now + Self::LIFE, format, open }
    }
}

impl Snapshot for Challenge {
    const FORMAT: u32 = 1;

    fn kind(&self) -> Kind {
        Kind::Challenge
    }

    fn due(&self, _beat: Duration) -> Option<Timestamp> {
        Some(self.lapses_at)
    }

    fn pull_back_to(&mut self, now: Timestamp) {
        self.lapses_at = self.lapses_at.min(now + Self::LIFE);
    }
}
