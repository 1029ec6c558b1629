//! One round of an adventure: a party of heroes against wild creatures.
//!
//! A [`Round`] takes a [`Choice`] and answers with [`Event`]s. What outlives the round (EXP, bag,
//! coins, gear, tamed creatures) is not kept here: it comes in as [`Hero`]es, and its changes go
//! out as events. `docs/rules/adventure.md` has the formulas.

mod aim;
mod choice;
mod encounter;
mod event;
mod fighter;
mod foe;
mod hero;
pub mod levels;
pub(crate) mod limits;
mod plan;
mod rewards;
mod round;
#[cfg(test)]
mod tests;
mod turn;

pub use choice::{Choice, Illegal, Seat, Who};
pub use event::{Action, Event};
pub use fighter::Fighter;
pub use foe::{Foe, Rank};
pub use hero::{Hero, HeroState};
pub use rewards::Spoils;
pub use round::{Round, State};

/// `percent` of `amount`, to the nearest whole number.
fn share(amount: u32, percent: u32) -> u32 {
    narrow((u64::from(amount) * u64::from(percent) + 50) / 100)
}

fn narrow(wide: u64) -> u32 {
    u32::try_from(wide).unwrap_or(u32::MAX)
}
