//! What a player is told, unasked, of what has happened since they last looked.

use super::{bestiary_button, daily_button, pictured};
use crate::api::{Card, Language, Span, Tone};
use crate::content::{Habitat, Key, Species};
use crate::rules::economy::Streak;
use crate::rules::look::Look;
use crate::view::companions::errands::{back_line, leads_line};
use crate::view::companions::{self, errands_button, evolutions_due_line};
use crate::view::creature::list_button;
use crate::view::{marked, name, next, say, words};

/// What waits for a player who has been away.
pub struct Waiting {
    /// The streak that a claim today would make.
    pub streak: Option<Streak>,
    pub back_from_errands: Vec<Look>,
    pub ready_to_evolve: Vec<Look>,
    pub leads: Vec<Habitat>,
}

pub fn welcome_back(language: Language, waiting: &Waiting) -> Card {
    let Waiting { streak, back_from_errands, ready_to_evolve, leads } = waiting;
    let daily = streak.map(|it| say!(language, "news-daily", coins = it.pay(), days = it.days));
    let evolves = !ready_to_evolve.is_empty();
    let buttons = [
        Some(next::adventure(language)),
        streak.map(|_| daily_button(language)),
        back_from_errands.first().map(|_| errands_button(language)),
        evolves.then(|| companions::button(language)),
    ];
    Card::new(Tone::Info, marked("👋", say!(language, "news-welcome-back")))
        .lines(daily.map(|line| marked("📅", line)))
        .lines(back_line(language, back_from_errands))
        .lines(evolves.then(|| evolutions_due_line(language, ready_to_evolve)))
        .lines(leads_line(language, leads))
        .buttons(buttons.into_iter().flatten())
}

/// For someone who last played a version without companions.
pub fn new_in_the_game(language: Language) -> Card {
    Card::new(Tone::Info, marked("🎉", say!(language, "news-version-title")))
        .lines(words::paragraph(language, "news-version"))
        .buttons([
            companions::button(language),
            errands_button(language),
            bestiary_button(language),
        ])
}

pub fn errands_over(language: Language, back: &[Look]) -> Option<Card> {
    Some(Card::note(Tone::Victory, back_line(language, back)?).buttons([errands_button(language)]))
}

/// A guardian has joined the player, or is `owed` until there is room for it.
pub fn guardian(language: Language, species: Key<Species>, owed: bool) -> Card {
    let key = if owed { "news-guardian-owed" } else { "news-guardian" };
    let line = say!(language, key, species = Span::Strong(name(language, species)));
    pictured(Card::note(Tone::Victory, marked(&species.emoji, line)), language, species, false)
        .buttons([if owed { list_button(language) } else { companions::button(language) }])
}
