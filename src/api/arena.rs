//! The commands and controls of the arena.

use super::{Person, PlayerId};
use serde::{Deserialize, Serialize};

use super::{CreatureId, FightId, PlaybackId, TeamId};

#[derive(Clone, Debug, PartialEq, clap::Subcommand)]
pub enum Command {
    #[command(subcommand)]
    Duel(Duel),
}

/// Who is sent into the arena.
#[derive(Clone, Debug, PartialEq, clap::Subcommand)]
pub enum Duel {
    Solo { creature: Option<String>, against: Option<Person> },
    Team { team: Option<String>, against: Option<Person> },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Press {
    /// Sends in the creature with this id, or the obvious one.
    Solo(Option<CreatureId>),
    /// Sends in the team with this id, or the active one.
    Team(Option<TeamId>),
    /// A friendly against this player, with the obvious creature or the active team.
    SoloAgainst(PlayerId),
    TeamAgainst(PlayerId),
    /// Another duel of this one's kind, with whoever fought it for the presser.
    Again(FightId),
    /// Skips to the end of the show with this number.
    Result(FightId, PlaybackId),
    Replay(FightId),
    /// Skips to the end of the replay with this number.
    ReplayResult(FightId, PlaybackId),
}

impl From<Duel> for super::Command {
    fn from(duel: Duel) -> Self {
        Command::Duel(duel).into()
    }
}
