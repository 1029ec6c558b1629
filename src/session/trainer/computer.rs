//! The trainers whom the computer plays.

use serde::{Deserialize, Serialize};

use crate::content::{Difficulty, Key, Leader};
use crate::rules::Side;
use crate::rules::rating::record::{Stakes, StandIn};

/// The side that the computer plays.
pub const COMPUTER: Side = Side::Away;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Computer {
    Level(Difficulty),
    Leader(Key<Leader>),
    /// A leader as a champion meets them.
    Rematch(Key<Leader>),
    /// It plays the team of a player who is away.
    Double,
}

impl Computer {
    pub fn difficulty(self) -> Difficulty {
        match self {
            Self::Level(difficulty) => difficulty,
            Self::Leader(leader) => leader.difficulty,
            Self::Rematch(_) => Difficulty::Hard,
            Self::Double => Difficulty::Normal,
        }
    }

    /// Who it is on record. A double is there as its player.
    pub fn stand_in(self) -> Option<StandIn> {
        match self {
            Self::Level(difficulty) => Some(StandIn::Computer(difficulty)),
            Self::Leader(leader) | Self::Rematch(leader) => Some(StandIn::Leader(leader)),
            Self::Double => None,
        }
    }

    pub fn stakes(self) -> Stakes {
        self.stand_in().map_or(Stakes::Double, StandIn::stakes)
    }
}
