//! A trade: what each side offers, and who has agreed to just that.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Kind, Snapshot};
use crate::clock::Timestamp;
use crate::rules::adventure::CreatureId;
use crate::rules::{Side, Sides};

/// The most creatures that one side gives.
pub const MOST: usize = 3;
/// It lapses once nobody has touched it for this long.
pub const LIFE: Duration = Duration::from_mins(15);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Session {
    offers: Sides<Vec<CreatureId>>,
    confirmed: Sides<bool>,
    /// Counts the changes to the offer. A confirmation names the one that it saw.
    version: u32,
    /// Stands for the creatures as they were last shown, since a snapshot may hold no names.
    digest: u64,
    /// Keeps anybody from making two offers with one digest.
    salt: u64,
    lapses_at: Timestamp,
}

impl Session {
    pub fn new(salt: u64, now: Timestamp) -> Self {
        let (offers, confirmed) = (Sides::new(Vec::new(), Vec::new()), Sides::new(false, false));
        Self { offers, confirmed, version: 0, digest: 0, salt, lapses_at: now + LIFE }
    }

    pub fn offer(&self, side: Side) -> &[CreatureId] {
        &self.offers[side]
    }

    pub fn version(&self) -> u32 {
        self.version
    }

    pub fn lapses_at(&self) -> Timestamp {
        self.lapses_at
    }

    pub fn has_confirmed(&self, side: Side) -> bool {
        self.confirmed[side]
    }

    /// Takes note of what is on offer now, and of all that is `known` about it. Any change withdraws
    /// both confirmations.
    pub fn set_offers(&mut self, offers: Sides<Vec<CreatureId>>, known: impl Hash) {
        let mut hasher = DefaultHasher::new();
        (self.salt, &offers.home, &offers.away, known).hash(&mut hasher);
        if hasher.finish() != self.digest {
            (self.offers, self.digest) = (offers, hasher.finish());
            (self.version, self.confirmed) = (self.version + 1, Sides::new(false, false));
        }
    }

    /// Returns whether both sides now have.
    pub fn confirm(&mut self, side: Side) -> bool {
        self.confirmed[side] = true;
        self.confirmed[side.rival()]
    }

    pub fn touch(&mut self, now: Timestamp) {
        self.lapses_at = now + LIFE;
    }
}

impl Snapshot for Session {
    const FORMAT: u32 = 1;

    fn kind(&self) -> Kind {
        Kind::Trade
    }

    fn due(&self, _beat: Duration) -> Option<Timestamp> {
        Some(self.lapses_at)
    }

    fn pull_back_to(&mut self, now: Timestamp) {
        self.lapses_at = self.lapses_at.min(now + LIFE);
    }
}
