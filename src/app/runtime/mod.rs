//! What every request and timer works with. It knows no feature.

pub mod options;
pub mod playbacks;
pub mod quiet;
pub mod sessions;
#[cfg(test)]
mod tests;
pub mod timers;

use crate::api::ServerId;
use crate::api::Shard;
use std::collections::HashMap;
use std::sync::Mutex;

use tokio::sync::mpsc;
use tokio_util::sync::CancellationToken;

use crate::api::{ChannelId, Dispatch, PlayerId, Press, Timestamp, UserId};
use crate::rules::Dice;
use crate::store::Store;
use crate::sync::lock;
use options::Options;
use playbacks::Playbacks;
use quiet::Lately;
use sessions::SessionManager;
pub use sessions::{Change, frame};
pub use timers::Alarm;

/// Dispatches that may wait for the front end before changes have to.
const OUTBOX: usize = 4096;

pub struct Runtime {
    pub store: Store,
    pub options: Options,
    pub sessions: SessionManager,
    pub playbacks: Playbacks,
    /// Each challenger, and whom their challenge has mentioned.
    pub mentions: Lately<(PlayerId, UserId)>,
    /// Who has shared what, and where.
    pub shares: Lately<(UserId, ChannelId, Press)>,
    pub stopping: CancellationToken,
    dice: Mutex<Dice>,
    started: Timestamp,
    /// The last moment at which the front end could not hear each shard's players.
    outages: Mutex<HashMap<Shard, Timestamp>>,
}

impl Runtime {
    /// A runtime that has no timers yet. What it has to show comes out of the receiver.
    pub fn new(store: Store, options: Options) -> (Self, mpsc::Receiver<Dispatch>) {
        let (outbox, dispatches) = mpsc::channel(OUTBOX);
        let stopping = CancellationToken::new();
        let runtime = Self {
            sessions: SessionManager::new(store.clone(), options.clone(), outbox.clone()),
            playbacks: Playbacks::new(&options, outbox, stopping.clone()),
            mentions: Lately::new(),
            shares: Lately::new(),
            dice: Mutex::new(options.seed.map_or_else(Dice::fresh, Dice::seeded)),
            started: options.clock.now(),
            outages: Mutex::default(),
            store,
            options,
            stopping,
        };
        (runtime, dispatches)
    }

    pub fn now(&self) -> Timestamp {
        self.options.clock.now()
    }

    /// Dice for one new fight or draw.
    pub fn dice(&self) -> Dice {
        lock(&self.dice).fork()
    }

    pub fn note_outage(&self, shard: Shard) {
        lock(&self.outages).insert(shard, self.now());
    }

    pub fn last_outage(&self, server: ServerId) -> Option<Timestamp> {
        let mut outages = lock(&self.outages);
        let (_, at) = outages.iter_mut().find(|(shard, _)| shard.has(server))?;
        // If the clock has been put back, an outage would otherwise last until it caught up.
        *at = self.now().min(*at);
        Some(*at)
    }

    /// Since when players have been heard without a break.
    pub fn listening_since(&self, server: ServerId) -> Timestamp {
        self.last_outage(server).unwrap_or(self.started)
    }
}
