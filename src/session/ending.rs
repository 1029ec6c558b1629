//! How a battle of any kind ends. It is stored until the last board has been delivered.

use serde::{Deserialize, Serialize};

use crate::api::FightId;
use crate::content::{Kept, Key, Leader};
use crate::rules::adventure::Seat;
use crate::rules::rating::record::Rated;
use crate::rules::{Side, Sides};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ending {
    /// It was won, forfeited or drawn.
    Decided(Aftermath),
    /// The last hero left.
    Fled(Seat),
    /// A daily trail was cleared or lost, a cup was won, an outing is over or a trade was made.
    Finished,
    /// A party stood idle, and another took its channel.
    Abandoned,
    /// A new run follows it.
    Replaced,
    /// The challenged declined it, or the challenger took it back.
    Declined(Side),
    /// Nobody answered the challenge.
    Lapsed,
    Voided(Void),
    /// It had ended in another way, and one of its players was withdrawn before that was shown.
    Redacted,
}

impl Ending {
    /// Whether its board is drawn from the battle's state and players.
    pub fn needs_state(self) -> bool {
        !matches!(self, Self::Voided(_) | Self::Redacted)
    }
}

/// Why a battle counts for nobody.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Void {
    /// Its board could not be shown.
    Undelivered,
    /// Both trainers would forfeit at once.
    Deserted,
    /// One of its players was banned, erased or replaced.
    Withdrawn,
    ByModerator,
    /// Too few had joined a cup by its start.
    TooFew,
    /// A cup was cancelled, or has nobody left.
    CalledOff,
    /// Its state breaks the rules' own invariants.
    Broken,
}

/// What a decided fight left behind.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Aftermath {
    pub fight: FightId,
    /// What it did to the ratings, if it was rated.
    pub ratings: Option<Sides<Rated>>,
    pub award: Option<Award>,
    /// It was given up so early that it paid nothing.
    #[serde(default)]
    pub cut_short: bool,
}

/// What the first victory over a leader brought.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Award {
    #[serde(deserialize_with = "Kept::one")]
    pub leader: Key<Leader>,
    pub coins: u32,
    /// Whether there was room for the prize.
    pub joined: bool,
}
