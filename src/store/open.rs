//! Opening the database: claiming it, and creating or migrating it as needed.

use std::sync::Arc;

use sqlx::migrate::{MigrateError, Migrator};
use sqlx::sqlite::{SqliteJournalMode, SqlitePoolOptions};
use sqlx::{ConnectOptions, Connection};
use tokio::sync::Mutex;
use tokio::time::{Instant, sleep};

use super::copies::{self, LOGS, Reason};
use super::health::{self, Schema};
use super::lock::{Lock, LockKind, PATIENCE, PAUSE};
use super::record::{self, Occasion};
use super::watch::Files;
use super::{Conn, Location, OpenError, READERS, Store, Writer, backup, folds, game, private};

pub(super) static MIGRATIONS: Migrator = sqlx::migrate!();

/// Room for all that a mix of games needs, so that none is compiled twice.
const WRITERS_STATEMENTS: usize = 200;

impl Store {
    /// Opens the database, which other processes may have open too.
    pub async fn open(location: &Location) -> Result<Self, OpenError> {
        Self::open_with(location, &MIGRATIONS, None).await
    }

    /// Opens the database as its only bot: two would both run every battle's timers. It makes a
    /// new game only where there is no sign of an earlier one.
    pub async fn open_as_bot(location: &Location) -> Result<Self, OpenError> {
        game::check_not_lost(location).await?;
        Self::open_with(location, &MIGRATIONS, Some(LockKind::Bot)).await
    }

    async fn open_with(
        location: &Location,
        migrations: &Migrator,
        role: Option<LockKind>,
    ) -> Result<Self, OpenError> {
        let mut locks = vec![share_once_current(location, migrations).await?];
        if let Some(role) = role {
            locks.push(role.take(location).await?);
        }
        let mut writer = connect_writer(location).await?;
        let record = record::reconcile(&mut writer, location, Occasion::Opening).await?;
        record::follow(&mut writer).await.map_err(|error| location.diagnose(error))?;
        let files = Arc::new(Files::of(location, record));
        folds::refold_if_due(&mut writer).await.map_err(|error| location.diagnose(error))?;
        // Every commit empties a reader's cache, so a small one, in KiB, does as well.
        let reading = location.options().read_only(true).pragma("cache_size", "-256");
        let quick = reading.connect().await.map_err(|error| location.diagnose(error))?;
        let readers = SqlitePoolOptions::new()
            .max_connections(READERS)
            .test_before_acquire(false)
            .idle_timeout(None)
            .max_lifetime(None)
            .connect_lazy_with(reading);
        let writer = Writer::spawn(writer, Arc::clone(&files), locks);
        Ok(Self { readers, quick: Arc::new(Mutex::new(Some(quick))), writer, files })
    }
}

/// The writing connection, while no other process has the database open.
pub(super) async fn alone(location: &Location) -> Result<(Conn, Lock), OpenError> {
    drop(share_once_current(location, &MIGRATIONS).await?);
    let alone = LockKind::Alone.take(location).await?;
    let mut conn = connect_writer(location).await?;
    record::reconcile(&mut conn, location, Occasion::Opening).await?;
    record::follow(&mut conn).await.map_err(|error| location.diagnose(error))?;
    Ok((conn, alone))
}

/// Tables change only while nobody else has them open. Of processes that start together, one
/// migrates and the others find it done.
async fn share_once_current(location: &Location, migrations: &Migrator) -> Result<Lock, OpenError> {
    let deadline = Instant::now() + PATIENCE;
    loop {
        let shared = LockKind::Share.take(location).await?;
        if health::age(location, migrations).await? == Schema::Current {
            return Ok(shared);
        }
        drop(shared);
        match LockKind::Alone.try_take(location)? {
            Some(_alone) => migrate(location, migrations).await?,
            None if Instant::now() < deadline => sleep(PAUSE).await,
            None => return Err(OpenError::InUse(location.clone())),
        }
    }
}

async fn migrate(location: &Location, migrations: &Migrator) -> Result<(), OpenError> {
    if let Schema::Older { next } = health::age(location, migrations).await? {
        // Named by version, so that a migration that fails at every start cannot fill the disk.
        let file = location.beside(&format!(".{}-{next:04}", Reason::Before)).into();
        backup::copy(location, &file).await?;
        tracing::info!("backed up the database to {file} before upgrading it");
    }
    let mut conn = connect_writer(location).await?;
    let migrated = apply(migrations, &mut conn).await;
    let closed = conn.close().await;
    migrated.map_err(|source| OpenError::Migration { location: location.clone(), source })?;
    closed.map_err(|error| location.diagnose(error))
}

/// Applies all that are due, or none. Foreign keys are off meanwhile, or dropping a table in order
/// to rebuild it would delete every row that refers to it.
pub(super) async fn apply(migrations: &Migrator, conn: &mut Conn) -> Result<(), MigrateError> {
    sqlx::query("PRAGMA foreign_keys = OFF").execute(&mut *conn).await?;
    let mut upgrade = conn.begin().await?;
    migrations.run_direct(None, &mut *upgrade, false).await?;
    let check = sqlx::query_scalar::<_, String>("SELECT \"table\" FROM pragma_foreign_key_check");
    match check.fetch_optional(&mut *upgrade).await? {
        None => Ok(upgrade.commit().await?),
        Some(table) => {
            Err(MigrateError::Source(format!("a row of {table} refers to nothing").into()))
        }
    }
}

async fn connect_writer(location: &Location) -> Result<Conn, OpenError> {
    // SQLite gives its logs the rights that the database has.
    private::ensure(&location.real_path()).map_err(|error| location.unusable(error))?;
    for file in copies::beside(location).iter().chain([location]) {
        private::restrict(file.path());
        LOGS.iter().for_each(|log| private::restrict(&file.beside(log)));
    }
    let options = location
        .writing_options()
        .create_if_missing(true)
        .journal_mode(SqliteJournalMode::Wal)
        // Room for the pages of a thousand battles, in KiB.
        .pragma("cache_size", "-4000")
        // Moves rewrite the same pages, so a longer log is no more to copy back.
        .pragma("wal_autocheckpoint", "4000")
        .statement_cache_capacity(WRITERS_STATEMENTS);
    let mut conn = options.connect().await.map_err(|error| location.diagnose(error))?;
    health::try_writing(&mut conn).await.map_err(|error| location.diagnose(error))?;
    Ok(conn)
}

#[cfg(test)]
mod tests {
    use std::fs;

    use sqlx::SqlSafeStr;
    use sqlx::migrate::{Migration, MigrationType};
    use tempfile::TempDir;

    use super::*;
    use crate::store::inspect;

    async fn database() -> (TempDir, Location, Store) {
        let folder = tempfile::tempdir().unwrap();
        let location = folder.path().join("game.db").into();
        let store = Store::open(&location).await.unwrap();
        inspect::execute(&store, "INSERT INTO servers (id) VALUES (77)").await;
        (folder, location, store)
    }

    /// Opens it as a later version would, whose one more migration is `sql`.
    async fn upgrade(location: &Location, sql: &'static str) -> Result<Store, OpenError> {
        let next =
            Migration::new(9000, "next".into(), MigrationType::Simple, sql.into_sql_str(), false);
        let migrations = MIGRATIONS.iter().cloned().chain([next]).collect();
        Store::open_with(location, &Migrator::with_migrations(migrations), None).await
    }

    #[tokio::test]
    async fn a_new_database_is_durable_and_checks_its_keys() {
        let (_folder, _, store) = database().await;
        let mut change = store.write().await.unwrap();

        let settings: (String, i64, bool) = sqlx::query_as(
            "SELECT * FROM pragma_journal_mode, pragma_synchronous, pragma_foreign_keys",
        )
        .fetch_one(&mut *change)
        .await
        .unwrap();

        assert_eq!(settings, ("wal".into(), 2, true));
    }

    #[tokio::test]
    async fn an_upgrade_can_be_undone_with_the_backup_that_it_makes() {
        let (_folder, location, store) = database().await;
        let before = inspect::dump(&store).await;
        store.close().await;

        upgrade(&location, "DELETE FROM servers").await.unwrap().close().await;
        assert!(matches!(Store::open(&location).await, Err(OpenError::Newer(_))));
        backup::restore(&location, &location.beside(".before-9000").into()).await.unwrap();

        let after = inspect::dump(&Store::open(&location).await.unwrap()).await;
        let rows = after.lines().filter(|row| !row.starts_with("sqlite_sequence"));
        assert_eq!(Vec::from_iter(rows), Vec::from_iter(before.lines()));
    }

    /// A copy of what the first release stored, brought up to date, and all its rows.
    async fn released() -> (TempDir, Location, String) {
        let folder = tempfile::tempdir().unwrap();
        let location: Location = folder.path().join("game.db").into();
        let fixture = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/0.1.0/game.sqlite");
        fs::copy(fixture, location.path()).unwrap();
        let store = Store::open(&location).await.unwrap();
        let rows = inspect::dump(&store).await;
        store.close().await;
        (folder, location, rows)
    }

    #[tokio::test]
    async fn a_migration_that_rebuilds_a_table_keeps_every_row_that_refers_to_it() {
        let (_folder, location, before) = released().await;
        let mut conn = location.options().connect().await.unwrap();
        let schema = sqlx::query_scalar("SELECT sql FROM sqlite_schema WHERE name = 'teams'");
        let schema: String = schema.fetch_one(&mut conn).await.unwrap();
        conn.close().await.unwrap();
        let rebuild = schema.replacen("teams", "new_teams", 1)
            + "; INSERT INTO new_teams SELECT * FROM teams;
                 DROP TABLE teams;
                 ALTER TABLE new_teams RENAME TO teams";
        let rebuild = rebuild.leak();

        let after = inspect::dump(&upgrade(&location, rebuild).await.unwrap()).await;

        let lost = before.lines().filter(|row| !after.contains(row));
        assert_eq!(lost.filter(|row| !row.starts_with("sqlite_sequence")).count(), 0);
        assert!(after.lines().filter(|row| row.starts_with("team_members")).count() >= 30);
    }

    #[tokio::test]
    async fn a_migration_that_breaks_a_key_is_undone() {
        let (_folder, location, before) = released().await;

        let refused = upgrade(&location, "DELETE FROM teams").await;

        assert!(refused.unwrap_err().to_string().contains("refers to nothing"));
        assert_eq!(inspect::dump(&Store::open(&location).await.unwrap()).await, before);
    }

    #[test]
    fn no_migration_has_a_line_ending_that_changes_its_checksum() {
        assert!(MIGRATIONS.iter().all(|migration| !migration.sql.as_str().contains('\r')));
    }

    #[tokio::test]
    async fn an_upgrade_that_cannot_make_its_backup_changes_nothing() {
        let (_folder, location, store) = database().await;
        store.close().await;
        fs::create_dir(location.beside(".before-9000")).unwrap();

        let refused = upgrade(&location, "DELETE FROM servers").await;

        assert!(matches!(refused, Err(OpenError::Unwritable(..))), "{refused:?}");
        assert!(
            inspect::dump(&Store::open(&location).await.unwrap()).await.contains("servers: 77")
        );
    }

    #[tokio::test]
    async fn tables_are_not_changed_under_an_older_version_that_is_running() {
        let (_folder, location, _running) = database().await;

        let refused = upgrade(&location, "DELETE FROM servers").await;

        assert!(matches!(refused, Err(OpenError::InUse(_))), "{refused:?}");
    }

    #[tokio::test]
    async fn players_who_start_together_share_one_new_database() {
        let folder = tempfile::tempdir().unwrap();
        let location = folder.path().join("game.db").into();
        let open = || Store::open(&location);

        let (first, _, last) = tokio::try_join!(open(), open(), open()).unwrap();

        inspect::execute(&first, "INSERT INTO servers (id) VALUES (77)").await;
        assert!(inspect::dump(&last).await.contains("servers: 77"));
    }

    #[tokio::test]
    async fn what_is_deleted_is_in_no_file_after_a_scrub() {
        let (_folder, location, store) = database().await;
        let on_disk = || {
            let files = ["", "-wal"].map(|suffix| fs::read(location.beside(suffix)).unwrap());
            String::from_utf8_lossy(&files.concat()).contains("ada@example.org")
        };
        let account = "INSERT INTO accounts (name, folded_name, email)
                       VALUES ('Ada', 'ada', 'ada@example.org'), ('Bo', 'bo', NULL)";
        inspect::execute(&store, account).await;
        store.scrub().await.unwrap();
        assert!(on_disk());

        inspect::execute(&store, "DELETE FROM accounts WHERE name = 'Ada'").await;
        store.scrub().await.unwrap();

        assert!(!on_disk());
    }
}
