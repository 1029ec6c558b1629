//! Forms: the only places where a control leads to typing.

use serde::{Deserialize, Serialize};

use super::{CreatureId, Line, TeamId};

/// What a form asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Form {
    Alias,
    Motto,
    /// The name of a creature to design.
    NewCreature,
    CreatureName(CreatureId),
    Race(CreatureId),
    /// Part of a name to search the server's creatures for.
    Search,
    NewTeam,
    TeamName(TeamId),
    NewCup,
}

/// A form as it is shown: one line of text to fill in.
#[derive(Clone, Debug, PartialEq)]
pub struct Input {
    pub form: Form,
    pub title: Line,
    pub label: Line,
    /// What the field begins with.
    pub value: Option<String>,
}
