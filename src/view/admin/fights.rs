//! A finished fight, as a moderator sees it.

use super::done;
use crate::api::admin::Press;
use crate::api::{Card, Language, Line, Span, Suggestion};
use crate::rules::Side;
use crate::view::records::{Fight, signed};
use crate::view::{question, say, word};

/// Who fought on a side, marked if they won, and what it did to their rating.
pub(super) fn side(language: Language, fight: &Fight, side: Side) -> Line {
    let (corner, mark) = (&fight.corners[side], if fight.winner == Some(side) { "🏆" } else { "" });
    let change = corner.rated.map(|it| format!(" {}", signed(it.change))).unwrap_or_default();
    Line::from(mark) + corner.who.name(language) + change
}

fn sides(language: Language, fight: &Fight) -> Line {
    Line::join(Side::BOTH.map(|it| side(language, fight, it)), " – ")
}

pub(super) fn line(language: Language, fight: &Fight) -> Line {
    Line::from(format!("#{} ", fight.id.0))
        + sides(language, fight)
        + " · "
        + Span::Relative(fight.ended_at)
}

pub(super) fn kind(language: Language, fight: &Fight) -> Line {
    word(language, "history-kind", fight.kind.word()).into()
}

pub fn suggestion(language: Language, fight: &Fight) -> Suggestion {
    Suggestion::described(
        format!("#{}", fight.id.0),
        sides(language, fight) + " · " + kind(language, fight),
    )
}

pub fn ask(language: Language, fight: &Fight) -> Card {
    question(
        language,
        say!(language, "admin-void-question"),
        say!(language, "admin-void"),
        Press::Void(fight.id),
    )
    .line(kind(language, fight))
    .line(line(language, fight))
}

pub fn voided(language: Language, fight: &Fight, coins: u64, is_this_seasons: bool) -> Card {
    done(say!(
        language,
        if is_this_seasons { "admin-voided" } else { "admin-voided-old" },
        coins = coins
    ))
    .line(line(language, fight))
}
