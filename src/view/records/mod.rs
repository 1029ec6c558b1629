//! Finished fights, and the screens that list and rank them.

pub mod history;
pub mod medals;
pub mod ranking;
mod refusal;

use super::{Persona, marked, name, say, word};
use crate::api::{Card, FightId, Language, Line, Span, Timestamp};
use crate::content::Element;
use crate::picture::Portrait;
use crate::rules::look::{Look, Name};
use crate::rules::rating::record::{Kind, RATED_A_DAY, Rated, Score, Stakes, StandIn};
use crate::rules::{Side, Sides};
use crate::text::ShownName;
pub use refusal::Refused;

/// A finished fight, without anything that a banned or an erased player wrote.
#[derive(Clone, Debug)]
pub struct Fight {
    pub id: FightId,
    pub kind: Kind,
    pub stakes: Stakes,
    pub winner: Option<Side>,
    pub ended_at: Timestamp,
    /// It was given up so early that it paid nothing.
    pub cut_short: bool,
    pub corners: Sides<Corner>,
}

/// One side of a finished fight. The default is all that is left of an erased player's.
#[derive(Clone, Debug, Default)]
pub struct Corner {
    pub who: Who,
    pub team: Option<ShownName>,
    pub members: Vec<Member>,
    pub rated: Option<Rated>,
}

#[derive(Clone, Debug, Default)]
pub enum Who {
    Player(Persona),
    StandIn(StandIn),
    /// The computer, with the team of a player who is away.
    Double(Persona),
    #[default]
    Erased,
}

#[derive(Clone, Debug)]
pub struct Member {
    pub look: Look,
    pub portrait: Option<Portrait>,
}

/// One card of a fight that is being told, and the lines that it adds for a front end that scrolls.
#[derive(Clone, Debug)]
pub struct Step {
    pub card: Card,
    pub news: Vec<Line>,
}

impl Fight {
    /// The coins that it paid a side, if it was rated.
    pub fn prize(&self, side: Side) -> Option<u32> {
        (self.winner == Some(side) && !self.cut_short).then(|| self.kind.prize())
    }
}

impl Corner {
    /// The member at an index of the line-up, or a nameless one of `element` if it was erased.
    pub fn member(&self, index: usize, element: Element) -> Member {
        self.members.get(index).cloned().unwrap_or_else(|| {
            let emoji = element.emoji().to_owned();
            Member {
                look: Look { name: Name::Hidden, emoji, element, golden: false },
                portrait: None,
            }
        })
    }
}

impl Who {
    pub fn name(&self, language: Language) -> Span {
        Span::Strong(match self {
            Self::Player(persona) => return persona.name(),
            Self::Double(persona) => {
                return Span::Name(
                    say!(language, "records-double", player = persona.name()).to_string(),
                );
            }
            Self::StandIn(StandIn::House) => say!(language, "records-house").to_string(),
            Self::StandIn(StandIn::Computer(level)) => {
                word(language, "records-computer", level.word())
            }
            Self::StandIn(StandIn::Leader(leader)) => name(language, *leader),
            Self::Erased => say!(language, "someone").to_string(),
        })
    }
}

/// Says that a fight is rated, or why it is friendly.
pub fn stakes(language: Language, stakes: Stakes) -> Line {
    let emoji = if stakes == Stakes::Rated { "🏅" } else { "🤝" };
    marked(emoji, say!(language, &format!("stakes-{}", stakes.word()), most = RATED_A_DAY))
}

/// `Rating 1016 (+16)`.
pub fn rating(language: Language, Rated { after, change }: Rated) -> Line {
    say!(language, "records-rating", rating = after, change = signed(change))
}

pub fn signed(number: i64) -> String {
    match number.signum() {
        1 => format!("+{number}"),
        0 => "±0".to_owned(),
        _ => format!("−{}", number.unsigned_abs()),
    }
}

/// Tells the sides apart, for both may field the same species.
pub fn colour(side: Side) -> &'static str {
    match side {
        Side::Home => "🔵",
        Side::Away => "🔴",
    }
}

/// `3W 1L 0D`.
pub fn short_score(language: Language, Score { wins, losses, draws }: Score) -> Line {
    say!(language, "records-short-score", wins = wins, losses = losses, draws = draws)
}

/// The same as [`stakes`], in fewer words.
pub fn short_stakes(language: Language, stakes: Stakes) -> Line {
    marked(
        if stakes == Stakes::Rated { "🏅" } else { "🤝" },
        word(language, "history-stakes", stakes.word()),
    )
}

/// What a rated fight did for one side: its rating, and the coins for a win.
pub fn spoils(
    name: impl Into<Line>,
    side: Side,
    Rated { after, change }: Rated,
    prize: Option<u32>,
) -> Line {
    let coins = prize.map(|coins| format!(" 🪙\u{a0}+{coins}")).unwrap_or_default();
    marked(colour(side), name) + format!(" {after} ({}){coins}", signed(change))
}
