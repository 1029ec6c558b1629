//! What a companion does besides its hit.

use serde::Deserialize;

use super::Effect;
use crate::content::key::table;

/// The effect that follows a companion's hit. Only its species gives it.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Talent {
    key: String,
    pub emoji: String,
    pub effect: Effect,
    /// The effect's amount at the lowest rank of bond, and at the highest.
    pub amount: (u32, u32),
    /// The hit that comes with it, in percent of a usual one.
    pub power: u32,
}

table!(Talent, "talent", "talents.toml");
