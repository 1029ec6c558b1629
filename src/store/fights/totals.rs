//! The records and ratings that fights add up to.

use sqlx::AssertSqlSafe;
use sqlx::types::Json;

use crate::api::{CreatureId, PlayerId, TeamId};
use crate::rules::rating::record::{Fate, Score};
use crate::store::{Conn, Result};

/// Whatever has a record and a rating of its own.
#[derive(Clone, Copy, Debug)]
pub enum Holder {
    Creature(CreatureId),
    Team(TeamId),
    Trainer(PlayerId),
}

impl Holder {
    /// Its table, what its columns' names begin with, and its row.
    pub(in crate::store) fn place(self) -> (&'static str, &'static str, i64) {
        match self {
            Self::Creature(id) => ("creatures", "", id.0.cast_signed()),
            Self::Team(id) => ("teams", "", id.0.cast_signed()),
            Self::Trainer(id) => ("players", "trainer_", id.0.cast_signed()),
        }
    }

    pub async fn rating(self, conn: &mut Conn) -> Result<i64> {
        let (table, prefix, id) = self.place();
        let sql = format!("SELECT {prefix}rating FROM {table} WHERE id = ?");
        Ok(sqlx::query_scalar(AssertSqlSafe(sql)).bind(id).fetch_one(conn).await?)
    }

    /// Counts one more fight. One that has moved its rating by a `change` counts for the season too.
    pub async fn count(self, conn: &mut Conn, fate: Fate, change: Option<i64>) -> Result<()> {
        let ((table, prefix, id), total) = (self.place(), total(fate));
        let sql = format!(
            "UPDATE {table} SET {prefix}{total} = {prefix}{total} + 1,
                 season_{prefix}{total} = season_{prefix}{total} + (?1 IS NOT NULL),
                 {prefix}rating = {prefix}rating + coalesce(?1, 0) WHERE id = ?2"
        );
        sqlx::query(AssertSqlSafe(sql)).bind(change).bind(id).execute(conn).await?;
        Ok(())
    }
}

/// Counts one more duel for the player who owns the creature or the team that fought it.
pub async fn count_duel(conn: &mut Conn, player: PlayerId, fate: Fate) -> Result<()> {
    let sql = format!("UPDATE players SET duel_{0} = duel_{0} + 1 WHERE id = ?", total(fate));
    sqlx::query(AssertSqlSafe(sql)).bind(player).execute(conn).await?;
    Ok(())
}

/// Counts one more rated fight of any kind towards the player's place this season.
pub async fn count_rated(conn: &mut Conn, player: PlayerId, fate: Fate) -> Result<()> {
    let sql = format!("UPDATE players SET season_{0} = season_{0} + 1 WHERE id = ?", total(fate));
    sqlx::query(AssertSqlSafe(sql)).bind(player).execute(conn).await?;
    Ok(())
}

/// Counts a team's fight in the record of each of its members. It moves none of their ratings.
pub async fn count_members(conn: &mut Conn, members: &[CreatureId], fate: Fate) -> Result<()> {
    let sql = format!(
        "UPDATE creatures SET {0} = {0} + 1 WHERE id IN (SELECT value FROM json_each(?))",
        total(fate)
    );
    sqlx::query(AssertSqlSafe(sql)).bind(Json(members)).execute(conn).await?;
    Ok(())
}

/// A player's records in the arena and as a trainer.
#[derive(Clone, Copy, Debug)]
pub struct Records {
    pub duels: Score,
    pub trainer: Score,
    pub trainer_rating: i64,
}

pub async fn of_player(conn: &mut Conn, player: PlayerId) -> Result<Records> {
    let query = sqlx::query_as(
        "SELECT duel_wins, duel_losses, duel_draws, trainer_wins, trainer_losses, trainer_draws,
             trainer_rating FROM players WHERE id = ?",
    );
    let row: (u32, u32, u32, u32, u32, u32, i64) = query.bind(player).fetch_one(conn).await?;
    Ok(Records {
        duels: Score { wins: row.0, losses: row.1, draws: row.2 },
        trainer: Score { wins: row.3, losses: row.4, draws: row.5 },
        trainer_rating: row.6,
    })
}

pub(in crate::store) fn total(fate: Fate) -> &'static str {
    match fate {
        Fate::Won => "wins",
        Fate::Lost => "losses",
        Fate::Drew => "draws",
    }
}
