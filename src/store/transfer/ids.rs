//! Giving an arriving server's rows other numbers, where their own are taken.

use std::collections::BTreeMap;

use serde::Serialize;
use serde::de::DeserializeOwned;
use sqlx::AssertSqlSafe;
use sqlx::types::Json;

use super::tables::Table;
use crate::api::community::News;
use crate::renumber::Offsets;
use crate::rules::adventure::{Run, Sighting};
use crate::session::ending::Ending;
use crate::session::{Kind, Snapshot, adventure, cup, trade};
use crate::store::Conn;
use crate::store::cups::Locked;
use crate::store::moderation::bins::Contents;

/// What is added to the ids of each table.
pub struct Renumbering(BTreeMap<String, u64>);

impl Renumbering {
    /// A table's ids are kept if none is taken, or is on record as erased. Otherwise they go past all that either
    /// database has given out, so that no old button or code comes to mean something else. Players never fill a gap,
    /// which the [record](crate::store::record) may at any time take for an erasure.
    pub async fn plan(conn: &mut Conn, tables: &[Table]) -> sqlx::Result<Self> {
        let mut offsets = BTreeMap::new();
        for name in tables
            .iter()
            .filter(|it| it.has("id") && it.kind_of("id") == Some(&it.name))
            .map(|it| &it.name)
        {
            let ids = |schema| match name.as_str() {
                "battles" => format!(
                    "SELECT id FROM {schema}.battles UNION ALL SELECT id FROM {schema}.cups UNION ALL SELECT battle_id FROM {schema}.cup_matches"
                ),
                _ => format!("SELECT id FROM {schema}.{name}"),
            };
            let (arriving, here) = (ids("moved"), ids("main"));
            let plan = sqlx::query_as(AssertSqlSafe(format!(
                "WITH arriving AS ({arriving}), here AS ({here}),
                 erased AS (SELECT id FROM erased_rows WHERE iif(kind = 'player', 'players', 'admin_log') = ?1),
                 issued (theirs, ours) AS (SELECT
                     coalesce((SELECT seq FROM moved.sqlite_sequence WHERE name = ?1), (SELECT max(id) FROM arriving), 0),
                     coalesce((SELECT seq FROM main.sqlite_sequence WHERE name = ?1), (SELECT max(id) FROM here), 0))
                 SELECT iif(EXISTS (SELECT 1 FROM arriving WHERE id IN here OR id IN erased OR (?1 = 'players' AND id <= ours)),
                            max(theirs, ours) + 1 - (SELECT min(id) FROM arriving), 0), theirs FROM issued")));
            let (offset, issued): (u64, i64) = plan.bind(name).fetch_one(&mut *conn).await?;
            let reserve = sqlx::query(
                "INSERT INTO main.sqlite_sequence SELECT name, 0 FROM moved.sqlite_sequence
                 WHERE name = ?1 AND name NOT IN (SELECT name FROM main.sqlite_sequence);
                 UPDATE main.sqlite_sequence SET seq = max(seq, ?2) WHERE name = ?1",
            );
            reserve.bind(name).bind(issued + offset.cast_signed()).execute(&mut *conn).await?;
            offsets.insert(name.clone(), offset);
        }
        Ok(Self(offsets))
    }

    /// Whether the buttons and codes that players have are no longer good.
    pub fn is_visible(&self) -> bool {
        ["battles", "creatures", "teams", "players", "fights"].iter().any(|it| self.offset(it) > 0)
    }

    fn offset(&self, table: &str) -> u64 {
        self.0.get(table).copied().unwrap_or(0)
    }

    /// What a column's value becomes, in SQL.
    pub fn value(&self, table: &Table, column: &str) -> String {
        let [players, creatures, teams] =
            ["players", "creatures", "teams"].map(|it| self.offset(it));
        match (table.name.as_str(), column) {
            ("players", "user_id") => format!("iif(user_id = -id, user_id - {players}, user_id)"),
            ("standings", "entry_id") => {
                format!("entry_id + iif(ladder = 'teams', {teams}, {creatures})")
            }
            // A board that is behind is shown again at the next start, with its new buttons.
            ("battles", "revision") => format!("revision + {}", u8::from(self.is_visible())),
            _ => table.kind_of(column).map_or(format!("\"{column}\""), |kind| {
                format!("{column} + {}", self.offset(kind))
            }),
        }
    }

    /// Rewrites the ids inside the arriving server's JSON.
    pub async fn rewrite(&self, conn: &mut Conn) -> sqlx::Result<()> {
        let [creatures, fights, species, teams] =
            ["creatures", "fights", "own_species", "teams"].map(|it| self.offset(it));
        let mut json = Rewriter { conn, offsets: Offsets { creatures, fights, species, teams } };
        if json.offsets == Offsets::default() {
            return Ok(());
        }
        for &kind in Kind::ALL {
            match kind {
                Kind::Solo | Kind::Party | Kind::Trail | Kind::Raid | Kind::Sighting => {
                    json.snapshots::<adventure::Session>(kind).await?
                }
                Kind::Cup => json.snapshots::<cup::Session>(kind).await?,
                Kind::Trade => json.snapshots::<trade::Session>(kind).await?,
                // These name only seats.
                Kind::Challenge | Kind::Draft | Kind::Trainer => {}
            }
        }
        json.column::<Ending>("battles", "ending", "id", "true", "").await?;
        json.column::<Run>("saves", "run", "player_id", "slot = 0", "").await?;
        json.column::<cup::Session>("cups", "result", "id", "true", "").await?;
        json.column::<Locked>("cup_entrants", "line_up", "id", "true", "").await?;
        json.column::<Contents>("bins", "contents", "holder_id", "true", "").await?;
        json.column::<News>("news", "news", "id", "true", "").await?;
        json.column::<Sighting>("public_sightings", "sighting", "server_id", "true", "").await
    }
}

struct Rewriter<'c> {
    conn: &'c mut Conn,
    offsets: Offsets,
}

impl Rewriter<'_> {
    async fn snapshots<S: Snapshot>(&mut self, kind: Kind) -> sqlx::Result<()> {
        let filter = format!("kind = '{}' AND format <= {}", kind.word(), S::FORMAT);
        self.column::<S>("battles", "snapshot", "id", &filter, &format!(", format = {}", S::FORMAT))
            .await
    }

    /// One row at a time, by its `key`. What this version cannot read is left as it is.
    async fn column<T: Serialize + DeserializeOwned>(
        &mut self,
        table: &str,
        column: &str,
        key: &str,
        filter: &str,
        also: &str,
    ) -> sqlx::Result<()> {
        let next = format!(
            "SELECT {key}, {column} FROM moved.{table} WHERE {key} > ? AND {filter} AND {column} IS NOT NULL ORDER BY {key} LIMIT 1"
        );
        let (update, mut last) = (
            format!("UPDATE moved.{table} SET {column} = ?{also} WHERE {key} = ? AND {filter}"),
            i64::MIN,
        );
        while let Some((key, json)) =
            sqlx::query_as::<_, (i64, String)>(AssertSqlSafe(next.as_str()))
                .bind(last)
                .fetch_optional(&mut *self.conn)
                .await?
        {
            if let Ok(value) = self.offsets.read::<T>(&json) {
                sqlx::query(AssertSqlSafe(update.as_str()))
                    .bind(Json(value))
                    .bind(key)
                    .execute(&mut *self.conn)
                    .await?;
            }
            last = key;
        }
        Ok(())
    }
}
