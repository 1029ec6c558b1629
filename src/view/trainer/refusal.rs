//! Why a battle, a challenge or a choice is refused.

use super::league;
use super::outcome::quick_button;
use crate::api::trainer::Press;
use crate::api::{Button, ChannelId, Language, Line, Span};
use crate::content::{Key, Leader};
use crate::rules::trainer::Illegal;
use crate::rules::trainer::draft::BadPick;
use crate::text::ShownName;
use crate::view::{Refusal, name, next, say};

#[derive(Clone, Debug, PartialEq)]
pub enum Refused {
    Yourself,
    Bot,
    /// The opponent is banned, or has been erased.
    Unavailable,
    DifficultyForPerson,
    OpenForPerson,
    RivalTeamForPerson,
    /// A team was named for a format that lends one.
    TeamIsLent,
    DraftOver,
    BadPick(BadPick),
    /// The caller is in a battle already.
    Busy,
    /// The player with this alias is in a battle.
    RivalBusy(ShownName),
    /// The team of the challenger with this alias has a member that is not ready.
    RivalUnready(ShownName),
    ChallengeOver,
    OwnChallenge,
    OthersChallenge,
    Finished,
    Spectator,
    RivalsRow,
    /// The board stays in this channel, where the rival has yet to choose.
    RivalChoosing(ChannelId),
    Stale,
    Illegal(Illegal),
    /// This leader must be beaten first.
    Locked(Key<Leader>),
    /// The caller's hero has this level, which is less than the leader asks for.
    TooGreen {
        leader: Key<Leader>,
        level: u32,
    },
    NoRoom,
    /// A control shows a badge that is somebody else's.
    NoBadge,
}

impl Refusal for Refused {
    fn reason(&self, language: Language) -> Line {
        let named = |key, text: &String| say!(language, key, name = Span::Name(text.clone()));
        match self {
            Self::Yourself => say!(language, "trainer-refused-yourself"),
            Self::Bot => say!(language, "trainer-refused-bot"),
            Self::Unavailable => say!(language, "trainer-refused-unavailable"),
            Self::DifficultyForPerson => say!(language, "trainer-refused-difficulty"),
            Self::OpenForPerson => say!(language, "trainer-refused-open"),
            Self::RivalTeamForPerson => say!(language, "trainer-refused-rival-team"),
            Self::TeamIsLent => say!(language, "trainer-refused-lent"),
            Self::DraftOver => say!(language, "draft-refused-over"),
            Self::BadPick(BadPick::OutOfTurn) => say!(language, "draft-refused-turn"),
            Self::BadPick(BadPick::Taken) => say!(language, "draft-refused-taken"),
            Self::Busy => say!(language, "trainer-refused-busy"),
            Self::RivalBusy(alias) => named("trainer-refused-rival-busy", alias),
            Self::RivalUnready(alias) => named("trainer-refused-rival-unready", alias),
            Self::ChallengeOver => say!(language, "trainer-refused-challenge-over"),
            Self::OwnChallenge => say!(language, "trainer-refused-own-challenge"),
            Self::OthersChallenge => say!(language, "trainer-refused-others-challenge"),
            Self::Finished => say!(language, "trainer-refused-finished"),
            Self::Spectator => say!(language, "trainer-refused-spectator"),
            Self::RivalsRow => say!(language, "trainer-refused-rivals-row"),
            Self::RivalChoosing(channel) => {
                say!(language, "trainer-refused-rival-choosing", channel = Span::Channel(*channel))
            }
            Self::Stale => say!(language, "trainer-refused-stale"),
            Self::Illegal(illegal) => say!(language, illegal_key(*illegal)),
            Self::Locked(first) => {
                say!(language, "league-refused-locked", leader = name(language, *first))
            }
            Self::TooGreen { leader, level } => say!(
                language,
                "league-refused-level",
                leader = name(language, *leader),
                needed = leader.level,
                level = *level
            ),
            Self::NoBadge => say!(language, "league-refused-no-badge"),
            Self::NoRoom => say!(language, "league-refused-no-room"),
        }
    }

    fn ways_out(&self, language: Language) -> Vec<Button> {
        match self {
            Self::Busy | Self::Stale => {
                vec![Button::new(say!(language, "trainer-resume"), Press::Resume)]
            }
            Self::Yourself
            | Self::Bot
            | Self::Unavailable
            | Self::RivalBusy(_)
            | Self::OthersChallenge
            | Self::Spectator => vec![quick_button(language)],
            Self::Locked(first) => vec![league::challenge(language, *first)],
            Self::NoBadge => vec![next::league(language)],
            Self::TooGreen { .. } => vec![next::adventure(language)],
            _ => Vec::new(),
        }
    }
}

fn illegal_key(illegal: Illegal) -> &'static str {
    match illegal {
        Illegal::Over => "trainer-refused-finished",
        Illegal::AlreadyChosen => "trainer-refused-chosen",
        Illegal::NotAwaited => "trainer-refused-not-awaited",
        Illegal::MustSwitch => "trainer-refused-must-switch",
        Illegal::NoSuchMove | Illegal::NoSuchCreature | Illegal::Fainted | Illegal::AlreadyOut => {
            "trainer-refused-not-offered"
        }
    }
}
