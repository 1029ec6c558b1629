//! Looking at a database without changing it: whose it is, how old, and how sound.

use std::{fs, io};

use sqlx::migrate::Migrator;
use sqlx::{ConnectOptions, Connection, FromRow};

use super::lock::{self, LockKind};
use super::{Conn, Location, OpenError, Store, game};

/// More bytes than a move writes, a newcomer's first included.
const A_MOVE: usize = 192 << 10;

/// How a Wildclash database stands to this version.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Schema {
    /// There is no file, or no table in it.
    Blank,
    /// `next` is the first migration that it lacks.
    Older {
        next: i64,
    },
    Current,
}

/// What `wildclash check` tells of a database that the bot could use.
#[derive(Clone, Copy, Debug)]
pub struct Condition {
    pub age: Schema,
    pub bot_running: bool,
}

/// Tries all that opening the database would, but neither creates nor migrates it.
pub async fn examine(location: &Location) -> Result<Condition, OpenError> {
    game::check_not_lost(location).await?;
    // SQLite makes files beside the database, so the folder must be writable too.
    let probe = location.beside(".probe");
    let written = fs::write(&probe, vec![0; A_MOVE]);
    let _ = fs::remove_file(&probe);
    written.map_err(|error| match error.kind() {
        io::ErrorKind::NotFound | io::ErrorKind::NotADirectory => location.unusable(error),
        _ => OpenError::CannotStore(location.clone(), error.to_string()),
    })?;
    let age = age(location, &super::open::MIGRATIONS).await?;
    if age == Schema::Blank {
        return Ok(Condition { age, bot_running: false });
    }
    let _shared = LockKind::Share.take(location).await?;
    verify(location).await?;
    let stored = async {
        let mut conn = location.writing_options().connect().await?;
        let mut change = conn.begin_with("BEGIN IMMEDIATE").await?;
        write_and_remove(&mut change).await?;
        change.commit().await?;
        conn.close().await
    };
    stored.await.map_err(|error| match location.diagnose(error) {
        OpenError::Unusable(location, reason) => OpenError::CannotStore(location, reason),
        other => other,
    })?;
    Ok(Condition { age, bot_running: lock::has_bot(location)? })
}

/// Commits as much as a move would, by the same path, and leaves all data as it was.
pub async fn try_storing(store: &Store) -> super::Result<()> {
    if let Some(damage) = store.files.damage.get() {
        return Err(super::Error::Damaged(damage.clone()));
    }
    let mut change = store.write().await?;
    write_and_remove(&mut change).await?;
    change.commit().await
}

/// It uses the one table that the databases of all versions have.
async fn write_and_remove(conn: &mut Conn) -> sqlx::Result<()> {
    let statements = sqlx::query(
        "INSERT INTO _sqlx_migrations (version, description, success, checksum, execution_time)
         VALUES (-1, '', 0, zeroblob(?), 0);
         DELETE FROM _sqlx_migrations WHERE version = -1",
    );
    statements.bind(A_MOVE as u32).execute(conn).await.map(drop)
}

/// How many battles in Discord's servers are open, and how many of those have a timer.
pub async fn battles(conn: &mut Conn) -> super::Result<(i64, i64)> {
    let query = sqlx::query_as(
        "SELECT (SELECT count(*) FROM battles WHERE server_id <> 0)
                    - (SELECT count(*) FROM battles WHERE ending IS NOT NULL),
                (SELECT count(*) FROM battles WHERE due_at IS NOT NULL AND server_id <> 0)",
    );
    Ok(query.fetch_one(conn).await?)
}

/// Refuses a place that holds no database, for work that must not make one.
pub async fn require(location: &Location) -> Result<(), OpenError> {
    match age(location, &super::open::MIGRATIONS).await? {
        Schema::Blank => Err(OpenError::Missing(location.clone())),
        Schema::Older { .. } | Schema::Current => Ok(()),
    }
}

/// Refuses a file that `migrations` cannot bring up to date.
pub(super) async fn age(location: &Location, migrations: &Migrator) -> Result<Schema, OpenError> {
    if !location.path().exists() {
        return Ok(Schema::Blank);
    }
    let (tables, applied) = read(location, history).await?;
    let Some(first) = applied.first() else {
        return if tables == 0 {
            Ok(Schema::Blank)
        } else {
            Err(OpenError::Foreign(location.clone()))
        };
    };
    let known = |step: &Applied| migrations.iter().find(|it| it.version == step.version);
    if known(first).is_none_or(|it| it.description != first.description) {
        return Err(OpenError::Foreign(location.clone()));
    }
    for step in &applied {
        let migration = known(step).ok_or_else(|| OpenError::Newer(location.clone()))?;
        if *migration.checksum != *step.checksum {
            return Err(OpenError::Altered(location.clone()));
        }
    }
    let lacking =
        migrations.iter().find(|it| applied.iter().all(|step| step.version != it.version));
    Ok(lacking.map_or(Schema::Current, |it| Schema::Older { next: it.version }))
}

/// Reads every page, index and foreign key.
pub(super) async fn verify(location: &Location) -> Result<(), OpenError> {
    let flaw = read(location, async |conn| {
        sqlx::query_scalar(
            r#"SELECT integrity_check FROM pragma_integrity_check WHERE integrity_check <> 'ok'
               UNION ALL
               SELECT 'a row of ' || "table" || ' refers to nothing' FROM pragma_foreign_key_check
               LIMIT 1"#,
        )
        .fetch_optional(conn)
        .await
    });
    flaw.await?.map_or(Ok(()), |flaw| Err(OpenError::Damaged(location.clone(), flaw)))
}

/// SQLite opens a read-only file without complaint; only a write tells.
pub(super) async fn try_writing(conn: &mut Conn) -> sqlx::Result<()> {
    sqlx::raw_sql("BEGIN IMMEDIATE; PRAGMA user_version = 0; ROLLBACK").execute(conn).await?;
    Ok(())
}

/// Lends a connection that changes nothing, and closes it before returning.
pub(super) async fn read<T>(
    location: &Location,
    look: impl AsyncFnOnce(&mut Conn) -> sqlx::Result<T>,
) -> Result<T, OpenError> {
    // A crash in a database's first moments leaves a journal that only a writer can roll back.
    let options = location.options().read_only(!location.beside("-journal").exists());
    let mut conn = options.connect().await.map_err(|error| location.diagnose(error))?;
    let seen = look(&mut conn).await;
    conn.close().await.and(seen).map_err(|error| location.diagnose(error))
}

#[derive(FromRow)]
struct Applied {
    version: i64,
    description: String,
    checksum: Vec<u8>,
}

/// How many tables there are besides the list of migrations, and that list.
async fn history(conn: &mut Conn) -> sqlx::Result<(usize, Vec<Applied>)> {
    let tables: Vec<String> =
        sqlx::query_scalar("SELECT name FROM sqlite_schema WHERE type = 'table'")
            .fetch_all(&mut *conn)
            .await?;
    if !tables.iter().any(|name| name == "_sqlx_migrations") {
        return Ok((tables.len(), Vec::new()));
    }
    let applied =
        sqlx::query_as("SELECT version, description, checksum FROM _sqlx_migrations ORDER BY 1");
    Ok((tables.len() - 1, applied.fetch_all(conn).await?))
}
