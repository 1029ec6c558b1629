//! An adventure under way, solo or in a party.

mod between;
mod facts;
mod outings;
mod state;
mod steps;

pub use between::undo_point;
pub use state::Adventure;
