//! Each server's daily trails, and the players' scored tries at them.

use super::daily_counts::Allowance;
use sqlx::types::Json;

use super::players::Player;
use super::{Conn, InServer, Result};
use crate::api::PlayerId;
use crate::rules::adventure::{Mark, Record, Trail};

/// How many days a trail and its tries are kept.
pub const KEPT_DAYS: i64 = 30;

impl InServer<'_> {
    pub async fn trail(self, day: i64) -> Result<Option<Trail>> {
        let query = sqlx::query_scalar("SELECT trail FROM trails WHERE server_id = ? AND day = ?");
        let found = query.bind(self.server).bind(day).fetch_optional(self.conn).await?;
        Ok(found.map(|Json(trail)| trail))
    }

    pub async fn set_trail(self, day: i64, trail: Trail) -> Result<()> {
        let insert = sqlx::query("INSERT INTO trails (server_id, day, trail) VALUES (?, ?, ?)");
        insert.bind(self.server).bind(day).bind(Json(trail)).execute(self.conn).await?;
        Ok(())
    }

    /// The day's best try that scored at all, and its player. Of equals it is the first begun.
    pub async fn best_try(self, day: i64) -> Result<Option<(PlayerId, Record)>> {
        let query = sqlx::query_as(
            "SELECT player_id, record FROM trail_tries WHERE server_id = ?1 AND day = ?2 AND score > 0
               AND player_id NOT IN (SELECT id FROM players WHERE server_id = ?1 AND banned)
             ORDER BY score DESC, id LIMIT 1",
        );
        let found = query.bind(self.server).bind(day).fetch_optional(self.conn).await?;
        Ok(found.map(|(player, Json(record))| (player, record)))
    }
}

/// Enters a player's first try of the day. Returns whether this is it.
pub async fn begin_try(conn: &mut Conn, player: &Player, day: i64) -> Result<bool> {
    if !Allowance::Trail.spend(conn, player, day, 1).await? {
        return Ok(false);
    }
    let insert = sqlx::query(
        "INSERT OR IGNORE INTO trail_tries (player_id, server_id, day, score, rounds, record)
         VALUES (?, ?, ?, 0, 0, ?)",
    );
    let insert = insert.bind(player.id).bind(player.server).bind(day).bind(Json(Record::default()));
    Ok(insert.execute(conn).await?.rows_affected() == 1)
}

pub async fn score(conn: &mut Conn, player: PlayerId, day: i64, record: &Record) -> Result<()> {
    let rounds = record.marks.iter().filter(|&&mark| mark != Mark::Lost).count() as u32;
    let update = sqlx::query(
        "UPDATE trail_tries SET score = ?, rounds = ?, record = ? WHERE player_id = ? AND day = ?",
    );
    let update = update.bind(record.score).bind(rounds).bind(Json(record));
    update.bind(player).bind(day).execute(conn).await?;
    Ok(())
}

pub async fn try_of(conn: &mut Conn, player: PlayerId, day: i64) -> Result<Option<Record>> {
    let query =
        sqlx::query_scalar("SELECT record FROM trail_tries WHERE player_id = ? AND day = ?");
    let found = query.bind(player).bind(day).fetch_optional(conn).await?;
    Ok(found.map(|Json(record)| record))
}

/// Deletes up to `most` of more than [`KEPT_DAYS`] ago. Returns whether there may be more.
pub async fn forget_old(conn: &mut Conn, today: i64, most: u32) -> Result<bool> {
    let delete = sqlx::query("DELETE FROM trail_tries WHERE id IN (SELECT id FROM trail_tries WHERE day < ?1 LIMIT ?2);
         DELETE FROM trails WHERE (server_id, day) IN (SELECT server_id, day FROM trails WHERE day < ?1 LIMIT ?2)");
    Ok(delete.bind(today - KEPT_DAYS).bind(most).execute(conn).await?.rows_affected() > 0)
}
