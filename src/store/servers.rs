//! Servers and their settings.

use crate::api::ChannelId;
use crate::api::admin::{Purpose, Switch};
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
    /// Where the bot may speak unasked.
    #[sqlx(rename = "game_channel_id")]
    pub channel: Option<ChannelId>,
    /// Whom a sighting notifies.
    pub ping_role: Option<RoleId>,
    #[sqlx(rename = "log_channel_id")]
    pub log_channel: Option<ChannelId>,
    /// The language of both channels, unless `language` is set.
    pub channel_language: Language,
    pub news: bool,
    pub sightings: bool,
    pub trading: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            moderator_role: None,
            uploads: true,
            private_runs: false,
            monthly_seasons: false,
            open_cups: false,
            channel: None,
            ping_role: None,
            log_channel: None,
            channel_language: Language::En,
            news: true,
            sightings: true,
            trading: true,
        }
    }
}

impl Settings {
    pub fn switch(&mut self, switch: Switch) -> &mut bool {
        match switch {
            Switch::Uploads => &mut self.uploads,
            Switch::PrivateRuns => &mut self.private_runs,
            Switch::MonthlySeasons => &mut self.monthly_seasons,
            Switch::OpenCups => &mut self.open_cups,
            Switch::News => &mut self.news,
            Switch::Sightings => &mut self.sightings,
            Switch::Trading => &mut self.trading,
        }
    }

    pub fn channel_for(&mut self, purpose: Purpose) -> &mut Option<ChannelId> {
        match purpose {
            Purpose::Game => &mut self.channel,
            Purpose::Log => &mut self.log_channel,
        }
    }

    /// The language of what the bot posts by itself.
    pub fn post_language(&self) -> Language {
        self.language.unwrap_or(self.channel_language)
    }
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
                 private_runs, monthly_seasons, open_cups, game_channel_id, ping_role, log_channel_id,
                    channel_language, news, sightings, trading
             FROM servers WHERE id = ?",
        );

        Ok(query.bind(self.server).fetch_optional(self.conn).await?.unwrap_or_default())
    }
}

pub async fn save(conn: &mut Conn, server: ServerId, settings: Settings) -> Result<()> {
    ensure(conn, server).await?;
    sqlx::query(
        "UPDATE servers
         SET language = coalesce(?2, language), language_set = ?2 IS NOT NULL, moderator_role = ?3,
             uploads = ?4, private_runs = ?5, monthly_seasons = ?6, open_cups = ?7, game_channel_id = ?8,
             ping_role = ?9, log_channel_id = ?10, channel_language = ?11, news = ?12, sightings = ?13,
             trading = ?14
         WHERE id = ?1",
    ).bind(server).bind(settings.language).bind(settings.moderator_role).bind(settings.uploads).bind(settings.private_runs).bind(settings.monthly_seasons).bind(settings.open_cups)
    .bind(settings.channel).bind(settings.ping_role).bind(settings.log_channel).bind(settings.channel_language).bind(settings.news).bind(settings.sightings).bind(settings.trading).execute(conn).await?;
    Ok(())
}

/// Every server on Discord, in order.
pub async fn all(conn: &mut Conn) -> Result<Vec<ServerId>> {
    Ok(sqlx::query_scalar("SELECT id FROM servers WHERE id <> 0 ORDER BY id")
        .fetch_all(conn)
        .await?)
}

/// How many players a server has, and how many battles under way.
pub async fn size(conn: &mut Conn, server: ServerId) -> Result<(u32, u32)> {
    let query = sqlx::query_as(
        "SELECT (SELECT count(*) FROM players WHERE server_id = ?1 AND user_id >= 0),
                (SELECT count(*) FROM battles WHERE server_id = ?1 AND ending IS NULL)",
    );
    Ok(query.bind(server).fetch_one(conn).await?)
}
