//! A bound on requests in flight, and the connection that each goes over.

use tokio::sync::{Semaphore, SemaphorePermit};

use crate::discord::wire::Wire;

/// A server commonly takes 100 requests at a time on one HTTP/2 connection, and the client would
/// queue the rest instead of opening another. So there are several clients.
const ON_A_WIRE: usize = 96;
const WIRES: usize = 8;

/// Carries 3,000 requests a second if Discord takes 250 ms over each. Even over HTTP/1.1, with a
/// connection for each, it is within the 1,024 open files that a service usually gets.
const MOST_IN_FLIGHT: usize = WIRES * ON_A_WIRE;

/// Edits that Discord is slow to take must not keep an interaction's first response waiting.
const KEPT_FOR_ANSWERS: usize = 2 * ON_A_WIRE;

/// No more are needed under the global rate limit.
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
    wires: Vec<(Wire, Semaphore)>,
    all: Semaphore,
    slow: Semaphore,
    channels: Semaphore,
}

/// Holds one request's place until it is dropped.
pub struct Permit<'a> {
    pub wire: &'a Wire,
    _permits: [Option<SemaphorePermit<'a>>; 4],
}

impl InFlight {
    pub fn new<E>(wire: impl Fn() -> Result<Wire, E>) -> Result<Self, E> {
        let wires = (0..WIRES).map(|_| Ok((wire()?, Semaphore::new(ON_A_WIRE))));
        Ok(Self {
            wires: wires.collect::<Result<_, E>>()?,
            all: Semaphore::new(MOST_IN_FLIGHT),
            slow: Semaphore::new(MOST_IN_FLIGHT - KEPT_FOR_ANSWERS),
            channels: Semaphore::new(MOST_FOR_CHANNELS),
        })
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
        let any = self.all.acquire().await.ok();
        // Answers fill the wires from the other end, so that none waits behind a picture's bytes.
        let mut free =
            self.wires.iter().filter_map(|(wire, room)| Some((wire, room.try_acquire().ok()?)));
        let (wire, own) =
            if priority == Priority::Answer { free.next_back() } else { free.next() }.unzip();
        Permit { wire: wire.unwrap_or(&self.wires[0].0), _permits: [own, channel, slow, any] }
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    fn in_flight() -> InFlight {
        let config = crate::config::Discord {
            token: "t".parse().unwrap(),
            server: None,
            shards: None,
            stand_in: None,
        };
        InFlight::new(|| Wire::new(&config)).unwrap()
    }

    fn fill(in_flight: &InFlight, priority: Priority) -> Vec<Permit<'_>> {
        (0..=MOST_IN_FLIGHT).map_while(|_| in_flight.enter(priority).now_or_never()).collect()
    }

    #[test]
    fn stalled_edits_leave_room_for_answers() {
        let in_flight = in_flight();

        let edits = fill(&in_flight, Priority::Token);
        let answers = fill(&in_flight, Priority::Answer);

        assert_eq!((edits.len(), answers.len()), (576, 192));
    }

    #[test]
    fn stalled_channels_leave_room_for_tokens_and_answers() {
        let in_flight = in_flight();

        let channels = fill(&in_flight, Priority::Channel);
        let tokens = fill(&in_flight, Priority::Token);
        let answers = fill(&in_flight, Priority::Answer);

        assert_eq!((channels.len(), tokens.len(), answers.len()), (64, 512, 192));
    }

    #[test]
    fn a_request_past_the_bound_goes_once_another_has_ended() {
        let in_flight = in_flight();
        let mut answers = fill(&in_flight, Priority::Answer);
        let mut next = Box::pin(in_flight.enter(Priority::Token));
        assert_eq!(answers.len(), MOST_IN_FLIGHT);
        assert!(next.as_mut().now_or_never().is_none());

        answers.pop();

        assert!(next.now_or_never().is_some());
    }
}
