//! All SQL, by subject.
//!
//! A store function takes a connection and never commits. Reads borrow one from [`Store::read`];
//! whatever writes gets the only writing connection from [`Store::write`].
//!
//! Frequent queries that join or sort say `id = +?`. Given a bare `?`, a SQLite built without the
//! flags in `.cargo/config.toml` compiles those afresh for each value, which costs more than running them.

pub mod accounts;
pub mod arrivals;
pub mod backlog;
pub mod backup;
pub mod bags;
pub mod battles;
pub mod bestiary;
pub mod channels;
pub mod closing;
mod columns;
pub mod companions;
pub mod copies;
pub mod creatures;
pub mod cups;
pub mod daily_counts;
pub mod departures;
pub mod errands;
pub mod fights;
pub mod folds;
pub mod game;
pub mod goals;
pub mod health;
#[cfg(test)]
pub mod inspect;
pub mod jobs;
mod location;
mod lock;
pub mod moderation;
mod open;
pub mod own_species;
pub mod players;
pub mod privacy;
pub mod private;
pub mod progress;
pub mod raids;
pub mod rankings;
mod record;
pub mod registrations;
pub mod runs;
pub mod saves;
pub mod seasons;
pub mod seats;
pub mod servers;
pub mod sweeping;
pub mod teams;
pub mod trails;
pub mod trainers;
pub mod transfer;
pub mod wallet;
mod watch;
mod writer;

use std::ops::DerefMut;
use std::sync::Arc;

use sqlx::{Connection, SqlitePool};
use tokio::sync::{Mutex, MutexGuard};

use crate::api::{BattleId, ServerId};
pub use battles::{Audience, Header, Row};
pub use creatures::Creature;
use location::{CORRUPT, NOT_A_DATABASE, code_of};
pub use location::{Location, OpenError};
pub use lock::has_bot;
pub use players::Player;
pub use teams::Team;
pub use writer::Transaction;
use writer::Writer;

/// A connection, for reading or inside a [`Transaction`].
pub type Conn = sqlx::SqliteConnection;

/// How many look-ups can run at once.
pub const READERS: u32 = 3;

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// A fault of the database or of what it holds.
#[derive(Clone, Debug, thiserror::Error)]
pub enum Error {
    /// Shared, because one failed commit fails every change in it.
    #[error(transparent)]
    Sql(Arc<sqlx::Error>),
    #[error("battle {} cannot be read: {reason}", battle.0)]
    Unreadable { battle: BattleId, reason: String },
    #[error("battle {} is set aside", .0.0)]
    SetAside(BattleId),
    #[error("the database's files have been deleted or replaced")]
    Vanished,
    #[error("the database is damaged ({0}): stop the bot, and run `wildclash restore FILE`")]
    Damaged(String),
    #[error("the database does not hold what it should: {0}")]
    Inconsistent(&'static str),
    #[error("the database is closed")]
    Closed,
}

impl Error {
    /// Whether something stored means nothing to this version, though it may to another.
    pub(crate) fn is_unreadable(&self) -> bool {
        match self {
            Self::Unreadable { .. } | Self::SetAside(_) => true,
            Self::Sql(error) => matches!(**error, sqlx::Error::ColumnDecode { .. }),
            Self::Inconsistent(_) | Self::Vanished | Self::Damaged(_) | Self::Closed => false,
        }
    }

    fn is_damage(&self) -> bool {
        matches!(self, Self::Sql(error) if matches!(code_of(error), Some(CORRUPT | NOT_A_DATABASE)))
    }
}

impl From<sqlx::Error> for Error {
    fn from(error: sqlx::Error) -> Self {
        Self::Sql(Arc::new(error))
    }
}

/// A connection that finds only what belongs to one server. It is the only way to look up a
/// player, creature, team or fight by an id, which may have come from another server's control.
pub struct InServer<'c> {
    conn: &'c mut Conn,
    server: ServerId,
}

pub fn in_server(conn: &mut Conn, server: ServerId) -> InServer<'_> {
    InServer { conn, server }
}

/// An open database.
#[derive(Clone, Debug)]
pub struct Store {
    readers: SqlitePool,
    /// The reader for glances, until it is closed.
    quick: Arc<Mutex<Option<Conn>>>,
    writer: Writer,
    files: Arc<watch::Files>,
}

impl Store {
    /// A connection that sees every committed change, and cannot write.
    pub async fn read(&self) -> Result<impl DerefMut<Target = Conn> + use<>> {
        Ok(self.readers.acquire().await?)
    }

    /// Like [`read`](Self::read), for one row by its key. It never waits behind a long look-up, so
    /// it must not be used for one.
    pub async fn glance(&self) -> Result<impl DerefMut<Target = Conn>> {
        MutexGuard::try_map(self.quick.lock().await, Option::as_mut).map_err(|_| Error::Closed)
    }

    /// Waits for the writer. No other change runs until this one is committed or dropped, so
    /// nothing slow may happen meanwhile.
    pub async fn write(&self) -> Result<Transaction> {
        self.writer.lend().await
    }

    /// Empties the write-ahead log, which holds old copies of pages, deleted rows included. It
    /// gives way to a long read, such as a backup, and leaves the rest for next time.
    pub async fn scrub(&self) -> Result<()> {
        self.writer.scrub().await
    }

    /// Keeps the ids that have been given out from being given again after a restore.
    pub async fn note_ids(&self) -> Result<()> {
        let mut change = self.write().await?;
        record::note_ids(&mut change).await?;
        change.commit().await
    }

    /// Lets the changes that are waiting finish, then closes the file.
    pub async fn close(&self) {
        self.readers.close().await;
        if let Some(quick) = self.quick.lock().await.take() {
            // A reader has nothing to lose.
            let _ = quick.close().await;
        }
        self.writer.close().await;
    }
}
