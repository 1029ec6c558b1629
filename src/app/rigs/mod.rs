//! What tests drive the whole app with.

pub mod harness;
mod layers;
mod limits;
mod month;
mod releases;
mod storm;
pub mod tour;
