//! An adventure under way, solo or in a party.

mod facts;
mod state;
mod steps;

pub use state::{Adventure, undo_point};
