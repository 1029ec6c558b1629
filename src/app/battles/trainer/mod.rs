//! A trainer battle under way, between two people or against the computer.

mod computer;
mod setup;
mod state;
mod timers;

pub use setup::{Person, Rival, Setup, start};
pub use state::{Battle, seated};
pub use timers::{start_clock, wake};
