//! What fighters know how to do: attacks and spells.

use std::sync::LazyLock;

use serde::Deserialize;

use crate::content::key::parse_table;
use crate::content::{Entry, Key};

/// A blow of a hero or a wild creature.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Attack {
    key: String,
    /// ATK: the percentage of the attacker's STR that it carries.
    pub power: u32,
    /// The cost at level 1.
    pub mp: u32,
}

/// Magic that a hero learns by levelling.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Spell {
    key: String,
    pub emoji: String,
    /// The level at which it is learned.
    pub level: u32,
    /// The cost at level 1. It grows as MP does: what a hero pays is `Fighter::cost_of`.
    pub mp: u32,
    pub effect: SpellEffect,
    /// Nominal damage or healing, in percent of the caster's maximum HP.
    pub power: u32,
}

/// What a spell does, and to whom.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum SpellEffect {
    Heal,
    HealAll,
    Strike,
    StrikeAll,
}

/// The healing spell that every hero knows.
pub fn cure() -> Key<Spell> {
    "cure".parse().expect("the spell table holds Cure")
}

impl Entry for Attack {
    const KIND: &'static str = "attack";

    fn table() -> &'static [Self] {
        static TABLE: LazyLock<Vec<Attack>> =
            LazyLock::new(|| parse_table(include_str!("../../../content/attacks.toml")));
        &TABLE
    }

    fn key(&self) -> &str {
        &self.key
    }
}

impl Entry for Spell {
    const KIND: &'static str = "spell";

    fn table() -> &'static [Self] {
        static TABLE: LazyLock<Vec<Spell>> =
            LazyLock::new(|| parse_table(include_str!("../../../content/spells.toml")));
        &TABLE
    }

    fn key(&self) -> &str {
        &self.key
    }
}
