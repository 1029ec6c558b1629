//! Each server's raids, and who has taken part.

use super::backlog::Effort;
use sqlx::FromRow;
use sqlx::types::Json;

use super::{Conn, InServer, Player, Result};
use crate::api::PlayerId;
use crate::rules::raid::Raid;

/// One player's part in one week's raid.
#[derive(Clone, Copy, Debug, FromRow)]
pub struct Part {
    pub week: i64,
    pub attempts: u32,
    pub damage: u64,
    pub paid: bool,
    pub young_owed: bool,
}

impl InServer<'_> {
    pub async fn raid(self, week: i64) -> Result<Option<Raid>> {
        let query = sqlx::query_scalar("SELECT raid FROM raids WHERE server_id = ? AND week = ?");
        Ok(query
            .bind(self.server)
            .bind(week)
            .fetch_optional(self.conn)
            .await?
            .map(|Json(raid)| raid))
    }

    pub async fn save_raid(self, raid: &Raid) -> Result<()> {
        let upsert = sqlx::query(
            "INSERT INTO raids VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET raid = ?3",
        );
        upsert.bind(self.server).bind(raid.week).bind(Json(raid)).execute(self.conn).await?;
        Ok(())
    }

    /// Deletes the raids before this week that nobody has a part in.
    pub async fn forget_raids(self, before: i64) -> Result<()> {
        let delete = sqlx::query(
            "DELETE FROM raids WHERE server_id = ?1 AND week < ?2
             AND NOT EXISTS (SELECT 1 FROM raiders WHERE server_id = ?1 AND week = raids.week)",
        );
        delete.bind(self.server).bind(before).execute(self.conn).await?;
        Ok(())
    }

    /// Those who have done the most damage, but for the banned.
    pub async fn best_raiders(self, week: i64, most: u32) -> Result<Vec<(PlayerId, u64)>> {
        let query = sqlx::query_as(
            "SELECT player_id, damage FROM raiders JOIN players ON id = player_id
             WHERE raiders.server_id = +? AND week = +? AND damage > 0 AND NOT banned ORDER BY damage DESC LIMIT ?",
        );
        Ok(query.bind(self.server).bind(week).bind(most).fetch_all(self.conn).await?)
    }

    /// Lets the next few who took part find their reward with their next request. Returns the last of
    /// them, if there may be more.
    pub async fn tell_raiders(
        self,
        week: i64,
        after: PlayerId,
        effort: &mut Effort,
    ) -> Result<Option<PlayerId>> {
        let update = sqlx::query_scalar("UPDATE players SET has_news = 1 WHERE id IN (SELECT player_id FROM raiders
             WHERE server_id = ? AND week = ? AND player_id > ? ORDER BY player_id LIMIT ?) RETURNING id");
        let told: Vec<PlayerId> = update
            .bind(self.server)
            .bind(week)
            .bind(after)
            .bind(effort.left())
            .fetch_all(self.conn)
            .await?;
        effort.spend(told.len() as u64);
        Ok(effort.is_spent().then(|| told.into_iter().max().unwrap_or(after)))
    }
}

/// Counts an attempt. Returns whether it is the player's first that week.
pub async fn add_attempt(conn: &mut Conn, player: &Player, week: i64) -> Result<bool> {
    let upsert = sqlx::query_scalar(
        "INSERT INTO raiders (player_id, server_id, week, attempts) VALUES (?, ?, ?, 1)
         ON CONFLICT DO UPDATE SET attempts = attempts + 1 RETURNING attempts = 1",
    );
    Ok(upsert.bind(player.id).bind(player.server).bind(week).fetch_one(conn).await?)
}

pub async fn add_damage(conn: &mut Conn, player: PlayerId, week: i64, damage: u32) -> Result<()> {
    let update =
        sqlx::query("UPDATE raiders SET damage = damage + ? WHERE player_id = ? AND week = ?");
    update.bind(damage).bind(player).bind(week).execute(conn).await?;
    Ok(())
}

pub async fn set_opening(
    conn: &mut Conn,
    player: PlayerId,
    week: i64,
    is_open: bool,
) -> Result<()> {
    let update = sqlx::query("UPDATE raiders SET opening = ? WHERE player_id = ? AND week = ?");
    update.bind(is_open).bind(player).bind(week).execute(conn).await?;
    Ok(())
}

/// Somebody else who has left an opening that this player could take.
pub async fn opener_for(conn: &mut Conn, player: &Player, week: i64) -> Result<Option<PlayerId>> {
    let query = sqlx::query_scalar(
        "SELECT player_id FROM raiders INDEXED BY raiders_with_openings JOIN players ON id = player_id
         WHERE opening AND raiders.server_id = +? AND week = +? AND player_id <> ? AND NOT banned LIMIT 1",
    );
    Ok(query.bind(player.server).bind(week).bind(player.id).fetch_optional(conn).await?)
}

/// The player's parts, oldest first.
pub async fn parts(conn: &mut Conn, player: PlayerId) -> Result<Vec<Part>> {
    Ok(sqlx::query_as("SELECT * FROM raiders WHERE player_id = ? ORDER BY week")
        .bind(player)
        .fetch_all(conn)
        .await?)
}

pub async fn set_paid(
    conn: &mut Conn,
    player: PlayerId,
    week: i64,
    young_owed: bool,
) -> Result<()> {
    let update =
        sqlx::query("UPDATE raiders SET paid = 1, young_owed = ? WHERE player_id = ? AND week = ?");
    update.bind(young_owed).bind(player).bind(week).execute(conn).await?;
    Ok(())
}

pub async fn forget_part(conn: &mut Conn, player: PlayerId, week: i64) -> Result<()> {
    sqlx::query("DELETE FROM raiders WHERE player_id = ? AND week = ?")
        .bind(player)
        .bind(week)
        .execute(conn)
        .await?;
    Ok(())
}
