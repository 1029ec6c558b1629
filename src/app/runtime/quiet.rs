//! What has lately been said aloud, so that it cannot be repeated to pester or to flood a channel.

use std::collections::VecDeque;
use std::sync::Mutex;
use std::time::Duration;

use crate::api::Timestamp;
use crate::sync::lock;

/// The same thing is said at most once in this time.
pub const QUIET: Duration = Duration::from_secs(5 * 60);
/// Past this many, the oldest are forgotten early.
const MOST: usize = 4096;

/// The oldest first.
pub struct Lately<T>(Mutex<VecDeque<(Timestamp, T)>>);

impl<T: PartialEq> Lately<T> {
    pub fn new() -> Self {
        Self(Mutex::default())
    }

    /// Takes note of something to be said, unless it is too soon. Returns whether it may be.
    pub fn admit(&self, said: T, now: Timestamp) -> bool {
        let mut recent = lock(&self.0);
        // One from after `now` was made before the clock was put back.
        recent.retain(|&(at, _)| at <= now && now < at + QUIET);
        if recent.iter().any(|(_, earlier)| *earlier == said) {
            return false;
        }
        if recent.len() == MOST {
            recent.pop_front();
        }
        recent.push_back((now, said));
        true
    }
}
