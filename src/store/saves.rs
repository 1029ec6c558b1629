//! Save slots, and the point that undoes a load.

use sqlx::FromRow;

use super::players::signed;
use super::{Conn, Result};
use crate::api::{PlayerId, Timestamp};

/// The slot that holds where the hero was before a load. Players' own are numbered from 1.
pub const UNDO: u8 = 0;

#[derive(Clone, Copy, Debug, PartialEq, FromRow)]
pub struct Save {
    pub slot: u8,
    pub exp: u64,
    /// The last round that was won.
    pub round: u32,
    /// Whether the run that it resumes earns spoils and records. Only an undo's can.
    pub ranked: bool,
    pub saved_at: Timestamp,
}

/// The player's saves in the order of their slots, [`UNDO`] included.
pub async fn all(conn: &mut Conn, player: PlayerId) -> Result<Vec<Save>> {
    let query = sqlx::query_as("SELECT * FROM saves WHERE player_id = +? ORDER BY slot");
    Ok(query.bind(player).fetch_all(conn).await?)
}

pub async fn put(conn: &mut Conn, player: PlayerId, save: &Save) -> Result<()> {
    sqlx::query(
        "REPLACE INTO saves (player_id, slot, exp, round, ranked, saved_at) VALUES (?, ?, ?, ?, ?, ?)",
    )
    .bind(player)
    .bind(save.slot)
    .bind(signed(save.exp)?)
    .bind(save.round)
    .bind(save.ranked)
    .bind(save.saved_at)
    .execute(conn)
    .await?;
    Ok(())
}

/// Makes a save at `now` the latest, even if the clock was ahead for an earlier one.
pub async fn date_before(conn: &mut Conn, player: PlayerId, now: Timestamp) -> Result<()> {
    let update =
        sqlx::query("UPDATE saves SET saved_at = ?2 - 1 WHERE player_id = ?1 AND saved_at > ?2");
    update.bind(player).bind(now).execute(conn).await?;
    Ok(())
}

pub async fn delete(conn: &mut Conn, player: PlayerId, slot: u8) -> Result<()> {
    let delete = sqlx::query("DELETE FROM saves WHERE player_id = ? AND slot = ?");
    delete.bind(player).bind(slot).execute(conn).await?;
    Ok(())
}
