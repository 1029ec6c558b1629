//! Companions, evolution and errands.

use serde::{Deserialize, Serialize};

use super::{CreatureId, Timestamp};
use crate::content::{Habitat, Key, Species};
use crate::rules::adventure;

#[derive(Clone, Debug, PartialEq, clap::Subcommand)]
pub enum Command {
    Companions { first: Option<String>, second: Option<String>, third: Option<String> },
    Errands { creature: Option<String>, habitat: Option<Habitat>, hours: Option<i64> },
}

/// Places are counted from 0, and pages from 1.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Press {
    /// Opens the companions as a new card.
    Open,
    /// The same in place of another card, with this page of the creatures that may evolve.
    Page(u32),
    /// A page of the creatures that could take this place.
    Place(u8, u32),
    Choose(u8, CreatureId),
    /// Leaves every place to the rules.
    Reset,
    /// Shows the forms that a creature may take.
    Forms(CreatureId),
    Evolve(CreatureId, Key<Species>),
    /// Opens the errands as a new card.
    Errands,
    /// The same in place of another card, with this page of the creatures that could be sent.
    ErrandsPage(u32),
    /// Asks how long a creature is to be away: in this habitat, or else the obvious one.
    Plan(CreatureId, Option<Habitat>),
    /// Sends a creature for this many hours.
    Send(CreatureId, Habitat, u32),
    AskRecall(CreatureId),
    /// Calls a creature back from the errand that it began at this time.
    Recall(CreatureId, Timestamp),
}

impl From<CreatureId> for adventure::CreatureId {
    fn from(id: CreatureId) -> Self {
        Self(id.0.cast_signed())
    }
}

impl From<adventure::CreatureId> for CreatureId {
    fn from(id: adventure::CreatureId) -> Self {
        Self(id.0.cast_unsigned())
    }
}
