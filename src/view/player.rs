//! A player's settings, and the server's players.

use super::{Page, Persona, say, word};
use crate::api::player::{self, Preference};
use crate::api::{
    Button, Card, Form, Language, Line, MenuEntry, PlayerId, Tone, adventure, privacy,
};
use crate::rules::adventure::{Fighter, levels};

pub fn settings(language: Language, persona: &Persona, own: Option<Language>, saved: bool) -> Card {
    let title = if saved { "settings-saved" } else { "settings-title" };
    let speak = |&it: &Preference| {
        let spoken = it.language().map_or("automatic", Language::word);
        MenuEntry::new(word(language, "language", spoken), player::Press::Language(it))
    };
    let own = word(language, "language", own.map_or("automatic", Language::word));
    Card::new(Tone::Info, say!(language, title))
        .line(say!(language, "settings-alias", alias = persona.name()))
        .line(say!(language, "settings-motto", motto = persona.motto(language)))
        .line(say!(language, "settings-language", language = own))
        .buttons([
            Button::new(say!(language, "form-alias"), Form::Alias),
            Button::new(say!(language, "form-motto"), Form::Motto),
        ])
        .menu(say!(language, "settings-language-menu"), Preference::ALL.iter().map(speak))
        .menu(
            say!(language, "settings-data-menu"),
            [
                MenuEntry::new(say!(language, "settings-export"), privacy::Press::Export)
                    .emoji("📦"),
                MenuEntry::new(say!(language, "settings-erase"), privacy::Press::AskToErase)
                    .emoji("🗑️"),
            ],
        )
}

/// A page of the server's players, each with their hero's EXP.
pub fn list(language: Language, page: Page, players: &[(PlayerId, Persona, u64)]) -> Card {
    let line = |(_, persona, exp): &(PlayerId, Persona, u64)| {
        let hero = Fighter::hero(levels::level_at(*exp));
        Line::from(persona.name()) + " " + super::adventure::fighters::stats(language, &hero)
    };
    let open = |(id, persona, _): &(PlayerId, Persona, u64)| {
        MenuEntry::new(persona.name(), player::Press::Profile(Some(*id)))
    };
    let card = Card::new(Tone::Info, say!(language, "players-title"))
        .lines(players.iter().map(line))
        .menu(say!(language, "players-menu"), players.iter().map(open));
    page.turn(language, card, adventure::Press::PlayersPage)
}
