//! Why a moderator's command does nothing, and why a banned player's does not either.

use crate::api::{ChannelId, Closed, Timestamp};
use crate::rules::rating::record::Stakes;
use crate::view::records::short_stakes;
use crate::view::word;
use std::ops::RangeInclusive;

use super::belongings::Owned;
use crate::api::{Card, Language, Line, Span, Tone};
use crate::view::refusal::echo;
use crate::view::{Persona, Refusal, say};

/// How many near misses a refusal lists.
const ALIKE: usize = 8;

#[derive(Clone, Debug, PartialEq)]
pub enum Refused {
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
    NoFight,
    NotRated(Stakes),
    NothingToGrant,
    /// This player has that many already.
    NoRoom(Persona, usize),
    OwnerDeleted,
    FileGone,
    Closed(ChannelId, Closed),
    /// Discord did not say whether a channel takes messages.
    Untried,
    SeasonOver(u32),
    Archiving(u32),
    NoSeason {
        ended: usize,
    },
}

impl Refusal for Refused {
    fn reason(&self, language: Language) -> Line {
        match self {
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
            Self::NoFight => say!(language, "admin-no-fight"),
            Self::NotRated(stakes) => {
                say!(language, "admin-not-rated", why = short_stakes(language, *stakes))
            }
            Self::NothingToGrant => say!(language, "admin-nothing-to-grant"),
            Self::NoRoom(who, most) => {
                say!(language, "admin-no-room", player = who.name(), most = *most)
            }
            Self::OwnerDeleted => say!(language, "admin-owner-deleted"),
            Self::FileGone => say!(language, "admin-file-gone"),
            Self::Closed(channel, why) => say!(
                language,
                "admin-closed",
                channel = Span::Channel(*channel),
                why = word(language, "closed", why.word())
            ),
            Self::Untried => say!(language, "admin-untried"),
            Self::NoBattle => say!(language, "admin-no-battle"),
            Self::Archiving(season) => say!(language, "admin-season-archiving", season = *season),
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

/// A ban's terms. As a refusal, it is the caller's.
#[derive(Clone, Debug)]
pub struct Banned {
    pub until: Option<Timestamp>,
    pub reason: Option<String>,
}

impl Banned {
    pub fn terms(&self, language: Language) -> impl Iterator<Item = Line> + use<> {
        let until = self.until.map(|it| say!(language, "admin-ban-until", when = Span::Moment(it)));
        until.into_iter().chain(
            self.reason
                .clone()
                .map(|it| say!(language, "admin-ban-reason", reason = Span::Quote(it))),
        )
    }
}

impl Refusal for Banned {
    fn reason(&self, language: Language) -> Line {
        say!(language, "admin-you-are-banned")
    }

    fn card(&self, language: Language) -> Card {
        Card::note(Tone::Refusal, self.reason(language)).lines(self.terms(language))
    }
}
