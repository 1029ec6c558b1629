//! The record of every use of `/admin`.

use sqlx::FromRow;

use crate::api::admin::Action;
use crate::api::{ServerId, Timestamp, UserId};
use crate::store::columns::word_columns;
use crate::store::{Conn, Result, servers};

word_columns!(Action);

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
