//! The commands and controls about a player, and the manual.

use super::CreatureId;
use serde::{Deserialize, Serialize};

use super::{Language, Person, PlayerId};

#[derive(Clone, Debug, PartialEq, clap::Subcommand)]
pub enum Command {
    Profile { player: Option<Person> },
    Settings { alias: Option<String>, motto: Option<String>, language: Option<Preference> },
    Help { topic: Option<Topic> },
    About,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Press {
    /// Opens the manual in a card of its own.
    Help(Topic),
    /// Turns the manual to another page.
    HelpPage(Topic),
    /// A later page of a topic that takes several.
    HelpAt(Topic, u32),
    About,
    /// The profile of this player, or the presser's.
    Profile(Option<PlayerId>),
    ShareProfile,
    Settings,
    Language(Preference),
    AskToReport(Reported),
    Report(Reported),
}

/// What is brought to the moderators.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reported {
    Player(PlayerId),
    Creature(CreatureId),
}

crate::word_enum! {
    /// A player's choice of language.
    #[derive(clap::ValueEnum)]
    pub enum Preference {
        #[value(alias = "en")]
        English,
        #[value(aliases = ["es", "español", "espanol"])]
        Spanish,
        #[value(aliases = ["ca", "català", "catala"])]
        Catalan,
        /// Whatever their Discord or terminal is set to.
        #[value(alias = "auto")]
        Automatic,
    }
}

impl Preference {
    pub fn language(self) -> Option<Language> {
        match self {
            Self::English => Some(Language::En),
            Self::Spanish => Some(Language::Es),
            Self::Catalan => Some(Language::Ca),
            Self::Automatic => None,
        }
    }
}

crate::word_enum! {
    /// A page of the manual.
    #[derive(Default, clap::ValueEnum)]
    pub enum Topic {
        #[default] Basics, Adventure, Runs, Companions, Party, Trail, Saves, Creatures, Teams,
        Arena, Battles, Cups, Together, Progress, Profile
    }
}
