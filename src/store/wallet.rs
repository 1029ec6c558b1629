//! Coins. Nothing else writes them, so the ledger always says why a player has what they have.

use super::columns::word_columns;
use super::players::signed;
use super::{Conn, Result};
use crate::api::{PlayerId, Timestamp};

crate::word_enum! {
    /// Why coins came or went. The ledger also has `opening-balance`, for those from before it.
    pub enum Reason { Adventure, RatedWin, Badge, Daily, Quest, Goal, Errand, Bestiary, Season, Cup, Raid, Voided, Purchase, Moderator, Import }
}

word_columns!(Reason);

/// Adds coins, or takes them if `amount` is negative. The table refuses to go below zero.
pub async fn add(
    conn: &mut Conn,
    player: PlayerId,
    amount: i64,
    reason: Reason,
    now: Timestamp,
) -> Result<()> {
    let update = sqlx::query(
        "UPDATE players SET coins = coins + ?2 WHERE id = ?1;
         INSERT INTO ledger SELECT ?1, ?3, ?4, ?2 WHERE ?2 <> 0
         ON CONFLICT DO UPDATE SET amount = amount + ?2",
    );
    update.bind(player).bind(amount).bind(now.day()).bind(reason).execute(conn).await?;
    Ok(())
}

/// Adds or takes what it needs for the player to have `coins`.
pub async fn set(
    conn: &mut Conn,
    player: PlayerId,
    coins: u64,
    reason: Reason,
    now: Timestamp,
) -> Result<()> {
    let query = sqlx::query_scalar("SELECT ? - coins FROM players WHERE id = ?");
    let amount = query.bind(signed(coins)?).bind(player).fetch_one(&mut *conn).await?;
    add(conn, player, amount, reason, now).await
}

/// What one reason brought on one day.
#[derive(Clone, Debug, sqlx::FromRow)]
pub struct Entry {
    pub day: i64,
    pub reason: String,
    pub amount: i64,
}

pub async fn count_entries(conn: &mut Conn, player: PlayerId) -> Result<u32> {
    Ok(sqlx::query_scalar("SELECT count(*) FROM ledger WHERE player_id = ?")
        .bind(player)
        .fetch_one(conn)
        .await?)
}

/// A stretch of the ledger, the latest day first.
pub async fn entries(
    conn: &mut Conn,
    player: PlayerId,
    skip: u32,
    take: u32,
) -> Result<Vec<Entry>> {
    let query = sqlx::query_as(
        "SELECT * FROM ledger WHERE player_id = ? ORDER BY day DESC, reason DESC LIMIT ? OFFSET ?",
    );
    Ok(query.bind(player).bind(take).bind(skip).fetch_all(conn).await?)
}
