//! Finding, creating and migrating the database file.

use std::fmt;
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::time::Duration;

use sqlx::ConnectOptions;
use sqlx::migrate::{MigrateError, Migrator};
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous};

use super::{Store, Writer};

pub(super) static MIGRATIONS: Migrator = sqlx::migrate!();

const READERS: u32 = 3;
/// How long a write waits for another process that holds the database.
const BUSY_TIMEOUT: Duration = Duration::from_secs(10);

/// The path of a database file, written as a `sqlite://` URL or bare.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Location(PathBuf);

/// Why a database cannot be used. Each message ends with the cure.
#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("DATABASE_URL must name a SQLite file: set it like sqlite://wildclash.db")]
    NotAFile,
    #[error(
        "cannot open the database {location} ({source}): set DATABASE_URL to a SQLite file in a folder that exists and that this user can write to"
    )]
    Unusable { location: Location, source: sqlx::Error },
    #[error(
        "cannot bring the database {location} up to date ({source}): restore a backup, or set DATABASE_URL to another file"
    )]
    Migration { location: Location, source: MigrateError },
}

impl Location {
    pub fn path(&self) -> &Path {
        &self.0
    }

    pub(super) fn options(&self) -> SqliteConnectOptions {
        SqliteConnectOptions::new()
            .filename(&self.0)
            .foreign_keys(true)
            .busy_timeout(BUSY_TIMEOUT)
            .disable_statement_logging()
    }
}

impl From<PathBuf> for Location {
    fn from(path: PathBuf) -> Self {
        Self(path)
    }
}

impl FromStr for Location {
    type Err = OpenError;

    fn from_str(url: &str) -> Result<Self, OpenError> {
        let path = match url.strip_prefix("sqlite://").or_else(|| url.strip_prefix("sqlite:")) {
            Some(rest) => rest.split_once('?').map_or(rest, |(path, _options)| path),
            None if url.contains("://") => return Err(OpenError::NotAFile),
            None => url,
        };
        if path.is_empty() || path == ":memory:" {
            return Err(OpenError::NotAFile);
        }
        Ok(Self(path.into()))
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}", self.0)
    }
}

impl Store {
    /// Opens the database, creating it and migrating it as needed.
    pub async fn open(location: &Location) -> Result<Self, OpenError> {
        let unusable = |source| OpenError::Unusable { location: location.clone(), source };
        let mut writer = location
            .options()
            .create_if_missing(true)
            .journal_mode(SqliteJournalMode::Wal)
            .synchronous(SqliteSynchronous::Full)
            .connect()
            .await
            .map_err(unusable)?;
        // SQLite opens a read-only file without complaint; only a write tells.
        sqlx::raw_sql("BEGIN IMMEDIATE; COMMIT").execute(&mut writer).await.map_err(unusable)?;
        MIGRATIONS
            .run_direct(None, &mut writer, false)
            .await
            .map_err(|source| OpenError::Migration { location: location.clone(), source })?;

        let readers = SqlitePoolOptions::new()
            .max_connections(READERS)
            .test_before_acquire(false)
            .idle_timeout(None)
            .max_lifetime(None)
            .connect_with(location.options().read_only(true))
            .await
            .map_err(unusable)?;
        Ok(Self { readers, writer: Writer::spawn(writer) })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_location_is_a_sqlite_url_or_a_bare_path() {
        let path = |url: &str| url.parse::<Location>().ok().map(|location| location.0);

        assert_eq!(path("sqlite://game.db"), Some("game.db".into()));
        assert_eq!(path("sqlite:///var/game.db?mode=rwc"), Some("/var/game.db".into()));
        assert_eq!(path("sqlite:game.db"), Some("game.db".into()));
        assert_eq!(path("my games/game.db"), Some("my games/game.db".into()));
        assert_eq!(path("postgres://user:secret@host/game"), None);
        assert_eq!(path("sqlite::memory:"), None);
    }

    #[tokio::test]
    async fn a_new_database_is_durable_and_checks_its_keys() {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open(&folder.path().join("game.db").into()).await.unwrap();
        let mut change = store.write().await.unwrap();

        let settings: (String, i64, bool) = sqlx::query_as(
            "SELECT * FROM pragma_journal_mode, pragma_synchronous, pragma_foreign_keys",
        )
        .fetch_one(&mut *change)
        .await
        .unwrap();

        assert_eq!(settings, ("wal".into(), 2, true));
    }
}
