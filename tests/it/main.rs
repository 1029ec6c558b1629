//! End-to-end tests: the real binary, against a stand-in for Discord.

mod adventure;
mod arena;
mod commands;
mod faults;
mod host;
mod hosting;
mod keeping;
mod moderation;
mod party;
mod play;
mod refused;
mod restart;
mod screens;
mod standin;
mod startup;
mod suggestions;
mod terminal;
mod trail;
mod trainer;
