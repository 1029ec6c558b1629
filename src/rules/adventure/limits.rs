//! Bounds on what a hero keeps between runs, which every save and every import is held to.

/// How many saves a player has.
pub const SLOTS: u8 = 3;
// Each is far more than anyone can earn, and far less than would overflow.
pub const MOST_EXP: u64 = 1_000_000_000_000;
pub const MOST_ROUNDS: u32 = 10_000;
