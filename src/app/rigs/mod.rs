//! What tests drive the whole app with.

pub mod harness;
mod layers;
mod limits;
mod month;
mod moving;
mod releases;
mod steps;
mod storm;
pub mod tour;
