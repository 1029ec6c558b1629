//! Work that is too long for one change. It is stored with how far it has got, and done in steps.

use serde::{Deserialize, Serialize};
use sqlx::types::Json;

use super::closing::Placing;
use super::own_species::Former;
use super::{Conn, Result};
use crate::api::{CreatureId, FightId, PlayerId, ServerId, TeamId};
use crate::rules::adventure::LocalId;

/// How many rows a change may still write for such work. A step's worth takes some tens of
/// milliseconds, its commit included.
#[derive(Clone, Copy, Debug)]
pub struct Effort(u32);

impl Effort {
    pub const STEP: Self = Self(150);

    pub fn left(self) -> u32 {
        self.0
    }

    pub fn is_spent(self) -> bool {
        self.0 == 0
    }

    pub fn spend(&mut self, rows: u64) {
        self.0 = self.0.saturating_sub(rows.try_into().unwrap_or(u32::MAX));
    }
}

/// The names here are stored, and never change.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Task {
    /// Deletes what an erased player has left.
    Sweep(PlayerId),
    /// Puts its present name into its fights before this one.
    RenameCreature(CreatureId, Option<FightId>),
    RenameTeam(TeamId, Option<FightId>),
    /// Lets the creatures of an edited species follow it, from the one after this.
    FollowSpecies(LocalId, Former, CreatureId),
    /// Tells a week's raiders of their reward, from the one after this.
    TellRaiders(i64, PlayerId),
    CloseSeason(Placing),
}

pub async fn add(conn: &mut Conn, server: ServerId, task: &Task) -> Result<()> {
    let insert = sqlx::query("INSERT INTO backlog (server_id, task) VALUES (?, ?)");
    insert.bind(server).bind(Json(task)).execute(conn).await?;
    Ok(())
}

pub async fn is_empty(conn: &mut Conn) -> Result<bool> {
    Ok(sqlx::query_scalar("SELECT min(id) IS NULL FROM backlog").fetch_one(conn).await?)
}

/// Removes the task that has waited longest. What is left of it is [added](add) again, so tasks take turns.
pub async fn take(conn: &mut Conn) -> Result<Option<(ServerId, Task)>> {
    let delete = sqlx::query_as(
        "DELETE FROM backlog WHERE id = (SELECT min(id) FROM backlog) RETURNING server_id, task",
    );
    Ok(delete.fetch_optional(conn).await?.map(|(server, Json(task))| (server, task)))
}
