//! Ending seasons, and the standings and medals that each ended with.

use crate::api::PlayerId;
use crate::store::rankings;
use sqlx::{AssertSqlSafe, FromRow};

use crate::api::admin::Ladder;
use crate::api::{ServerId, Timestamp};
use crate::content::{Key, Species};
use crate::rules::rating;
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

/// Archives every ladder, and resets all that those go by.
pub async fn end(conn: &mut Conn, server: ServerId, season: u32, now: Timestamp) -> Result<()> {
    let insert = sqlx::query("INSERT INTO seasons (server_id, number, ended_at) VALUES (?, ?, ?)");
    insert.bind(server).bind(season).bind(now).execute(&mut *conn).await?;
    for &ladder in Ladder::ALL {
        let archive = sqlx::query(AssertSqlSafe(format!(
            "INSERT INTO standings (server_id, season, ladder, place, player_id, name, species, entry_id, rating)
             SELECT ?1, ?2, ?3, * FROM ({})",
            rankings::final_standings(ladder)
        )));
        archive.bind(server).bind(season).bind(ladder).execute(&mut *conn).await?;
    }
    for table in ["creatures", "teams"] {
        let reset = sqlx::query(AssertSqlSafe(format!(
            "UPDATE {table} SET rating = ?2, season_wins = 0, season_losses = 0, season_draws = 0
             WHERE player_id IN (SELECT id FROM players WHERE server_id = ?1)
               AND (rating <> ?2 OR season_wins + season_losses + season_draws > 0)"
        )));
        reset.bind(server).bind(rating::START).execute(&mut *conn).await?;
    }
    let reset = sqlx::query(
        "UPDATE players SET trainer_rating = ?2, season_wins = 0, season_losses = 0, season_draws = 0,
             season_trainer_wins = 0, season_trainer_losses = 0, season_trainer_draws = 0,
             season_rounds_won = 0, season_rounds_lost = 0
         WHERE server_id = ?1",
    );
    reset.bind(server).bind(rating::START).execute(conn).await?;
    Ok(())
}

/// One of the first places of a ladder, as a season ended.
#[derive(Clone, Copy, Debug, PartialEq, FromRow)]
pub struct Medal {
    pub season: u32,
    pub ladder: Ladder,
    pub place: u32,
    pub coins: u32,
}

pub async fn award(conn: &mut Conn, player: PlayerId, medal: Medal) -> Result<()> {
    let insert = sqlx::query(
        "INSERT INTO medals (player_id, season, ladder, place, coins) VALUES (?, ?, ?, ?, ?)",
    );
    let insert = insert.bind(player).bind(medal.season).bind(medal.ladder).bind(medal.place);
    insert.bind(medal.coins).execute(conn).await?;
    Ok(())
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

    /// The players in the first `places`, each by their best entry. Those who are level share one.
    /// Nobody who has ended behind where they began is among them.
    pub async fn podium(self, conn: &mut Conn, places: u32) -> Result<Vec<(PlayerId, u32)>> {
        let query = sqlx::query_as(
            "SELECT * FROM (
                 SELECT player_id, rank() OVER (ORDER BY min(place)) AS own FROM standings
                 WHERE server_id = ?1 AND season = ?2 AND ladder = ?3 AND rating >= iif(ladder = 'players', 0, ?5)
                 AND player_id NOT IN (SELECT id FROM players WHERE server_id = ?1 AND banned)
                 GROUP BY player_id)
             WHERE own <= ?4",
        );
        let query = query.bind(self.server).bind(self.season).bind(self.ladder);
        Ok(query.bind(places).bind(rating::START).fetch_all(conn).await?)
    }
}
