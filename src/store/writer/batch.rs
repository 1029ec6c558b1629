//! The changes that share one commit, each of which is kept or undone by itself.
//!
//! Every statement is a trip to SQLite's thread, which costs more than most statements do. So a
//! change gets a savepoint only if it uses the connection, and battles' saves are held until one
//! does, or until the commit, and then go together.

use std::sync::Arc;
use std::time::{Duration, Instant};

use sqlx::{AssertSqlSafe, Connection};
use tokio::sync::oneshot;

use crate::metrics::METRICS;
use crate::store::battles::{self, Save};
use crate::store::location::BUSY_TIMEOUT;
use crate::store::versions::Versions;
use crate::store::watch::Files;
use crate::store::{Conn, Error, Result};

/// Changes in one commit, at most: the first of them waits for all the others.
const MOST_CHANGES: usize = 32;
/// Saves in one trip, at most. Each number of them is another text in the statement cache.
const MOST_SAVES: usize = 8;
/// How long a scrub, and so every change behind it, waits for readers.
const SCRUB_TIMEOUT: Duration = Duration::from_millis(50);

/// Where to say how a commit went.
pub(super) type Report = oneshot::Sender<Result<()>>;

pub(super) struct Batch {
    pub conn: Conn,
    versions: Arc<Versions>,
    files: Arc<Files>,
    /// SQLite's own count, which moves when another process commits.
    data_version: i64,
    changes: usize,
    reports: Vec<Report>,
    held: Vec<Save>,
    savepoint: Savepoint,
    /// Why the batch cannot be committed.
    fault: Option<Error>,
}

/// What has been done since the savepoint, of which there is always one.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Savepoint {
    Nothing,
    ThisChange,
    KeptChange,
}

impl Batch {
    pub fn new(conn: Conn, versions: Arc<Versions>, files: Arc<Files>) -> Self {
        Self {
            conn,
            versions,
            files,
            data_version: 0,
            changes: 0,
            reports: Vec::new(),
            held: Vec::new(),
            savepoint: Savepoint::Nothing,
            fault: None,
        }
    }

    pub fn is_empty(&self) -> bool {
        self.changes == 0
    }

    pub fn must_end(&self) -> bool {
        self.fault.is_some() || self.changes >= MOST_CHANGES
    }

    /// Begins a change, and the transaction if it is the first.
    pub async fn admit(&mut self) -> Result<()> {
        self.changes += 1;
        if self.changes == 1 {
            self.fault = self.begin().await.err();
        }
        self.health()
    }

    async fn begin(&mut self) -> Result<()> {
        // A deferred transaction that reads and then writes fails at once on a busy database.
        let begin = sqlx::query_scalar("BEGIN IMMEDIATE; SAVEPOINT change; PRAGMA data_version");
        let data_version = begin.fetch_one(&mut self.conn).await?;
        if std::mem::replace(&mut self.data_version, data_version) != data_version {
            self.versions.outdate_everything();
        }
        self.savepoint = Savepoint::Nothing;
        Ok(())
    }

    /// Lets the present change use the connection: it sees every earlier one, and is undone alone.
    pub async fn open(&mut self) -> Result<()> {
        if self.savepoint == Savepoint::KeptChange || !self.held.is_empty() {
            // Set first, so that a borrower that is dropped in mid-write fails the batch.
            self.fault = Some(Error::Closed);
            self.fault = self.write_held().await.err();
        }
        self.savepoint = Savepoint::ThisChange;
        self.health()
    }

    pub fn hold(&mut self, save: Save) {
        self.versions.outdate(save.battle);
        self.held.push(save);
    }

    /// Moves the savepoint past the held saves. If SQLite has already given up the transaction, as
    /// it may on a full disk, the savepoint is gone, and this fails before it writes anything.
    async fn write_held(&mut self) -> Result<()> {
        loop {
            let saves = self.held.drain(..self.held.len().min(MOST_SAVES)).collect();
            battles::write(&mut self.conn, ["RELEASE change;", "SAVEPOINT change"], saves).await?;
            if self.held.is_empty() {
                return Ok(());
            }
        }
    }

    /// Keeps the present change if it has a `report`, and undoes it otherwise.
    pub async fn settle(&mut self, report: Option<Report>) {
        if self.savepoint == Savepoint::ThisChange && self.fault.is_none() {
            self.savepoint = Savepoint::KeptChange;
            if report.is_none() {
                self.fault = self.run("ROLLBACK TO change").await.err();
                self.savepoint = Savepoint::Nothing;
            }
        }
        self.reports.extend(report);
    }

    /// Commits the batch, tells its changes how that went, and leaves it empty.
    pub async fn finish(&mut self) {
        if self.is_empty() {
            return;
        }
        let outcome = self.commit().await;
        if outcome.is_err() {
            METRICS.failed_commits.inc();
            // This fails only if there is no transaction left to undo.
            let _ = self.run("ROLLBACK").await;
        }
        (self.changes, self.fault) = (0, None);
        self.held.clear();
        for report in self.reports.drain(..) {
            let _ = report.send(outcome.clone());
        }
    }

    async fn commit(&mut self) -> Result<()> {
        self.health()?;
        if !self.held.is_empty() {
            self.write_held().await?;
        }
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
