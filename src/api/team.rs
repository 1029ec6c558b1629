//! The commands and controls of `/team`.

use serde::{Deserialize, Serialize};

use super::{CreatureId, TeamId};

#[derive(Clone, Debug, PartialEq, clap::Subcommand)]
pub enum Command {
    Create {
        name: String,
        #[command(flatten)]
        members: Box<Members>,
    },
    Show {
        team: Option<String>,
    },
    List,
    Add {
        creature: String,
        team: Option<String>,
        position: Option<i64>,
    },
    Remove {
        creature: String,
    },
    Rename {
        team: String,
        name: String,
    },
    Use {
        team: String,
    },
    Delete {
        team: String,
    },
}

/// The creatures that a team begins with.
#[derive(Clone, Debug, Default, PartialEq, clap::Args)]
pub struct Members {
    pub first: Option<String>,
    pub second: Option<String>,
    pub third: Option<String>,
    pub fourth: Option<String>,
    pub fifth: Option<String>,
    pub sixth: Option<String>,
}

impl Members {
    /// Those that were given, in order.
    pub fn given(self) -> impl Iterator<Item = String> {
        let Self { first, second, third, fourth, fifth, sixth } = self;
        [first, second, third, fourth, fifth, sixth].into_iter().flatten()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Press {
    /// Opens the list as a new card.
    List,
    /// A page of the list.
    ListPage(u32),
    /// Opens the active team, or the list if there is none.
    Active,
    /// A control for the presser's own team with this id.
    Own(TeamId, Control),
}

/// The numbers are creatures' ids, but for a page's.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Control {
    /// Its card, in place of another.
    Open,
    /// Its line-up to change, with this page of the creatures that can be added.
    Reserves(u32),
    Use,
    Add(CreatureId),
    /// Puts the first creature in the place of the second.
    Swap(CreatureId, CreatureId),
    /// Moves a member to the front.
    Lead(CreatureId),
    Remove(CreatureId),
    /// Makes every member ready.
    Ready,
    AskDelete,
    Delete,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lookup {
    Own,
    /// The caller's creatures that are in a team.
    Members,
}
