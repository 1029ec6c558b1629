//! At most one timer for each battle, all served by one tokio sleep.

use std::collections::{BTreeSet, HashMap};
use std::sync::Mutex;
use std::time::Duration;

use tokio::sync::Notify;
use tokio::time::{Instant, timeout_at};

use crate::api::BattleId;
use crate::sync::lock;

/// A call to wake a battle, if it is still at this revision.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Alarm {
    pub battle: BattleId,
    pub revision: u64,
}

#[derive(Default)]
pub struct Timers {
    schedule: Mutex<Schedule>,
    changed: Notify,
}

#[derive(Default)]
struct Schedule {
    by_time: BTreeSet<(Instant, BattleId)>,
    by_battle: HashMap<BattleId, (Instant, u64)>,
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
        let Some(at) = after.and_then(|after| Instant::now().checked_add(after)) else { return };
        schedule.by_time.insert((at, battle));
        schedule.by_battle.insert(battle, (at, revision));
        if schedule.by_time.first() == Some(&(at, battle)) {
            self.changed.notify_one();
        }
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
