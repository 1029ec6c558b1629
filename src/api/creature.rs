//! Creature.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, clap::Subcommand)]
pub enum Command {}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Press {
    /// Opens the list as a new card.
    List,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lookup {
    Own,
}
