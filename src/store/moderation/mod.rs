//! Bans, and what else only a moderator changes.

pub mod find;
pub mod log;

use super::{Conn, Result, servers};
use crate::api::{PlayerId, ServerId, UserId};
use crate::store::InServer;

impl InServer<'_> {
    pub async fn has_banned(self, user: UserId) -> Result<bool> {
        let query =
            sqlx::query_scalar("SELECT count(*) FROM bans WHERE server_id = ? AND user_id = ?");
        Ok(query.bind(self.server).bind(user).fetch_one(self.conn).await?)
    }
}

/// Whether a player is banned, if there is such a player.
pub async fn is_player_banned(conn: &mut Conn, player: PlayerId) -> Result<Option<bool>> {
    let query = sqlx::query_scalar("SELECT banned FROM players WHERE id = ?");
    Ok(query.bind(player).fetch_optional(conn).await?)
}

/// Bans or unbans an account, and its player if it has one. Returns whether that was a change.
pub async fn set_banned(
    conn: &mut Conn,
    server: ServerId,
    user: UserId,
    banned: bool,
) -> Result<bool> {
    servers::ensure(conn, server).await?;
    let mirror = sqlx::query("UPDATE players SET banned = ? WHERE server_id = ? AND user_id = ?");
    mirror.bind(banned).bind(server).bind(user).execute(&mut *conn).await?;
    let statement = sqlx::query(match banned {
        true => "INSERT OR IGNORE INTO bans (server_id, user_id) VALUES (?, ?)",
        false => "DELETE FROM bans WHERE server_id = ? AND user_id = ?",
    });
    Ok(statement.bind(server).bind(user).execute(conn).await?.rows_affected() == 1)
}
