//! A stand-in for Discord on loopback, and a [`World`] that runs the real bot against it.
//!
//! ```ignore
//! let world = World::start().await;
//! let ada = world.player("Ada");
//! ada.run("start").with("mode", "solo").await;
//! ada.sees("your turn").await;
//! assert!(ada.press("More").await.private);
//! ```
//!
//! It refuses what Discord refuses. Whatever the bot does that Discord forbids is also noted as a
//! problem, and a world that is dropped with one fails its test.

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

pub use bot::Exit;
pub use channel::Channel;
pub use command::Argument;
pub use fault::{Fault, Scope};
pub use message::{Control, Message};
pub use model::{APPLICATION, File, Id, Role, TOKEN, USUAL};
pub use player::Player;
pub use serenity::all::Permissions;
pub use world::{Setup, World};
#[allow(unused_imports, reason = "for the load benchmark")]
pub use {bot::Launch, channel::Write, interaction::Reply, player::Pending, state::Traffic};
