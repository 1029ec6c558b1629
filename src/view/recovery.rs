//! A battle that is set aside, and its return.

use super::{Refusal, say};
use crate::api::{BattleId, Button, Card, Language, Line, Press, Tone};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refused {
    /// This version cannot read it.
    SetAside(BattleId),
    /// A later battle has one of its players, or is its channel's party.
    Taken(BattleId),
    Over,
}

impl Refusal for Refused {
    fn reason(&self, language: Language) -> Line {
        match self {
            Self::SetAside(_) => say!(language, "aside-kept"),
            Self::Taken(_) => say!(language, "aside-taken"),
            Self::Over => say!(language, "aside-over"),
        }
    }

    fn ways_out(&self, language: Language) -> Vec<Button> {
        match *self {
            Self::SetAside(battle) | Self::Taken(battle) => {
                vec![Button::new(say!(language, "aside-play-on"), Press::BringBack(battle))]
            }
            Self::Over => Vec::new(),
        }
    }
}

pub fn brought_back(language: Language) -> Card {
    Card::note(Tone::Info, say!(language, "aside-back"))
}
