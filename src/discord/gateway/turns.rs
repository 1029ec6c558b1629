//! Keeping logins to Discord's pace: `max_concurrency` at a time, five seconds apart, over all of a
//! bot's processes.

use std::time::{Duration, SystemTime, UNIX_EPOCH};

use tokio::sync::{Mutex, MutexGuard};
use tokio::time::{Instant, sleep, sleep_until};

use crate::api::Shard;
use crate::config::Shards;

const APART: Duration = Duration::from_millis(5100);

/// Room for that, for a slow connection, and for two machines' clocks to differ a little.
const SLOT: Duration = Duration::from_secs(7);

pub struct Turns {
    /// For each group of shards that share a limit, when the next of them may log in.
    groups: Vec<Mutex<Instant>>,
    is_shared: bool,
}

/// To be held until Discord has answered the login, or has failed to.
pub struct Turn<'a>(MutexGuard<'a, Instant>);

impl Turns {
    pub fn new(shards: Shards, max_concurrency: u64) -> Self {
        let groups =
            (0..max_concurrency.clamp(1, shards.total.into())).map(|_| Mutex::new(Instant::now()));
        Self { groups: groups.collect(), is_shared: shards.is_part() }
    }

    pub async fn wait(&self, shard: Shard) -> Turn<'_> {
        let groups = self.groups.len() as u32;
        if self.is_shared {
            let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
            let wait = until_slot(shard, groups, now);
            tracing::info!(
                shard = shard.number,
                "its turn to log in comes in {} s",
                wait.as_secs()
            );
            sleep(wait).await;
        }
        let next = self.groups[(shard.number % groups) as usize].lock().await;
        sleep_until(*next).await;
        Turn(next)
    }
}

impl Drop for Turn<'_> {
    fn drop(&mut self) {
        *self.0 = Instant::now() + APART;
    }
}

/// Processes share nothing but the time of day, so each shard has its own slot in a cycle.
fn until_slot(shard: Shard, groups: u32, now: Duration) -> Duration {
    let cycle = (SLOT * shard.total.div_ceil(groups)).as_millis();
    let own = (SLOT * (shard.number / groups)).as_millis();
    Duration::from_millis(((own + cycle - now.as_millis() % cycle) % cycle) as u64)
}

#[test]
fn shards_that_share_a_limit_never_share_a_slot_whenever_they_ask() {
    let login = |number, asked| asked + until_slot(Shard { number, total: 8 }, 2, asked);

    for asked in (0..60).map(Duration::from_secs) {
        let first = login(0, Duration::from_secs(30));
        assert!([2, 4, 6].iter().all(|&other| login(other, asked).abs_diff(first) >= SLOT));
        assert_eq!(login(1, asked), login(0, asked));
        assert!(login(7, asked) - asked < 4 * SLOT);
    }
}
