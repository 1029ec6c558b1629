//! Filling a database with copies of one real player, whatever columns the schema has by now.

use anyhow::{Context, Result};
use sqlx::{AssertSqlSafe, Connection, SqliteConnection};
use tokio::time::timeout;

use crate::crowd::PATIENCE;
use crate::rig::Rig;
use crate::standin::{Message, Player};

/// Parents come before the rows that refer to them.
const TABLES: [&str; 7] =
    ["players", "items", "creatures", "teams", "team_members", "battles", "seats"];

/// The player who was copied, and the board that awaits their move.
pub struct Original {
    pub player: Player,
    pub board: Message,
}

/// Stores `count` players, each with their starters and an idle adventure, over the rig's servers.
/// The bot must not be running, and is not afterwards.
pub async fn players(rig: &mut Rig, count: u32) -> Result<Original> {
    let original = play_one(rig).await?;
    let mut database = rig.world.database().await;
    let mut filling = database.begin().await?;
    let servers = serde_json::json!(rig.servers.iter().map(|it| it.server.0).collect::<Vec<_>>());
    sqlx::query(
        "INSERT INTO servers (id) SELECT value FROM json_each(?1);
         CREATE TEMP TABLE copies AS
         WITH RECURSIVE counting (n) AS (VALUES (1) UNION ALL SELECT n + 1 FROM counting LIMIT ?2)
         SELECT n AS copy, ?1 ->> (n % json_array_length(?1)) AS home FROM counting",
    )
    .bind(servers.to_string())
    .bind(count)
    .execute(&mut *filling)
    .await?;
    // Otherwise the next start would show the original's board again, and not be idle.
    sqlx::query("UPDATE battles SET delivered = revision").execute(&mut *filling).await?;
    for table in TABLES {
        copy(&mut filling, table).await.with_context(|| format!("cannot fill {table}"))?;
    }
    filling.commit().await?;
    database.close().await?;
    Ok(original)
}

async fn play_one(rig: &mut Rig) -> Result<Original> {
    rig.world.start_bot().await;
    let player = rig.world.player("Original");
    player.run("start").await;
    let turn = timeout(2 * PATIENCE, player.sees("your turn")).await;
    let board = turn.context("a new player's first turn never came")?;
    rig.world.kill_bot().await;
    Ok(Original { player, board })
}

async fn copy(database: &mut SqliteConnection, table: &str) -> Result<()> {
    let columns = sqlx::query_scalar("SELECT name FROM pragma_table_info(?)").bind(table);
    let columns: Vec<String> = columns.fetch_all(&mut *database).await?;
    let value = |column: &String| match column.as_str() {
        // The original has fewer than a hundred rows in any table.
        "id" | "player_id" | "creature_id" | "team_id" | "battle_id" => {
            format!("{column} + 100 * copy")
        }
        "alias" | "folded_alias" => format!("{column} || copy"),
        "user_id" | "channel_id" => "copy".to_owned(),
        "server_id" => "home".to_owned(),
        "bookmark" => "NULL".to_owned(),
        _ => format!("\"{column}\""),
    };
    let values = columns.iter().map(value).collect::<Vec<_>>().join(", ");
    let insert = format!("INSERT INTO {table} SELECT {values} FROM copies CROSS JOIN {table}");
    sqlx::query(AssertSqlSafe(insert)).execute(database).await?;
    Ok(())
}
