//! Items, and the bag that holds them.

use serde::Deserialize;
use std::collections::BTreeMap;

use super::tuning::TUNING;
use crate::content::key::table;
use crate::content::{Key, Placeholder, UNKNOWN_EMOJI};

/// Something that is used up in an adventure.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Item {
    key: String,
    pub emoji: String,
    pub effect: ItemEffect,
}

/// What an item does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ItemEffect {
    /// Gives back this share of a hero's maximum HP.
    Heal { percent: u32 },
    /// Gives back this share of a hero's maximum MP.
    Mana { percent: u32 },
    /// Gives back all HP and MP.
    Restore,
    /// Hits every creature for this share of the thrower's maximum HP.
    Blast { percent: u32 },
    /// May tame a wounded creature.
    Snare,
}

/// How many of each item a hero has.
pub type Bag = BTreeMap<Key<Item>, u32>;

/// The most of one item that a bag holds.
pub fn bag_limit() -> u32 {
    TUNING.bag.limit
}

/// What a new hero carries.
pub fn starting_bag() -> Bag {
    TUNING.bag.starting.clone()
}

/// The item that taming spends.
pub fn snare() -> Key<Item> {
    "snare".parse().expect("the item table holds the snare")
}

table!(Item, "item", "items.toml");

impl Placeholder for Item {
    fn placeholder(key: String) -> Self {
        Self { key, emoji: UNKNOWN_EMOJI.to_owned(), effect: ItemEffect::Heal { percent: 0 } }
    }
}
