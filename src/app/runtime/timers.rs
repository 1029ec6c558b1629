//! At most one timer for each battle, all served by one tokio sleep.

use std::collections::{BTreeSet, HashMap};
use std::sync::Mutex;
use std::time::Duration;

use tokio::sync::Notify;
use tokio::time::{Instant, timeout_at};

use crate::api::BattleId;
use crate::sync::lock;

/// Timers ring on a grid this fine, so that battles due at nearly the same moment share a commit.
const GRAIN: Duration = Duration::from_millis(40);

/// A call to wake a battle, if it is still at this revision.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Alarm {
    pub battle: BattleId,
    pub revision: u64,
}

impl Alarm {
    /// A call to show a battle's board again, at whatever revision. None is ever committed at 0.
    pub fn resume(battle: BattleId) -> Self {
        Self { battle, revision: 0 }
    }

    pub fn is_resume(self) -> bool {
        self.revision == 0
    }
}

pub struct Timers {
    /// Where the grid begins.
    origin: Instant,
    schedule: Mutex<Schedule>,
    changed: Notify,
}

#[derive(Default)]
struct Schedule {
    by_time: BTreeSet<(Instant, BattleId)>,
    by_battle: HashMap<BattleId, (Instant, u64)>,
}

impl Default for Timers {
    fn default() -> Self {
        Self { origin: Instant::now(), schedule: Mutex::default(), changed: Notify::new() }
    }
}

impl Timers {
    /// Sets the battle's timer, or clears it. Changes that share a commit can arrive here out of
    /// order, so an earlier revision never replaces a later one.
    pub fn set(&self, Alarm { battle, revision }: Alarm, after: Option<Duration>) {
        let mut schedule = lock(&self.schedule);
        if let Some(&(at, known)) = schedule.by_battle.get(&battle) {
            if known > revision {
                return;
            }
            schedule.by_time.remove(&(at, battle));
            schedule.by_battle.remove(&battle);
        }
        let Some(at) = after.and_then(|after| self.on_grid(after)) else { return };
        schedule.by_time.insert((at, battle));
        schedule.by_battle.insert(battle, (at, revision));
        if schedule.by_time.first() == Some(&(at, battle)) {
            self.changed.notify_one();
        }
    }

    /// The first line of the grid that is at least `after` away. What is due now does not wait.
    fn on_grid(&self, after: Duration) -> Option<Instant> {
        if after.is_zero() {
            return Some(Instant::now());
        }
        let since_origin = self.origin.elapsed().checked_add(after)?;
        let on_line = since_origin.as_nanos().next_multiple_of(GRAIN.as_nanos());
        self.origin.checked_add(Duration::from_nanos(u64::try_from(on_line).ok()?))
    }

    /// Waits for the earliest timer, and clears it.
    pub async fn next(&self) -> Alarm {
        loop {
            let earliest = {
                let mut schedule = lock(&self.schedule);
                if let Some(alarm) = schedule.pop_due() {
                    return alarm;
                }
                schedule.earliest()
            };
            match earliest {
                Some(at) => drop(timeout_at(at, self.changed.notified()).await),
                None => self.changed.notified().await,
            }
        }
    }

    #[cfg(test)]
    pub fn is_due(&self) -> bool {
        lock(&self.schedule).earliest().is_some_and(|at| at <= Instant::now())
    }
}

impl Schedule {
    fn earliest(&self) -> Option<Instant> {
        self.by_time.first().map(|&(at, _)| at)
    }

    fn pop_due(&mut self) -> Option<Alarm> {
        self.earliest().filter(|&at| at <= Instant::now())?;
        let (_, battle) = self.by_time.pop_first()?;
        let (_, revision) = self.by_battle.remove(&battle)?;
        Some(Alarm { battle, revision })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const fn alarm(battle: u64, revision: u64) -> Alarm {
        Alarm { battle: BattleId(battle), revision }
    }

    fn seconds(seconds: u64) -> Option<Duration> {
        Some(Duration::from_secs(seconds))
    }

    #[tokio::test(start_paused = true)]
    async fn alarms_ring_in_order_each_at_its_time() {
        let (timers, start) = (Timers::default(), Instant::now());
        timers.set(alarm(1, 1), seconds(30));
        timers.set(alarm(2, 1), seconds(1));

        assert_eq!((timers.next().await, start.elapsed().as_secs()), (alarm(2, 1), 1));
        assert_eq!((timers.next().await, start.elapsed().as_secs()), (alarm(1, 1), 30));
    }

    #[tokio::test(start_paused = true)]
    async fn alarms_that_are_close_ring_together_and_never_early() {
        let (timers, start) = (Timers::default(), Instant::now());
        let mut rung = Vec::new();
        for (battle, micros) in [(1, 0), (2, 1_000_001), (3, 1_040_000), (4, 1_040_001)] {
            timers.set(alarm(battle, 1), Some(Duration::from_micros(micros)));
        }

        for _ in 0..4 {
            timers.next().await;
            rung.push(start.elapsed().as_millis());
        }

        assert_eq!(rung, [0, 1040, 1040, 1080]);
    }

    #[tokio::test(start_paused = true)]
    async fn an_earlier_alarm_cuts_a_long_wait_short() {
        let (timers, start) = (Timers::default(), Instant::now());
        timers.set(alarm(1, 1), seconds(30));

        let (rung, ()) =
            tokio::join!(biased; timers.next(), async { timers.set(alarm(2, 1), seconds(1)) });

        assert_eq!((rung, start.elapsed().as_secs()), (alarm(2, 1), 1));
    }

    #[tokio::test(start_paused = true)]
    async fn only_a_later_revision_replaces_or_clears_a_timer() {
        let timers = Timers::default();
        timers.set(alarm(1, 5), seconds(2));
        timers.set(alarm(1, 4), None);
        timers.set(alarm(2, 1), seconds(1));
        timers.set(alarm(2, 2), None);

        assert_eq!(timers.next().await, alarm(1, 5));
    }
}
