//! How each species behaves in the wild.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use super::{Attack, Item};
use crate::content::key::parse_table;
use crate::content::{Entry, Key, Species};

/// A species as adventurers meet it.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wild {
    pub species: Key<Species>,
    /// The lowest level of a party that meets it.
    pub level: u32,
    /// The lowest tier at which it is met.
    #[serde(default)]
    pub tier: u8,
    /// How many lots it has in its habitat's draw: none for a rare species or a guardian.
    #[serde(default = "one_lot")]
    pub frequency: usize,
    pub build: Build,
    /// How many lots each intent has in its draw.
    pub intents: BTreeMap<Intent, u32>,
    /// Its plain attack, and the one that it smashes with while its MP lasts.
    pub attacks: [Key<Attack>; 2],
    /// The attack that it announces as a boss.
    pub blow: Key<Attack>,
    pub drops: Vec<Key<Item>>,
}

crate::word_enum! {
    /// What a creature will do on its next turn.
    #[derive(Default)]
    pub enum Intent {
        /// A light hit.
        #[default]
        Jab,
        /// A heavy hit.
        Smash,
        /// It takes less damage until its next turn.
        Shell,
        /// A light hit that drains MP.
        Sap,
        /// It heals the most hurt creature.
        Mend,
        /// It makes every creature hit harder.
        Rally,
        /// A golden creature leaves.
        Bolt,
        /// A boss's heavy hit at every hero.
        Blow,
        /// Nothing: its intent was cancelled.
        Dazed,
    }
}

impl Intent {
    /// Its mark on the board.
    pub fn emoji(self) -> &'static str {
        match self {
            Self::Jab => "🗡️",
            Self::Smash => "💥",
            Self::Shell => "🛡️",
            Self::Sap => "🌀",
            Self::Mend => "💚",
            Self::Rally => "📣",
            Self::Bolt => "💨",
            Self::Blow => "☄️",
            Self::Dazed => "💫",
        }
    }

    /// Whether it is a hit at one hero.
    pub fn is_aimed(self) -> bool {
        matches!(self, Self::Jab | Self::Smash | Self::Sap)
    }

    pub fn is_heavy(self) -> bool {
        matches!(self, Self::Smash | Self::Blow)
    }
}

/// How a species trades HP against STR.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Build {
    Even,
    Sturdy,
    Fierce,
}

fn one_lot() -> usize {
    1
}

impl Wild {
    /// `None` for a species that is only won in the league, or evolved.
    pub fn of(species: Key<Species>) -> Option<&'static Self> {
        Self::table().iter().find(|wild| wild.species == species)
    }
}

impl Entry for Wild {
    const KIND: &'static str = "foe";

    fn table() -> &'static [Self] {
        static TABLE: LazyLock<Vec<Wild>> =
            LazyLock::new(|| parse_table(include_str!("../../../content/foes.toml")));
        &TABLE
    }

    fn key(&self) -> &str {
        self.species.as_str()
    }
}
