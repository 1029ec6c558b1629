//! The one writing connection, lent to one change at a time.
//!
//! Changes that wait while the disk is busy share the next commit, each inside a savepoint, so a
//! slow disk costs a crowd one wait instead of one each.

use std::ops::{Deref, DerefMut};
use std::time::{Duration, Instant};

use sqlx::{AssertSqlSafe, Connection};
use tokio::sync::{mpsc, oneshot};

use super::location::BUSY_TIMEOUT;
use super::lock::Lock;
use super::{Conn, Error, Result};
use crate::metrics::METRICS;

/// Changes that may wait for the writer before their callers have to wait to queue.
const QUEUE: usize = 1024;
/// Changes in one commit, at most: the first of them waits for all the others.
const BATCH: usize = 32;
/// How long a scrub, and so every change behind it, waits for readers.
const SCRUB_TIMEOUT: Duration = Duration::from_millis(50);

enum Request {
    Lend(oneshot::Sender<Result<Transaction>>),
    Scrub(oneshot::Sender<Result<()>>),
    Close,
}

/// The connection on its way back, with where to report the commit if the change is to be kept.
type Handback = (Conn, Option<oneshot::Sender<Result<()>>>);

#[derive(Clone, Debug)]
pub(super) struct Writer(mpsc::Sender<Request>);

/// One change to the database. Dropping it, as a `?` or a panic does, undoes the change.
pub struct Transaction(Option<(Conn, oneshot::Sender<Handback>)>);

impl Writer {
    /// `locks` are held for as long as the connection is open.
    pub(super) fn spawn(conn: Conn, locks: Vec<Lock>) -> Self {
        let (requests, queue) = mpsc::channel(QUEUE);
        tokio::spawn(serve(conn, queue, locks));
        Self(requests)
    }

    pub(super) async fn lend(&self) -> Result<Transaction> {
        let (borrower, lent) = oneshot::channel();
        self.0.send(Request::Lend(borrower)).await.map_err(|_| Error::Closed)?;
        lent.await.map_err(|_| Error::Closed)?
    }

    pub(super) async fn scrub(&self) -> Result<()> {
        let (report, scrubbed) = oneshot::channel();
        self.0.send(Request::Scrub(report)).await.map_err(|_| Error::Closed)?;
        scrubbed.await.map_err(|_| Error::Closed)?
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

    fn hand_back(&mut self, report: Option<oneshot::Sender<Result<()>>>) {
        if let Some((conn, writer)) = self.0.take() {
            // If the writer is gone, dropping the connection rolls back.
            let _ = writer.send((conn, report));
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
        &self.0.as_ref().expect("a transaction holds the connection until it is consumed").0
    }
}

impl DerefMut for Transaction {
    fn deref_mut(&mut self) -> &mut Conn {
        &mut self.0.as_mut().expect("a transaction holds the connection until it is consumed").0
    }
}

async fn serve(mut conn: Conn, mut queue: mpsc::Receiver<Request>, locks: Vec<Lock>) {
    let mut batch = Batch::default();
    loop {
        let borrower = match queue.recv().await {
            Some(Request::Lend(borrower)) => borrower,
            Some(Request::Scrub(report)) => {
                batch.finish(&mut conn, Ok(())).await;
                let _ = report.send(scrub(&mut conn).await);
                continue;
            }
            Some(Request::Close) | None => break,
        };
        if let Err(error) = batch.open_savepoint(&mut conn).await {
            let _ = borrower.send(Err(error.clone()));
            batch.finish(&mut conn, Err(error)).await;
            continue;
        }
        let (writer, handback) = oneshot::channel();
        // If the borrower gave up, the transaction drops here and hands the connection back.
        drop(borrower.send(Ok(Transaction(Some((conn, writer))))));
        let Ok((returned, report)) = handback.await else { return };
        conn = returned;

        let outcome = batch.settle(&mut conn, report).await;
        if outcome.is_err() || batch.changes >= BATCH || queue.is_empty() {
            batch.finish(&mut conn, outcome).await;
        }
    }
    batch.finish(&mut conn, Ok(())).await;
    if let Err(error) = conn.close().await {
        tracing::warn!(%error, "the database did not close cleanly");
    }
    // Before the queue is dropped, which is what tells `close` that all is done.
    drop(locks);
}

async fn scrub(conn: &mut Conn) -> Result<()> {
    let wait = |limit: Duration| {
        sqlx::raw_sql(AssertSqlSafe(format!("PRAGMA busy_timeout = {}", limit.as_millis())))
    };
    wait(SCRUB_TIMEOUT).execute(&mut *conn).await?;
    let scrubbed = run(conn, "PRAGMA wal_checkpoint(TRUNCATE)").await;
    wait(BUSY_TIMEOUT).execute(conn).await?;
    scrubbed
}

/// The changes that will share one commit.
#[derive(Default)]
struct Batch {
    changes: usize,
    reports: Vec<oneshot::Sender<Result<()>>>,
}

impl Batch {
    async fn open_savepoint(&mut self, conn: &mut Conn) -> Result<()> {
        self.changes += 1;
        // A deferred transaction that reads and then writes fails at once on a busy database.
        match self.changes {
            1 => run(conn, "BEGIN IMMEDIATE; SAVEPOINT change").await,
            _ => run(conn, "RELEASE change; SAVEPOINT change").await,
        }
    }

    /// Keeps the last change, or undoes it. If SQLite has already given up the whole transaction,
    /// as it may on a full disk, the savepoint is gone and the next statement on it fails.
    async fn settle(
        &mut self,
        conn: &mut Conn,
        report: Option<oneshot::Sender<Result<()>>>,
    ) -> Result<()> {
        match report {
            Some(report) => self.reports.push(report),
            None => run(conn, "ROLLBACK TO change").await?,
        }
        Ok(())
    }

    async fn finish(&mut self, conn: &mut Conn, mut outcome: Result<()>) {
        let Self { changes, reports } = std::mem::take(self);
        if changes == 0 {
            return;
        }
        if outcome.is_ok() {
            let began = Instant::now();
            outcome = run(conn, "COMMIT").await;
            METRICS.commit_seconds.observe(began.elapsed().as_secs_f64());
        }
        if outcome.is_err() {
            METRICS.failed_commits.inc();
            // This fails only if there is no transaction left to undo.
            let _ = run(conn, "ROLLBACK").await;
        }
        for report in reports {
            let _ = report.send(outcome.clone());
        }
    }
}

async fn run(conn: &mut Conn, sql: &'static str) -> Result<()> {
    sqlx::query(sql).execute(conn).await?;
    Ok(())
}

#[cfg(test)]
mod tests {
    use tokio::task::JoinSet;

    use crate::api::ServerId;
    use crate::store::{Store, servers};

    async fn stored_servers(store: &Store) -> Vec<i64> {
        let mut conn = store.read().await.unwrap();
        sqlx::query_scalar("SELECT id FROM servers ORDER BY id")
            .fetch_all(&mut *conn)
            .await
            .unwrap()
    }

    #[tokio::test]
    async fn changes_that_share_a_commit_are_kept_or_undone_one_by_one() {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open(&folder.path().join("game.db").into()).await.unwrap();

        let mut changes = JoinSet::new();
        for id in 0..99 {
            let store = store.clone();
            changes.spawn(async move {
                let mut change = store.write().await.unwrap();
                servers::ensure(&mut change, ServerId(id)).await.unwrap();
                match id % 3 {
                    0 => change.commit().await.unwrap(),
                    1 => drop(change),
                    _ => std::panic::resume_unwind(Box::new("a bug in mid-change")),
                }
            });
        }
        while changes.join_next().await.is_some() {}

        assert_eq!(stored_servers(&store).await, (0..99).step_by(3).collect::<Vec<_>>());
    }

    #[tokio::test]
    async fn a_change_is_not_reported_as_kept_when_its_batch_is_lost() {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open(&folder.path().join("game.db").into()).await.unwrap();
        let mut first = store.write().await.unwrap();
        servers::ensure(&mut first, ServerId(1)).await.unwrap();

        let second = async {
            let mut second = store.write().await.unwrap();
            sqlx::query("ROLLBACK").execute(&mut *second).await.unwrap();
        };
        let ((), kept) = tokio::join!(biased; second, first.commit());

        assert!(kept.is_err());
        let mut third = store.write().await.unwrap();
        servers::ensure(&mut third, ServerId(3)).await.unwrap();
        third.commit().await.unwrap();
        assert_eq!(stored_servers(&store).await, [3]);
    }
}
