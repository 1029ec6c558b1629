//! Searching a player's finished fights.

use sqlx::AssertSqlSafe;

use crate::api::{CreatureId, FightId, PlayerId};
use crate::rules::Side;
use crate::store::{Conn, Result};

/// The fights of a player, or only those of one of their creatures or against one rival.
#[derive(Clone, Copy, Debug)]
pub struct Filter {
    pub player: PlayerId,
    pub creature: Option<CreatureId>,
    pub rival: Option<PlayerId>,
}

impl Filter {
    pub async fn count(self, conn: &mut Conn) -> Result<u32> {
        let query = sqlx::query_scalar(AssertSqlSafe(format!("SELECT count(*) {}", self.rows())));
        Ok(query.bind(self.player).bind(self.creature).bind(self.rival).fetch_one(conn).await?)
    }

    /// A stretch of them, newest first, each with the side that the player was on.
    pub async fn page(self, conn: &mut Conn, skip: u32, take: u32) -> Result<Vec<(FightId, Side)>> {
        let rows = self.rows();
        let sql = format!("SELECT fight_id, side {rows} ORDER BY fight_id DESC LIMIT ?4 OFFSET ?5");
        let query = sqlx::query_as(AssertSqlSafe(sql)).bind(self.player).bind(self.creature);
        Ok(query.bind(self.rival).bind(take).bind(skip).fetch_all(conn).await?)
    }

    /// Each is a walk along one index. Two players' fights are few, so theirs is the one to prefer.
    fn rows(self) -> &'static str {
        match (self.creature, self.rival) {
            (None, None) => "FROM corners WHERE player_id = ?1",
            (Some(_), None) => "FROM line_ups WHERE creature_id = ?2",
            (None, Some(_)) => "FROM corners WHERE player_id = ?1 AND rival_id = ?3",
            (Some(_), Some(_)) => {
                "FROM corners WHERE player_id = ?1 AND rival_id = ?3 AND fight_id = (
                     SELECT fight_id FROM line_ups
                     WHERE creature_id = ?2 AND line_ups.fight_id = corners.fight_id)"
            }
        }
    }
}
