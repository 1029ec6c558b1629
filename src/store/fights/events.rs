//! What replays are told from.

use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;
use sqlx::types::Json;

use crate::api::{FightId, Timestamp};
use crate::rules::rating::record::REPLAY_DAYS;
use crate::store::{Conn, Result};

/// The version of the events that this build writes, and the only one that it reads.
const FORMAT: u32 = 1;
const LIFE: Duration = Duration::from_hours(24 * REPLAY_DAYS);
pub async fn keep(
    conn: &mut Conn,
    fight: FightId,
    events: &(impl Serialize + Sync),
    now: Timestamp,
) -> Result<()> {
    let insert = sqlx::query("INSERT INTO fight_events VALUES (?, ?, ?, ?)");
    insert.bind(fight).bind(now + LIFE).bind(FORMAT).bind(Json(events)).execute(conn).await?;
    Ok(())
}

/// Deletes up to `most` fights' events that have expired. Returns whether there may be more.
pub async fn prune(conn: &mut Conn, now: Timestamp, most: u32) -> Result<bool> {
    let delete = sqlx::query(
        "DELETE FROM fight_events
         WHERE fight_id IN (SELECT fight_id FROM fight_events WHERE expires_at <= ? LIMIT ?)",
    );
    Ok(delete.bind(now).bind(most).execute(conn).await?.rows_affected() == u64::from(most))
}

/// A fight's events, unless they have expired or are in another format.
pub async fn get<Events: DeserializeOwned + Send + Unpin + 'static>(
    conn: &mut Conn,
    fight: FightId,
    now: Timestamp,
) -> Result<Option<Events>> {
    let query = sqlx::query_scalar(
        "SELECT events FROM fight_events WHERE fight_id = ? AND expires_at > ? AND format = ?",
    );
    let events = query.bind(fight).bind(now).bind(FORMAT).fetch_optional(conn).await?;
    Ok(events.map(|Json(events)| events))
}

/// Whether [`get`] would find any.
pub async fn are_kept(conn: &mut Conn, fight: FightId, now: Timestamp) -> Result<bool> {
    let query = sqlx::query_scalar(
        "SELECT count(*) FROM fight_events WHERE fight_id = ? AND expires_at > ? AND format = ?",
    );
    Ok(query.bind(fight).bind(now).bind(FORMAT).fetch_one(conn).await?)
}
