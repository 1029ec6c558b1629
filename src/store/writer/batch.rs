//! The changes that share one commit, each of which is kept or undone by itself.

use std::sync::Arc;
use std::time::{Duration, Instant};

use sqlx::{AssertSqlSafe, Connection};
use tokio::sync::oneshot;

use crate::metrics::METRICS;
use crate::store::location::BUSY_TIMEOUT;
use crate::store::watch::Files;
use crate::store::{Conn, Error, Result};

/// Changes in one commit, at most: the first of them waits for all the others.
const MOST_CHANGES: usize = 32;
/// How long a scrub, and so every change behind it, waits for readers.
const SCRUB_TIMEOUT: Duration = Duration::from_millis(50);

/// Where to say how a commit went.
pub(super) type Report = oneshot::Sender<Result<()>>;

pub(super) struct Batch {
    pub conn: Conn,
    files: Arc<Files>,
    changes: usize,
    reports: Vec<Report>,
    /// Why the batch cannot be committed.
    fault: Option<Error>,
}

impl Batch {
    pub fn new(conn: Conn, files: Arc<Files>) -> Self {
        Self { conn, files, changes: 0, reports: Vec::new(), fault: None }
    }

    pub fn must_end(&self) -> bool {
        self.fault.is_some() || self.changes >= MOST_CHANGES
    }

    /// Begins a change, and the transaction if it is the first.
    pub async fn admit(&mut self) -> Result<()> {
        self.changes += 1;
        let begin = match self.changes {
            // A deferred transaction that reads and then writes fails at once on a busy database.
            1 => "BEGIN IMMEDIATE; SAVEPOINT change",
            // If SQLite has given up the transaction, as it may on a full disk, this fails.
            _ => "RELEASE change; SAVEPOINT change",
        };
        self.fault = self.run(begin).await.err();
        self.health()
    }

    /// Keeps the present change if it has a `report`, and undoes it otherwise.
    pub async fn settle(&mut self, report: Option<Report>) {
        match report {
            Some(report) => self.reports.push(report),
            None => self.fault = self.run("ROLLBACK TO change").await.err(),
        }
    }

    /// Commits the batch, tells its changes how that went, and leaves it empty.
    pub async fn finish(&mut self) {
        if self.changes == 0 {
            return;
        }
        let outcome = self.commit().await;
        if outcome.is_err() {
            METRICS.failed_commits.inc();
            // This fails only if there is no transaction left to undo.
            let _ = self.run("ROLLBACK").await;
        }
        (self.changes, self.fault) = (0, None);
        for report in self.reports.drain(..) {
            let _ = report.send(outcome.clone());
        }
    }

    async fn commit(&mut self) -> Result<()> {
        self.health()?;
        if !self.files.are_in_place() {
            return Err(Error::Vanished);
        }
        let began = Instant::now();
        let committed = self.run("COMMIT").await;
        METRICS.commit_seconds.observe(began.elapsed().as_secs_f64());
        committed
    }

    /// Empties the write-ahead log. The batch must be empty.
    pub async fn scrub(&mut self) -> Result<()> {
        let wait = |limit: Duration| {
            sqlx::raw_sql(AssertSqlSafe(format!("PRAGMA busy_timeout = {}", limit.as_millis())))
        };
        wait(SCRUB_TIMEOUT).execute(&mut self.conn).await?;
        let scrubbed = self.run("PRAGMA wal_checkpoint(TRUNCATE)").await;
        wait(BUSY_TIMEOUT).execute(&mut self.conn).await?;
        scrubbed
    }

    pub async fn close(mut self) {
        self.finish().await;
        if let Err(error) = self.conn.close().await {
            tracing::warn!(%error, "the database did not close cleanly");
        }
    }

    fn health(&self) -> Result<()> {
        self.fault.clone().map_or(Ok(()), Err)
    }

    async fn run(&mut self, sql: &'static str) -> Result<()> {
        sqlx::query(sql).execute(&mut self.conn).await?;
        Ok(())
    }
}
