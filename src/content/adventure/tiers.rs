//! Rules that hold for a whole run: those of its tier, and the daily trail's twist.

use serde::Deserialize;

use super::{Boon, Modifier};
use crate::content::Key;
use crate::content::key::table;

/// A rule that holds from a tier on.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hardship {
    key: String,
    pub tier: u8,
    pub modifier: Modifier,
}

/// What makes one week's daily trails unlike another's.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Twist {
    key: String,
    pub emoji: String,
    pub modifiers: Vec<Modifier>,
    /// What the hero begins with.
    #[serde(default)]
    pub boons: Vec<Key<Boon>>,
}

table!(Hardship, "hardship", "hardships.toml");

table!(Twist, "twist", "twists.toml");
