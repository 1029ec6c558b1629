//! Wildclash, a battle game for Discord and the terminal.
//!
//! Rules turn a choice into events, the app turns a command into a card, and a front end only
//! translates. `docs/architecture.md` is the map.

mod allowance;
pub mod api;
pub mod app;
pub mod cli;
pub mod clock;
mod config;
pub mod content;
mod deadline;
mod discord;
mod logging;
mod metrics;
pub mod picture;
pub mod rules;
mod session;
pub mod simulate;
pub mod store;
mod sync;
mod terminal;
pub mod text;
mod view;

/// Property tests try the same cases on every run.
#[cfg(test)]
fn seeded_cases() -> proptest::test_runner::Config {
    use proptest::test_runner::{Config, RngSeed};
    Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
