//! Timed work that belongs to no battle. It is stored, so that downtime only delays it.

use serde::{Deserialize, Serialize};
use sqlx::types::Json;

use super::{Conn, Result};
use crate::api::{ServerId, Timestamp, UserId};

/// The names here are stored, and never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Job {
    /// Erases an account in every server, as the host has asked.
    Erase(UserId),
    /// Deletes a server that has removed the bot.
    Purge(ServerId),
    /// Ends the season with this number, if it has not ended.
    Season(ServerId, u32),
    /// Posts the news that has gathered.
    News(ServerId),
    /// Lets a wild creature appear in the server's channel.
    Sighting(ServerId),
}

impl Job {
    /// Whether it is for the terminal's process to do, or else the bot's.
    pub fn is_terminals(self) -> bool {
        match self {
            Self::Erase(_) | Self::Purge(_) => false,
            Self::Season(server, _) | Self::News(server) | Self::Sighting(server) => {
                server == ServerId::TERMINAL
            }
        }
    }
}

/// Sets a job for `due`, unless it is set already.
pub async fn add(conn: &mut Conn, job: Job, now: Timestamp, due: Timestamp) -> Result<()> {
    let insert = sqlx::query("INSERT OR IGNORE INTO jobs (job, set_at, due_at) VALUES (?, ?, ?)");
    insert.bind(Json(job)).bind(now).bind(due).execute(conn).await?;
    Ok(())
}

/// The jobs that are due, in order. Those that only another version knows are left for it.
pub async fn due(conn: &mut Conn, now: Timestamp) -> Result<Vec<Job>> {
    let query = sqlx::query_scalar::<_, String>(
        "SELECT job FROM jobs WHERE due_at <= ?1 OR (set_at > ?1 AND due_at <= set_at)
         ORDER BY +due_at, id",
    );
    let stored = query.bind(now).fetch_all(conn).await?;
    Ok(stored.iter().filter_map(|job| serde_json::from_str(job).ok()).collect())
}

pub async fn due_at(conn: &mut Conn, job: Job) -> Result<Option<Timestamp>> {
    let query = sqlx::query_scalar("SELECT due_at FROM jobs WHERE job = ?");
    Ok(query.bind(Json(job)).fetch_optional(conn).await?)
}

pub async fn remove(conn: &mut Conn, job: Job) -> Result<()> {
    sqlx::query("DELETE FROM jobs WHERE job = ?").bind(Json(job)).execute(conn).await?;
    Ok(())
}

/// Makes the jobs that were set on a clock ahead of `now` wait no longer than they were meant to.
pub async fn pull_back_to(conn: &mut Conn, now: Timestamp) -> Result<()> {
    let update =
        sqlx::query("UPDATE jobs SET due_at = ?1 + due_at - set_at, set_at = ?1 WHERE set_at > ?1");
    update.bind(now).execute(conn).await?;
    Ok(())
}
