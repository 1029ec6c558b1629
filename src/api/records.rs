//! The commands and controls of the rankings and the history.

use serde::{Deserialize, Serialize};

use super::{CreatureId, Person, PlayerId};

#[derive(Clone, Debug, PartialEq, clap::Subcommand)]
pub enum Command {
    Ranking {
        board: Option<Leaderboard>,
        sort: Option<Sort>,
        page: Option<i64>,
    },
    History {
        player: Option<Person>,
        creature: Option<String>,
        against: Option<Person>,
        against_creature: Option<String>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Press {
    /// Opens a ranking in a card of its own.
    Ranking(Leaderboard),
    RankingPage(Leaderboard, Sort, u32),
    /// Shows the same to the whole channel.
    ShareRanking(Leaderboard, Sort, u32),
    /// Opens the history of the player with this id, or the presser's, in a card of its own.
    History(Option<PlayerId>),
    HistoryPage(Search, u32),
}

/// Which fights a history lists, as the ids of a player, their creature, their opponent and an
/// opposing creature.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Search(
    pub PlayerId,
    pub Option<CreatureId>,
    pub Option<PlayerId>,
    #[serde(default)] pub Option<CreatureId>,
);

crate::word_enum! {
    /// What a ranking ranks.
    #[derive(Default, clap::ValueEnum)]
    pub enum Leaderboard { #[default] Players, Creatures, Teams, Trainers, Heroes, Daily }
}

crate::word_enum! {
    /// What a ranking goes by.
    #[derive(Default, clap::ValueEnum)]
    pub enum Sort {
        /// The board's own measure.
        #[default]
        Rating,
        Wins,
    }
}
