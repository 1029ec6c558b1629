//! A hero, outside a round and inside it.

use serde::{Deserialize, Serialize};

use super::levels::level_at;
use super::{Fighter, Seat};
use crate::content::Key;
use crate::content::adventure::{Bag, Item};

/// What a hero owns between rounds. It is passed to each step, and never kept.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Hero {
    pub seat: Seat,
    pub exp: u64,
    pub bag: Bag,
}

impl Hero {
    pub fn level(&self) -> u32 {
        level_at(self.exp)
    }

    /// How many of `item` are in the bag.
    pub fn count(&self, item: Key<Item>) -> u32 {
        self.bag.get(&item).copied().unwrap_or(0)
    }
}

/// A hero in a round.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct HeroState {
    pub seat: Seat,
    /// The level that decides their spells and their EXP.
    pub own_level: u32,
    /// Their stats, at the party's level.
    pub fighter: Fighter,
    /// Whether they are braced for a boss's blow.
    pub guarding: bool,
}
