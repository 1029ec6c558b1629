//! Who has lately been mentioned for whose challenge, so that challenging cannot be used to pester.

use std::collections::VecDeque;
use std::sync::Mutex;
use std::time::Duration;

use crate::api::{PlayerId, Timestamp, UserId};
use crate::sync::lock;

/// One challenger has one person mentioned at most once in this time.
pub const QUIET: Duration = Duration::from_secs(5 * 60);
/// Past this many, the oldest are forgotten early.
const MOST: usize = 4096;

/// The oldest first.
#[derive(Default)]
pub struct Mentions(Mutex<VecDeque<(Timestamp, (PlayerId, UserId))>>);

impl Mentions {
    /// Takes note of a mention, unless it is too soon for one. Returns whether it may be made.
    pub fn admit(&self, challenger: PlayerId, invitee: UserId, now: Timestamp) -> bool {
        let mut recent = lock(&self.0);
        // One from after `now` was made before the clock was put back.
        recent.retain(|&(at, _)| at <= now && now < at + QUIET);
        if recent.iter().any(|&(_, pair)| pair == (challenger, invitee)) {
            return false;
        }
        if recent.len() == MOST {
            recent.pop_front();
        }
        recent.push_back((now, (challenger, invitee)));
        true
    }
}
