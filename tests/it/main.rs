//! End-to-end tests: the real binary, against a stand-in for Discord.

mod standin;
mod startup;
