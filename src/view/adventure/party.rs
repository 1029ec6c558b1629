//! The short notes and questions around a hero who keeps a party waiting.

use super::Run;
use crate::api::adventure::Press;
use crate::api::{self, Button, ButtonStyle, Call, Card, Language, Line, Tone};
use crate::rules::adventure::Seat;
use crate::view::{Persona, say};

/// At a fork several heroes may be away, and each is dropped singly.
pub fn ask_to_drop(run: Run, seats: &[Seat]) -> Card {
    let language = run.language;
    let drop = |&seat: &Seat| {
        let label = match seats {
            [_] => say!(language, "board-drop"),
            _ => say!(language, "board-drop") + " · " + run.alias(seat),
        };
        Button::new(label, Press::Drop(run.id, run.session.prompt(), seat))
            .style(ButtonStyle::Danger)
    };
    let cancel = Button::new(say!(language, "cancel"), api::Press::Cancel);
    Card::note(Tone::Warning, say!(language, "drop-question", hero = run.aliases(seats)))
        .buttons(seats.iter().map(drop).chain([cancel]))
}

pub fn dropped(run: Run, seat: Seat) -> Card {
    Card::note(Tone::Info, say!(run.language, "drop-done", hero = run.alias(seat)))
}

pub fn your_turn(run: Run, seats: &[Seat]) -> Call {
    let heroes = Vec::from_iter(seats.iter().filter_map(|&seat| run.persona(seat)));
    let names = Line::join(heroes.iter().map(|hero| hero.mention()), ", ");
    let line = say!(run.language, "party-ping", heroes = names, count = heroes.len());
    Call { users: heroes.iter().map(|hero| hero.user).collect(), line }
}

/// For a hero whose move could no longer be made when their turn came.
pub fn choose_again(language: Language, hero: &Persona, reason: Line) -> Call {
    hero.call(say!(language, "party-ping-again", hero = hero.mention(), reason = reason))
}
