//! The goals of the first half hour that each player has reached.

use super::columns::word_columns;
use super::{Conn, Result};
use crate::api::PlayerId;
use crate::content::economy::{Goal, Step};

word_columns!(Goal);

pub async fn reached(conn: &mut Conn, player: PlayerId) -> Result<Vec<Goal>> {
    let query = sqlx::query_scalar("SELECT goal FROM goals WHERE player_id = ?");
    Ok(query.bind(player).fetch_all(conn).await?)
}

/// Returns whether the player had not reached it before.
pub async fn reach(conn: &mut Conn, player: PlayerId, Step { goal, reward }: Step) -> Result<bool> {
    let insert =
        sqlx::query("INSERT OR IGNORE INTO goals (player_id, goal, reward) VALUES (?, ?, ?)");
    Ok(insert.bind(player).bind(goal).bind(reward).execute(conn).await?.rows_affected() == 1)
}

/// Those that the player has not heard of reaching, who now has, each with what it paid.
pub async fn take_untold(conn: &mut Conn, player: PlayerId) -> Result<Vec<Step>> {
    let update = sqlx::query_as(
        "UPDATE goals SET told = 1 WHERE player_id = ? AND NOT told RETURNING goal, reward",
    );
    let rows = update.bind(player).fetch_all(conn).await?;
    Ok(rows.into_iter().map(|(goal, reward)| Step { goal, reward }).collect())
}
