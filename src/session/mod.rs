//! One battle with its seats, prompt number and deadline.
//!
//! A session is what a snapshot holds. It names seats, never people, and is told the time.

pub mod adventure;
pub mod cup;
pub mod ending;
pub mod fight_log;
pub mod trade;
pub mod trainer;

use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::clock::Timestamp;

crate::word_enum! {
    /// A player is in one battle of each kind at most. A challenge counts only for its challenger,
    /// and becomes a draft or a trainer battle when it is accepted. A draft counts as a trainer
    /// battle, a trade only for whoever opened it, and a cup for nobody.
    pub enum Kind { Solo, Party, Trail, Challenge, Draft, Trainer, Cup, Raid, Sighting, Trade }
}

/// What every kind of session can say of itself.
pub trait Snapshot: Serialize + DeserializeOwned + Send + Sync {
    /// Raised for a change that an older version would misread. That version then sets the battle
    /// aside. Earlier formats must go on deserialising.
    const FORMAT: u32;

    fn kind(&self) -> Kind;

    /// When it must be woken if nobody acts, given how long a creature or the computer takes.
    fn due(&self, beat: Duration) -> Option<Timestamp>;

    /// Pulls back every time that shows the clock to have been ahead of `now`, so that no wait
    /// lasts longer than it should.
    fn pull_back_to(&mut self, now: Timestamp);
}

impl Kind {
    /// Whether its state is an [`adventure::Session`].
    pub fn is_adventure(self) -> bool {
        match self {
            Self::Solo | Self::Party | Self::Trail | Self::Raid | Self::Sighting => true,
            Self::Challenge | Self::Draft | Self::Trainer | Self::Cup | Self::Trade => false,
        }
    }
}
