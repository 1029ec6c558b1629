//! A player's profile and settings, and the server's players.

use super::adventure::hero::progress;
use super::records::score;
use super::{Page, Persona, marked, say, word};
use crate::api::records::{Leaderboard, Press};
use crate::api::{Button, Card, Language, Line, PlayerId, Span, Timestamp, Tone, adventure};
use crate::rules::adventure::{Fighter, levels};
use crate::rules::rating::record::Score;

/// What anyone may know of a player.
#[derive(Clone, Debug)]
pub struct Profile {
    pub id: PlayerId,
    pub persona: Persona,
    pub registered_at: Timestamp,
    pub exp: u64,
    pub rounds_won: u32,
    pub rounds_lost: u32,
    pub best_run: u32,
    pub duels: Score,
    pub trainer: Score,
    pub trainer_rating: i64,
}

pub fn profile(language: Language, profile: &Profile) -> Card {
    let Profile { persona, registered_at, exp, rounds_won, rounds_lost, best_run, .. } = profile;
    let (date, ago) = (Span::Date(*registered_at), Span::Relative(*registered_at));
    Card::new(Tone::Info, persona.name())
        .line(persona.motto(language))
        .line(say!(language, "profile-registered", date = date, ago = ago))
        .field(
            marked("🧭", say!(language, "profile-hero", level = levels::level_at(*exp))),
            [
                progress(language, *exp),
                say!(language, "profile-rounds", won = *rounds_won, lost = *rounds_lost),
                say!(language, "profile-best-run", rounds = *best_run),
            ],
        )
        .field(marked("⚔️", say!(language, "profile-duels")), [score(language, profile.duels)])
        .field(
            marked("🎓", say!(language, "profile-trainer")),
            [
                score(language, profile.trainer),
                say!(language, "profile-rating", rating = profile.trainer_rating),
            ],
        )
        .buttons([
            Button::new(say!(language, "history-button"), Press::History(Some(profile.id))),
            Button::new(say!(language, "ranking-button"), Press::Ranking(Leaderboard::Players)),
        ])
}

pub fn settings(language: Language, persona: &Persona, own: Option<Language>, saved: bool) -> Card {
    let title = if saved { "settings-saved" } else { "settings-title" };
    let own = word(language, "language", own.map_or("automatic", Language::word));
    Card::new(Tone::Info, say!(language, title))
        .line(say!(language, "settings-alias", alias = persona.name()))
        .line(say!(language, "settings-motto", motto = persona.motto(language)))
        .line(say!(language, "settings-language", language = own))
        .line(Line::default())
        .line(say!(language, "settings-hint"))
}

/// A page of the server's players, each with their hero's EXP.
pub fn list(language: Language, page: Page, players: &[(Persona, u64)]) -> Card {
    let line = |(persona, exp): &(Persona, u64)| {
        let hero = Fighter::hero(levels::level_at(*exp));
        Line::from(persona.name()) + " " + super::adventure::fighters::stats(language, &hero)
    };
    let card =
        Card::new(Tone::Info, say!(language, "players-title")).lines(players.iter().map(line));
    page.turn(language, card, adventure::Press::PlayersPage)
}
