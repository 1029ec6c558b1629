//! Rations the time spent painting.

use std::time::{Duration, Instant};

/// The share of one core that painting may take in the long run.
const PERCENT: u32 = 50;

/// The painting that may be done in one go after a rest. It is enough to render every common sprite
/// when a restart shows all boards at once.
const BURST: Duration = Duration::from_secs(3);

/// Work is a debt that the passing of time repays.
#[derive(Debug)]
pub(super) struct Budget {
    repaid_at: Instant,
}

impl Budget {
    pub fn new(now: Instant) -> Self {
        Self { repaid_at: now }
    }

    /// Whether more work may start.
    pub fn allows(&self, now: Instant) -> bool {
        self.repaid_at.saturating_duration_since(now) < time_to_repay(BURST)
    }

    /// Records work that is done.
    pub fn spend(&mut self, started: Instant, work: Duration) {
        self.repaid_at = self.repaid_at.max(started) + time_to_repay(work);
    }
}

fn time_to_repay(work: Duration) -> Duration {
    work * 100 / PERCENT
}

#[cfg(test)]
mod tests {
    use super::*;

    const PICTURE: Duration = Duration::from_millis(10);
    const MINUTE: Duration = Duration::from_secs(60);

    /// The work done when a picture is wanted at every moment of a span.
    fn work_flat_out(budget: &mut Budget, from: Instant, span: Duration) -> Duration {
        let mut work = Duration::ZERO;
        let mut now = from;
        while now < from + span {
            if budget.allows(now) {
                budget.spend(now, PICTURE);
                work += PICTURE;
            }
            now += PICTURE;
        }
        work
    }

    #[test]
    fn endless_demand_gets_half_of_the_time() {
        let start = Instant::now();

        let work = work_flat_out(&mut Budget::new(start), start, 10 * MINUTE);

        assert_eq!(work.as_secs(), 300 + BURST.as_secs());
    }

    #[test]
    fn a_long_rest_saves_up_only_one_burst() {
        let start = Instant::now();
        let (mut budget, later) = (Budget::new(start), start + 60 * MINUTE);

        assert_eq!(work_flat_out(&mut budget, later, BURST), BURST);
        assert!(work_flat_out(&mut budget, later + BURST, MINUTE) < MINUTE * 2 / 3);
    }

    #[test]
    fn one_slow_picture_is_paid_for_before_the_next() {
        let start = Instant::now();
        let mut budget = Budget::new(start);

        budget.spend(start, Duration::from_secs(7));

        assert!(!budget.allows(start + Duration::from_secs(7)));
        assert!(budget.allows(start + Duration::from_secs(9)));
    }
}
