//! The commands and controls of the rankings and the history.

use serde::{Deserialize, Serialize};

use super::Person;

#[derive(Clone, Debug, PartialEq, clap::Subcommand)]
pub enum Command {
    Ranking { board: Option<Board>, sort: Option<Sort>, page: Option<i64> },
    History { player: Option<Person>, creature: Option<String>, against: Option<Person> },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Press {
    /// Opens a ranking in a card of its own.
    Ranking(Board),
    RankingPage(Board, Sort, u32),
    /// Opens the history of the player with this id, or the presser's, in a card of its own.
    History(Option<u64>),
    HistoryPage(Search, u32),
}

/// Which fights a history lists, as the ids of a player, their creature and their opponent.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Search(pub u64, pub Option<u64>, pub Option<u64>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lookup {}

crate::word_enum! {
    /// What a ranking ranks.
    #[derive(Default, clap::ValueEnum)]
    pub enum Board { #[default] Players, Creatures, Teams, Trainers, Heroes }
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
