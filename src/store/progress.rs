//! What keeps a player coming back: their streak, quests and purchases.

use super::columns::word_columns;
use super::{Conn, Result};
use crate::api::PlayerId;
use crate::content::economy::{Deed, Quest};
use crate::rules::economy::Streak;

word_columns!(Deed);

pub async fn streak(conn: &mut Conn, player: PlayerId) -> Result<Streak> {
    let query = sqlx::query_as("SELECT streak, last_day FROM habits WHERE player_id = ?");
    let row = query.bind(player).fetch_optional(conn).await?;
    Ok(row.map_or_else(Streak::default, |(days, last_day)| Streak { days, last_day }))
}

pub async fn set_streak(conn: &mut Conn, player: PlayerId, streak: Streak) -> Result<()> {
    let upsert = sqlx::query(
        "INSERT INTO habits (player_id, streak, last_day) VALUES (?1, ?2, ?3)
         ON CONFLICT DO UPDATE SET streak = ?2, last_day = ?3",
    );
    upsert.bind(player).bind(streak.days).bind(streak.last_day).execute(conn).await?;
    Ok(())
}

/// Gives the player these quests for `day`, in place of any others, unless they have that day's.
/// Returns whether it did. Those of the day after are from before the clock was put back, and stay.
pub async fn set_quests(
    conn: &mut Conn,
    player: PlayerId,
    day: i64,
    quests: &[Quest],
) -> Result<bool> {
    let update = sqlx::query(
        "UPDATE players SET quests_on = ?2
         WHERE id = ?1 AND coalesce(quests_on NOT IN (?2, ?2 + 1), true)",
    );
    if update.bind(player).bind(day).execute(&mut *conn).await?.rows_affected() == 0 {
        return Ok(false);
    }
    sqlx::query("DELETE FROM quests WHERE player_id = ?").bind(player).execute(&mut *conn).await?;
    for Quest { deed, goal, reward } in quests {
        let insert = sqlx::query(
            "INSERT INTO quests (player_id, deed, day, goal, reward) VALUES (?, ?, ?, ?, ?)",
        );
        let insert = insert.bind(player).bind(deed).bind(day).bind(goal).bind(reward);
        insert.execute(&mut *conn).await?;
    }
    Ok(true)
}

/// Moves the streak's last day, and its quests, to `day`.
pub async fn redate(conn: &mut Conn, player: PlayerId, day: i64) -> Result<()> {
    let update = sqlx::query(
        "UPDATE habits SET last_day = ?2 WHERE player_id = ?1;
         UPDATE quests SET day = ?2 WHERE player_id = ?1;
         UPDATE players SET quests_on = ?2 WHERE id = ?1 AND quests_on IS NOT NULL",
    );
    update.bind(player).bind(day).execute(conn).await?;
    Ok(())
}

/// The player's quests, each with how often its deed has been done.
pub async fn quests(conn: &mut Conn, player: PlayerId) -> Result<Vec<(Quest, u32)>> {
    let query = sqlx::query_as("SELECT deed, goal, reward, done FROM quests WHERE player_id = ?");
    let rows = query.bind(player).fetch_all(conn).await?;
    Ok(rows
        .into_iter()
        .map(|(deed, goal, reward, done)| (Quest { deed, goal, reward }, done))
        .collect())
}

/// Counts a deed done on `day`, towards quests that are not of an earlier one.
/// Returns the reward, if that has just completed a quest.
pub async fn count_deed(
    conn: &mut Conn,
    player: PlayerId,
    deed: Deed,
    day: i64,
) -> Result<Option<u32>> {
    let update = sqlx::query_scalar(
        "UPDATE quests SET done = done + 1 WHERE player_id = ? AND deed = ? AND day >= ? AND done < goal
         RETURNING iif(done = goal, reward, NULL)",
    );
    Ok(update.bind(player).bind(deed).bind(day).fetch_optional(conn).await?.flatten())
}

/// The completed quests that the player has not heard of, who now has.
pub async fn take_untold(conn: &mut Conn, player: PlayerId) -> Result<Vec<Quest>> {
    let update = sqlx::query_as(
        "UPDATE quests SET told = 1 WHERE player_id = ? AND done = goal AND NOT told
         RETURNING deed, goal, reward",
    );
    let rows = update.bind(player).fetch_all(conn).await?;
    Ok(rows.into_iter().map(|(deed, goal, reward)| Quest { deed, goal, reward }).collect())
}

pub async fn purchases(conn: &mut Conn, player: PlayerId) -> Result<u32> {
    let query = sqlx::query_scalar("SELECT purchases FROM habits WHERE player_id = ?");
    Ok(query.bind(player).fetch_optional(conn).await?.unwrap_or(0))
}

pub async fn count_purchase(conn: &mut Conn, player: PlayerId) -> Result<()> {
    let upsert = sqlx::query(
        "INSERT INTO habits (player_id, purchases) VALUES (?, 1)
         ON CONFLICT DO UPDATE SET purchases = purchases + 1",
    );
    upsert.bind(player).execute(conn).await?;
    Ok(())
}
