//! Finding opponents near in rating, by seeking outwards from it in an index.

use crate::rules::rating::record::Stakes;
use crate::store::daily_counts;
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
    /// Whether it looks among those who are in the arena, or among all others.
    pub rated: bool,
}

/// A creature or a team, as the pool has it.
#[derive(Clone, Copy, Debug, FromRow)]
pub struct Candidate {
    pub id: u64,
    pub rating: i64,
}

impl Seeker {
    /// The ready opponents nearest in rating, on both sides of it, against whose owners a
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
        let pool =
            format!("FROM {pool} AND server_id = +?1 AND in_arena = {}", u8::from(self.rated));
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
                 UNION ALL SELECT rival.id FROM players own, daily_counts counts, players rival
                     WHERE own.id = +?4 AND counts.server_id = +?1 AND counts.user_id = own.user_id
                       AND day = +?5 AND what = +?6 AND count >= {RATED_A_DAY}
                       AND rival.server_id = +?1 AND rival.user_id = rival_user_id)
             {}",
            seeks.join(" UNION ALL ")
        );
        let what =
            daily_counts::word(kind, if self.rated { Stakes::Rated } else { Stakes::Absent });
        let query = sqlx::query_as(AssertSqlSafe(sql)).bind(self.server).bind(self.rating);
        Ok(query.bind(luck).bind(self.player).bind(now.day()).bind(what).fetch_all(conn).await?)
    }
}

/// Puts a player, with all that they own, into the arena or out of it.
pub async fn set_in_arena(conn: &mut Conn, player: PlayerId, is_in: bool) -> Result<()> {
    let update = sqlx::query("UPDATE players SET in_arena = ?2 WHERE id = ?1 AND in_arena <> ?2");
    if update.bind(player).bind(is_in).execute(&mut *conn).await?.rows_affected() > 0 {
        let owned = sqlx::query(
            "UPDATE creatures SET in_arena = ?2 WHERE player_id = ?1;
             UPDATE teams SET in_arena = ?2 WHERE player_id = ?1",
        );
        owned.bind(player).bind(is_in).execute(conn).await?;
    }
    Ok(())
}

/// Takes a few of those who were last seen before `day` out of the arena. Returns whether it did.
pub async fn dismiss_unseen_since(conn: &mut Conn, day: i64) -> Result<bool> {
    let query =
        sqlx::query_scalar("SELECT id FROM players WHERE in_arena AND seen_on < ? LIMIT 10");
    let away: Vec<PlayerId> = query.bind(day).fetch_all(&mut *conn).await?;
    for &player in &away {
        set_in_arena(conn, player, false).await?;
    }
    Ok(!away.is_empty())
}
