//! Fights.
