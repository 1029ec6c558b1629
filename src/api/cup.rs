//! The commands and controls of `/cup`.

use serde::{Deserialize, Serialize};

use super::{BattleId, PlanId, Timestamp};
pub use crate::rules::cup::Format;

#[derive(Clone, Debug, PartialEq, clap::Subcommand)]
pub enum Command {
    Create { name: String, format: Option<Format>, starts: Option<String>, prize: Option<i64> },
    Show { cup: Option<String> },
    Cancel { cup: Option<String> },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Press {
    /// A page of the server's cups.
    List(u32),
    /// A cup's private card.
    Show(BattleId),
    /// A page of its entrants, or of its matches.
    Details(BattleId, u32),
    Act(BattleId, Act, Source),
    AskCancel(BattleId),
    Cancel(BattleId),
    Plan(PlanId, Step),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Act {
    Join,
    Leave,
    Play,
    /// Starts it or fights its round now, if just this many rounds have begun.
    Hurry(u8),
}

/// The message that has a control.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Source {
    Board,
    Card,
}

/// A step in planning a cup.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Step {
    Format(Format),
    /// It starts this many minutes after it is created.
    In(u32),
    /// The time that was typed is this many minutes ahead of UTC.
    Zone(i16),
    Prize(u32),
    Create,
}

/// A cup that is about to be created. It is stored, so its names never change.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    pub name: String,
    pub format: Format,
    pub start: Start,
    pub prize: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Start {
    /// So many minutes after it is created.
    In(u32),
    At(Timestamp),
    /// As it was typed, in a zone that is not known yet.
    Local(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lookup {
    Cups,
}
