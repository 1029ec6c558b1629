//! The screens of `/admin`.

pub mod battles;
pub mod belongings;
pub mod bins;
pub mod fights;
pub mod players;
mod refusal;
pub mod seasons;
pub mod server;
pub mod setup;
pub mod sheet;
pub mod species;

use super::marked;
use crate::api::{Card, Line, Tone};
pub use refusal::{Banned, Refused};

/// Says that something was done.
fn done(line: Line) -> Card {
    Card::note(Tone::Info, marked("✅", line))
}
