//! What a player is told, unasked, of what has happened since they last looked.

use super::{daily_button, pictured};
use crate::api::{Card, Language, Line, Span, Tone};
use crate::content::economy::Step;
use crate::content::{Habitat, Key, Species};
use crate::rules::economy::Streak;
use crate::rules::look::Look;
use crate::view::companions::errands::{back_line, leads_line};
use crate::view::companions::{self, errands_button, evolutions_due_line};
use crate::view::creature::list_button;
use crate::view::{fit, home, marked, name, next, say, words};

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
        .buttons([next::home(language).primary()])
}

pub fn errands_over(language: Language, back: &[Look]) -> Option<Card> {
    Some(Card::note(Tone::Victory, back_line(language, back)?).buttons([errands_button(language)]))
}

/// A guardian has been won, and waits until there is room for it.
pub fn guardian_owed(language: Language, species: Key<Species>) -> Card {
    let line =
        say!(language, "news-guardian-owed", species = Span::Strong(name(language, species)));
    pictured(Card::note(Tone::Victory, marked(&species.emoji, line)), language, species, false)
        .buttons([list_button(language)])
}

/// The quests and goals that have paid, and the goal that is `next`.
pub fn earned(language: Language, earned: Vec<Line>, next: Option<Step>) -> Card {
    let next = next.map(|step| marked("👉", home::goal(language, step)));
    Card { tone: Tone::Victory, ..Card::default() }
        .lines(earned)
        .lines(next)
        .buttons([next::home(language)])
}

/// Tells what was `earned` at the top of another card, if that suits it. Returns whether it did.
pub fn add_earned(card: &mut Card, earned: &[Line]) -> bool {
    let suits = !card.public
        && !matches!(card.tone, Tone::Refusal | Tone::Warning)
        && card.file.is_none()
        && card.room() >= earned.iter().map(fit::lines).sum();
    if suits {
        card.body.splice(..0, earned.iter().cloned());
    }
    suits
}
