//! One battle with its seats, prompt number and deadline.
//!
//! A session is what a snapshot holds. It names seats, never people, and is told the time.

pub mod adventure;
pub mod trainer;

use std::time::Duration;

use crate::clock::Timestamp;

/// What every kind of session can say of itself.
pub trait Timed {
    /// When it must be woken if nobody acts, given how long a creature or the computer takes.
    fn due(&self, beat: Duration) -> Option<Timestamp>;

    /// Pulls back every time that shows the clock to have been ahead of `now`, so that no wait
    /// lasts longer than it should.
    fn pull_back_to(&mut self, now: Timestamp);
}
