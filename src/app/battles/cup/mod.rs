//! A cup under way. It runs as a battle that keeps nobody busy, and starts the battles of its matches.

mod rounds;
mod state;

pub use state::Cup;
