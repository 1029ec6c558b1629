//! What a finished fight counts for.

use serde::{Deserialize, Serialize};

use crate::content::{Difficulty, Kept, Key, Leader};
use crate::rules::Side;

/// How many fights of one kind between the same two players are rated in a UTC day.
pub const RATED_A_DAY: u32 = 3;
/// A battle that is surrendered or forfeited within this many turns pays nothing.
pub const UNPAID_TURNS: u32 = 5;
/// A player who stays away for this many days leaves the arena, until they next send somebody in.
pub const DAYS_IN_ARENA: i64 = 30;
/// For how long a fight can be told again. Its result is kept for good.
pub const REPLAY_DAYS: u64 = 90;

crate::word_enum! {
    /// A kind of fight. Each has its own ratings: creatures', teams' and trainers'.
    pub enum Kind { Solo, Team, Trainer }
}

impl Kind {
    /// The coins that a rated win pays.
    pub fn prize(self) -> u32 {
        match self {
            Self::Solo => 3,
            Self::Team => 5,
            Self::Trainer => 15,
        }
    }
}

crate::word_enum! {
    /// Whether a fight is rated, or else why it is friendly.
    pub enum Stakes {
        Rated,
        House,
        Computer,
        DailyLimit,
        /// The defender is not in the arena.
        Absent,
        /// The rival was asked for by name while they were away. It is no part of their record.
        Double,
        Cup,
/// It was rated, and a moderator has taken that back.
Voided,
    }
}

/// An opponent who is not a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum StandIn {
    House,
    Computer(Difficulty),
    Leader(#[serde(deserialize_with = "Kept::one")] Key<Leader>),
}

impl StandIn {
    pub fn stakes(self) -> Stakes {
        match self {
            Self::House => Stakes::House,
            Self::Computer(_) | Self::Leader(_) => Stakes::Computer,
        }
    }
}

crate::word_enum! {
    /// How a fight went for one side.
    pub enum Fate { Won, Lost, Drew }
}

impl Fate {
    pub fn of(side: Side, winner: Option<Side>) -> Self {
        winner.map_or(Self::Drew, |winner| if winner == side { Self::Won } else { Self::Lost })
    }
}

/// Fights, counted by how they went.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
}

/// What a rated fight did to a rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rated {
    pub after: i64,
    pub change: i64,
}
