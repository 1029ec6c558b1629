//! The session manager: it keeps each channel's battles, and their timers.
//!
//! A battle lives in the database and nowhere else. A move is one [`Change`]: read the battle,
//! step it, write it with its rewards, commit. Changes run one at a time, so that is also the
//! lock, and only after the commit are timers set and frames published.

#[cfg(test)]
mod tests;
mod timers;

use std::collections::BTreeMap;
use std::ops::{Deref, DerefMut};
use std::time::Duration;

use serde::Serialize;
use tokio::sync::mpsc;

use super::Options;
use crate::api::{BoardId, Card, Dispatch, Flow, Frame, Ping, Timestamp};
use crate::session::Timed;
use crate::store::battles::{self, Header};
use crate::store::{self, Conn, Store, Transaction};
pub use timers::Alarm;
use timers::Timers;

/// Dispatches that may wait for the front end before changes have to.
const OUTBOX: usize = 4096;

pub struct SessionManager {
    store: Store,
    options: Options,
    timers: Timers,
    outbox: mpsc::Sender<Dispatch>,
}

impl SessionManager {
    /// Sets the timers of the stored battles. Those whose last board may not have been
    /// delivered are woken to show it again, and idle ones are not read at all.
    pub async fn resume(
        store: Store,
        options: Options,
    ) -> store::Result<(Self, mpsc::Receiver<Dispatch>)> {
        let (timers, now) = (Timers::default(), options.clock.now());
        let mut conn = store.read().await?;
        let mut stored = BTreeMap::new();
        for (battle, revision, due) in battles::timers(&mut conn, options.terminal).await? {
            stored.insert(battle, (revision, due));
        }
        if !options.terminal {
            let unsure = battles::last_changed(&mut conn).await?;
            stored.extend(unsure.into_iter().map(|battle| (battle, (battles::RESUMED, now))));
        }
        for (battle, (revision, due)) in stored {
            timers.set(Alarm { battle, revision }, Some(due.since(now)));
        }
        let (outbox, dispatches) = mpsc::channel(OUTBOX);
        Ok((Self { store, options, timers, outbox }, dispatches))
    }

    /// Waits for every earlier change, and begins one.
    pub async fn change(&self) -> store::Result<Change<'_>> {
        let transaction = self.store.write().await?;
        let now = self.options.clock.now();
        Ok(Change { manager: self, transaction, now, alarms: Vec::new(), dispatches: Vec::new() })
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

    #[cfg(test)]
    pub fn is_alarm_due(&self) -> bool {
        self.timers.is_due()
    }
}

/// One change to the game: a connection to give to store functions, and what follows its commit.
/// Dropping it undoes everything.
pub struct Change<'a> {
    manager: &'a SessionManager,
    transaction: Transaction,
    /// When the change began.
    pub now: Timestamp,
    alarms: Vec<(Alarm, Option<Timestamp>)>,
    dispatches: Vec<Dispatch>,
}

impl Change<'_> {
    /// Writes a battle's next revision, and sets or clears its timer.
    pub async fn save(
        &mut self,
        header: &mut Header,
        session: &(impl Serialize + Timed + Sync),
    ) -> store::Result<()> {
        let due = session.due(self.manager.options.beat);
        let now = self.now;
        battles::save(self, header, session, now, due).await?;
        self.alarms.push((Alarm { battle: header.id, revision: header.revision }, due));
        Ok(())
    }

    /// Removes a battle and frees its players. The header is left fit for a last frame.
    pub async fn close(&mut self, header: &mut Header) -> store::Result<()> {
        battles::delete(self, header.id).await?;
        header.revision += 1;
        self.alarms.push((Alarm { battle: header.id, revision: header.revision }, None));
        Ok(())
    }

    /// Shows a frame that is not the request's own answer.
    pub fn publish(&mut self, frame: Frame) {
        self.dispatches.push(Dispatch::Frame(Box::new(frame)));
    }

    pub fn ping(&mut self, ping: Ping) {
        self.dispatches.push(Dispatch::Ping(ping));
    }

    /// Returns once the change is on disk.
    pub async fn commit(self) -> store::Result<()> {
        let Self { manager, transaction, alarms, dispatches, .. } = self;
        transaction.commit().await?;
        let now = manager.options.clock.now();
        for (alarm, due) in alarms {
            manager.timers.set(alarm, due.map(|due| due.since(now)));
        }
        for dispatch in dispatches {
            manager.dispatch(dispatch).await;
        }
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
