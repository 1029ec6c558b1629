//! The short notes and questions around a hero who keeps a party waiting.

use super::Run;
use crate::api::adventure::Press;
use crate::api::{Card, Language, Line, Tone};
use crate::rules::adventure::Seat;
use crate::view::{Persona, question, say};

pub fn ask_to_drop(run: Run, seat: Seat) -> Card {
    let language = run.language;
    let line = say!(language, "drop-question", hero = run.alias(seat));
    question(
        language,
        line,
        say!(language, "board-drop"),
        Press::Drop(run.id, run.session.prompt(), seat),
    )
}

pub fn dropped(run: Run, seat: Seat) -> Card {
    Card::note(Tone::Info, say!(run.language, "drop-done", hero = run.alias(seat)))
}

pub fn your_turn(language: Language, hero: &Persona) -> Line {
    say!(language, "party-ping", hero = hero.mention())
}
