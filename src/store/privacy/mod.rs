//! Everything that is stored about one person in one server: reading it all, and erasing it all.

pub mod progress;

use crate::api::PlayerId;
use serde_json::{Map, Value};
use sqlx::sqlite::SqliteRow;
use sqlx::{AssertSqlSafe, Column, FromRow, Row, TypeInfo, ValueRef};

use super::moderation::log;
use super::{Conn, Result};
use crate::api::{ServerId, Timestamp, UserId};

/// A table that holds personal data, and the query for one person's rows of it.
///
/// The query is given the server as `?1`, the account as `?2` and its player as `me`. It leaves out
/// secrets, and other people's accounts.
pub struct PersonalTable {
    pub table: &'static str,
    query: &'static str,
}

/// `SELECT *` of the rows that pass a filter, by default those of the player.
macro_rules! personal {
    ($table:literal) => {
        personal!($table, "player_id IN me")
    };
    ($table:literal, $filter:literal) => {
        personal!($table, "*", $filter)
    };
    ($table:literal, $columns:literal, $filter:literal) => {
        PersonalTable {
            table: $table,
            query: concat!("SELECT ", $columns, " FROM ", $table, " WHERE ", $filter),
        }
    };
}

/// Every table with personal data. A test holds this list to the schema.
///
/// Those that grow without end come last, the most telling first, and give their newest rows first.
pub const PERSONAL_TABLES: &[PersonalTable] = &[
    personal!("players", "id IN me"),
    personal!(
        "accounts",
        "id, name, email, password_hash IS NOT NULL AS has_password",
        "?1 = 0 AND id = ?2"
    ),
    personal!("bans", "server_id = ?1 AND user_id = ?2"),
    personal!("items"),
    personal!("gear"),
    // An interrupted run holds its dice.
    personal!(
        "saves",
        "player_id, slot, exp, round, tier, boons, owed, ranked, saved_at",
        "player_id IN me"
    ),
    personal!("run_progress"),
    personal!("creatures"),
    personal!("portraits", "creature_id IN (SELECT id FROM creatures WHERE player_id IN me)"),
    personal!("companions"),
    personal!("partners"),
    personal!("arrivals"),
    personal!("errands"),
    personal!("leads"),
    personal!("teams"),
    personal!("team_members", "team_id IN (SELECT id FROM teams WHERE player_id IN me)"),
    personal!("searches"),
    personal!("habits"),
    personal!("quests"),
    personal!("goals"),
    personal!("sightings"),
    personal!("milestones"),
    personal!("badges"),
    personal!("medals"),
    personal!("own_pages"),
    personal!("raiders"),
    personal!("news"),
    personal!("bins", "holder_id IN me"),
    personal!(
        "pending_files",
        "sent_at, bytes",
        "server_id = ?1 AND ?2 IN (moderator_user_id, subject_user_id)"
    ),
    personal!("cup_plans"),
    personal!("cup_hosts"),
    personal!("cup_entrants"),
    personal!("daily_counts", "day, what, count", "server_id = ?1 AND user_id = ?2"),
    personal!("seats"),
    // A snapshot holds the dice and a rival's secret choice.
    personal!(
        "battles",
        "id, channel_id, kind",
        "id IN (SELECT battle_id FROM seats WHERE player_id IN me)"
    ),
    personal!("battle_teams", "team_id IN (SELECT id FROM teams WHERE player_id IN me)"),
    personal!("battle_creatures"),
    personal!(
        "guests",
        "user_id = ?2 AND (SELECT server_id FROM battles WHERE id = battle_id) = ?1"
    ),
    personal!("trail_tries", "player_id IN me ORDER BY day DESC"),
    personal!("ledger", "player_id IN me ORDER BY day DESC, reason"),
    personal!("standings", "player_id IN me ORDER BY season DESC, ladder, place"),
    personal!(
        "admin_log",
        "at, action, detail, moderator_user_id IS ?2 AS by_you, subject_user_id IS ?2 AS about_you",
        "server_id = ?1 AND ?2 IN (moderator_user_id, subject_user_id) ORDER BY id DESC"
    ),
    personal!("corners", "player_id IN me ORDER BY fight_id DESC"),
    personal!(
        "fights",
        "id IN (SELECT fight_id FROM corners WHERE player_id IN me) ORDER BY id DESC"
    ),
    personal!(
        "line_ups",
        "(fight_id, side) IN (SELECT fight_id, side FROM corners WHERE player_id IN me)
         ORDER BY fight_id DESC, position"
    ),
    personal!(
        "fight_events",
        "fight_id IN (SELECT fight_id FROM corners WHERE player_id IN me) ORDER BY fight_id DESC"
    ),
];

const ME: &str = "WITH me AS (
    SELECT id FROM players WHERE server_id = ?1 AND user_id = ?2
    UNION ALL SELECT holder_id FROM bins WHERE server_id = ?1 AND user_id = ?2)";

/// A person in a server, who need not be a player.
#[derive(Clone, Copy, Debug)]
pub struct Subject {
    pub server: ServerId,
    pub user: UserId,
}

/// Why an account's id is still stored after its erasure.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, FromRow)]
pub struct Remains {
    pub ban: bool,
    /// The moderators' log still names them for what they did.
    pub log: bool,
    /// Today's limits count them.
    pub today: bool,
}

impl Subject {
    pub async fn count(self, conn: &mut Conn, personal: &PersonalTable) -> Result<u32> {
        let sql = AssertSqlSafe(format!("{ME} SELECT count(*) FROM ({})", personal.query));
        Ok(sqlx::query_scalar(sql).bind(self.server).bind(self.user).fetch_one(conn).await?)
    }

    /// A stretch of their rows, each as a JSON object. A picture is given by its size.
    pub async fn rows(
        self,
        conn: &mut Conn,
        personal: &PersonalTable,
        (skip, take): (u32, u32),
    ) -> Result<Vec<Value>> {
        let sql = AssertSqlSafe(format!("{ME} {} LIMIT ?3 OFFSET ?4", personal.query));
        let query = sqlx::query(sql).bind(self.server).bind(self.user).bind(take).bind(skip);
        query.fetch_all(conn).await?.iter().map(object).collect()
    }

    /// Whether there is anything for [`erase`](Self::erase) to take.
    pub async fn is_known(self, conn: &mut Conn) -> Result<bool> {
        for personal in PERSONAL_TABLES
            .iter()
            .filter(|it| !["bans", "admin_log", "daily_counts"].contains(&it.table))
        {
            if self.count(conn, personal).await? > 0 {
                return Ok(true);
            }
        }
        let logged = sqlx::query_scalar(
            "SELECT EXISTS (SELECT 1 FROM admin_log WHERE server_id = ?1
                 AND (subject_user_id = ?2 OR (moderator_user_id = ?2 AND NOT moderator_erased)))",
        );
        Ok(logged.bind(self.server).bind(self.user).fetch_one(conn).await?)
    }

    pub async fn remains(self, conn: &mut Conn) -> Result<Remains> {
        let query = sqlx::query_as(
            "SELECT EXISTS (SELECT 1 FROM bans WHERE server_id = ?1 AND user_id = ?2) AS ban,
                    EXISTS (SELECT 1 FROM admin_log
                            WHERE server_id = ?1 AND moderator_user_id = ?2) AS log,
                    EXISTS (SELECT 1 FROM daily_counts WHERE server_id = ?1 AND user_id = ?2) AS today",
        );
        Ok(query.bind(self.server).bind(self.user).fetch_one(conn).await?)
    }

    /// Their player, and the holders of what moderators have deleted of theirs.
    pub async fn players(self, conn: &mut Conn) -> Result<Vec<PlayerId>> {
        let query = sqlx::query_scalar(AssertSqlSafe(format!("{ME} SELECT * FROM me")));
        Ok(query.bind(self.server).bind(self.user).fetch_all(conn).await?)
    }

    /// Erases all but their [players](Self::players), and what [`Remains`].
    pub async fn erase(self, conn: &mut Conn, now: Timestamp) -> Result<()> {
        for statement in [
            "DELETE FROM pending_files WHERE server_id = ?1 AND ?2 IN (moderator_user_id, subject_user_id)",
            "UPDATE bans SET reason = NULL WHERE server_id = ?1 AND user_id = ?2",
            "DELETE FROM accounts WHERE ?1 = 0 AND id = ?2",
            "UPDATE admin_log SET moderator_erased = 1
             WHERE server_id = ?1 AND moderator_user_id = ?2",
            "UPDATE admin_log SET subject_user_id = NULL
             WHERE server_id = ?1 AND subject_user_id = ?2",
        ] {
            sqlx::query(statement).bind(self.server).bind(self.user).execute(&mut *conn).await?;
        }
        log::forget_erased_moderators(conn, now).await
    }
}

/// The Discord servers in which anything is stored about an account.
pub async fn servers_of(conn: &mut Conn, user: UserId) -> Result<Vec<ServerId>> {
    let query = sqlx::query_scalar(
        "SELECT server_id FROM players WHERE user_id = ?1
         UNION SELECT server_id FROM bans WHERE user_id = ?1
         UNION SELECT server_id FROM bins WHERE user_id = ?1
         UNION SELECT server_id FROM pending_files WHERE ?1 IN (moderator_user_id, subject_user_id)
         UNION SELECT server_id FROM daily_counts WHERE user_id = ?1
         UNION SELECT server_id FROM admin_log WHERE moderator_user_id = ?1 OR subject_user_id = ?1
         UNION SELECT server_id FROM guests JOIN battles ON id = battle_id WHERE user_id = ?1
         EXCEPT SELECT ?2",
    );
    Ok(query.bind(user).bind(ServerId::TERMINAL).fetch_all(conn).await?)
}

/// Begins a read that sees no change that is committed while it lasts.
pub async fn freeze(conn: &mut Conn) -> Result<sqlx::Transaction<'_, sqlx::Sqlite>> {
    Ok(sqlx::Connection::begin(conn).await?)
}

fn object(row: &SqliteRow) -> Result<Value> {
    let mut object = Map::new();
    for column in row.columns() {
        let index = column.ordinal();
        let raw = row.try_get_raw(index)?;
        let value = match raw.type_info().name() {
            _ if raw.is_null() => Value::Null,
            "INTEGER" => row.try_get::<i64, _>(index)?.into(),
            "REAL" => row.try_get::<f64, _>(index)?.into(),
            "BLOB" => format!("{} bytes", row.try_get::<&[u8], _>(index)?.len()).into(),
            _ => row.try_get::<String, _>(index)?.into(),
        };
        object.insert(column.name().to_owned(), value);
    }
    Ok(object.into())
}
