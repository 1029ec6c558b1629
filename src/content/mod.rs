//! What the game is made of: tables embedded from `content/`, parsed once.

pub mod adventure;
pub mod economy;
mod key;
mod kinds;
pub mod league;
pub mod moves;
pub mod species;
pub mod trainer;
mod world;

pub use key::{Entry, Kept, Key, Placeholder};
pub use kinds::{Ability, Element, Gear, GearSlot, Habitat};
pub use league::Leader;
pub use moves::{Effect, Move};
pub use species::{Evolution, Source, Species};
pub use trainer::Difficulty;
pub use world::{Content, StarterTeam};

/// What stands for content that this version lacks.
const UNKNOWN_EMOJI: &str = "❓";
