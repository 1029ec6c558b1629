//! Keeping under a rate limit, instead of running into it.

use std::collections::VecDeque;
use std::time::Duration;

use tokio::time::Instant;

/// Hands out moments so that no `span` holds more than `limit` of them.
#[derive(Clone, Debug)]
pub struct Pace {
    limit: usize,
    span: Duration,
    taken: VecDeque<Instant>,
    /// Discord has said that it takes nothing before this.
    pub held_until: Instant,
}

impl Pace {
    pub fn new(limit: usize, span: Duration) -> Self {
        Self { limit, span, taken: VecDeque::new(), held_until: Instant::now() }
    }

    /// The first free moment from `now` on.
    pub fn next(&self, now: Instant) -> Instant {
        let oldest = self.taken.front().filter(|_| self.taken.len() >= self.limit);
        now.max(self.held_until).max(oldest.map_or(now, |&oldest| oldest + self.span))
    }

    /// Takes that moment.
    pub fn reserve(&mut self, now: Instant) -> Instant {
        let moment = self.next(now);
        if self.taken.len() >= self.limit {
            self.taken.pop_front();
        }
        self.taken.push_back(moment);
        moment
    }

    /// Whether a new one would behave the same.
    pub fn is_rested(&self, now: Instant) -> bool {
        self.held_until <= now && self.taken.back().is_none_or(|&last| last + self.span <= now)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_burst_past_the_limit_waits_for_the_span_to_pass() {
        let (mut pace, start) = (Pace::new(2, Duration::from_secs(5)), Instant::now());

        let waits: Vec<u64> = (0..5).map(|_| (pace.reserve(start) - start).as_secs()).collect();

        assert_eq!(waits, [0, 0, 5, 5, 10]);
        assert!(!pace.is_rested(start + Duration::from_secs(14)));
        assert!(pace.is_rested(start + Duration::from_secs(15)));
    }
}
