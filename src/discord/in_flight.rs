//! A bound on requests in flight. Each needs a connection of its own, so without one a backlog
//! opens a thousand, and their handshakes take the time that would have cleared it.

use tokio::sync::{Semaphore, SemaphorePermit};

/// Carries 1,000 requests a second if Discord takes 250 ms over each, and stays well within the
/// 1,024 open files that a service usually gets.
pub const MOST_IN_FLIGHT: usize = 256;
/// Edits that Discord is slow to take must not keep an interaction's first response waiting.
const KEPT_FOR_ANSWERS: usize = 64;
/// A request keeps its place while it waits out a 429, and a global one stops every channel at once.
const MOST_FOR_CHANNELS: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Priority {
    /// An interaction's first response.
    Answer,
    /// Anything else that goes through an interaction's token.
    Token,
    /// Through a channel, under the global rate limit.
    Channel,
}

pub struct InFlight {
    all: Semaphore,
    slow: Semaphore,
    channels: Semaphore,
}

/// Holds one request's place until it is dropped.
pub struct Permit<'a> {
    _permits: [Option<SemaphorePermit<'a>>; 3],
}

impl InFlight {
    pub fn new() -> Self {
        Self {
            all: Semaphore::new(MOST_IN_FLIGHT),
            slow: Semaphore::new(MOST_IN_FLIGHT - KEPT_FOR_ANSWERS),
            channels: Semaphore::new(MOST_FOR_CHANNELS),
        }
    }

    pub async fn enter(&self, priority: Priority) -> Permit<'_> {
        // Acquiring fails only once a semaphore is closed, and these never are.
        let channel = match priority {
            Priority::Answer | Priority::Token => None,
            Priority::Channel => self.channels.acquire().await.ok(),
        };
        let slow = match priority {
            Priority::Answer => None,
            Priority::Token | Priority::Channel => self.slow.acquire().await.ok(),
        };
        Permit { _permits: [channel, slow, self.all.acquire().await.ok()] }
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    fn fill(in_flight: &InFlight, priority: Priority) -> Vec<Permit<'_>> {
        (0..=MOST_IN_FLIGHT).map_while(|_| in_flight.enter(priority).now_or_never()).collect()
    }

    #[test]
    fn stalled_edits_leave_room_for_answers() {
        let in_flight = InFlight::new();

        let edits = fill(&in_flight, Priority::Token);
        let answers = fill(&in_flight, Priority::Answer);

        assert_eq!((edits.len(), answers.len()), (192, 64));
    }

    #[test]
    fn stalled_channels_leave_room_for_tokens_and_answers() {
        let in_flight = InFlight::new();

        let channels = fill(&in_flight, Priority::Channel);
        let tokens = fill(&in_flight, Priority::Token);
        let answers = fill(&in_flight, Priority::Answer);

        assert_eq!((channels.len(), tokens.len(), answers.len()), (64, 128, 64));
    }

    #[test]
    fn a_request_past_the_bound_goes_once_another_has_ended() {
        let in_flight = InFlight::new();
        let mut answers = fill(&in_flight, Priority::Answer);
        let mut next = Box::pin(in_flight.enter(Priority::Token));
        assert_eq!(answers.len(), MOST_IN_FLIGHT);
        assert!(next.as_mut().now_or_never().is_none());

        answers.pop();

        assert!(next.now_or_never().is_some());
    }
}
