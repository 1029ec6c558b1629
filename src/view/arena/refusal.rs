//! Why a duel cannot begin.

use crate::api::{Button, Language, Line, Span};
use crate::rules::arena::SMALLEST_TEAM;
use crate::rules::look::Look;
use crate::rules::team::SIZE;
use crate::text::ShownName;
use crate::view::{Refusal, next, say};

#[derive(Clone, Debug, PartialEq)]
pub enum Refused {
    /// A control names a creature or a team that is gone, or is another player's.
    NotYours,
    NobodyReady,
    /// The player with this alias has too few creatures that are ready.
    FriendUnready(ShownName),
    /// They have no line-up that has fought, and so none that may be shown.
    FriendUnseen(ShownName),
    /// These are not ready.
    Resting(Vec<Look>),
    TooFew {
        team: String,
        size: usize,
    },
}

impl Refusal for Refused {
    fn reason(&self, language: Language) -> Line {
        match self {
            Self::NotYours => say!(language, "duel-not-yours"),
            Self::NobodyReady => say!(language, "duel-nobody-ready"),
            Self::FriendUnseen(alias) => {
                say!(language, "duel-friend-unseen", player = Span::from(alias))
            }
            Self::FriendUnready(alias) => {
                say!(language, "duel-friend-unready", name = Span::from(alias))
            }
            Self::Resting(looks) => {
                let names = Line::join(looks.iter().map(|look| look.name(language)), ", ");
                say!(language, "duel-resting", names = names, count = looks.len())
            }
            Self::TooFew { team, size } => {
                let (team, least, most) = (Span::Name(team.clone()), SMALLEST_TEAM, SIZE);
                say!(
                    language,
                    "duel-too-few",
                    team = team,
                    size = *size,
                    least = least,
                    most = most
                )
            }
        }
    }

    fn ways_out(&self, language: Language) -> Vec<Button> {
        vec![match self {
            Self::TooFew { .. } | Self::FriendUnready(_) => next::solo_duel(language),
            _ => next::creatures(language),
        }]
    }
}
