//! Creatures that are away on errands, and the leads that they bring back.

use std::time::Duration;

use sqlx::FromRow;

use super::{Conn, Result};
use crate::api::{CreatureId, PlayerId, Timestamp};
use crate::content::Habitat;
use crate::rules::errand::Haul;

/// An errand whose haul has not been collected.
#[derive(Clone, Copy, Debug, PartialEq, FromRow)]
pub struct Trip {
    #[sqlx(rename = "creature_id")]
    pub creature: CreatureId,
    pub habitat: Habitat,
    pub left_at: Timestamp,
    pub due_at: Timestamp,
    pub bond: u32,
    pub coins: u32,
    pub finds_den: bool,
}

impl Trip {
    pub fn is_over(&self, now: Timestamp) -> bool {
        self.due_at <= now
    }

    pub fn length(&self) -> Duration {
        self.due_at.since(self.left_at)
    }

    pub fn haul(&self) -> Haul {
        Haul { bond: self.bond, coins: self.coins, lead: self.finds_den.then_some(self.habitat) }
    }
}

/// The player's errands, the first to end first.
pub async fn of_player(conn: &mut Conn, player: PlayerId) -> Result<Vec<Trip>> {
    let query =
        sqlx::query_as("SELECT * FROM errands WHERE player_id = ? ORDER BY due_at, creature_id");
    Ok(query.bind(player).fetch_all(conn).await?)
}

pub async fn of_creature(conn: &mut Conn, creature: CreatureId) -> Result<Option<Trip>> {
    let query = sqlx::query_as("SELECT * FROM errands WHERE creature_id = ?");
    Ok(query.bind(creature).fetch_optional(conn).await?)
}

/// Sends one of the player's creatures, which is then no longer among those they have chosen.
pub async fn begin(conn: &mut Conn, player: PlayerId, trip: &Trip) -> Result<()> {
    sqlx::query(
        "DELETE FROM companions WHERE creature_id = ?1;
         INSERT INTO errands VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8);
         UPDATE players SET errand_due_at = min(coalesce(errand_due_at, ?5), ?5) WHERE id = ?2",
    )
    .bind(trip.creature)
    .bind(player)
    .bind(trip.habitat)
    .bind(trip.left_at)
    .bind(trip.due_at)
    .bind(trip.bond)
    .bind(trip.coins)
    .bind(trip.finds_den)
    .execute(conn)
    .await?;
    Ok(())
}

pub async fn end(conn: &mut Conn, creature: CreatureId) -> Result<()> {
    sqlx::query("DELETE FROM errands WHERE creature_id = ?").bind(creature).execute(conn).await?;
    Ok(())
}

/// Notes that the player knows of every errand that is over by `now`.
pub async fn note_told(conn: &mut Conn, player: PlayerId, now: Timestamp) -> Result<()> {
    let update = sqlx::query(
        "UPDATE players SET errand_due_at =
             (SELECT min(due_at) FROM errands WHERE player_id = ?1 AND due_at > ?2)
         WHERE id = ?1",
    );
    update.bind(player).bind(now).execute(conn).await?;
    Ok(())
}

/// Makes the errands that began on a clock ahead of `now` last no longer than they were meant to:
/// one player's, or everybody's.
pub async fn pull_back_to(conn: &mut Conn, player: Option<PlayerId>, now: Timestamp) -> Result<()> {
    let whose = if player.is_some() { "player_id = ?2" } else { "?2 IS NULL" };
    let update = sqlx::query(sqlx::AssertSqlSafe(format!(
        "UPDATE players SET errand_due_at = ?1
         WHERE id IN (SELECT player_id FROM errands WHERE left_at > ?1 AND {whose});
         UPDATE errands SET due_at = ?1 + due_at - left_at, left_at = ?1
         WHERE left_at > ?1 AND {whose}"
    )));
    update.bind(now).bind(player).execute(conn).await?;
    Ok(())
}

/// The habitats to whose dens the player knows the way, oldest first.
pub async fn leads(conn: &mut Conn, player: PlayerId) -> Result<Vec<Habitat>> {
    let query = sqlx::query_scalar("SELECT habitat FROM leads WHERE player_id = ? ORDER BY id");
    Ok(query.bind(player).fetch_all(conn).await?)
}

pub async fn add_lead(conn: &mut Conn, player: PlayerId, habitat: Habitat) -> Result<()> {
    let insert = sqlx::query("INSERT INTO leads (player_id, habitat) VALUES (?, ?)");
    insert.bind(player).bind(habitat).execute(conn).await?;
    Ok(())
}

/// Spends the player's oldest lead.
pub async fn take_lead(conn: &mut Conn, player: PlayerId) -> Result<Option<Habitat>> {
    let delete = sqlx::query_scalar(
        "DELETE FROM leads WHERE id = (SELECT min(id) FROM leads WHERE player_id = +?)
         RETURNING habitat",
    );
    Ok(delete.bind(player).fetch_optional(conn).await?)
}
