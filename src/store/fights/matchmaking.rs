//! Finding opponents near in rating, by seeking outwards from it in an index.

use sqlx::{AssertSqlSafe, FromRow};

use crate::api::{PlayerId, ServerId, Timestamp};
use crate::rules::rating::record::{Kind, RATED_A_DAY};
use crate::store::{Conn, Result};

/// How many are taken in each direction.
const REACH: u32 = 8;

/// Where an opponent comes from.
#[derive(Clone, Copy, Debug)]
pub enum Pool {
    Creatures,
    Teams { size: u8 },
}

/// Who is looking for an opponent.
#[derive(Clone, Copy, Debug)]
pub struct Seeker {
    pub server: ServerId,
    pub player: PlayerId,
    pub pool: Pool,
    pub rating: i64,
}

/// A creature or a team, as the pool has it.
#[derive(Clone, Copy, Debug, FromRow)]
pub struct Candidate {
    pub id: u64,
    pub rating: i64,
}

impl Seeker {
    /// The ready opponents nearest in rating, on both sides of it, against whose owners a rated
    /// fight is left today. Thousands may share a rating, so `luck` picks where among those to look.
    pub async fn neighbours(
        self,
        conn: &mut Conn,
        luck: u32,
        now: Timestamp,
    ) -> Result<Vec<Candidate>> {
        let (kind, pool) = match self.pool {
            Pool::Creatures => {
                (Kind::Solo, "creatures INDEXED BY ready_creatures WHERE ready".to_owned())
            }
            Pool::Teams { size } => {
                (Kind::Team, format!("teams INDEXED BY ready_teams WHERE ready AND size = {size}"))
            }
        };
        let pool = format!("FROM {pool} AND server_id = +?1");
        let seek = |range: &str, order: &str| {
            format!(
                "SELECT * FROM (SELECT id, rating {pool} AND {range} AND player_id NOT IN barred
                                ORDER BY {order} LIMIT {REACH})"
            )
        };
        let seeks = [
            seek("rating = +?2 AND id >= (SELECT id FROM pivot)", "id"),
            seek("rating = +?2 AND id < (SELECT id FROM pivot)", "id DESC"),
            seek("rating > +?2", "rating, id"),
            seek("rating < +?2", "rating DESC, id DESC"),
        ];
        let sql = format!(
            "WITH span (least, most) AS (SELECT (SELECT min(id) {pool} AND rating = +?2),
                                                (SELECT max(id) {pool} AND rating = +?2)),
             pivot (id) AS MATERIALIZED (SELECT least + ?3 % (most - least + 1) FROM span),
             barred AS MATERIALIZED (
                 SELECT ?4
                 UNION ALL SELECT id FROM players WHERE server_id = +?1 AND banned
                 UNION ALL SELECT rival_id
                 FROM corners INDEXED BY rated_corners JOIN fights ON fights.id = fight_id
                 WHERE player_id = +?4 AND rated_on = +?5 AND rival_id IS NOT NULL AND kind = +?6
                 GROUP BY rival_id HAVING count(*) >= {RATED_A_DAY})
             {}",
            seeks.join(" UNION ALL ")
        );
        let query = sqlx::query_as(AssertSqlSafe(sql)).bind(self.server).bind(self.rating);
        Ok(query.bind(luck).bind(self.player).bind(now.day()).bind(kind).fetch_all(conn).await?)
    }
}
