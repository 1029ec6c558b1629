//! A stand-in for Discord on loopback, and a [`World`] that runs the real bot against it.
//!
//! ```ignore
//! let world = World::start().await;
//! let ada = world.player("Ada");
//! ada.run("start").with("mode", "solo").await;
//! ada.sees("it is your turn").await;
//! assert!(ada.press("Log").await.private);
//! ```
//!
//! It refuses what Discord refuses. Whatever the bot does that Discord forbids is also noted as a
//! problem, and a world that is dropped with one fails its test.

// A library to the tests and the benchmark that include it: each uses a part.
#![allow(dead_code, unused_imports)]

mod bot;
mod channel;
mod command;
mod fault;
mod gateway;
mod interaction;
mod limits;
mod markdown;
mod message;
mod model;
mod player;
mod rate;
mod rest;
mod server;
mod state;
#[cfg(test)]
mod tests;
mod world;

pub use bot::{Exit, Launch};
pub use channel::{Channel, Write};
pub use command::Argument;
pub use fault::Fault;
pub use interaction::Reply;
pub use message::{Control, Message};
pub use model::{APPLICATION, File, Id, Role, TOKEN, USUAL};
pub use player::{Pending, Player};
pub use serenity::all::Permissions;
pub use state::Traffic;
pub use world::{Setup, World};
