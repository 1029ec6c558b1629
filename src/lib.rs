//! Wildclash, a battle game for Discord and the terminal.
//!
//! Rules turn a choice into events, the app turns a command into a card, and a front end only
//! translates. `docs/architecture.md` is the map.

pub mod content;
pub mod picture;
pub mod rules;
pub mod simulate;
pub mod text;
