//! Players: who they are, and their hero's progress.

use sqlx::FromRow;

use super::columns::{id_columns, word_columns};
use super::{Conn, Error, Result, servers};
use crate::api::{Language, ServerId, Timestamp, UserId};
use crate::rules::adventure::levels;
use crate::text::fold;

/// One person in one server. It is never reused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PlayerId(pub u64);

id_columns!(PlayerId);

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
    pub language: Option<Language>,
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
}

/// A [`Player`]'s columns, for frequent queries: `*` would copy nearly twice as many.
macro_rules! player_columns {
    () => {
        "players.id, server_id, user_id, alias, alias_source, motto, language, registered_at,
         exp, coins,
         rounds_won, rounds_lost, best_run, banned, has_starters, has_news"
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
        "INSERT INTO players (server_id, user_id, alias, folded_alias, registered_at, alias_source)
         VALUES (?, ?, ?, ?, ?, 'account') RETURNING *",
    );
    Ok(insert
        .bind(server)
        .bind(user)
        .bind(alias)
        .bind(fold(alias))
        .bind(now)
        .fetch_one(conn)
        .await?)
}

pub async fn get(conn: &mut Conn, id: PlayerId) -> Result<Option<Player>> {
    Ok(sqlx::query_as("SELECT * FROM players WHERE id = ?").bind(id).fetch_optional(conn).await?)
}

pub async fn of_user(conn: &mut Conn, server: ServerId, user: UserId) -> Result<Option<Player>> {
    let query = sqlx::query_as(concat!(
        "SELECT ",
        player_columns!(),
        " FROM players WHERE server_id = ? AND user_id = ?"
    ));
    Ok(query.bind(server).bind(user).fetch_optional(conn).await?)
}

/// The first players whose alias starts with `prefix`, ignoring case and accents.
pub async fn starting_with(conn: &mut Conn, server: ServerId, prefix: &str) -> Result<Vec<Player>> {
    let query = sqlx::query_as(
        "SELECT * FROM players
         WHERE server_id = ?1 AND folded_alias BETWEEN ?2 AND ?2 || char(1114111)
         ORDER BY folded_alias LIMIT 25",
    );
    Ok(query.bind(server).bind(fold(prefix)).fetch_all(conn).await?)
}

pub async fn count(conn: &mut Conn, server: ServerId) -> Result<u32> {
    let query = sqlx::query_scalar("SELECT count(*) FROM players WHERE server_id = ?");
    Ok(query.bind(server).fetch_one(conn).await?)
}

/// A stretch of the server's players, in the order of their aliases.
pub async fn list(conn: &mut Conn, server: ServerId, skip: u32, take: u32) -> Result<Vec<Player>> {
    let query = sqlx::query_as(
        "SELECT * FROM players WHERE server_id = ? ORDER BY folded_alias, id LIMIT ? OFFSET ?",
    );
    Ok(query.bind(server).bind(take).bind(skip).fetch_all(conn).await?)
}

/// Writes the player's alias, motto and language.
pub async fn save_settings(conn: &mut Conn, player: &Player) -> Result<()> {
    sqlx::query(
        "UPDATE players SET alias = ?, folded_alias = ?, alias_source = ?, motto = ?, language = ?
         WHERE id = ?",
    )
    .bind(&player.alias)
    .bind(fold(&player.alias))
    .bind(player.alias_source)
    .bind(&player.motto)
    .bind(player.language)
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

pub async fn add_exp(conn: &mut Conn, id: PlayerId, exp: u64) -> Result<()> {
    let Some(player) = get(conn, id).await? else { return Ok(()) };
    pay(conn, &player, exp, 0).await
}

/// Adds EXP and coins to a player, whose `exp` must be current. The level is written only if it
/// rises, since that rewrites the rankings' indexes too.
pub async fn pay(conn: &mut Conn, player: &Player, exp: u64, coins: u32) -> Result<()> {
    let total = player.exp.saturating_add(exp);
    let update = sqlx::query("UPDATE players SET exp = ?, coins = coins + ? WHERE id = ?");
    update.bind(signed(total)?).bind(coins).bind(player.id).execute(&mut *conn).await?;
    if levels::level_at(total) != levels::level_at(player.exp) {
        set_exp(conn, player.id, total).await?;
    }
    Ok(())
}

pub async fn add_coins(conn: &mut Conn, id: PlayerId, coins: u32) -> Result<()> {
    let update = sqlx::query("UPDATE players SET coins = coins + ? WHERE id = ?");
    update.bind(coins).bind(id).execute(conn).await?;
    Ok(())
}

/// Records a won round, the `run`th in a row.
pub async fn record_round_won(conn: &mut Conn, id: PlayerId, run: u32) -> Result<()> {
    let update = sqlx::query(
        "UPDATE players SET rounds_won = rounds_won + 1, best_run = max(best_run, ?) WHERE id = ?",
    );
    update.bind(run).bind(id).execute(conn).await?;
    Ok(())
}

pub async fn record_round_lost(conn: &mut Conn, id: PlayerId) -> Result<()> {
    let update = sqlx::query("UPDATE players SET rounds_lost = rounds_lost + 1 WHERE id = ?");
    update.bind(id).execute(conn).await?;
    Ok(())
}

pub async fn set_has_news(conn: &mut Conn, id: PlayerId, has_news: bool) -> Result<()> {
    let update = sqlx::query("UPDATE players SET has_news = ? WHERE id = ?");
    update.bind(has_news).bind(id).execute(conn).await?;
    Ok(())
}

/// SQLite's integers are signed.
pub(super) fn signed(number: u64) -> Result<i64> {
    number.try_into().map_err(|_| Error::Inconsistent("a number is too large to store"))
}
