//! Saying no: what was wrong, and what to do instead.

use super::say;
use crate::api::{Button, Card, Language, Line, Span, Tone};
use crate::rules::look::Name;
use crate::text::{self, Flaw, ShownName};

/// How many of the things that fit a refusal names.
const NAMED: usize = 5;

/// A reason to do nothing. Each feature has its own, and every one becomes a private card.
pub trait Refusal: Send + 'static {
    /// The cause and the cure.
    fn reason(&self, language: Language) -> Line;

    /// Buttons that lead somewhere useful.
    fn ways_out(&self, _language: Language) -> Vec<Button> {
        Vec::new()
    }

    fn card(&self, language: Language) -> Card {
        Card::note(Tone::Refusal, self.reason(language)).buttons(self.ways_out(language))
    }
}

/// The same card was posted in this channel a moment ago.
pub struct SharedAlready;

impl Refusal for SharedAlready {
    fn reason(&self, language: Language) -> Line {
        say!(language, "refused-shared-already")
    }
}

/// What a player typed, short and harmless enough to be said back to them.
pub fn echo(typed: &str) -> Span {
    let typed = text::without_isolates(typed);
    Span::Name(text::shorten(typed.trim().replace(text::is_control, " "), 40))
}

/// Says that what was typed fits more than one thing, and names the first few.
pub fn several(language: Language, names: impl Iterator<Item = impl Into<Line>>) -> Line {
    say!(language, "refused-several", names = Line::join(names.take(NAMED), ", "))
}

/// What was typed means several things in full, so typing more of it would not help.
#[derive(Clone, Debug, PartialEq)]
pub struct Ambiguous {
    pub typed: String,
    pub meanings: Vec<Meaning>,
}

/// One thing that may have been meant.
#[derive(Clone, Debug, PartialEq)]
pub struct Meaning {
    pub name: Name,
    /// What to type for this one and no other.
    pub reference: String,
}

impl Refusal for Ambiguous {
    fn reason(&self, language: Language) -> Line {
        let meaning = |Meaning { name, reference }: &Meaning| {
            let reference = Span::Strong(reference.clone());
            say!(language, "refused-meaning", reference = reference, name = name.span(language))
        };
        let meanings = Line::join(self.meanings.iter().take(NAMED).map(meaning), ", ");
        say!(language, "refused-ambiguous", typed = echo(&self.typed), meanings = meanings)
    }
}

/// Refusals that belong to no one feature.
#[derive(Clone, Debug, PartialEq)]
pub enum General {
    /// The text for the field with this word cannot be stored.
    Text(&'static str, Flaw),
    NoSuchPlayer(String),
    SeveralPlayers(Vec<ShownName>),
    NeverPlayed(String),
    /// A control names a player who has been erased.
    PlayerGone,
    /// The answer was deferred, after which Discord opens no form.
    FormTooLate,
    UploadTooLarge {
        bytes: u64,
        most: u64,
    },
    UploadUnreachable,
    /// A control that this version cannot read.
    UnknownControl,
    /// A command that this version does not have, or has with other options.
    UnknownCommand,
    OutsideServer,
    TooFast,
    Overloaded,
    /// The battle broke the rules' own invariants, and is gone.
    BattleCancelled,
    /// The machine's fault, before anything was stored.
    Fault,
    FaultAfterChange,
    FaultWithUnknownResult,
}

impl Refusal for General {
    fn reason(&self, language: Language) -> Line {
        match self {
            Self::Text(field, flaw) => flawed(language, field, *flaw),
            Self::NoSuchPlayer(typed) => say!(language, "refused-no-player", typed = echo(typed)),
            Self::SeveralPlayers(aliases) => several(language, aliases.iter().map(Span::from)),
            Self::NeverPlayed(name) => say!(language, "refused-never-played", name = echo(name)),
            Self::UploadTooLarge { bytes, most } => {
                say!(
                    language,
                    "refused-upload-size",
                    has = bytes.div_ceil(1024),
                    most = most / 1024
                )
            }
            Self::PlayerGone => say!(language, "refused-player-gone"),
            Self::FormTooLate => say!(language, "refused-form-late"),
            Self::UploadUnreachable => say!(language, "refused-upload-unreachable"),
            Self::UnknownControl => say!(language, "refused-unknown-control"),
            Self::UnknownCommand => say!(language, "refused-unknown-command"),
            Self::OutsideServer => say!(language, "refused-outside-server"),
            Self::TooFast => say!(language, "refused-too-fast"),
            Self::Overloaded => say!(language, "refused-overloaded"),
            Self::BattleCancelled => say!(language, "battle-cancelled"),
            Self::Fault => say!(language, "fault"),
            Self::FaultAfterChange => say!(language, "fault-after-change"),
            Self::FaultWithUnknownResult => say!(language, "fault-unknown-result"),
        }
    }
}

fn flawed(language: Language, field: &str, flaw: Flaw) -> Line {
    let field = super::word(language, "text-field", field);
    match flaw {
        Flaw::Length { has, allowed } => say!(
            language,
            "refused-text-length",
            field = field,
            has = has,
            least = allowed.least,
            most = allowed.most
        ),
        Flaw::Control => say!(language, "refused-text-control", field = field),
        Flaw::Dense => say!(language, "refused-text-dense", field = field),
    }
}
