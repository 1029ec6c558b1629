//! The moves of trainer battles.
