//! Ending seasons, and the ratings that each ended with.

use sqlx::{AssertSqlSafe, FromRow};

use crate::api::admin::Ladder;
use crate::api::{ServerId, Timestamp};
use crate::content::{Key, Species};
use crate::rules::rating;
use crate::store::columns::word_columns;
use crate::store::fights::totals::table_of;
use crate::store::players::Player;
use crate::store::{Conn, Result};

word_columns!(Ladder);

/// One ladder of one ended season.
#[derive(Clone, Copy, Debug)]
pub struct Archive {
    pub server: ServerId,
    pub season: u32,
    pub ladder: Ladder,
}

#[derive(Clone, Debug, FromRow)]
pub struct Standing {
    pub place: u32,
    pub name: Option<String>,
    pub species: Option<Key<Species>>,
    pub rating: i64,
    #[sqlx(flatten)]
    pub owner: Player,
}

/// When each season ended, from the first on.
pub async fn ended(conn: &mut Conn, server: ServerId) -> Result<Vec<Timestamp>> {
    let query =
        sqlx::query_scalar("SELECT ended_at FROM seasons WHERE server_id = ? ORDER BY number");
    Ok(query.bind(server).fetch_all(conn).await?)
}

/// Archives the rating of all that has ever fought, and puts every rating back at the start.
pub async fn end(conn: &mut Conn, server: ServerId, season: u32, now: Timestamp) -> Result<()> {
    let insert = sqlx::query("INSERT INTO seasons (server_id, number, ended_at) VALUES (?, ?, ?)");
    insert.bind(server).bind(season).bind(now).execute(&mut *conn).await?;
    for &ladder in Ladder::ALL {
        let (table, prefix) = table_of(ladder);
        let owner_name_species = match ladder {
            Ladder::Creatures => "player_id, name, species",
            Ladder::Teams => "player_id, name, NULL",
            Ladder::Trainers => "id, NULL, NULL",
        };
        let rating = format!("{prefix}rating");
        let rated = format!("server_id = ?1 AND {prefix}wins + {prefix}losses + {prefix}draws > 0");
        let archive = sqlx::query(AssertSqlSafe(format!(
            "INSERT INTO standings
                 (server_id, season, ladder, place, player_id, name, species, rating)
             SELECT ?1, ?2, ?3, rank() OVER (ORDER BY {rating} DESC), {owner_name_species}, {rating}
             FROM {table} WHERE {rated}"
        )));
        archive.bind(server).bind(season).bind(ladder).execute(&mut *conn).await?;
        let reset =
            format!("UPDATE {table} SET {rating} = ?2 WHERE server_id = ?1 AND {rating} <> ?2");
        let reset = sqlx::query(AssertSqlSafe(reset)).bind(server).bind(rating::START);
        reset.execute(&mut *conn).await?;
    }
    Ok(())
}

impl Archive {
    pub async fn count(self, conn: &mut Conn) -> Result<u32> {
        let query = sqlx::query_scalar(
            "SELECT count(*) FROM standings WHERE server_id = ? AND season = ? AND ladder = ?",
        );
        Ok(query.bind(self.server).bind(self.season).bind(self.ladder).fetch_one(conn).await?)
    }

    pub async fn list(self, conn: &mut Conn, skip: u32, take: u32) -> Result<Vec<Standing>> {
        let query = sqlx::query_as(
            "SELECT place, name, species, rating, players.*
             FROM standings JOIN players ON players.id = player_id
             WHERE standings.server_id = ? AND season = ? AND ladder = ?
             ORDER BY place, standings.rowid LIMIT ? OFFSET ?",
        );
        let query = query.bind(self.server).bind(self.season).bind(self.ladder);
        Ok(query.bind(take).bind(skip).fetch_all(conn).await?)
    }
}
