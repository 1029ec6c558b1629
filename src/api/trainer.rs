//! The commands and controls of trainer battles and the league.

use super::TeamId;
use serde::{Deserialize, Serialize};

use super::{BattleId, FightId, Person, PlaybackId, PlayerId};
pub use crate::content::Difficulty;
use crate::content::{Key, Leader};
use crate::rules::Side;
use crate::rules::trainer::Choice;
pub use crate::rules::trainer::Format;

#[derive(Clone, Debug, PartialEq, clap::Subcommand)]
pub enum Command {
    Battle(Battle),
    League,
}

#[derive(Clone, Debug, Default, PartialEq, clap::Args)]
pub struct Battle {
    pub opponent: Option<Person>,
    pub team: Option<String>,
    pub difficulty: Option<Difficulty>,
    pub format: Option<Format>,
    /// One of the caller's own teams, for the computer.
    pub rival_team: Option<String>,
    pub open: Option<bool>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Press {
    /// Does what `/battle` does with no options, for whoever presses it.
    Quick,
    /// The same at this difficulty.
    Computer(Difficulty),
    /// A page of the players whom the presser could challenge.
    Rivals(u32),
    Challenge(PlayerId),
    /// Every way to begin a battle of this format, with a page of the players to challenge.
    Lobby(Format, u32),
    /// Begins one of them.
    Begin(Format, Opponent),
    /// The friendlies: a page of the players who can be fought while away, and the presser's teams.
    Friendlies(u32),
    /// Battles the computer, which plays this player's team.
    Double(PlayerId),
    /// Battles the computer, which plays this team of the presser's.
    Spar(TeamId),
    /// Picks this place of a draft's pool.
    Pick(BattleId, u8),
    /// A page of a draft's pool in full.
    Pool(BattleId, u32),
    /// Brings the presser's battle to this channel.
    Resume,
    Accept(BattleId),
    /// Ends a challenge, on behalf of either of its two.
    Decline(BattleId),
    /// A control of one side's rows, made when the board showed this prompt number.
    Choose(BattleId, u32, Side, Choice),
    /// The same control on a private card, for a trainer whose board is in another channel.
    Afar(BattleId, u32, Side, Choice),
    Flee(BattleId),
    /// The answer "yes" to fleeing.
    Surrender(BattleId),
    /// What a board has no room for.
    More(BattleId),
    Teams(BattleId),
    /// A page of the teams and rules, in place of another card.
    TeamsPage(BattleId, u32),
    Log(BattleId),
    /// A page of the log, in place of another.
    LogPage(BattleId, u32),
    Rematch(FightId),
    /// Tells a finished trainer battle again.
    Replay(FightId),
    /// Skips to the end of the replay with this number.
    Result(FightId, PlaybackId),
    /// Opens the league.
    League,
    Leader(Key<Leader>),
    /// Shows the team that a leader would field against the presser.
    Scout(Key<Leader>),
    /// Takes the prizes that had no room when they were won.
    Claim,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Opponent {
    Computer(Difficulty),
    Player(PlayerId),
    /// Whoever accepts first.
    Anyone,
}
