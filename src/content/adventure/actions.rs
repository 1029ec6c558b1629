//! What fighters know how to do: attacks and spells.

use serde::Deserialize;

use crate::content::Key;
use crate::content::key::table;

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

table!(Attack, "attack", "attacks.toml");

table!(Spell, "spell", "spells.toml");
