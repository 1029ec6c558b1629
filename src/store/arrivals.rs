//! The creatures that have joined a player, who has yet to be shown them.

use super::{Conn, Result};
use crate::api::{CreatureId, PlayerId};

/// `is_new` if the player had never had one of its species.
pub async fn add(conn: &mut Conn, player: PlayerId, id: CreatureId, is_new: bool) -> Result<()> {
    let insert =
        sqlx::query("INSERT INTO arrivals (player_id, creature_id, is_new) VALUES (?, ?, ?)");
    insert.bind(player).bind(id).bind(is_new).execute(conn).await?;
    Ok(())
}

/// All of a player's, who has now been shown them.
pub async fn take(conn: &mut Conn, player: PlayerId) -> Result<Vec<(CreatureId, bool)>> {
    let delete =
        sqlx::query_as("DELETE FROM arrivals WHERE player_id = ? RETURNING creature_id, is_new");
    Ok(delete.bind(player).fetch_all(conn).await?)
}
