//! What several features need: players, their belongings and records, and the request itself.

pub mod backlog;
pub mod badges;
pub mod channel;
mod closing;
pub mod creatures;
pub mod cups;
pub mod doubles;
pub mod duels;
pub mod failure;
pub mod fights;
pub mod json_file;
pub mod locals;
pub mod log;
pub mod outcomes;
pub mod own_teams;
pub mod people;
pub mod prizes;
pub mod profiles;
pub mod progress;
pub mod raids;
pub mod registration;
pub mod request;
pub mod seasons;
pub mod wares;

pub use failure::{Failure, Outcome};
pub use profiles::persona;
pub use request::{PlayerRequest, Request};
