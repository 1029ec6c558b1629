//! Finding fights for a moderator, and taking one's rating back.

use sqlx::AssertSqlSafe;

use crate::api::{FightId, PlayerId};
use crate::rules::rating::record::Fate;
use crate::store::fights::totals::{Holder, total};
use crate::store::{Conn, InServer, Result};

/// How many of the latest fights are looked through.
const LOOKED_AT: u32 = 200;

impl InServer<'_> {
    /// The latest rated fights of the server, or of one of its players.
    pub async fn rated_fights(self, player: Option<PlayerId>, most: u32) -> Result<Vec<FightId>> {
        let query = match player {
            None => sqlx::query_scalar(
                "SELECT id FROM (SELECT id, stakes FROM fights WHERE server_id = ? ORDER BY id DESC LIMIT ?)
                 WHERE stakes = 'rated' LIMIT ?",
            ).bind(self.server),
            Some(player) => sqlx::query_scalar(
                "SELECT fight_id FROM (SELECT fight_id, change FROM corners WHERE player_id = ? ORDER BY fight_id DESC LIMIT ?)
                 WHERE change IS NOT NULL LIMIT ?",
            ).bind(player),
        };
        Ok(query.bind(LOOKED_AT).bind(most).fetch_all(self.conn).await?)
    }
}

/// Whom a player has lately fought most, and how often.
pub async fn frequent_rivals(
    conn: &mut Conn,
    player: PlayerId,
    most: u32,
) -> Result<Vec<(PlayerId, u32)>> {
    let query = sqlx::query_as(
        "SELECT rival_id, count(*) FROM (SELECT rival_id FROM corners WHERE player_id = ? ORDER BY fight_id DESC LIMIT ?)
         WHERE rival_id IS NOT NULL GROUP BY 1 ORDER BY 2 DESC, 1 LIMIT ?",
    );
    Ok(query.bind(player).bind(LOOKED_AT).bind(most).fetch_all(conn).await?)
}

/// Makes it a friendly fight.
pub async fn mark(conn: &mut Conn, fight: FightId) -> Result<()> {
    let update = sqlx::query(
        "UPDATE fights SET stakes = 'voided' WHERE id = ?1;
         UPDATE corners SET rated_on = NULL, rating = NULL, change = NULL WHERE fight_id = ?1",
    );
    update.bind(fight).execute(conn).await?;
    Ok(())
}

/// Takes a fight out of a player's season, and out of the rating and season of what fought it. That
/// is left alone if its season has begun again since, as after a trade.
pub async fn uncount(
    conn: &mut Conn,
    player: PlayerId,
    holder: Option<Holder>,
    fate: Fate,
    change: i64,
) -> Result<()> {
    let total = total(fate);
    let sql =
        format!("UPDATE players SET season_{total} = max(season_{total} - 1, 0) WHERE id = ?");
    sqlx::query(AssertSqlSafe(sql)).bind(player).execute(&mut *conn).await?;
    let Some((table, prefix, id)) = holder.map(Holder::place) else { return Ok(()) };
    let sql = format!(
        "UPDATE {table} SET season_{prefix}{total} = season_{prefix}{total} - 1, {prefix}rating = {prefix}rating - ?
         WHERE id = ? AND season_{prefix}{total} > 0"
    );
    sqlx::query(AssertSqlSafe(sql)).bind(change).bind(id).execute(conn).await?;
    Ok(())
}
