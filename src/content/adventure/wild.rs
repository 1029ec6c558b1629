//! How each species behaves in the wild.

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
    /// How many lots it has in its habitat's draw.
    #[serde(default = "one_lot")]
    pub frequency: usize,
    pub build: Build,
    pub attacks: Vec<Key<Attack>>,
    /// The attack that it announces as a boss.
    pub blow: Key<Attack>,
    pub drops: Vec<Key<Item>>,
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
    /// `None` for a species that is only won.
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
