//! What an export reads and an import writes, where the game itself has no need to.

use sqlx::AssertSqlSafe;

use crate::api::{CreatureId, PlayerId, Timestamp};
use crate::content::economy::Deed;
use crate::rules::rating::record::Score;
use crate::store::fights::totals::Holder;
use crate::store::{Conn, Result};

/// A creature's uploaded picture, even one that the game hides.
pub async fn portrait(conn: &mut Conn, creature: CreatureId) -> Result<Option<Vec<u8>>> {
    let query = sqlx::query_scalar("SELECT image FROM portraits WHERE creature_id = ?");
    Ok(query.bind(creature).fetch_optional(conn).await?)
}

/// Takes away all that an import brings. Past fights and the day's quests stay.
pub async fn clear(conn: &mut Conn, player: PlayerId) -> Result<()> {
    let collections =
        ["teams", "creatures", "leads", "sightings", "own_pages", "milestones", "badges"];
    for table in collections.into_iter().chain(["items", "gear", "saves", "goals"]) {
        let delete = AssertSqlSafe(format!("DELETE FROM {table} WHERE player_id = ?"));
        sqlx::query(delete).bind(player).execute(&mut *conn).await?;
    }
    Ok(())
}

/// Sets the rounds won and lost, the best run, and the score in the arena.
pub async fn set_totals(
    conn: &mut Conn,
    player: PlayerId,
    [won, lost, best_run]: [u32; 3],
    duels: Score,
) -> Result<()> {
    let update = sqlx::query(
        "UPDATE players SET rounds_won = ?, rounds_lost = ?, best_run = ?,
             duel_wins = ?, duel_losses = ?, duel_draws = ? WHERE id = ?",
    );
    let update = update.bind(won).bind(lost).bind(best_run);
    update.bind(duels.wins).bind(duels.losses).bind(duels.draws).bind(player).execute(conn).await?;
    Ok(())
}

/// Sets an all-time record. A rating is earned in its own server, and is never imported.
pub async fn set_record(conn: &mut Conn, holder: Holder, score: Score) -> Result<()> {
    let (table, prefix, id) = holder.place();
    let update = sqlx::query(AssertSqlSafe(format!(
        "UPDATE {table} SET {prefix}wins = ?, {prefix}losses = ?, {prefix}draws = ? WHERE id = ?"
    )));
    let update = update.bind(score.wins).bind(score.losses).bind(score.draws);
    update.bind(id).execute(conn).await?;
    Ok(())
}

pub async fn set_registered_at(conn: &mut Conn, player: PlayerId, at: Timestamp) -> Result<()> {
    let update = sqlx::query("UPDATE players SET registered_at = ? WHERE id = ?");
    update.bind(at).bind(player).execute(conn).await?;
    Ok(())
}

/// Sets how often a quest's deed has been done. A quest that this completes is not paid again.
pub async fn set_quest_done(
    conn: &mut Conn,
    player: PlayerId,
    deed: Deed,
    done: u32,
) -> Result<()> {
    let update = sqlx::query(
        "UPDATE quests SET done = ?1, told = (?1 = goal) WHERE player_id = ?2 AND deed = ?3",
    );
    update.bind(done).bind(player).bind(deed).execute(conn).await?;
    Ok(())
}
