//! What tests drive the whole app with.

mod blank;
pub mod harness;
mod layers;
mod limits;
mod month;
mod moving;
mod releases;
mod steps;
mod storm;
pub mod tour;
