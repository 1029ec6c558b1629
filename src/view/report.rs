//! Reporting a profile or a creature to the moderators.

use super::{Refusal, marked, question, say};
use crate::api::player::{Press, Reported};
use crate::api::{Button, Card, Language, Line, Tone};

pub enum Refused {
    Own,
    Gone,
    Already,
    TooMany(u32),
}

pub fn button(language: Language, reported: Reported) -> Button {
    Button::new(say!(language, "report-button"), Press::AskToReport(reported))
}

pub fn ask(language: Language, reported: Reported, words: Line) -> Card {
    question(
        language,
        say!(language, "report-question"),
        say!(language, "report-button"),
        Press::Report(reported),
    )
    .line(words)
}

pub fn sent(language: Language) -> Card {
    Card::note(Tone::Info, marked("✅", say!(language, "report-sent")))
}

impl Refusal for Refused {
    fn reason(&self, language: Language) -> Line {
        match *self {
            Self::Own => say!(language, "report-own"),
            Self::Gone => say!(language, "report-gone"),
            Self::Already => say!(language, "report-already"),
            Self::TooMany(most) => say!(language, "report-too-many", most = most),
        }
    }
}
