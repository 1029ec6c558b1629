//! Why a moderator's command does nothing, and why a banned player's does not either.

use std::ops::RangeInclusive;

use super::belongings::Owned;
use crate::api::{Card, Language, Line, Span, Tone};
use crate::view::refusal::echo;
use crate::view::{Persona, Refusal, say};

/// How many near misses a refusal lists.
const ALIKE: usize = 8;

#[derive(Clone, Debug, PartialEq)]
pub enum Refused {
    /// The caller is.
    Banned,
    NotModerator,
    /// The terminal was started without a moderator's rights.
    NeedsFlag,
    RoleNeedsManager,
    Bot,
    AlreadyPlays(Persona),
    NothingToChange,
    OutOfRange {
        option: &'static str,
        given: i64,
        range: RangeInclusive<u64>,
    },
    BanYourself,
    IsBanned(Span),
    NotBanned(Span),
    /// A control names something that was deleted, or is another server's.
    Gone,
    /// What was typed, and what it might mean.
    WhichCreature(String, Vec<Owned>),
    WhichTeam(String, Vec<Owned>),
    /// What was typed is the code of the first of these, and the name of the others.
    CodeOrName(String, Vec<Owned>),
    NoBattle,
    SeasonOver(u32),
    NoSeason {
        ended: usize,
    },
}

impl Refusal for Refused {
    fn reason(&self, language: Language) -> Line {
        match self {
            Self::Banned => say!(language, "admin-you-are-banned"),
            Self::NotModerator => say!(language, "admin-not-moderator"),
            Self::NeedsFlag => say!(language, "admin-needs-flag"),
            Self::RoleNeedsManager => say!(language, "admin-role-needs-manager"),
            Self::Bot => say!(language, "admin-bot"),
            Self::AlreadyPlays(who) => say!(language, "admin-already-plays", player = who.name()),
            Self::NothingToChange => say!(language, "admin-nothing-to-change"),
            Self::OutOfRange { option, given, range } => say!(
                language,
                "admin-out-of-range",
                option = *option,
                given = given.to_string(),
                least = range.start().to_string(),
                most = range.end().to_string()
            ),
            Self::BanYourself => say!(language, "admin-ban-yourself"),
            Self::IsBanned(who) => say!(language, "admin-is-banned", player = who.clone()),
            Self::NotBanned(who) => say!(language, "admin-not-banned", player = who.clone()),
            Self::Gone => say!(language, "admin-gone"),
            Self::WhichCreature(_, alike) | Self::WhichTeam(_, alike) if !alike.is_empty() => {
                say!(language, "admin-which")
            }
            Self::WhichCreature(typed, _) => {
                say!(language, "admin-no-creature", typed = echo(typed))
            }
            Self::WhichTeam(typed, _) => say!(language, "admin-no-team", typed = echo(typed)),
            Self::CodeOrName(typed, _) => say!(language, "admin-code-or-name", typed = echo(typed)),
            Self::NoBattle => say!(language, "admin-no-battle"),
            Self::SeasonOver(season) => say!(language, "admin-season-over", season = *season),
            Self::NoSeason { ended } => say!(language, "admin-no-season", ended = *ended),
        }
    }

    fn card(&self, language: Language) -> Card {
        let alike = match self {
            Self::WhichCreature(_, alike)
            | Self::WhichTeam(_, alike)
            | Self::CodeOrName(_, alike) => alike.as_slice(),
            _ => &[],
        };
        Card::note(Tone::Refusal, self.reason(language))
            .lines(alike.iter().take(ALIKE).map(|it| it.line(language)))
    }
}
