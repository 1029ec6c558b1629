//! What must outlast a restore: erasures, bans, and which ids have been given out.
//!
//! The record is a second, hidden SQLite file beside the database. It is attached to the writing
//! connection, where triggers add to it within each change, so no store function can forget to.
//! Of an erasure it keeps only the numbers of the rows, which name nobody. Of bans it keeps those
//! in force, and when they end.
//!
//! A backup is restored without being upgraded, so all but [`follow`] works on the tables of every
//! released version.

use std::path::{Path, PathBuf};

use sqlx::{Connection, Executor};

use super::game::GameId;
use super::{Conn, Location, OpenError, Result, copies, health, private};

/// How far ids leap after a restore. The record learns of new ones once a minute, and this is more
/// than can be given out in between.
pub(super) const LEAP: i64 = 100_000;

const TABLES: &str = "
    CREATE TABLE record.erased_rows (kind TEXT, id INTEGER, PRIMARY KEY (kind, id)) WITHOUT ROWID;
    CREATE TABLE record.kept_bans (
        server_id INTEGER, user_id INTEGER, PRIMARY KEY (server_id, user_id)
    ) WITHOUT ROWID;
    CREATE TABLE record.issued_ids (name TEXT PRIMARY KEY, seq INTEGER NOT NULL) WITHOUT ROWID";

/// Nobody ever comes to fill a gap in players' ids, so whoever an older copy has there was erased. This
/// finds the erasures that were made while no record was kept.
const NOTE_GAPS: &str = "
    WITH RECURSIVE
        ids (id) AS (
            SELECT 0 UNION ALL SELECT id FROM players
            UNION ALL SELECT seq + 1 FROM main.sqlite_sequence WHERE name = 'players'),
        gaps (first, last) AS (SELECT id + 1, lead(id) OVER (ORDER BY id) - 1 FROM ids),
        gone (id, last) AS (
            SELECT first, last FROM gaps WHERE last - first + 1 BETWEEN 1 AND ?1 - 1
            UNION ALL SELECT id + 1, last FROM gone WHERE id < last)
    INSERT OR IGNORE INTO erased_rows SELECT 'player', id FROM gone";

/// A battle cannot be played on without one of its players, so it goes with them.
const ERASE_AGAIN: &str = "
    CREATE TEMP TABLE returned AS SELECT id, server_id, user_id FROM players
        WHERE id IN (SELECT id FROM erased_rows WHERE kind = 'player');
    INSERT OR IGNORE INTO erased_rows SELECT 'log-subject', id FROM admin_log
        WHERE (subject_user_id, server_id) IN (SELECT user_id, server_id FROM returned);
    INSERT OR IGNORE INTO erased_rows SELECT 'log-moderator', id FROM admin_log
        WHERE (moderator_user_id, server_id) IN (SELECT user_id, server_id FROM returned);
    UPDATE admin_log SET subject_user_id = NULL WHERE subject_user_id IS NOT NULL
        AND id IN (SELECT id FROM erased_rows WHERE kind = 'log-subject');
    DELETE FROM battles
        WHERE id IN (SELECT battle_id FROM seats WHERE player_id IN (SELECT id FROM returned));
    DELETE FROM accounts WHERE id IN (SELECT user_id FROM returned WHERE server_id = 0);
    DELETE FROM players WHERE id IN (SELECT id FROM returned);
    DROP TABLE returned";

const BAN_AGAIN: &str = "
    DELETE FROM bans WHERE (server_id, user_id) NOT IN kept_bans;
    INSERT OR IGNORE INTO servers (id) SELECT server_id FROM kept_bans;
    INSERT OR IGNORE INTO bans (server_id, user_id) SELECT * FROM kept_bans;
    UPDATE players SET banned = NOT banned WHERE user_id >= 0 AND banned <> ((server_id, user_id) IN kept_bans);
    DELETE FROM battles
        WHERE id IN (SELECT battle_id FROM seats JOIN players ON id = player_id WHERE banned)";

const NOTE_BANS: &str = "
    DELETE FROM kept_bans WHERE (server_id, user_id) NOT IN (SELECT server_id, user_id FROM bans);
    INSERT OR IGNORE INTO kept_bans SELECT server_id, user_id FROM bans";

const NOTE_IDS: &str = "
    INSERT INTO issued_ids SELECT name, seq FROM main.sqlite_sequence WHERE true
    ON CONFLICT DO UPDATE SET seq = excluded.seq WHERE excluded.seq > seq";

const LEAP_IDS: &str = "
    INSERT OR IGNORE INTO issued_ids
        SELECT name, 0 FROM main.sqlite_schema WHERE type = 'table' AND sql LIKE '%AUTOINCREMENT%';
    UPDATE issued_ids SET seq = seq + ?;
    DELETE FROM main.sqlite_sequence;
    INSERT INTO main.sqlite_sequence SELECT name, seq FROM issued_ids";

/// The tables in which the record has seen ids that the database has not.
const BEHIND: &str = "
    SELECT name FROM issued_ids
    WHERE seq > coalesce((SELECT seq FROM main.sqlite_sequence own WHERE own.name = issued_ids.name), 0)";

const FOLLOW: &str = "
    UPDATE admin_log SET moderator_erased = 1 WHERE NOT moderator_erased
        AND id IN (SELECT id FROM erased_rows WHERE kind = 'log-moderator');
    CREATE TABLE IF NOT EXISTS record.ban_terms (
        server_id INTEGER, user_id INTEGER, until INTEGER, has_reason INTEGER, PRIMARY KEY (server_id, user_id)
    ) WITHOUT ROWID;
    UPDATE bans SET until = terms.until, reason = iif(has_reason, reason, NULL) FROM ban_terms terms
    WHERE (terms.server_id, terms.user_id) = (bans.server_id, bans.user_id);
    CREATE TEMP TRIGGER record_terms AFTER UPDATE ON main.bans BEGIN
        REPLACE INTO ban_terms VALUES (NEW.server_id, NEW.user_id, NEW.until, NEW.reason IS NOT NULL);
    END;
    CREATE TEMP TRIGGER record_erasure AFTER DELETE ON main.players BEGIN
        INSERT OR IGNORE INTO erased_rows VALUES ('player', OLD.id);
    END;
    CREATE TEMP TRIGGER record_hiding AFTER UPDATE OF erased ON main.players BEGIN
        INSERT OR IGNORE INTO erased_rows VALUES ('player', OLD.id);
    END;
    CREATE TEMP TRIGGER record_subject AFTER UPDATE OF subject_user_id ON main.admin_log BEGIN
        INSERT OR IGNORE INTO erased_rows VALUES ('log-subject', OLD.id);
    END;
    CREATE TEMP TRIGGER record_moderator AFTER UPDATE OF moderator_erased ON main.admin_log BEGIN
        INSERT OR IGNORE INTO erased_rows VALUES ('log-moderator', OLD.id);
    END;
    CREATE TEMP TRIGGER record_ban AFTER INSERT ON main.bans BEGIN
        INSERT OR IGNORE INTO kept_bans VALUES (NEW.server_id, NEW.user_id);
    END;
    CREATE TEMP TRIGGER record_unban AFTER DELETE ON main.bans BEGIN
        DELETE FROM kept_bans WHERE server_id = OLD.server_id AND user_id = OLD.user_id;
        DELETE FROM ban_terms WHERE server_id = OLD.server_id AND user_id = OLD.user_id;
    END;
    CREATE TEMP TRIGGER record_log AFTER INSERT ON main.admin_log BEGIN
        REPLACE INTO issued_ids VALUES ('admin_log', NEW.id);
    END";

/// Why a database is brought into line with its record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Occasion {
    /// It is opened for play. It may be an older copy that somebody has put there by hand.
    Opening,
    /// A backup is about to take its place.
    Replacing,
    /// It is that backup.
    Restoring,
}

/// Attaches the record that the game on `conn` has at `database`, and makes each of the two hold
/// what the other knows. Returns where the record is.
pub(super) async fn reconcile(
    conn: &mut Conn,
    database: &Location,
    occasion: Occasion,
) -> Result<PathBuf, OpenError> {
    let game = GameId::read(conn).await.map_err(|error| database.diagnose(error))?;
    // With the database's name in it, so that trying things on a copy never reaches the original.
    let path = database.folder().join(format!(".{}.{game}.record", database.file_name()));
    let is_new = !path.exists();
    private::ensure(&path).map_err(|error| database.unusable(error))?;
    if is_new && occasion == Occasion::Restoring {
        adopt(database, &game, &path).await?;
    }
    private::inherit_owner(&path, &database.real_path());

    let attach = sqlx::query("ATTACH ? AS record").bind(path.to_string_lossy());
    let attached = attach.execute(&mut *conn).await;
    attached.map_err(|error| OpenError::Record(path.clone().into(), error.to_string()))?;
    exchange(conn, occasion).await.map_err(|error| database.diagnose(error))?;
    Ok(path)
}

/// Fills the empty file at `path` from the latest record that the game has in that folder under
/// another database's name, as when a backup is restored to a misspelt one.
async fn adopt(database: &Location, game: &GameId, path: &Path) -> Result<(), OpenError> {
    let ending = format!(".{game}.record");
    let records = copies::files_in(&database.folder(), |name| name.ends_with(&ending));
    match records.into_iter().filter(|it| it.path() != path).max_by_key(copies::made) {
        Some(latest) => {
            let copy = sqlx::query("VACUUM INTO ?").bind(path.to_string_lossy());
            health::read(&latest, async |conn| copy.execute(conn).await.map(drop)).await
        }
        None => {
            tracing::warn!(
                "this game has no record here, so erasures and bans since the backup are undone: \
                 if its .record file is left, put that in {:?} and restore again",
                database.folder()
            );
            Ok(())
        }
    }
}

async fn exchange(conn: &mut Conn, occasion: Occasion) -> sqlx::Result<()> {
    let mut both = conn.begin_with("BEGIN IMMEDIATE").await?;
    let is_new = sqlx::query_scalar("SELECT count(*) = 0 FROM record.sqlite_schema");
    let is_new: bool = is_new.fetch_one(&mut *both).await?;
    if is_new {
        both.execute(TABLES).await?;
    }
    if is_new || occasion == Occasion::Replacing {
        both.execute(sqlx::query(NOTE_GAPS).bind(LEAP)).await?;
    }
    both.execute(ERASE_AGAIN).await?;

    let behind: Vec<String> = sqlx::query_scalar(BEHIND).fetch_all(&mut *both).await?;
    // Every ban and unban is logged, so whichever has seen more of the log has the later bans.
    let missed_the_log = behind.iter().any(|table| table == "admin_log");
    both.execute(if missed_the_log { BAN_AGAIN } else { NOTE_BANS }).await?;
    both.execute(NOTE_IDS).await?;
    if occasion == Occasion::Restoring || !behind.is_empty() {
        both.execute(sqlx::query(LEAP_IDS).bind(LEAP)).await?;
    }
    both.commit().await
}

/// From now on, each change on `conn` adds to the record what it must.
pub(super) async fn follow(conn: &mut Conn) -> sqlx::Result<()> {
    conn.execute(FOLLOW).await.map(drop)
}

/// Tells the record of the ids that have been given out.
pub(super) async fn note_ids(conn: &mut Conn) -> Result<()> {
    conn.execute(NOTE_IDS).await?;
    Ok(())
}
