//! Players' creatures: naming, finding, listing, editing and releasing them, and where they are.

pub mod collection;
pub mod companions;
pub mod editing;
pub mod errands;
pub mod finding;
pub mod listing;
pub mod names;
pub mod releasing;

pub use collection::{brief, has_room, public_brief};
pub use finding::Which;
pub use names::look;
