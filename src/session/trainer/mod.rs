//! A trainer battle and what leads to it: a challenge, and a draft.

mod battle;
mod challenge;
pub mod clock;
mod computer;
mod draft;
mod pace;
pub mod replay;

pub use battle::{Entry, Session};
pub use challenge::Challenge;
pub use computer::{COMPUTER, Computer};
pub use draft::{Drafting, Lapse, Picked};
pub use pace::{Pace, Tick};
