//! Servers and their settings.

use sqlx::FromRow;

use super::{Conn, Result};
use crate::api::{Language, RoleId, ServerId};
use crate::store::InServer;

#[derive(Clone, Copy, Debug, PartialEq, FromRow)]
pub struct Settings {
    /// The language of shared boards, if a moderator has set one.
    pub language: Option<Language>,
    pub moderator_role: Option<RoleId>,
    /// Whether players may upload pictures.
    pub uploads: bool,
    /// Whether solo runs are private for the players who have not said.
    pub private_runs: bool,
    /// Whether a season ends by itself as each month begins.
    pub monthly_seasons: bool,
    /// Whether any player may create a cup.
    pub open_cups: bool,
}

/// Makes the server's row, with the default settings, if it has none.
pub async fn ensure(conn: &mut Conn, server: ServerId) -> Result<()> {
    sqlx::query("INSERT OR IGNORE INTO servers (id) VALUES (?)").bind(server).execute(conn).await?;
    Ok(())
}

/// Like [`ensure`], with the language that a new server begins with.
pub async fn ensure_in(conn: &mut Conn, server: ServerId, language: Language) -> Result<()> {
    let insert =
        sqlx::query("INSERT OR IGNORE INTO servers (id, language, language_set) VALUES (?, ?, 1)");
    insert.bind(server).bind(language).execute(conn).await?;
    Ok(())
}

impl InServer<'_> {
    /// A server's settings, which are the defaults until it has a row.
    pub async fn settings(self) -> Result<Settings> {
        let query = sqlx::query_as(
            "SELECT iif(language_set, language, NULL) AS language, moderator_role, uploads,
                 private_runs, monthly_seasons, open_cups FROM servers WHERE id = ?",
        );
        let defaults = Settings {
            language: None,
            moderator_role: None,
            uploads: true,
            private_runs: false,
            monthly_seasons: false,
            open_cups: false,
        };
        Ok(query.bind(self.server).fetch_optional(self.conn).await?.unwrap_or(defaults))
    }
}

pub async fn save(conn: &mut Conn, server: ServerId, settings: Settings) -> Result<()> {
    ensure(conn, server).await?;
    let update = sqlx::query(
        "UPDATE servers SET language = coalesce(?2, language), language_set = ?2 IS NOT NULL,
                            moderator_role = ?3, uploads = ?4, private_runs = ?5, monthly_seasons = ?6, open_cups = ?7
        
         WHERE id = ?1",
    );
    let Settings { language, moderator_role, uploads, private_runs, monthly_seasons, open_cups } =
        settings;
    let update = update.bind(server).bind(language).bind(moderator_role);
    update
        .bind(uploads)
        .bind(private_runs)
        .bind(monthly_seasons)
        .bind(open_cups)
        .execute(conn)
        .await?;
    Ok(())
}
