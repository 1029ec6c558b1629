//! Servers that have removed the bot, and deleting all that is stored of one.

use sqlx::types::Json;

use super::{Conn, Result};
use crate::api::{FightId, ServerId, Timestamp};

/// Rows of a kind that one step of a purge deletes, so that no step holds up play for long.
pub const STEP: u32 = 100;

/// Takes note of servers that the bot is `back` in, and of those that it has `left`. A departure that is dated
/// after `now` was seen on a wrong clock, and counts from now.
pub async fn note(
    conn: &mut Conn,
    back: &[ServerId],
    left: &[ServerId],
    now: Timestamp,
) -> Result<()> {
    let update = sqlx::query("DELETE FROM departures WHERE server_id IN (SELECT value FROM json_each(?1));
         INSERT INTO departures SELECT id, ?3 FROM servers WHERE id IN (SELECT value FROM json_each(?2))
         ON CONFLICT DO UPDATE SET left_at = ?3 WHERE left_at > ?3");
    let signed =
        |servers: &[ServerId]| Json(Vec::from_iter(servers.iter().map(|it| it.0.cast_signed())));
    update.bind(signed(back)).bind(signed(left)).bind(now).execute(conn).await?;
    Ok(())
}

/// Each server that the bot is not in, and since when.
pub async fn all(conn: &mut Conn) -> Result<Vec<(ServerId, Timestamp)>> {
    Ok(sqlx::query_as("SELECT server_id, left_at FROM departures").fetch_all(conn).await?)
}

pub async fn left_at(conn: &mut Conn, server: ServerId) -> Result<Option<Timestamp>> {
    let query = sqlx::query_scalar("SELECT left_at FROM departures WHERE server_id = ?");
    Ok(query.bind(server).fetch_optional(conn).await?)
}

pub async fn forget(conn: &mut Conn, server: ServerId) -> Result<()> {
    sqlx::query("DELETE FROM departures WHERE server_id = ?").bind(server).execute(conn).await?;
    Ok(())
}

/// The server's next few fights after `last`.
pub async fn fights_after(
    conn: &mut Conn,
    server: ServerId,
    last: FightId,
) -> Result<Vec<FightId>> {
    let query = sqlx::query_scalar(
        "SELECT id FROM fights WHERE id > ? AND server_id = ? ORDER BY id LIMIT ?",
    );
    Ok(query.bind(last).bind(server).bind(STEP).fetch_all(conn).await?)
}

pub async fn delete_fights(conn: &mut Conn, fights: &[FightId]) -> Result<()> {
    let delete = sqlx::query("DELETE FROM fights WHERE id IN (SELECT value FROM json_each(?))");
    delete.bind(Json(fights)).execute(conn).await?;
    Ok(())
}

/// Deletes the next part of a server whose fights are gone. The last part is the server itself.
pub async fn delete_more(conn: &mut Conn, server: ServerId) -> Result<()> {
    // Foreign keys take all that hangs off a battle or a player.
    for step in [
        "DELETE FROM battles WHERE id IN (SELECT id FROM battles WHERE server_id = ?1 LIMIT ?2)",
        "DELETE FROM players WHERE id IN (SELECT id FROM players WHERE server_id = ?1 LIMIT ?2 / 20)",
        "DELETE FROM admin_log WHERE id IN (SELECT id FROM admin_log WHERE server_id = ?1 LIMIT ?2)",
        "DELETE FROM bans WHERE server_id = ?1;
         DELETE FROM seasons WHERE server_id = ?1;
         DELETE FROM departures WHERE server_id = ?1;
         DELETE FROM servers WHERE id = ?1",
    ] {
        if sqlx::query(step).bind(server).bind(STEP).execute(&mut *conn).await?.rows_affected() > 0
        {
            break;
        }
    }
    Ok(())
}
