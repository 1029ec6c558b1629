//! Players: who they are, and their hero's progress.

use super::closing;
use sqlx::FromRow;

use super::columns::word_columns;
use super::{Conn, Error, Result, servers};
use crate::api::{Language, PlayerId, ServerId, Timestamp, UserId};
use crate::rules::adventure::levels;
use crate::store::InServer;
use crate::text::{ShownName, fold};

crate::word_enum! {
    /// Where an alias comes from.
    pub enum AliasSource {
        /// It is the account's name, and changes with it.
        Account,
        /// The player or a moderator set it.
        Chosen,
        /// It was imported, or stored by a version that did not tell the two apart.
        Unknown,
    }
}
word_columns!(AliasSource);

#[derive(Clone, Debug, PartialEq, FromRow)]
pub struct Player {
    pub id: PlayerId,
    #[sqlx(rename = "server_id")]
    pub server: ServerId,
    #[sqlx(rename = "user_id")]
    pub user: UserId,
    pub alias: String,
    pub alias_source: AliasSource,
    pub motto: Option<String>,
    /// The number of the motto that they have until they write one.
    pub stock_motto: u8,
    pub language: Option<Language>,
    /// Whether their solo runs are private, if they have said.
    pub private_runs: Option<bool>,
    pub registered_at: Timestamp,
    pub exp: u64,
    pub coins: u64,
    pub rounds_won: u32,
    pub rounds_lost: u32,
    pub best_run: u32,
    /// They cannot play, and nothing that they wrote or uploaded is shown.
    pub banned: bool,
    /// They have been given their starter creatures.
    pub has_starters: bool,
    /// Something has happened in their absence that they have not been told.
    pub has_news: bool,
    /// The day of their last request, unless that was to a version without companions.
    pub seen_on: Option<i64>,
    /// When they are next to be told that an errand is over.
    pub errand_due_at: Option<Timestamp>,
    /// The day of their quests.
    pub quests_on: Option<i64>,
}

impl Player {
    /// A name that this player wrote, as anybody may read it.
    pub fn shown(&self, name: &str) -> ShownName {
        ShownName::new(name, self.banned)
    }
}

/// A [`Player`]'s columns, for frequent queries: `*` would copy nearly twice as many.
macro_rules! player_columns {
    () => {
        "players.id, server_id, user_id, alias, alias_source, motto, language, registered_at,
         exp, coins,
         rounds_won, rounds_lost, best_run, banned, has_starters, has_news, seen_on, errand_due_at, stock_motto, private_runs, quests_on"
    };
}
pub(super) use player_columns;

pub async fn create(
    conn: &mut Conn,
    server: ServerId,
    user: UserId,
    alias: &str,
    now: Timestamp,
) -> Result<Player> {
    servers::ensure(conn, server).await?;
    let insert = sqlx::query_as(
        "INSERT INTO players (server_id, user_id, alias, folded_alias, registered_at, seen_on,
             alias_source)
         VALUES (?, ?, ?, ?, ?, ?, 'account') RETURNING *",
    );
    Ok(insert
        .bind(server)
        .bind(user)
        .bind(alias)
        .bind(fold(alias))
        .bind(now)
        .bind(now.day())
        .fetch_one(conn)
        .await?)
}

impl InServer<'_> {
    pub async fn player(self, id: PlayerId) -> Result<Option<Player>> {
        let query = sqlx::query_as(
            "SELECT * FROM players WHERE id = ? AND server_id = +? AND user_id >= 0",
        );
        Ok(query.bind(id).bind(self.server).fetch_optional(self.conn).await?)
    }

    pub async fn player_of(self, user: UserId) -> Result<Option<Player>> {
        let query = sqlx::query_as(concat!(
            "SELECT ",
            player_columns!(),
            " FROM players WHERE server_id = ? AND user_id = ?"
        ));
        Ok(query.bind(self.server).bind(user).fetch_optional(self.conn).await?)
    }

    /// The first players whose alias starts with `prefix`, ignoring case and accents.
    pub async fn players_starting_with(self, prefix: &str) -> Result<Vec<Player>> {
        let query = sqlx::query_as(
            "SELECT * FROM players
             WHERE server_id = ?1 AND folded_alias BETWEEN ?2 AND ?2 || char(1114111) AND +user_id >= 0
             ORDER BY folded_alias LIMIT 25",
        );
        Ok(query.bind(self.server).bind(fold(prefix)).fetch_all(self.conn).await?)
    }

    pub async fn count_players(self) -> Result<u32> {
        let query =
            sqlx::query_scalar("SELECT count(*) FROM players WHERE server_id = ? AND user_id >= 0");
        Ok(query.bind(self.server).fetch_one(self.conn).await?)
    }

    /// A stretch of the players, in the order of their aliases.
    pub async fn players(self, skip: u32, take: u32) -> Result<Vec<Player>> {
        let query = sqlx::query_as(
            "SELECT * FROM players WHERE server_id = ? AND +user_id >= 0 ORDER BY folded_alias, id LIMIT ? OFFSET ?",
        );
        Ok(query.bind(self.server).bind(take).bind(skip).fetch_all(self.conn).await?)
    }
}

/// Writes the player's alias, mottos, language and choice of private runs.
pub async fn save_settings(conn: &mut Conn, player: &Player) -> Result<()> {
    sqlx::query(
        "UPDATE players SET alias = ?, folded_alias = ?, alias_source = ?, motto = ?, language = ?,
                            stock_motto = ?, private_runs = ?
         WHERE id = ?",
    )
    .bind(&player.alias)
    .bind(fold(&player.alias))
    .bind(player.alias_source)
    .bind(&player.motto)
    .bind(player.language)
    .bind(player.stock_motto)
    .bind(player.private_runs)
    .bind(player.id)
    .execute(conn)
    .await?;
    Ok(())
}

/// Sets the hero's EXP, and the level that the heroes' ranking goes by.
pub async fn set_exp(conn: &mut Conn, id: PlayerId, exp: u64) -> Result<()> {
    let update = sqlx::query("UPDATE players SET exp = ?, level = ? WHERE id = ?");
    update.bind(signed(exp)?).bind(levels::level_at(exp)).bind(id).execute(conn).await?;
    Ok(())
}

/// The level is written only if it rises, since that rewrites the rankings' indexes too.
pub async fn add_exp(conn: &mut Conn, id: PlayerId, exp: u64) -> Result<()> {
    let update =
        sqlx::query_as("UPDATE players SET exp = exp + ? WHERE id = ? RETURNING exp, level");
    let (exp, level): (u64, u32) = update.bind(signed(exp)?).bind(id).fetch_one(&mut *conn).await?;
    if levels::level_at(exp) != level {
        set_exp(conn, id, exp).await?;
    }
    Ok(())
}

/// Records a won round, the `run`th in a row.
pub async fn record_round_won(conn: &mut Conn, id: PlayerId, run: u32) -> Result<()> {
    closing::catch_up(conn, id).await?;
    let update = sqlx::query(
        "UPDATE players SET rounds_won = rounds_won + 1, season_rounds_won = season_rounds_won + 1,
             best_run = max(best_run, ?) WHERE id = ?",
    );
    update.bind(run).bind(id).execute(conn).await?;
    Ok(())
}

pub async fn record_round_lost(conn: &mut Conn, id: PlayerId) -> Result<()> {
    closing::catch_up(conn, id).await?;
    let update = sqlx::query("UPDATE players SET rounds_lost = rounds_lost + 1, season_rounds_lost = season_rounds_lost + 1
         WHERE id = ?");
    update.bind(id).execute(conn).await?;
    Ok(())
}

pub async fn set_has_news(conn: &mut Conn, id: PlayerId, has_news: bool) -> Result<()> {
    let update = sqlx::query("UPDATE players SET has_news = ? WHERE id = ?");
    update.bind(has_news).bind(id).execute(conn).await?;
    Ok(())
}

pub async fn note_seen(conn: &mut Conn, id: PlayerId, day: i64) -> Result<()> {
    let update = sqlx::query("UPDATE players SET seen_on = ? WHERE id = ?");
    update.bind(day).bind(id).execute(conn).await?;
    Ok(())
}

/// SQLite's integers are signed.
pub(super) fn signed(number: u64) -> Result<i64> {
    number.try_into().map_err(|_| Error::Inconsistent("a number is too large to store"))
}
