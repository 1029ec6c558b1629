//! Turns a command or a press into a reply, whichever front end it came from.
//!
//! The files here admit a request and route it. Below them are five layers, each of which imports
//! only from those after it: `features`, `player_data`, `battles`, `shared` and `runtime`.

mod admission;
mod battles;
mod features;
mod handle;
mod host;
mod jobs;
mod player_data;
#[cfg(test)]
mod rigs;
mod routes;
mod runtime;
mod shared;
mod sign_in;
mod upkeep;

pub use handle::App;
pub use runtime::options::{BEAT, Options};
pub(crate) use sign_in::Newcomer;
