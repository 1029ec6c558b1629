//! Servers and their settings.

use sqlx::FromRow;

use super::{Conn, Result};
use crate::api::{Language, RoleId, ServerId};

#[derive(Clone, Copy, Debug, PartialEq, FromRow)]
pub struct Settings {
    /// The language of shared boards.
    pub language: Language,
    pub moderator_role: Option<RoleId>,
    /// Whether players may upload pictures.
    pub uploads: bool,
}

/// Makes the server's row, with the default settings, if it has none.
pub async fn ensure(conn: &mut Conn, server: ServerId) -> Result<()> {
    sqlx::query("INSERT OR IGNORE INTO servers (id) VALUES (?)").bind(server).execute(conn).await?;
    Ok(())
}

/// The settings of a server that has a player.
pub async fn settings(conn: &mut Conn, server: ServerId) -> Result<Settings> {
    Ok(sqlx::query_as("SELECT * FROM servers WHERE id = ?").bind(server).fetch_one(conn).await?)
}
