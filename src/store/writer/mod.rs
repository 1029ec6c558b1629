//! The one writing connection, lent to one change at a time.
//!
//! Changes that wait together share a [`Batch`], and so one commit: a slow disk costs a crowd one
//! wait instead of one each.

mod batch;
#[cfg(test)]
mod tests;

use std::ops::{Deref, DerefMut};
use std::sync::Arc;

use tokio::sync::{mpsc, oneshot};

use super::lock::Lock;
use super::watch::Files;
use super::{Conn, Error, Result};
use batch::{Batch, Report};

/// Changes that may wait for the writer before their callers have to wait to queue.
const QUEUE: usize = 1024;
const HELD: &str = "a transaction holds its batch until it is consumed";

enum Request {
    Lend(oneshot::Sender<Result<Transaction>>),
    Scrub(Report),
    /// To the empty file of this name.
    Copy(String, Report),
    Close,
}

/// The batch on its way back, with where to report the commit if the change is to be kept.
type Returned = (Box<Batch>, Option<Report>);

#[derive(Clone, Debug)]
pub(super) struct Writer(mpsc::Sender<Request>);

/// One change to the database. Dropping it, as a `?` or a panic does, undoes the change.
pub struct Transaction(Option<(Box<Batch>, oneshot::Sender<Returned>)>);

impl Writer {
    /// `locks` are held for as long as the connection is open.
    pub(super) fn spawn(conn: Conn, files: Arc<Files>, locks: Vec<Lock>) -> Self {
        let (requests, queue) = mpsc::channel(QUEUE);
        tokio::spawn(serve(Box::new(Batch::new(conn, files)), queue, locks));
        Self(requests)
    }

    pub(super) async fn lend(&self) -> Result<Transaction> {
        self.ask(Request::Lend).await
    }

    pub(super) async fn scrub(&self) -> Result<()> {
        self.ask(Request::Scrub).await
    }

    /// Copies the database as this connection has it, which holds up every change meanwhile.
    pub(super) async fn copy_to(&self, file: String) -> Result<()> {
        self.ask(|report| Request::Copy(file, report)).await
    }

    async fn ask<T>(
        &self,
        request: impl FnOnce(oneshot::Sender<Result<T>>) -> Request,
    ) -> Result<T> {
        let (reply, replied) = oneshot::channel();
        self.0.send(request(reply)).await.map_err(|_| Error::Closed)?;
        replied.await.map_err(|_| Error::Closed)?
    }

    pub(super) async fn close(&self) {
        if self.0.send(Request::Close).await.is_ok() {
            self.0.closed().await;
        }
    }
}

impl Transaction {
    /// Returns once the change is on disk.
    pub async fn commit(mut self) -> Result<()> {
        let (report, committed) = oneshot::channel();
        self.hand_back(Some(report));
        committed.await.map_err(|_| Error::Closed)?
    }

    fn hand_back(&mut self, report: Option<Report>) {
        if let Some((batch, writer)) = self.0.take() {
            // If the writer is gone, dropping the connection rolls back.
            let _ = writer.send((batch, report));
        }
    }
}

impl Drop for Transaction {
    fn drop(&mut self) {
        self.hand_back(None);
    }
}

impl Deref for Transaction {
    type Target = Conn;

    fn deref(&self) -> &Conn {
        &self.0.as_ref().expect(HELD).0.conn
    }
}

impl DerefMut for Transaction {
    fn deref_mut(&mut self) -> &mut Conn {
        &mut self.0.as_mut().expect(HELD).0.conn
    }
}

async fn serve(mut batch: Box<Batch>, mut queue: mpsc::Receiver<Request>, locks: Vec<Lock>) {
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
        if let Err(error) = batch.admit().await {
            let _ = borrower.send(Err(error));
            batch.finish().await;
            continue;
        }
        let (writer, returning) = oneshot::channel();
        // If the borrower gave up, the transaction drops here and hands the batch back.
        drop(borrower.send(Ok(Transaction(Some((batch, writer))))));
        let Ok((returned, report)) = returning.await else { return };
        batch = returned;

        batch.settle(report).await;
        if batch.must_end() || queue.is_empty() {
            batch.finish().await;
        }
    }
    batch.close().await;
    // Before the queue is dropped, which is what tells `close` that all is done.
    drop(locks);
}
