//! The controls of `/home`, and of the screens that only it leads to.

use serde::{Deserialize, Serialize};

use super::CreatureId;
use crate::content::{Key, Leader, Species};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Press {
    Open,
    /// The ways to go on an adventure.
    Adventures,
    /// Sets whether the presser's solo runs are private.
    Private(bool),
    /// The ways to fight with creatures.
    Fights,
    /// The species that the presser may choose a partner from.
    Partners,
    Choose(Key<Species>),
    Show(Prize),
    Share(Prize),
}

/// Something won that has a picture of its own.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Prize {
    Joined(CreatureId),
    Evolved(CreatureId),
    Badge(Key<Leader>),
}
