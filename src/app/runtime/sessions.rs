//! The session manager: it lets battles change one at a time, keeps their timers, and knows which
//! of their boards have been delivered.
//!
//! A move is one [`Change`]: read the battle, step it, write it with its rewards, commit. Changes
//! run one at a time, so that is also the lock. Timers are set and frames published only after the
//! commit.

use crate::api::{ChannelId, Closed, Post, ServerId};
use crate::store::backlog::Effort;
use std::collections::BTreeMap;
use std::ops::{Deref, DerefMut};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use tokio::sync::mpsc;

use super::options::Options;
use super::timers::{Alarm, Timers};
use crate::api::{BattleId, BoardId, Call, Card, Dispatch, Flow, Frame, Ping, PlayerId, Timestamp};
use crate::content::Content;
use crate::rules::adventure::Seat;
use crate::rules::newcomer::Starters;
use crate::session::ending::Ending;
use crate::session::{Kind, Snapshot};
use crate::store::battles::{self, Header, Timer, Venue};
use crate::store::{self, Conn, Store, Transaction, players, seats};
use crate::sync::lock;

pub struct SessionManager {
    store: Store,
    options: Options,
    pub timers: Timers,
    outbox: mpsc::Sender<Dispatch>,
    /// Boards that have been shown, each at a revision, and are not yet stored as such.
    shown: Mutex<Vec<(BattleId, u64)>>,
}

impl SessionManager {
    pub fn new(store: Store, options: Options, outbox: mpsc::Sender<Dispatch>) -> Self {
        Self { store, options, timers: Timers::default(), outbox, shown: Mutex::default() }
    }

    /// Sets the timers of the stored battles, and has every board that is behind shown again.
    /// Other battles are not read at all.
    pub async fn resume(&self) -> store::Result<()> {
        let Options { terminal, clock, beat, .. } = self.options;
        let mut conn = self.store.read().await?;
        let mut alarms = BTreeMap::new();
        for Timer { id, kind, revision, wait } in
            battles::timers(&mut conn, terminal, clock.now()).await?
        {
            let alarm = match kind {
                // Its clock must not count the time for which no process ran it.
                Kind::Draft | Kind::Trainer => (Alarm::resume(id), 0),
                Kind::Solo
                | Kind::Party
                | Kind::Trail
                | Kind::Raid
                | Kind::Sighting
                | Kind::Challenge
                | Kind::Cup
                | Kind::Trade => (Alarm { battle: id, revision }, wait),
            };
            alarms.insert(id, alarm);
        }
        if !terminal {
            let behind = battles::behind(&mut conn, beat.as_millis() as i64).await?;
            alarms.extend(behind.into_iter().map(|id| (id, (Alarm::resume(id), 0))));
        }
        for (alarm, wait) in alarms.into_values() {
            self.timers.set(alarm, Some(Duration::from_millis(wait)));
        }
        Ok(())
    }

    /// Waits for every earlier change, and begins one.
    pub async fn change(&self) -> store::Result<Change<'_>> {
        let transaction = self.store.write().await?;
        Ok(Change {
            transaction,
            now: self.options.clock.now(),
            content: &self.options.content,
            starters: self.options.starters.as_ref(),
            seed: self.options.seed,
            effort: Effort::STEP,
            manager: self,
            alarms: Vec::new(),
            dispatches: Vec::new(),
            makes_news: false,
            report: None,
        })
    }

    /// Posts a card at once, and waits to hear whether the channel took it.
    pub async fn try_posting(
        &self,
        server: ServerId,
        channel: ChannelId,
        card: Card,
    ) -> Option<Result<(), Closed>> {
        let (receipt, mut heard) = mpsc::channel(1);
        let post = Post { server, channel, card: card.public(), receipt: Some(receipt) };
        self.outbox.send(Dispatch::Post(Box::new(post))).await.ok()?;
        heard.recv().await
    }

    pub fn note_shown(&self, battle: BattleId, revision: u64) {
        lock(&self.shown).push((battle, revision));
    }

    /// Stores what has been noted as shown. If that is lost, a restart only shows those boards again.
    pub async fn store_shown(&self) -> store::Result<()> {
        let mut shown = std::mem::take(&mut *lock(&self.shown));
        if shown.is_empty() {
            return Ok(());
        }
        shown.sort_unstable_by(|a, b| b.cmp(a));
        shown.dedup_by_key(|(battle, _)| *battle);
        let mut change = self.change().await?;
        battles::set_delivered(&mut change, &shown).await?;
        change.commit().await
    }
}

/// One change to the game: a connection to give to store functions, and what follows its commit.
/// Dropping it undoes everything.
pub struct Change<'a> {
    transaction: Transaction,
    /// When the change began.
    pub now: Timestamp,
    pub content: &'a Content,
    /// What every newcomer is given, if that is not drawn.
    pub starters: Option<&'a Starters>,
    /// What makes every draw the same in each game.
    pub seed: Option<u64>,
    /// What it may still do of work that is done in steps.
    pub effort: Effort,
    manager: &'a SessionManager,
    alarms: Vec<(Alarm, Option<Timestamp>)>,
    dispatches: Vec<Dispatch>,
    makes_news: bool,
    report: Option<&'a Report>,
}

/// What a request's changes have done, once they are on disk.
#[derive(Debug, Default)]
pub struct Report {
    committed: AtomicBool,
    made_news: AtomicBool,
}

impl Report {
    pub fn has_committed(&self) -> bool {
        self.committed.load(Ordering::Relaxed)
    }

    /// Whether some player has been left something to be told.
    pub fn has_made_news(&self) -> bool {
        self.made_news.load(Ordering::Relaxed)
    }
}

/// Where a new battle is, and whom it keeps busy.
pub struct Setup<'a> {
    pub venue: Venue,
    pub seats: &'a [(Seat, PlayerId)],
}

impl<'a> Change<'a> {
    pub fn reporting_to(self, report: &'a Report) -> Self {
        Self { report: Some(report), ..self }
    }

    /// The connection together with the effort that is left, for a store function that takes a step.
    pub fn for_step(&mut self) -> (&mut Conn, &mut Effort) {
        (&mut self.transaction, &mut self.effort)
    }

    /// Takes note that something waits to be told to this player.
    pub async fn leave_news(&mut self, player: PlayerId) -> store::Result<()> {
        self.makes_news = true;
        players::set_has_news(self, player, true).await
    }

    /// Stores a new battle, which must be [saved](Self::save) before the commit.
    pub async fn start(
        &mut self,
        setup: Setup<'_>,
        session: &impl Snapshot,
    ) -> store::Result<Header> {
        let header = battles::create(self, setup.venue, session).await?;
        for &(seat, player) in setup.seats {
            seats::sit(self, header.id, seat, player, Some(header.kind)).await?;
        }
        Ok(header)
    }

    /// Writes a battle's next revision, and sets or clears its timer.
    pub async fn save(
        &mut self,
        header: &mut Header,
        session: &mut impl Snapshot,
    ) -> store::Result<()> {
        session.pull_back_to(self.now);
        let due = session.due(self.manager.options.beat);
        battles::save(&mut self.transaction, header, session, self.now, due).await?;
        self.alarms.push((Alarm { battle: header.id, revision: header.revision }, due));
        Ok(())
    }

    /// Frees a battle's players, clears its timer and stores its ending.
    pub async fn end(&mut self, header: &mut Header, ending: Ending) -> store::Result<()> {
        battles::end(&mut self.transaction, header, ending, self.now).await?;
        self.alarms.push((Alarm { battle: header.id, revision: header.revision }, None));
        Ok(())
    }

    /// Has a battle woken as soon as this change is on disk.
    pub async fn wake(&mut self, battle: BattleId) -> store::Result<()> {
        let revision = battles::set_due(&mut self.transaction, battle, self.now).await?;
        self.alarms.extend(revision.map(|revision| (Alarm { battle, revision }, Some(self.now))));
        Ok(())
    }

    /// Shows a frame that is not the request's own answer.
    pub fn publish(&mut self, frame: Frame) {
        self.dispatches.push(Dispatch::Frame(Box::new(frame)));
    }

    /// Mentions people beside a battle's board, which is about to be saved.
    pub fn ping(&mut self, header: &Header, call: Call) {
        let &Header { id, server, channel, revision, .. } = header;
        let (board, bookmark) = (BoardId::Battle(id), header.bookmark.clone());
        let ping = Ping { board, server, channel, revision: revision + 1, call, bookmark };
        self.dispatches.push(Dispatch::Ping(ping));
    }

    pub fn post(&mut self, server: ServerId, channel: ChannelId, card: Card) {
        self.dispatches.push(Dispatch::Post(Box::new(Post {
            server,
            channel,
            card: card.public(),
            receipt: None,
        })));
    }

    /// Returns once the change is on disk.
    pub async fn commit(self) -> store::Result<()> {
        self.transaction.commit().await?;
        if let Some(report) = self.report {
            report.committed.store(true, Ordering::Relaxed);
            report.made_news.fetch_or(self.makes_news, Ordering::Relaxed);
        }
        // The clock may have been put back since the change began.
        let now = self.manager.options.clock.now().max(self.now);
        for (alarm, due) in self.alarms {
            self.manager.timers.set(alarm, due.map(|due| due.since(now)));
        }
        for dispatch in self.dispatches {
            // Once the front end has stopped listening, nothing is shown.
            let _ = self.manager.outbox.send(dispatch).await;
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
        card: Card { public: !header.is_private(), ..card },
        news: Vec::new(),
        flow,
        bookmark: header.bookmark.clone(),
        wants_receipt: false,
        may_move: false,
    }
}
