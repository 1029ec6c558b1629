//! Which rows are a server's, and which columns hold which kind of id. Both go by the columns' names, so a new
//! table needs nothing here unless it is about no server.

use crate::store::Conn;

/// These stay where they are. A server has no backlog or closing once that has been worked off.
const STAYING: [&str; 7] =
    ["accounts", "backlog", "closings", "departures", "folding_due", "jobs", "registrations"];

/// A row is a server's by the first of these columns that its table has.
const OWNERS: [(&str, &str); 6] = [
    ("server_id", "servers"),
    ("cup_id", "cups"),
    ("battle_id", "battles"),
    ("fight_id", "fights"),
    ("player_id", "players"),
    ("creature_id", "creatures"),
];

pub struct Table {
    pub name: String,
    pub columns: Vec<String>,
}

/// Every table that moves, those that others go by first. Tools such as sqlx and Litestream begin the
/// names of their own with `_`.
pub async fn all(conn: &mut Conn) -> sqlx::Result<Vec<Table>> {
    let query = sqlx::query_as(
        "SELECT t.name, group_concat(c.name) FROM main.sqlite_schema t, pragma_table_info(t.name, 'main') c
         WHERE t.type = 'table' AND t.name NOT GLOB 'sqlite_*' AND t.name NOT GLOB '_*' GROUP BY t.name",
    );
    let found: Vec<(String, String)> = query.fetch_all(conn).await?;
    let moving = found.into_iter().filter(|(name, _)| !STAYING.contains(&name.as_str()));
    let mut tables = Vec::from_iter(moving.map(|(name, columns)| Table {
        name,
        columns: columns.split(',').map(str::to_owned).collect(),
    }));
    tables.sort_by_key(|table| {
        OWNERS.iter().position(|&(_, name)| name == table.name).unwrap_or(OWNERS.len())
    });
    Ok(tables)
}

impl Table {
    pub fn has(&self, column: &str) -> bool {
        self.columns.iter().any(|it| it == column)
    }

    /// A condition for its rows of the server `?1`, once the tables before it are in `main`.
    pub fn filter(&self) -> sqlx::Result<String> {
        match OWNERS.iter().find(|(column, _)| self.has(column)) {
            Some((column, table)) => Ok(format!("{column} IN (SELECT id FROM main.{table})")),
            None if self.name == "servers" => Ok("id = ?1".to_owned()),
            None => {
                Err(sqlx::Error::ColumnNotFound(format!("the server of a row of {}", self.name)))
            }
        }
    }

    /// The table whose ids a column holds, unless those are Discord's.
    pub fn kind_of(&self, column: &str) -> Option<&str> {
        match (self.name.as_str(), column) {
            ("servers", _) => None,
            ("cups", "id") | (_, "battle_id" | "cup_id") => Some("battles"),
            (table, "id") => Some(table),
            (_, "player_id" | "owner_id" | "rival_id" | "first_owner_id" | "holder_id") => {
                Some("players")
            }
            (_, "creature_id") => Some("creatures"),
            (_, "team_id") => Some("teams"),
            (_, "fight_id") => Some("fights"),
            (_, "species_id" | "own_species_id") => Some("own_species"),
            _ => None,
        }
    }
}

#[tokio::test]
async fn every_column_that_refers_to_a_numbered_row_is_known_for_one() {
    let folder = tempfile::tempdir().unwrap();
    let store = crate::store::Store::open(&folder.path().join("a.db").into()).await.unwrap();
    let conn = &mut *store.read().await.unwrap();

    for table in all(conn).await.unwrap() {
        let discords = ["server_id", "user_id", "channel_id", "entry_id"];
        let mut ours = table
            .columns
            .iter()
            .filter(|it| it.ends_with("_id") && !discords.iter().any(|end| it.ends_with(end)));

        assert!(
            table.filter().is_ok() && ours.all(|it| table.kind_of(it).is_some()),
            "{}",
            table.name
        );
    }
}
