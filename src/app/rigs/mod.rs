//! What tests drive the whole app with.

pub mod harness;
mod layers;
mod releases;
mod storm;
mod tour;
