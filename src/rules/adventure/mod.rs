//! An adventure: a party of heroes against round after round of wild creatures.
//!
//! A [`Run`] takes a [`Choice`] and answers with [`Event`]s, and its [`Round`] answers what a board
//! asks. What outlives the run (EXP, bag, coins, gear, creatures, bond) is not kept here: it comes
//! in as [`Hero`]es, and its changes go out as events. `docs/rules/adventure.md` has the formulas.

mod ahead;
mod aim;
mod boons;
mod choice;
mod companion;
mod damage;
mod effects;
mod encounter;
mod event;
mod fighter;
mod foe;
mod foe_turn;
mod forecast;
mod fork;
mod hero;
mod ideas;
pub mod levels;
pub(crate) mod limits;
mod local;
mod outing;
mod path;
mod plan;
mod resume;
mod rewards;
mod round;
mod run;
mod terms;
#[cfg(test)]
mod tests;
mod trail;
mod turn;
mod unlocks;

pub use boons::Boons;
pub use choice::{Choice, Illegal, Seat, Who};
pub use companion::{Companion, CreatureId, Place};
pub use event::{Action, Event};
pub use fighter::Fighter;
pub use foe::{Foe, Rank};
pub use forecast::{Outlook, Threat};
pub use hero::{Hero, HeroState, Kit};
pub use ideas::Idea;
pub use local::{Local, LocalId};
pub use outing::Sighting;
pub use path::{Path, Way};
pub use rewards::Spoils;
pub use round::{Round, State};
pub use run::{Phase, Run, Save, Setup};
pub use terms::{BadTier, Terms, Tier};
pub use trail::{Mark, Record, Trail};
pub use unlocks::{Opened, Unlock};

/// `percent` of `amount`, to the nearest whole number.
fn share(amount: u32, percent: u32) -> u32 {
    narrow((u64::from(amount) * u64::from(percent) + 50) / 100)
}

/// `amount` times every one of `percents`, rounded once.
fn scaled<const N: usize>(amount: u32, percents: [u32; N]) -> u32 {
    const ONE: u64 = 10_000;
    let times = |sum: u64, percent| sum.saturating_mul(u64::from(percent)) / 100;
    narrow((percents.into_iter().fold(u64::from(amount) * ONE, times) + ONE / 2) / ONE)
}

/// `part` in percent of `whole`, rounded down.
fn percent_of(part: u32, whole: u32) -> u32 {
    narrow(100 * u64::from(part) / u64::from(whole.max(1)))
}

fn narrow(wide: u64) -> u32 {
    u32::try_from(wide).unwrap_or(u32::MAX)
}

/// A snapshot is written on every move, so it leaves out what has its default value.
fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
