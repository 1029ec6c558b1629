//! Why a fight cannot be found or told.

use crate::api::{Language, Line};
use crate::rules::rating::record::REPLAY_DAYS;
use crate::view::refusal::echo;
use crate::view::{Persona, Refusal, say};

#[derive(Clone, Debug, PartialEq)]
pub enum Refused {
    PlaybackRunning,
    NoSuchFight,
    Expired,
    /// A player or a creature that a search named is gone.
    StaleSearch,
    /// The player has no one creature that answers to what was typed.
    NotTheirs(Persona, String),
}

impl Refusal for Refused {
    fn reason(&self, language: Language) -> Line {
        match self {
            Self::PlaybackRunning => say!(language, "records-still-telling"),
            Self::NoSuchFight => say!(language, "records-no-fight"),
            Self::Expired => say!(language, "records-expired", days = REPLAY_DAYS),
            Self::StaleSearch => say!(language, "history-stale"),
            Self::NotTheirs(owner, typed) => {
                say!(language, "history-not-theirs", owner = owner.name(), typed = echo(typed))
            }
        }
    }
}
