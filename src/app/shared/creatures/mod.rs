//! Players' creatures: naming, finding, listing and editing them.

pub mod collection;
pub mod editing;
pub mod finding;
pub mod listing;
pub mod names;

pub use collection::{brief, has_room};
pub use finding::Which;
pub use names::look;
