//! The screens of `/admin`.

pub mod battles;
pub mod belongings;
pub mod players;
mod refusal;
pub mod seasons;
pub mod server;

use super::creature::Name;
use super::{HIDDEN, marked, name};
use crate::api::{Card, Language, Line, Span, Tone};
pub use refusal::Refused;

/// Says that something was done.
fn done(line: Line) -> Card {
    Card::note(Tone::Info, marked("✅", line))
}

/// What a creature or a team is called.
fn called(language: Language, called: &Name) -> Span {
    match called {
        Name::Species(species) => Span::Strong(name(language, *species)),
        Name::Given(given) => Span::Name(given.clone()),
        Name::Hidden => Span::Strong(HIDDEN.to_owned()),
    }
}
