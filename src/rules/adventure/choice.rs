//! What a hero may ask for, and why it may be refused.

use serde::{Deserialize, Serialize};

use crate::content::Key;
use crate::content::adventure::{Boon, Item, Spell};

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

/// What a hero does. A target of `None` means the obvious one.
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
    /// Lets little damage through until the hero's next turn.
    Guard,
    /// Guards an ally instead: by default, the one who would have least HP left.
    Cover { target: Option<Seat> },
    /// Calls the companion in that place, counted from 0. By default it goes for the hardest
    /// intent that it can cancel, or else for the first foe.
    Call { companion: u8, target: Option<u8> },
    /// Gives that place to the creature that was just tamed. It is free, and needs no turn.
    Swap { companion: u8 },
    /// At a fork: takes one of the boons on offer.
    Pick { boon: Key<Boon> },
    /// At a fork: asks for three other boons.
    Redraw,
    /// At a fork: votes for the path of that index. The plain one is 0.
    Path { path: u8 },
}

impl Choice {
    /// Whether it is made on the hero's turn in a round.
    pub fn is_move(self) -> bool {
        !matches!(self, Self::Swap { .. } | Self::Pick { .. } | Self::Redraw | Self::Path { .. })
    }
}

/// Why a choice was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Illegal {
    /// No round is under way, or the run has ended.
    Over,
    NotInRound,
    Fallen,
    OutOfTurn,
    NoSuchTarget,
    /// The target is dead, tamed or gone.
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
    /// There is no standing ally to cover.
    NoAlly,
    NoSuchCompanion,
    Resting {
        companion: u8,
        turns: u32,
    },
    /// The hero has tamed nothing in this round that could take a place.
    NoRecruit,
    /// Boons and paths are chosen between rounds.
    MidRound,
    NoOffer,
    NotOffered {
        boon: Key<Boon>,
    },
    NoRedraws,
    NoSuchPath,
}
