//! Spells, items, wild creatures and the numbers that tune an adventure.

mod actions;
mod items;
pub mod tuning;
mod wild;

pub use actions::{Attack, Spell, SpellEffect, cure};
pub use items::{Bag, Item, ItemEffect, bag_limit, snare, starting_bag};
pub use wild::{Build, Wild};
