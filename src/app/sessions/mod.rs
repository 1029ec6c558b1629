//! The session manager: it lets battles change one at a time, and keeps their timers.
//!
//! A move is one [`Change`]: read the battle, step it, write it with its rewards, commit. Changes
//! run one at a time, so that is also the lock, and only after the commit are timers set and frames
//! published. A [`Turn`] is the same for the commonest moves, and finds its battle on a [`Shelf`].

mod shelf;
#[cfg(test)]
mod tests;
mod timers;
mod turn;

use std::collections::BTreeMap;
use std::ops::{Deref, DerefMut};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use serde::Serialize;
use tokio::sync::mpsc;

use super::Options;
use crate::api::{BoardId, Card, Dispatch, Flow, Frame, Ping, Timestamp};
use crate::session::Timed;
use crate::store::battles::{self, Header};
use crate::store::{self, Conn, Store, Transaction};
pub use shelf::{Live, Shelf};
pub use timers::Alarm;
use timers::Timers;
pub use turn::Turn;

/// Dispatches that may wait for the front end before changes have to.
const OUTBOX: usize = 4096;

pub struct SessionManager {
    store: Store,
    options: Options,
    timers: Timers,
    outbox: mpsc::Sender<Dispatch>,
}

impl SessionManager {
    /// A manager that has no timers yet. Its dispatches come out of the receiver.
    pub fn new(store: Store, options: Options) -> (Self, mpsc::Receiver<Dispatch>) {
        let (outbox, dispatches) = mpsc::channel(OUTBOX);
        (Self { store, options, timers: Timers::default(), outbox }, dispatches)
    }

    /// Sets the timers of the stored battles. Those whose last board may not have been
    /// delivered are woken to show it again, and idle ones are not read at all.
    pub async fn resume(&self) -> store::Result<()> {
        let (terminal, now) = (self.options.terminal, self.options.clock.now());
        let mut conn = self.store.read().await?;
        let mut stored = BTreeMap::new();
        for (battle, revision, wait) in battles::timers(&mut conn, terminal, now).await? {
            stored.insert(battle, (revision, wait));
        }
        if !terminal {
            let unsure = battles::last_changed(&mut conn).await?;
            stored.extend(unsure.into_iter().map(|battle| (battle, (battles::RESUMED, 0))));
        }
        for (battle, (revision, wait)) in stored {
            self.timers.set(Alarm { battle, revision }, Some(Duration::from_millis(wait)));
        }
        Ok(())
    }

    /// Waits for every earlier change, and begins one.
    pub async fn change(&self) -> store::Result<Change<'_>> {
        self.turn().await?.into_change().await
    }

    /// Waits until a battle is due.
    pub async fn next_alarm(&self) -> Alarm {
        self.timers.next().await
    }

    pub fn ring_again(&self, alarm: Alarm, after: Duration) {
        self.timers.set(alarm, Some(after));
    }

    /// Hands the front end something to show. Once it has stopped listening, nothing is shown.
    pub async fn dispatch(&self, dispatch: Dispatch) {
        let _ = self.outbox.send(dispatch).await;
    }

    pub async fn publish(&self, frame: Frame) {
        self.dispatch(Dispatch::Frame(Box::new(frame))).await;
    }

    #[cfg(test)]
    pub fn is_alarm_due(&self) -> bool {
        self.timers.is_due()
    }
}

/// One change to the game: a connection to give to store functions, and what follows its commit.
/// Dropping it undoes everything.
pub struct Change<'a> {
    transaction: Transaction,
    /// When the change began.
    pub now: Timestamp,
    sequel: Sequel<'a>,
}

/// What follows a commit.
struct Sequel<'a> {
    manager: &'a SessionManager,
    alarms: Vec<(Alarm, Option<Timestamp>)>,
    dispatches: Vec<Dispatch>,
    /// Where the request that made the change wants to hear of its commit.
    committed: Option<&'a AtomicBool>,
}

impl<'a> Sequel<'a> {
    fn new(manager: &'a SessionManager) -> Self {
        Self { manager, alarms: Vec::new(), dispatches: Vec::new(), committed: None }
    }

    /// `began` is when the change did. The clock may have been put back since.
    async fn play(self, began: Timestamp) {
        self.committed.inspect(|committed| committed.store(true, Ordering::Relaxed));
        let now = self.manager.options.clock.now().max(began);
        for (alarm, due) in self.alarms {
            self.manager.timers.set(alarm, due.map(|due| due.since(now)));
        }
        for dispatch in self.dispatches {
            self.manager.dispatch(dispatch).await;
        }
    }
}

impl Change<'_> {
    /// Writes a battle's next revision, and sets or clears its timer.
    pub async fn save(
        &mut self,
        header: &mut Header,
        session: &mut (impl Serialize + Timed + Send + Sync),
    ) -> store::Result<()> {
        session.pull_back_to(self.now);
        let due = session.due(self.sequel.manager.options.beat);
        let now = self.now;
        battles::save(self, header, &*session, now, due).await?;
        self.sequel.alarms.push((Alarm { battle: header.id, revision: header.revision }, due));
        Ok(())
    }

    /// Removes a battle and frees its players. The header is left fit for a last frame.
    pub async fn close(&mut self, header: &mut Header) -> store::Result<()> {
        battles::delete(self, header.id).await?;
        header.revision += 1;
        self.sequel.alarms.push((Alarm { battle: header.id, revision: header.revision }, None));
        Ok(())
    }

    /// Shows a frame that is not the request's own answer.
    pub fn publish(&mut self, frame: Frame) {
        self.sequel.dispatches.push(Dispatch::Frame(Box::new(frame)));
    }

    pub fn ping(&mut self, ping: Ping) {
        self.sequel.dispatches.push(Dispatch::Ping(ping));
    }

    /// Returns once the change is on disk.
    pub async fn commit(self) -> store::Result<()> {
        self.transaction.commit().await?;
        self.sequel.play(self.now).await;
        Ok(())
    }
}

impl Deref for Change<'_> {
    type Target = Conn;

    fn deref(&self) -> &Conn {
        &self.transaction
    }
}

impl DerefMut for Change<'_> {
    fn deref_mut(&mut self) -> &mut Conn {
        &mut self.transaction
    }
}

/// A battle's board at its present revision, with no news.
pub fn frame(header: &Header, card: Card, flow: Flow) -> Frame {
    Frame {
        board: BoardId::Battle(header.id),
        channel: header.channel,
        revision: header.revision,
        card: card.public(),
        news: Vec::new(),
        flow,
        bookmark: header.bookmark.clone(),
        wants_receipt: false,
    }
}
