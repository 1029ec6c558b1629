//! Bans, and what else only a moderator changes.

pub mod bins;
pub mod files;
pub mod find;
pub mod log;
pub mod names;
pub mod voiding;

use super::{Conn, Result, servers};
use crate::api::Timestamp;
use crate::api::{PlayerId, ServerId, UserId};
use crate::store::InServer;

/// How long a ban lasts, and why.
#[derive(Clone, Debug, Default, PartialEq, sqlx::FromRow)]
pub struct Ban {
    pub until: Option<Timestamp>,
    pub reason: Option<String>,
}

impl InServer<'_> {
    pub async fn ban_of(self, user: UserId) -> Result<Option<Ban>> {
        let query =
            sqlx::query_as("SELECT until, reason FROM bans WHERE server_id = ? AND user_id = ?");
        Ok(query.bind(self.server).bind(user).fetch_optional(self.conn).await?)
    }

    pub async fn set_ban_terms(self, user: UserId, ban: &Ban) -> Result<()> {
        let update = sqlx::query(
            "UPDATE bans SET until = ?, reason = ? WHERE server_id = ? AND user_id = ?",
        );
        update
            .bind(ban.until)
            .bind(&ban.reason)
            .bind(self.server)
            .bind(user)
            .execute(self.conn)
            .await?;
        Ok(())
    }

    pub async fn has_banned(self, user: UserId) -> Result<bool> {
        let query =
            sqlx::query_scalar("SELECT count(*) FROM bans WHERE server_id = ? AND user_id = ?");
        Ok(query.bind(self.server).bind(user).fetch_one(self.conn).await?)
    }
}

/// Whether a player is banned, if there is such a player.
pub async fn is_player_banned(conn: &mut Conn, player: PlayerId) -> Result<Option<bool>> {
    let query = sqlx::query_scalar("SELECT banned FROM players WHERE id = ? AND user_id >= 0");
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

/// A ban whose time is up, in the terminal's world or in any other.
pub async fn lapsed_ban(
    conn: &mut Conn,
    terminal: bool,
    now: Timestamp,
) -> Result<Option<(ServerId, UserId)>> {
    let query = sqlx::query_as(
        "SELECT server_id, user_id FROM bans WHERE until <= ? AND (server_id = 0) = ? LIMIT 1",
    );
    Ok(query.bind(now).bind(terminal).fetch_optional(conn).await?)
}
