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
}

impl Pace {
    pub fn new(limit: usize, span: Duration) -> Self {
        Self { limit, span, taken: VecDeque::new() }
    }

    /// Takes the first free moment from `now` on.
    pub fn reserve(&mut self, now: Instant) -> Instant {
        let oldest = (self.taken.len() >= self.limit).then(|| self.taken.pop_front()).flatten();
        let moment = oldest.map_or(now, |oldest| now.max(oldest + self.span));
        self.taken.push_back(moment);
        moment
    }

    /// Whether a new one would behave the same.
    pub fn is_rested(&self, now: Instant) -> bool {
        self.taken.back().is_none_or(|&last| last + self.span <= now)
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
