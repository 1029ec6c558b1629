//! The rules of the game: pure functions, with the dice inside the state.
//!
//! Nothing here knows of async, clocks, SQL, sentences or who plays.

pub mod adventure;
pub mod arena;
pub mod bestiary;
pub mod bond;
pub mod creature;
pub mod cup;
mod dice;
pub mod economy;
pub mod errand;
pub mod look;
pub mod milestone;
pub mod newcomer;
pub mod raid;
pub mod rating;
pub mod season;
mod side;
pub mod sightings;
pub mod team;
pub mod title;
pub mod trainer;

pub use dice::Dice;
pub use side::{Side, Sides};
