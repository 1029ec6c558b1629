//! End-to-end tests: the real binary, against a stand-in for Discord.

mod adventure;
mod arena;
mod commands;
mod faults;
mod gateway;
mod host;
mod hosting;
mod keeping;
mod limits;
mod moderation;
mod party;
mod play;
mod quirks;
mod refused;
mod restart;
mod screens;
mod shards;
mod standin;
mod startup;
mod suggestions;
mod systemd;
mod terminal;
mod trail;
mod trainer;
