//! The screens of `/admin`.

pub mod battles;
pub mod belongings;
pub mod players;
mod refusal;
pub mod seasons;
pub mod server;

use super::marked;
use crate::api::{Card, Line, Tone};
pub use refusal::Refused;

/// Says that something was done.
fn done(line: Line) -> Card {
    Card::note(Tone::Info, marked("✅", line))
}
