//! The commands and controls of trainer battles and the league.

use serde::{Deserialize, Serialize};

use super::FightId;

#[derive(Clone, Debug, PartialEq, clap::Subcommand)]
pub enum Command {}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Press {
    /// Does what `/battle` does with no options, for whoever presses it.
    Quick,
    /// Opens the league.
    League,
    /// Tells a finished trainer battle again.
    Replay(FightId),
}
