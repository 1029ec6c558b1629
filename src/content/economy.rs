//! The daily reward, quests, and the shop's prices.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::adventure::Item;
use super::{Gear, Key};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Economy {
    /// From first place down.
    pub season_prizes: [u32; 3],
    pub daily: Daily,
    pub quest_groups: Vec<QuestGroup>,
    pub goals: Vec<Step>,
    pub shop: Vec<Offer>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Daily {
    pub base: u32,
    pub per_day: u32,
    pub most_days: u32,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct QuestGroup {
    pub quests: Vec<Quest>,
}

/// Coins for reaching a goal, once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Step {
    pub goal: Goal,
    pub reward: u32,
}

crate::word_enum! {
    /// Something that a newcomer is led to do for the first time.
    pub enum Goal { Round, Partner, Tame, Companion, Shop, League, Duel, Party }
}

/// Coins for doing a deed `goal` times in a day.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Quest {
    pub deed: Deed,
    pub goal: u32,
    pub reward: u32,
}

crate::word_enum! {
    /// Something that a quest counts.
    pub enum Deed { WinRound, Kill, Cast, Tame, BeatBoss, UseItem, Duel, WinDuel, WinBattle }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Offer {
    pub ware: Ware,
    pub price: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ware {
    Item(Key<Item>),
    Gear(Gear),
}

impl Economy {
    pub fn get() -> &'static Self {
        static ECONOMY: LazyLock<Economy> = LazyLock::new(|| {
            toml::from_str(include_str!("../../content/economy.toml"))
                .unwrap_or_else(|error| panic!("the economy is malformed: {error}"))
        });
        &ECONOMY
    }
}
