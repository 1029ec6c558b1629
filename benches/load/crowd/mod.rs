//! The crowd: many tables, each a channel where one battle after another is played.

mod ledger;
mod routine;
mod script;
mod table;
mod tally;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use anyhow::Result;
use tokio::sync::watch;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep, sleep_until};

use crate::rig::Rig;
use crate::standin::{Pending, Permissions, USUAL};
use script::Script;
use table::Table;
pub use tally::Tally;

/// How long a player waits for a board to move by itself, before they ask for it again.
pub const PATIENCE: Duration = Duration::from_secs(5);
/// The time between one new table and the next.
const ARRIVAL: Duration = Duration::from_millis(15);

#[derive(Clone, Copy)]
pub struct Habits {
    pub seed: u64,
    /// The mean pause before a move.
    pub think: Duration,
    /// Whether channels give the bot Attach Files.
    pub pictures: bool,
    /// Whether players hold what they were shown against the bot's log.
    pub audit: bool,
}

pub struct Crowd {
    habits: Habits,
    tables: JoinSet<()>,
    tally: SharedTally,
    service: watch::Sender<Service>,
}

/// What the players know of the bot.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Service {
    /// After this many restarts.
    Up(u32),
    Down,
    /// It is up, and the players rest.
    Paused,
    /// The run is over.
    Closing,
}

#[derive(Clone, Default)]
struct SharedTally(Arc<Mutex<Tally>>);

impl SharedTally {
    fn lock(&self) -> MutexGuard<'_, Tally> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Habits {
    pub fn new(seed: u64, think: Duration) -> Self {
        Self { seed, think, pictures: true, audit: false }
    }
}

impl Crowd {
    pub fn new(habits: Habits) -> Self {
        let service = watch::Sender::new(Service::Up(0));
        Self { habits, tables: JoinSet::new(), tally: SharedTally::default(), service }
    }

    /// Adds tables until there are `size`, and lets the last ones fall out of step.
    pub async fn grow(&mut self, rig: &Rig, size: u32) {
        let mut arrival = Instant::now();
        for number in self.tables.len()..size as usize {
            // Twenty tables in a row are one whole mix, so each server gets all kinds of play.
            let channel = rig.servers[number / 20 % rig.servers.len()].sibling();
            if !self.habits.pictures {
                channel.allow(USUAL - Permissions::ATTACH_FILES);
            }
            let person = |name| rig.world.player(&format!("{name}{number}")).at(&channel);
            let script = Script::new(number, self.habits, ["Ada", "Bo", "Cy"].map(person));
            let table = Table::new(script, self.habits, self.tally.clone(), &self.service);
            self.tables.spawn(table.play());
            arrival += ARRIVAL;
            sleep_until(arrival).await;
        }
        sleep(2 * self.habits.think).await;
    }

    pub fn announce(&self, service: Service) {
        self.service.send_replace(service);
    }

    /// All that has been counted since it was last taken.
    pub fn take_tally(&self) -> Tally {
        std::mem::take(&mut self.tally.lock())
    }

    /// Ends play once every interaction has had its answer or its three seconds.
    pub async fn disperse(mut self) -> Result<Tally> {
        self.announce(Service::Closing);
        while let Some(table) = self.tables.join_next().await {
            table?;
        }
        Ok(self.take_tally())
    }
}

/// Sends interactions at an even `rate` a second, whether or not they are answered.
pub async fn drum(rate: f64, length: Duration, send: impl Fn(usize) -> Pending) -> Tally {
    let (start, mut waiting) = (Instant::now(), JoinSet::new());
    for beat in 0..(rate * length.as_secs_f64()).ceil() as usize {
        sleep_until(start + Duration::from_secs_f64(beat as f64 / rate)).await;
        waiting.spawn(send(beat).answered());
    }
    let mut tally = Tally::default();
    for reply in waiting.join_all().await {
        tally.hear(reply.as_ref());
    }
    tally
}
