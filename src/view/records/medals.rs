//! The medals that the end of a season gives, and the titles that come with them.

use crate::api::admin::Ladder;
use crate::api::{Button, Card, Language, Line, Tone, player};
use crate::view::{marked, say, word};

/// The most that one notice lists: those of a whole season.
const TOLD: usize = Ladder::ALL.len();

#[derive(Clone, Copy, Debug)]
pub struct Medal {
    pub season: u32,
    pub ladder: Ladder,
    pub place: u32,
    pub coins: u32,
}

/// That of a place counted from 1, if it has one.
pub fn emoji(place: u32) -> Option<&'static str> {
    ["🥇", "🥈", "🥉"].get((place as usize).checked_sub(1)?).copied()
}

impl Medal {
    pub fn emoji(self) -> &'static str {
        emoji(self.place).unwrap_or_default()
    }

    pub fn title(self, language: Language) -> Line {
        say!(language, "medal-title", place = self.place, season = self.season)
    }
}

/// How many of each colour, such as `🥇2 🥉1`.
pub fn tally(medals: &[Medal]) -> Option<Line> {
    let count = |place| {
        let count = medals.iter().filter(|it| it.place == place).count();
        emoji(place).filter(|_| count > 0).map(|emoji| format!("{emoji}{count}"))
    };
    Some(Line::join((1..=3).filter_map(count), " ")).filter(|line| !line.is_empty())
}

pub fn news(language: Language, medals: &[Medal]) -> Option<Card> {
    let line = |medal: &Medal| {
        let ladder = word(language, "ranking-board", medal.ladder.word());
        marked(medal.emoji(), medal.title(language))
            + format!(" · {ladder} · 🪙\u{a0}+{}", medal.coins)
    };
    let profile = Button::new(say!(language, "home-profile"), player::Press::Profile(None));
    let card = Card::new(Tone::Victory, marked("🏆", say!(language, "medal-news")));
    (!medals.is_empty())
        .then(|| card.lines(medals.iter().rev().take(TOLD).rev().map(line)).buttons([profile]))
}
