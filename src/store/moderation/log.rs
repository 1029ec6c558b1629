//! The record of every use of `/admin`.

use std::time::Duration;

use sqlx::FromRow;

use crate::api::admin::Action;
use crate::api::{ServerId, Timestamp, UserId};
use crate::store::columns::word_columns;
use crate::store::{Conn, Result, servers};

word_columns!(Action);

/// For how many days an entry goes on naming whoever did it, though they have been erased.
pub const NAMED_DAYS: u64 = 90;

/// An erased moderator or subject is `None`.
#[derive(Clone, Debug, FromRow)]
pub struct Entry {
    pub at: Timestamp,
    pub action: Action,
    #[sqlx(rename = "moderator_user_id")]
    pub moderator: Option<UserId>,
    #[sqlx(rename = "subject_user_id")]
    pub subject: Option<UserId>,
    /// Codes, numbers and options' names. Nobody's words go here, so erasure need not find them.
    pub detail: String,
}

pub async fn add(conn: &mut Conn, server: ServerId, entry: Entry) -> Result<()> {
    servers::ensure(conn, server).await?;
    let insert = sqlx::query(
        "INSERT INTO admin_log (server_id, at, action, moderator_user_id, subject_user_id, detail)
         VALUES (?, ?, ?, ?, ?, ?)",
    );
    let insert = insert.bind(server).bind(entry.at).bind(entry.action).bind(entry.moderator);
    insert.bind(entry.subject).bind(entry.detail).execute(conn).await?;
    Ok(())
}

pub async fn count(conn: &mut Conn, server: ServerId) -> Result<u32> {
    let query = sqlx::query_scalar("SELECT count(*) FROM admin_log WHERE server_id = ?");
    Ok(query.bind(server).fetch_one(conn).await?)
}

/// A stretch of the log, newest first.
pub async fn list(conn: &mut Conn, server: ServerId, skip: u32, take: u32) -> Result<Vec<Entry>> {
    let query = sqlx::query_as(
        "SELECT * FROM admin_log WHERE server_id = ? ORDER BY id DESC LIMIT ? OFFSET ?",
    );
    Ok(query.bind(server).bind(take).bind(skip).fetch_all(conn).await?)
}

/// Takes the erased out of their reports, and out of the entries that have named them for long enough.
pub async fn forget_erased_moderators(conn: &mut Conn, now: Timestamp) -> Result<()> {
    let update = sqlx::query(
        "UPDATE admin_log SET moderator_user_id = NULL
         WHERE moderator_erased AND moderator_user_id IS NOT NULL AND at <= ?2 AND (at <= ?1 OR action = 'report')",
    );
    update.bind(now - Duration::from_hours(24 * NAMED_DAYS)).bind(now).execute(conn).await?;
    Ok(())
}

pub async fn refusals_in_the_last_hour(
    conn: &mut Conn,
    server: ServerId,
    user: UserId,
    now: Timestamp,
) -> Result<u32> {
    let query = sqlx::query_scalar(
        "SELECT count(*) FROM admin_log INDEXED BY admin_log_refusals
         WHERE server_id = ? AND action = 'refused' AND moderator_user_id = ? AND at > ? AND at <= ?",
    );
    let query = query.bind(server).bind(user).bind(now - Duration::from_hours(1)).bind(now);
    Ok(query.fetch_one(conn).await?)
}

/// Deletes all but the server's newest `kept` refusals.
pub async fn trim_refusals(conn: &mut Conn, server: ServerId, kept: u32) -> Result<()> {
    let delete = sqlx::query(
        "DELETE FROM admin_log WHERE id IN (
             SELECT id FROM admin_log WHERE server_id = ? AND action = 'refused'
             ORDER BY id DESC LIMIT -1 OFFSET ?)",
    );
    delete.bind(server).bind(kept).execute(conn).await?;
    Ok(())
}

/// The latest entries about somebody that changed something, or reported them.
pub async fn about(
    conn: &mut Conn,
    server: ServerId,
    user: UserId,
    most: u32,
) -> Result<Vec<Entry>> {
    let query = sqlx::query_as(
        "SELECT * FROM admin_log WHERE subject_user_id = ? AND server_id = ? AND action <> 'player-view'
         ORDER BY id DESC LIMIT ?",
    );
    Ok(query.bind(user).bind(server).bind(most).fetch_all(conn).await?)
}
