//! Archiving a season that has ended, while the next is played.
//!
//! First each player is *turned*: their scores are copied to the standings, and begin again. Rankings
//! leave out whoever has not been, and whatever changes a score [catches its player up](catch_up) first.
//! So the season ends for everybody at one moment. Then the standings get their places, from the top.

use serde::{Deserialize, Serialize};
use sqlx::types::Json;
use sqlx::{AssertSqlSafe, FromRow};

use super::backlog::Effort;
use super::{Conn, InServer, Result, rankings};
use crate::api::admin::Ladder;
use crate::api::{PlayerId, ServerId, Timestamp};
use crate::rules::rating;

/// Players who are turned by one round of statements.
const BATCH: u32 = 8;

#[derive(Clone, Copy, Debug, FromRow)]
pub struct Closing {
    #[sqlx(rename = "server_id")]
    server: ServerId,
    pub season: u32,
    turned_to: PlayerId,
    last_id: PlayerId,
}

/// How far a ladder has been given its places.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Placing {
    pub ladder: Ladder,
    pub entries: u32,
    /// The last entry's place, measure and tiebreak.
    pub last: Option<(u32, (i64, i64))>,
    pub medals: u32,
    /// The last medal's rank, and its entry's place.
    pub last_medal: Option<(u32, u32)>,
    /// Who has the one first medal, unless it is shared.
    pub winner: Option<PlayerId>,
}

/// An entry that has no place yet.
#[derive(FromRow)]
pub struct Unplaced {
    pub row: i64,
    pub player_id: PlayerId,
    pub banned: bool,
    pub rating: i64,
    pub tiebreak: i64,
}

impl Placing {
    pub fn of(ladder: Ladder) -> Self {
        Self { ladder, entries: 0, last: None, medals: 0, last_medal: None, winner: None }
    }
}

impl InServer<'_> {
    pub async fn closing(self) -> Result<Option<Closing>> {
        let query = sqlx::query_as("SELECT * FROM closings WHERE server_id = ?");
        Ok(query.bind(self.server).fetch_optional(self.conn).await?)
    }

    /// Ends a season. The one before it must have been archived.
    pub async fn begin_closing(self, season: u32, now: Timestamp) -> Result<()> {
        let insert = sqlx::query(
            "INSERT INTO seasons (server_id, number, ended_at) VALUES (?1, ?2, ?3);
             INSERT INTO closings SELECT ?1, ?2, 0, coalesce(max(id), 0) FROM players WHERE server_id = ?1",
        );
        insert.bind(self.server).bind(season).bind(now).execute(self.conn).await?;
        Ok(())
    }
}

/// Turns a player ahead of their turn, if they are still to be.
pub async fn catch_up(conn: &mut Conn, player: PlayerId) -> Result<()> {
    let query = sqlx::query_as::<_, Closing>(
        "SELECT closings.* FROM players JOIN closings USING (server_id)
         WHERE id = +? AND id > turned_to AND id <= last_id AND NOT turned_early",
    );
    if let Some(closing) = query.bind(player).fetch_optional(&mut *conn).await? {
        Box::pin(closing.turn(conn, &[player])).await?;
        sqlx::query("UPDATE players SET turned_early = 1 WHERE id = ?")
            .bind(player)
            .execute(conn)
            .await?;
    }
    Ok(())
}

impl Closing {
    /// A condition on a column of players' ids.
    pub(super) fn has_turned(self, player: &str) -> String {
        let (server, turned_to, last_id) =
            (self.server.0.cast_signed(), self.turned_to.0, self.last_id.0);
        format!("({player} NOT BETWEEN {turned_to} + 1 AND {last_id}
                  OR {player} IN (SELECT id FROM players WHERE server_id = {server} AND turned_early))")
    }

    /// Turns players until all have been, or the effort is spent.
    pub async fn turn_more(mut self, conn: &mut Conn, effort: &mut Effort) -> Result<()> {
        while self.turned_to < self.last_id && !effort.is_spent() {
            let query = sqlx::query_as(
                "SELECT id, turned_early FROM players WHERE server_id = +? AND id > +? AND id <= +? ORDER BY id LIMIT ?",
            );
            let query = query.bind(self.server).bind(self.turned_to).bind(self.last_id).bind(BATCH);
            let batch: Vec<(PlayerId, bool)> = query.fetch_all(&mut *conn).await?;
            let due =
                Vec::from_iter(batch.iter().filter(|(_, is_turned)| !is_turned).map(|&(id, _)| id));
            effort.spend(u64::from(BATCH) + self.turn(conn, &due).await?);
            self.turned_to = batch.last().map_or(self.last_id, |&(id, _)| id);
            let update = sqlx::query(
                "UPDATE closings SET turned_to = ?2 WHERE server_id = ?1;
                 UPDATE players INDEXED BY players_turned_early SET turned_early = 0 WHERE server_id = ?1 AND turned_early AND id <= ?2",
            );
            update.bind(self.server).bind(self.turned_to).execute(&mut *conn).await?;
        }
        Ok(())
    }

    /// Returns how many entries it has archived.
    async fn turn(self, conn: &mut Conn, players: &[PlayerId]) -> Result<u64> {
        const BATCH: &str = "WITH batch AS (SELECT value FROM json_each(?1))";
        let mut entries = 0;
        for &ladder in Ladder::ALL {
            let archive = sqlx::query(AssertSqlSafe(format!(
                "{BATCH} INSERT INTO standings (server_id, season, ladder, place, player_id, name, species, entry_id, rating, tiebreak)
                 SELECT ?2, ?3, ?4, 0, * FROM ({})", rankings::final_standings(ladder))));
            let archive =
                archive.bind(Json(players)).bind(self.server).bind(self.season).bind(ladder);
            entries += archive.execute(&mut *conn).await?.rows_affected();
        }
        let [creatures, teams] = ["creatures", "teams"].map(|table| format!(
            "{BATCH} UPDATE {table} SET rating = ?2, season_wins = 0, season_losses = 0, season_draws = 0
             WHERE player_id IN batch AND (rating <> ?2 OR season_wins + season_losses + season_draws > 0)"));
        let reset = sqlx::query(AssertSqlSafe(format!(
            "{creatures}; {teams}; {BATCH} UPDATE players SET trainer_rating = ?2, season_wins = 0, season_losses = 0, season_draws = 0,
                 season_trainer_wins = 0, season_trainer_losses = 0, season_trainer_draws = 0,
                 season_rounds_won = 0, season_rounds_lost = 0
             WHERE id IN batch")));
        reset.bind(Json(players)).bind(rating::START).execute(conn).await?;
        Ok(entries)
    }

    /// The best entries of a ladder that have no place.
    pub async fn unplaced(
        self,
        conn: &mut Conn,
        ladder: Ladder,
        most: u32,
    ) -> Result<Vec<Unplaced>> {
        let query = sqlx::query_as(
            "SELECT standings.rowid AS row, player_id, banned, rating, tiebreak
             FROM standings INDEXED BY standings_to_place CROSS JOIN players ON players.id = player_id
             WHERE standings.server_id = +? AND ladder = +? AND place = 0 ORDER BY rating DESC, tiebreak DESC LIMIT ?",
        );
        Ok(query.bind(self.server).bind(ladder).bind(most).fetch_all(conn).await?)
    }

    pub async fn finish(self, conn: &mut Conn) -> Result<()> {
        sqlx::query("DELETE FROM closings WHERE server_id = ?")
            .bind(self.server)
            .execute(conn)
            .await?;
        Ok(())
    }
}

/// Gives each row its place.
pub async fn place(conn: &mut Conn, places: &[(i64, u32)]) -> Result<()> {
    let update = sqlx::query(
        "UPDATE standings SET place = value ->> 1 FROM json_each(?) WHERE standings.rowid = value ->> 0",
    );
    update.bind(Json(places)).execute(conn).await?;
    Ok(())
}
