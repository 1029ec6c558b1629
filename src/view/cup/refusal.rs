//! Why a cup cannot be created, joined or played.

use super::cards::list_button;
use crate::api::{BattleId, Button, Language, Line, Span, Timestamp};
use crate::rules::cup::SIZE;
use crate::session::cup::LONGEST_WAIT;
use crate::view::refusal::echo;
use crate::view::{Refusal, say};

#[derive(Clone, Debug, PartialEq)]
pub enum Refused {
    ModeratorsOnly,
    PrizeNeedsModerator,
    Prize {
        most: u32,
    },
    When(Unclear),
    Past(Timestamp),
    TooFar(Timestamp),
    NameTaken,
    TooMany {
        most: u32,
    },
    OneEach,
    PlanGone,
    NoSuchCup(String),
    Several(Vec<BattleId>),
    NoneRunning,
    Over,
    NotHost,
    Entered,
    NotEntered,
    Begun,
    Full,
    /// Only this many have joined.
    TooFew(usize),
    MovedOn,
    NoMatch,
    /// The caller waits for their rival, until this deadline.
    ReadyAlready(Timestamp),
}

/// Why a time that was typed is not taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unclear {
    Unreadable,
    /// It is a number, which could be a length of time or an hour.
    NoUnit,
    /// It has no time of day, or one that could be before noon or after.
    NoHour,
    /// A date with slashes is read one way in some countries, and the other way in others.
    DayOrMonth,
    /// It could be a time of day or a length of time, as "20h" could.
    HourOrLength,
}

impl Refusal for Refused {
    fn reason(&self, language: Language) -> Line {
        match *self {
            Self::ModeratorsOnly => say!(language, "cup-refused-moderators"),
            Self::PrizeNeedsModerator => say!(language, "cup-refused-prize-right"),
            Self::When(Unclear::Unreadable) => say!(language, "cup-refused-unreadable"),
            Self::When(Unclear::NoUnit) => say!(language, "cup-refused-no-unit"),
            Self::When(Unclear::NoHour) => say!(language, "cup-refused-no-hour"),
            Self::When(Unclear::HourOrLength) => say!(language, "cup-refused-hour-or-length"),
            Self::When(Unclear::DayOrMonth) => say!(language, "cup-refused-day-or-month"),
            Self::NameTaken => say!(language, "cup-refused-name"),
            Self::OneEach => say!(language, "cup-refused-one-each"),
            Self::PlanGone => say!(language, "cup-refused-plan"),
            Self::NoneRunning => say!(language, "cup-refused-none"),
            Self::Over => say!(language, "cup-refused-over"),
            Self::NotHost => say!(language, "cup-refused-host"),
            Self::Entered => say!(language, "cup-refused-entered"),
            Self::NotEntered => say!(language, "cup-refused-not-entered"),
            Self::Begun => say!(language, "cup-refused-begun"),
            Self::MovedOn => say!(language, "cup-refused-moved-on"),
            Self::NoMatch => say!(language, "cup-refused-no-match"),

            Self::Prize { most } => say!(language, "cup-refused-prize", most = most),
            Self::Past(at) => say!(language, "cup-refused-past", time = Span::Moment(at)),
            Self::TooFar(at) => say!(
                language,
                "cup-refused-far",
                time = Span::Moment(at),
                days = LONGEST_WAIT.as_secs() / 86_400
            ),
            Self::TooMany { most } => say!(language, "cup-refused-many", most = most),
            Self::NoSuchCup(ref typed) => {
                say!(language, "cup-refused-unknown", typed = echo(typed))
            }
            Self::Several(ref alike) => {
                let numbers = Line::join(alike.iter().map(|id| format!("#{}", id.0)), ", ");
                say!(language, "cup-refused-several", numbers = numbers)
            }
            Self::Full => say!(language, "cup-refused-full", most = *SIZE.end()),
            Self::TooFew(count) => {
                say!(language, "cup-refused-few", count = count, least = *SIZE.start())
            }
            Self::ReadyAlready(until) => {
                say!(language, "cup-refused-ready", when = Span::Relative(until))
            }
        }
    }

    fn ways_out(&self, language: Language) -> Vec<Button> {
        match self {
            Self::When(_) | Self::Past(_) | Self::TooFar(_) | Self::Prize { .. } => Vec::new(),
            _ => vec![list_button(language)],
        }
    }
}
