//! The one writing connection, lent to one change at a time.
//!
//! Changes that wait together share a [`Batch`], and so one commit: a slow disk costs a crowd one
//! wait instead of one each.

mod batch;
#[cfg(test)]
mod tests;

use std::ops::{Deref, DerefMut};
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, sleep_until};

use super::battles::Save;
use super::lock::Lock;
use super::versions::Versions;
use super::watch::Files;
use super::{Conn, Error, Result};
use batch::{Batch, Report};

/// Changes that may wait for the writer before their callers have to wait to queue.
const QUEUE: usize = 1024;

enum Request {
    Lend(oneshot::Sender<Result<Reservation>>),
    Scrub(Report),
    /// To the empty file of this name.
    Copy(String, Report),
    Close,
}

/// The batch on its way back, with where to report the commit if the change is to be kept.
type Handback = (Box<Batch>, Option<Report>);

#[derive(Clone, Debug)]
pub(super) struct Writer(mpsc::Sender<Request>);

/// The right to make the next change, which runs no SQL until it is [opened](Self::open).
/// Dropping it undoes the change.
pub(crate) struct Reservation(Option<(Box<Batch>, oneshot::Sender<Handback>)>);

/// One change to the database. Dropping it, as a `?` or a panic does, undoes the change.
pub struct Transaction(Reservation);

impl Writer {
    /// Batches begin at least `pace` apart, unless one is full. `locks` are held for as long as the
    /// connection is open.
    pub(super) fn spawn(
        conn: Conn,
        versions: Arc<Versions>,
        files: Arc<Files>,
        pace: Duration,
        locks: Vec<Lock>,
    ) -> Self {
        let (requests, queue) = mpsc::channel(QUEUE);
        tokio::spawn(serve(Box::new(Batch::new(conn, versions, files)), queue, pace, locks));
        Self(requests)
    }

    pub(super) async fn lend(&self) -> Result<Reservation> {
        let (borrower, lent) = oneshot::channel();
        self.0.send(Request::Lend(borrower)).await.map_err(|_| Error::Closed)?;
        lent.await.map_err(|_| Error::Closed)?
    }

    pub(super) async fn scrub(&self) -> Result<()> {
        self.ask(Request::Scrub).await
    }

    /// Copies the database as this connection has it, which holds up every change meanwhile.
    pub(super) async fn copy_to(&self, file: String) -> Result<()> {
        self.ask(|report| Request::Copy(file, report)).await
    }

    async fn ask(&self, request: impl FnOnce(Report) -> Request) -> Result<()> {
        let (report, done) = oneshot::channel();
        self.0.send(request(report)).await.map_err(|_| Error::Closed)?;
        done.await.map_err(|_| Error::Closed)?
    }

    pub(super) async fn close(&self) {
        if self.0.send(Request::Close).await.is_ok() {
            self.0.closed().await;
        }
    }
}

const HELD: &str = "a reservation holds its batch until it is consumed";

impl Reservation {
    pub(crate) async fn open(mut self) -> Result<Transaction> {
        self.batch().open().await?;
        Ok(Transaction(self))
    }

    /// Makes `save` the change's last write, and returns once the change is on disk.
    pub(crate) async fn commit(mut self, save: Option<Save>) -> Result<()> {
        if let Some(save) = save {
            self.batch().hold(save);
        }
        let (report, committed) = oneshot::channel();
        self.hand_back(Some(report));
        committed.await.map_err(|_| Error::Closed)?
    }

    fn batch(&mut self) -> &mut Batch {
        &mut self.0.as_mut().expect(HELD).0
    }

    fn hand_back(&mut self, report: Option<Report>) {
        if let Some((batch, writer)) = self.0.take() {
            // If the writer is gone, dropping the connection rolls back.
            let _ = writer.send((batch, report));
        }
    }
}

impl Drop for Reservation {
    fn drop(&mut self) {
        self.hand_back(None);
    }
}

impl Transaction {
    /// Returns once the change is on disk.
    pub async fn commit(self) -> Result<()> {
        self.0.commit(None).await
    }
}

impl From<Transaction> for Reservation {
    fn from(transaction: Transaction) -> Self {
        transaction.0
    }
}

impl Deref for Transaction {
    type Target = Conn;

    fn deref(&self) -> &Conn {
        &self.0.0.as_ref().expect(HELD).0.conn
    }
}

impl DerefMut for Transaction {
    fn deref_mut(&mut self) -> &mut Conn {
        &mut self.0.batch().conn
    }
}

async fn serve(
    mut batch: Box<Batch>,
    mut queue: mpsc::Receiver<Request>,
    pace: Duration,
    locks: Vec<Lock>,
) {
    let mut next_batch = Instant::now();
    loop {
        let borrower = match queue.recv().await {
            Some(Request::Lend(borrower)) => borrower,
            Some(Request::Scrub(report)) => {
                batch.finish().await;
                let _ = report.send(batch.scrub().await);
                continue;
            }
            Some(Request::Copy(file, report)) => {
                batch.finish().await;
                let copied = sqlx::query("VACUUM INTO ?").bind(file).execute(&mut batch.conn).await;
                let _ = report.send(copied.map(drop).map_err(Error::from));
                continue;
            }
            Some(Request::Close) | None => break,
        };
        if batch.is_empty() {
            next_batch = Instant::now() + pace;
        }
        if let Err(error) = batch.admit().await {
            let _ = borrower.send(Err(error));
            batch.finish().await;
            continue;
        }
        let (writer, handback) = oneshot::channel();
        // If the borrower gave up, the reservation drops here and hands the batch back.
        drop(borrower.send(Ok(Reservation(Some((batch, writer))))));
        let Ok((returned, report)) = handback.await else { return };
        batch = returned;

        batch.settle(report).await;
        if batch.must_end() {
            batch.finish().await;
        } else if queue.is_empty() {
            batch.finish().await;
            if next_batch > Instant::now() {
                sleep_until(next_batch).await;
            }
        }
    }
    batch.close().await;
    // Before the queue is dropped, which is what tells `close` that all is done.
    drop(locks);
}
