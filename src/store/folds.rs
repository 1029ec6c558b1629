//! The `folded_*` columns, which hold the form in which names are compared.
//!
//! A folded name is unique among its owner's, but version 0.1.0 folded less, and so let in names
//! that now fold alike. Each further one of those is stored with one more zero-width space behind
//! it. No folded text holds that character, so `instr` finds them all, and `=` needs
//! `rtrim(folded_name, char(8203))`.

use sqlx::{AssertSqlSafe, Connection};

use super::{Conn, Result};
use crate::api::{PlayerId, ServerId};
use crate::text::{Names, fold};

const PADDING: char = '\u{200b}';
/// How many rows are in memory at once while a table is folded anew.
const PAGE: u32 = 1000;

/// A column of players' words, beside which `folded_COLUMN` holds their fold.
pub(super) struct Column {
    table: &'static str,
    name: &'static str,
    /// What rows share if their folds must differ.
    owner: Option<&'static str>,
}

pub(super) const CREATURE_NAME: Column =
    Column { table: "creatures", name: "name", owner: Some("player_id") };
pub(super) const TEAM_NAME: Column =
    Column { table: "teams", name: "name", owner: Some("player_id") };
const COLUMNS: [Column; 5] = [
    CREATURE_NAME,
    TEAM_NAME,
    Column { table: "creatures", name: "race", owner: None },
    Column { table: "players", name: "alias", owner: None },
    Column { table: "accounts", name: "name", owner: Some("0") },
];

impl Column {
    /// What to store beside `words` in the row `id`, or in a new row, of this owner.
    pub(super) async fn folded(
        &self,
        conn: &mut Conn,
        owner: PlayerId,
        id: Option<u64>,
        words: &str,
    ) -> sqlx::Result<String> {
        let mut folded = fold(words);
        let Self { table, name, owner: Some(owned_by) } = self else { return Ok(folded) };
        let sql = format!(
            "SELECT count(*) FROM {table} WHERE {owned_by} = ? AND folded_{name} = ? AND id IS NOT ?"
        );
        loop {
            let taken = sqlx::query_scalar::<_, bool>(AssertSqlSafe(sql.as_str()));
            let taken = taken.bind(owner).bind(&folded).bind(id.map(u64::cast_signed));
            if !taken.fetch_one(&mut *conn).await? {
                return Ok(folded);
            }
            folded.push(PADDING);
        }
    }

    async fn refold(&self, conn: &mut Conn) -> sqlx::Result<()> {
        let (table, name, owner) = (self.table, self.name, self.owner.unwrap_or("0"));
        let select = format!(
            "SELECT id, {owner}, {name}, folded_{name} FROM {table}
             WHERE id > ? AND {name} NOT NULL ORDER BY id LIMIT {PAGE}"
        );
        let update = format!("UPDATE {table} SET folded_{name} = ? WHERE id = ?");
        let mut after = 0;
        loop {
            let page = sqlx::query_as(AssertSqlSafe(select.as_str())).bind(after);
            let rows: Vec<(i64, PlayerId, String, String)> = page.fetch_all(&mut *conn).await?;
            let Some(&(last, ..)) = rows.last() else { return Ok(()) };
            for (id, owner, words, stored) in rows {
                if stored.trim_end_matches(PADDING) != fold(&words) {
                    let folded = self.folded(conn, owner, Some(id.cast_unsigned()), &words).await?;
                    let update = sqlx::query(AssertSqlSafe(update.as_str()));
                    update.bind(folded).bind(id).execute(&mut *conn).await?;
                }
            }
            after = last;
        }
    }
}

/// Folds everything anew if a migration has asked for that. The request goes in the same commit, so
/// an upgrade that is cut short is done at the next start, and a finished one never again.
pub(super) async fn refold_if_due(conn: &mut Conn) -> sqlx::Result<()> {
    if !is_due(conn).await? {
        return Ok(());
    }
    let mut change = conn.begin_with("BEGIN IMMEDIATE").await?;
    // Another process may have done it while this one waited to write.
    if is_due(&mut change).await? {
        for column in &COLUMNS {
            column.refold(&mut change).await?;
        }
        refold_searches(&mut change, "$.name.folded").await?;
        refold_searches(&mut change, "$.race.folded").await?;
        sqlx::query("DROP TABLE folding_due").execute(&mut *change).await?;
    }
    change.commit().await
}

async fn is_due(conn: &mut Conn) -> sqlx::Result<bool> {
    let query = sqlx::query_scalar("SELECT count(*) FROM sqlite_schema WHERE name = 'folding_due'");
    query.fetch_one(conn).await
}

/// A kept search has only the earlier fold of its words, which folds as they would.
async fn refold_searches(conn: &mut Conn, path: &str) -> sqlx::Result<()> {
    let mut after = 0;
    loop {
        let page = sqlx::query_as(
            "SELECT id, filters ->> ?1 FROM searches
             WHERE id > ?2 AND filters ->> ?1 NOT NULL ORDER BY id LIMIT ?3",
        );
        let page = page.bind(path).bind(after).bind(PAGE);
        let rows: Vec<(i64, String)> = page.fetch_all(&mut *conn).await?;
        let Some(&(last, _)) = rows.last() else { return Ok(()) };
        for (id, words) in rows.iter().filter(|(_, words)| *words != fold(words)) {
            let update =
                sqlx::query("UPDATE searches SET filters = json_set(filters, ?, ?) WHERE id = ?");
            update.bind(path).bind(fold(words)).bind(id).execute(&mut *conn).await?;
        }
        after = last;
    }
}

/// Whose names a reference could be mistaken for.
#[derive(Clone, Copy, Debug)]
pub enum Among {
    CreaturesOf(PlayerId),
    Creatures(ServerId),
    Teams(ServerId),
    /// Aliases, and in the terminal the accounts' names too.
    People(ServerId),
}

/// The names that begin with a `#`.
pub async fn marked_names(conn: &mut Conn, among: Among) -> Result<Names> {
    let query = match among {
        Among::CreaturesOf(owner) => sqlx::query_scalar(
            "SELECT folded_name FROM creatures WHERE player_id = ? AND folded_name GLOB '#*'",
        )
        .bind(owner),
        Among::Creatures(server) => sqlx::query_scalar(
            "SELECT folded_name FROM creatures WHERE server_id = ? AND folded_name GLOB '#*'",
        )
        .bind(server),
        Among::Teams(server) => sqlx::query_scalar(
            "SELECT folded_name FROM players JOIN teams ON player_id = players.id
             WHERE players.server_id = ? AND folded_name GLOB '#*'",
        )
        .bind(server),
        Among::People(server) => sqlx::query_scalar(
            "SELECT folded_alias FROM players WHERE server_id = ?1 AND folded_alias GLOB '#*'
             UNION SELECT folded_name FROM accounts WHERE ?1 = 0 AND folded_name GLOB '#*'",
        )
        .bind(server),
    };
    let names: Vec<String> = query.fetch_all(conn).await?;
    Ok(names.iter().collect())
}
