//! Buttons that lead from one part of the game into another.

use super::say;
use crate::api::{Button, Language, Press, arena, creature, home, trainer};
pub use crate::view::help::start_button as adventure;

pub fn creatures(language: Language) -> Button {
    Button::new(say!(language, "next-creatures"), creature::Press::List).emoji("🐾")
}

pub fn duel(language: Language) -> Button {
    Button::new(say!(language, "next-duel"), arena::Press::Team(None)).emoji("🏟️")
}

pub fn solo_duel(language: Language) -> Button {
    Button::new(say!(language, "duel-solo-button"), arena::Press::Solo(None))
}

pub fn team_duel(language: Language) -> Button {
    Button::new(say!(language, "duel-team-button"), arena::Press::Team(None))
}

pub fn league(language: Language) -> Button {
    Button::new(say!(language, "next-league"), trainer::Press::League).emoji("🏅")
}

pub fn home(language: Language) -> Button {
    Button::new(say!(language, "home-button"), home::Press::Open)
}

/// Returns to the screen that this one was reached from.
pub fn back(language: Language, screen: impl Into<Press>) -> Button {
    Button::new(say!(language, "back-button"), screen)
}

pub fn share(language: Language, press: impl Into<Press>) -> Button {
    Button::new(say!(language, "board-share"), press)
}
