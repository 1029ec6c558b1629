//! Servers and their settings.

use sqlx::FromRow;

use super::{Conn, Result};
use crate::api::{Language, RoleId, ServerId};
use crate::store::InServer;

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
    ensure_in(conn, server, Language::default()).await
}

/// Like [`ensure`], with the language that a new server begins with.
pub async fn ensure_in(conn: &mut Conn, server: ServerId, language: Language) -> Result<()> {
    let insert = sqlx::query("INSERT OR IGNORE INTO servers (id, language) VALUES (?, ?)");
    insert.bind(server).bind(language).execute(conn).await?;
    Ok(())
}

impl InServer<'_> {
    /// A server's settings, which are the defaults until it has a row.
    pub async fn settings(self) -> Result<Settings> {
        let query = sqlx::query_as("SELECT * FROM servers WHERE id = ?").bind(self.server);
        let defaults =
            Settings { language: Language::default(), moderator_role: None, uploads: true };
        Ok(query.fetch_optional(self.conn).await?.unwrap_or(defaults))
    }
}

pub async fn save(conn: &mut Conn, server: ServerId, settings: Settings) -> Result<()> {
    let upsert = sqlx::query(
        "INSERT INTO servers (id, language, moderator_role, uploads) VALUES (?1, ?2, ?3, ?4)
         ON CONFLICT DO UPDATE SET language = ?2, moderator_role = ?3, uploads = ?4",
    );
    let Settings { language, moderator_role, uploads } = settings;
    upsert.bind(server).bind(language).bind(moderator_role).bind(uploads).execute(conn).await?;
    Ok(())
}
