//! Why data cannot be exported, erased or imported.

use crate::api::{Language, Line, Span};
use crate::content::{Key, Move};
use crate::rules::adventure::levels::level_at;
use crate::text::Flaw;
use crate::view::file::Damage;
use crate::view::refusal::General;
use crate::view::{Persona, Refusal, creature, say};

#[derive(Clone, Debug, PartialEq)]
pub enum Refused {
    NothingStored,
    OnlyId(super::Kept),
    /// The question was about a player that the caller no longer is.
    Outdated,
    /// The caller was erased while their request was on its way.
    Erased,
    TerminalOnly,
    Unreadable(Damage),
    OtherVersion(u32),
    NoPlayer,
    Breach(Box<Breach>),
    WouldReplace {
        who: Persona,
        exp: u64,
        creatures: u32,
    },
}

/// A rule that a file breaks, and where.
#[derive(Clone, Debug, PartialEq)]
pub struct Breach {
    /// A path from the file's `player`, such as `creatures[3].name`.
    place: String,
    rule: Rule,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Rule {
    Text(&'static str, Flaw),
    Creature(creature::Refused),
    OutOfRange {
        given: i128,
        least: i128,
        most: i128,
    },
    InSeconds,
    TooMany {
        has: usize,
        most: usize,
    },
    Repeated,
    Nameless,
    /// It is not its species' signature, which is this, or it has no species.
    Signature(Option<Key<Move>>),
    Untamed,
    WrongSlot,
    NotBase64,
    BadgeOutOfTurn,
    /// This many teams are active.
    Active(usize),
    NoSuchMember(u32),
    InTwoPlaces(u32),
    OnErrand(u32),
    NotInBestiary,
    /// It is no guardian, or the bestiary does not have it as tamed.
    NotEarned,
    NotBoons,
    NotLocal,
}

impl Breach {
    pub fn new(place: &str, rule: Rule) -> Self {
        Self { place: place.to_owned(), rule }
    }

    /// The same, seen from one level further out.
    #[must_use]
    pub fn inside(self, outer: &str) -> Self {
        let dot = if self.place.is_empty() { "" } else { "." };
        Self { place: format!("{outer}{dot}{}", self.place), ..self }
    }
}

impl From<Breach> for Refused {
    fn from(breach: Breach) -> Self {
        Self::Breach(Box::new(breach))
    }
}

impl Refusal for Refused {
    fn reason(&self, language: Language) -> Line {
        match self {
            Self::NothingStored => say!(language, "data-nothing"),
            Self::OnlyId(kept) => Line::join(kept.reasons(language), " "),
            Self::Outdated => say!(language, "data-outdated"),
            Self::Erased => say!(language, "data-just-erased"),
            Self::TerminalOnly => say!(language, "import-terminal-only"),
            Self::Unreadable(damage) => {
                say!(language, "import-unreadable", reason = damage.reason(language))
            }
            Self::OtherVersion(version) => say!(language, "import-version", version = *version),
            Self::NoPlayer => say!(language, "import-no-player"),
            Self::Breach(breach) => say!(
                language,
                "import-breach",
                place = Span::Strong(breach.place.clone()),
                reason = breach.rule.reason(language)
            ),
            Self::WouldReplace { who, exp, creatures } => say!(
                language,
                "import-would-replace",
                player = who.name(),
                level = level_at(*exp),
                creatures = *creatures
            ),
        }
    }
}

impl Rule {
    pub fn reason(&self, language: Language) -> Line {
        match *self {
            Self::Text(field, flaw) => General::Text(field, flaw).reason(language),
            Self::Creature(ref rule) => rule.reason(language),
            Self::InSeconds => say!(language, "import-rule-seconds"),
            Self::OutOfRange { given, least, most } => say!(
                language,
                "import-rule-range",
                given = given.to_string(),
                least = least.to_string(),
                most = most.to_string()
            ),
            Self::TooMany { has, most } => {
                say!(language, "import-rule-many", has = has, most = most)
            }
            Self::NotLocal => say!(language, "import-rule-local"),
            Self::Repeated => say!(language, "import-rule-repeated"),
            Self::Nameless => say!(language, "import-rule-nameless"),
            Self::Signature(Some(own)) => {
                say!(language, "import-rule-signature", signature = own.as_str().to_owned())
            }
            Self::Signature(None) => say!(language, "import-rule-no-signature"),
            Self::Untamed => say!(language, "import-rule-untamed"),
            Self::WrongSlot => say!(language, "import-rule-slot"),
            Self::NotBase64 => say!(language, "import-rule-base64"),
            Self::BadgeOutOfTurn => say!(language, "import-rule-badge"),
            Self::Active(active) => say!(language, "import-rule-active", active = active),
            Self::NoSuchMember(number) => say!(language, "import-rule-member", number = number),
            Self::InTwoPlaces(number) => say!(language, "import-rule-twice", number = number),
            Self::OnErrand(number) => say!(language, "import-rule-errand", number = number),
            Self::NotInBestiary => say!(language, "import-rule-unseen"),
            Self::NotEarned => say!(language, "import-rule-guardian"),
            Self::NotBoons => say!(language, "import-rule-boons"),
        }
    }
}
