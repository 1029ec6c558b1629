//! A bound on requests in flight. Each needs a connection of its own, so without one a backlog
//! opens a thousand, and their handshakes take the time that would have cleared it.

use tokio::sync::{Semaphore, SemaphorePermit};

/// Carries 1,000 requests a second if Discord takes 250 ms over each, and stays well within the
/// 1,024 open files that a service usually gets.
pub const LANES: usize = 256;
/// Edits that Discord is slow to take must not keep an interaction's first response waiting.
const KEPT_FOR_ANSWERS: usize = 64;
/// A request keeps its place while it waits out a 429, and a global one stops every channel at once.
const MOST_FOR_CHANNELS: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Haste {
    /// An interaction's first response.
    Answer,
    /// Anything else that goes through an interaction's token.
    Token,
    /// Through a channel, under the global rate limit.
    Channel,
}

pub struct Lanes {
    all: Semaphore,
    slow: Semaphore,
    channels: Semaphore,
}

/// Holds one request's place until it is dropped.
pub struct Lane<'a> {
    _permits: [Option<SemaphorePermit<'a>>; 3],
}

impl Lanes {
    pub fn new() -> Self {
        Self {
            all: Semaphore::new(LANES),
            slow: Semaphore::new(LANES - KEPT_FOR_ANSWERS),
            channels: Semaphore::new(MOST_FOR_CHANNELS),
        }
    }

    pub async fn enter(&self, haste: Haste) -> Lane<'_> {
        // Acquiring fails only once a semaphore is closed, and these never are.
        let channel = match haste {
            Haste::Answer | Haste::Token => None,
            Haste::Channel => self.channels.acquire().await.ok(),
        };
        let slow = match haste {
            Haste::Answer => None,
            Haste::Token | Haste::Channel => self.slow.acquire().await.ok(),
        };
        Lane { _permits: [channel, slow, self.all.acquire().await.ok()] }
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    fn fill(lanes: &Lanes, haste: Haste) -> Vec<Lane<'_>> {
        (0..=LANES).map_while(|_| lanes.enter(haste).now_or_never()).collect()
    }

    #[test]
    fn stalled_edits_leave_room_for_answers() {
        let lanes = Lanes::new();

        let edits = fill(&lanes, Haste::Token);
        let answers = fill(&lanes, Haste::Answer);

        assert_eq!((edits.len(), answers.len()), (192, 64));
    }

    #[test]
    fn stalled_channels_leave_room_for_tokens_and_answers() {
        let lanes = Lanes::new();

        let channels = fill(&lanes, Haste::Channel);
        let tokens = fill(&lanes, Haste::Token);
        let answers = fill(&lanes, Haste::Answer);

        assert_eq!((channels.len(), tokens.len(), answers.len()), (64, 128, 64));
    }

    #[test]
    fn a_request_past_the_bound_goes_once_another_has_ended() {
        let lanes = Lanes::new();
        let mut answers = fill(&lanes, Haste::Answer);
        let mut next = Box::pin(lanes.enter(Haste::Token));
        assert_eq!(answers.len(), LANES);
        assert!(next.as_mut().now_or_never().is_none());

        answers.pop();

        assert!(next.now_or_never().is_some());
    }
}
