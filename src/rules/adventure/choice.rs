//! What a hero may ask for, and why it may be refused.

use serde::{Deserialize, Serialize};

use crate::content::Key;
use crate::content::adventure::{Item, Spell};

/// A hero's place in an adventure. Seats need not be contiguous.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Seat(pub u32);

/// A fighter in a round. Foes are numbered from 1, and keep their numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Who {
    Hero(Seat),
    Foe(u8),
}

/// A hero's move. A target of `None` means the obvious one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Choice {
    /// By default, at the first foe still fighting.
    Attack { target: Option<u8> },
    /// A heal goes by default to the caster or, if they are unhurt, to the most hurt ally.
    Cast { spell: Key<Spell>, target: Option<Who> },
    /// Aimed like a spell. Using a snare is taming.
    Use { item: Key<Item>, target: Option<Who> },
    /// By default, the wounded foe that a snare is most likely to hold.
    Tame { target: Option<u8> },
    /// The answer to a boss's warning.
    Guard,
}

/// Why a choice was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Illegal {
    Over,
    NotInRound,
    Fallen,
    OutOfTurn,
    NoSuchTarget,
    /// The target is dead, or tamed.
    TargetDown(Who),
    NeedsFoe,
    NeedsHero,
    FullHp(Seat),
    FullMp(Seat),
    NotLearned {
        spell: Key<Spell>,
    },
    LowMp {
        has: u32,
        needs: u32,
    },
    NoneLeft {
        item: Key<Item>,
    },
    /// Only a wounded foe can be tamed.
    Unhurt(u8),
    /// A boss cannot be tamed.
    Untameable(u8),
    NoTamingAfterLoad,
    NothingToGuard,
}
