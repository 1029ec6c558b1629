//! A trainer battle under way, or the draft before it, between two people or against the computer.

mod computer;
mod draft;
pub mod fitness;
mod roster;
mod seating;
mod setup;
mod state;
mod timers;

pub use draft::Draft;
pub use roster::Person;
pub use seating::seated;
pub use setup::{Rival, Setup, start};
pub use state::Battle;
pub use timers::{start_clock, wake, wake_draft};
