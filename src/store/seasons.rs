//! The seasons that have ended, and the standings and medals that each ended with.

use crate::api::PlayerId;
use sqlx::FromRow;

use crate::api::admin::Ladder;
use crate::api::{ServerId, Timestamp};
use crate::content::{Key, Species};
use crate::store::columns::word_columns;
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

/// One of the first places of a ladder, as a season ended.
#[derive(Clone, Copy, Debug, PartialEq, FromRow)]
pub struct Medal {
    pub season: u32,
    pub ladder: Ladder,
    pub place: u32,
    pub coins: u32,
}

/// Returns whether it did: a player has one medal of a ladder at most.
pub async fn award(conn: &mut Conn, player: PlayerId, medal: Medal) -> Result<bool> {
    let insert = sqlx::query(
        "INSERT OR IGNORE INTO medals (player_id, season, ladder, place, coins) VALUES (?, ?, ?, ?, ?)",
    );
    let insert = insert.bind(player).bind(medal.season).bind(medal.ladder).bind(medal.place);
    Ok(insert.bind(medal.coins).execute(conn).await?.rows_affected() == 1)
}

/// A player's medals: the latest season's first, and of those the best.
pub async fn medals(conn: &mut Conn, player: PlayerId) -> Result<Vec<Medal>> {
    let query =
        sqlx::query_as("SELECT * FROM medals WHERE player_id = ? ORDER BY season DESC, place");
    Ok(query.bind(player).fetch_all(conn).await?)
}

/// The medals that the player has not heard of, who now has.
pub async fn take_untold(conn: &mut Conn, player: PlayerId) -> Result<Vec<Medal>> {
    let update =
        sqlx::query_as("UPDATE medals SET told = 1 WHERE player_id = ? AND NOT told RETURNING *");
    Ok(update.bind(player).fetch_all(conn).await?)
}

/// A banned player holds no place, and those behind them move up.
impl Archive {
    pub async fn count(self, conn: &mut Conn) -> Result<u32> {
        let query = sqlx::query_scalar(
            "SELECT count(*) FROM standings WHERE server_id = ?1 AND season = ?2 AND ladder = ?3
             AND player_id NOT IN (SELECT id FROM players WHERE server_id = ?1 AND banned)",
        );
        Ok(query.bind(self.server).bind(self.season).bind(self.ladder).fetch_one(conn).await?)
    }

    pub async fn list(self, conn: &mut Conn, skip: u32, take: u32) -> Result<Vec<Standing>> {
        let query = sqlx::query_as(
            "WITH vacant AS MATERIALIZED (
                 SELECT place FROM players CROSS JOIN standings INDEXED BY standings_by_player
                 ON player_id = players.id
                 WHERE players.server_id = ?1 AND banned AND season = ?2 AND ladder = ?3)
             SELECT place - (SELECT count(*) FROM vacant WHERE vacant.place < standings.place) AS place,
                 name, species, rating, players.*
             FROM standings JOIN players ON players.id = player_id
             WHERE standings.server_id = ?1 AND season = ?2 AND ladder = ?3 AND NOT banned
             ORDER BY standings.place, standings.rowid LIMIT ?4 OFFSET ?5",
        );
        let query = query.bind(self.server).bind(self.season).bind(self.ladder);
        Ok(query.bind(take).bind(skip).fetch_all(conn).await?)
    }
}
