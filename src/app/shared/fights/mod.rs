//! Finished fights: writing one down, and reading it back.

pub mod reading;
pub mod recording;
