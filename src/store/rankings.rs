//! Rankings, read from stored totals.
//!
//! Each board and sort has an index in its order. A page is a walk along it, and a place is a
//! count of the entries ahead, so no query sorts or reads the rows that it passes.

use super::closing::Closing;
use crate::api::admin::Ladder;
use sqlx::{AssertSqlSafe, FromRow};

use super::{Conn, Result};
use crate::api::records::{Leaderboard, Sort};
use crate::api::{PlayerId, ServerId};
use crate::rules::rating::record::Score;

/// One ranking of one server.
#[derive(Clone, Copy, Debug)]
pub struct Ranking {
    pub server: ServerId,
    pub board: Leaderboard,
    pub sort: Sort,
    /// Today, for the daily trail.
    pub day: i64,
    /// The last season, if some of its scores are still to be archived.
    pub closing: Option<Closing>,
}

/// A player, creature or team in a ranking.
#[derive(Clone, Debug, FromRow)]
pub struct Entry {
    pub id: u64,
    pub owner: PlayerId,
    wins: u32,
    losses: u32,
    draws: u32,
    /// The board's own measure: wins less losses, a rating or a level.
    pub measure: i64,
    /// On the board of players, the season's rounds won less those lost.
    pub rounds: i64,
    /// What it is ranked by, the greater first. Entries that are level in both share a place.
    first: i64,
    second: i64,
}

impl Entry {
    pub fn score(&self) -> Score {
        Score { wins: self.wins, losses: self.losses, draws: self.draws }
    }

    fn key(&self) -> (i64, i64) {
        (self.first, self.second)
    }
}

/// The pieces of a ranking's queries. They repeat its index's expressions word for word.
struct Shape {
    table: &'static str,
    /// The column that gives an entry's player.
    owner: &'static str,
    /// Which of the server's rows are ranked.
    ranked: &'static str,
    /// The one day whose rows count, if the table has days.
    day: Option<i64>,
    closing: Option<Closing>,
    score: [&'static str; 3],
    measure: &'static str,
    rounds: &'static str,
    order: [&'static str; 2],
}

const BANNED: &str =
    "(SELECT id FROM players INDEXED BY banned_players WHERE server_id = ?1 AND banned)";

const PLAYERS: Shape = Shape {
    table: "players",
    owner: "id",
    ranked: "season_wins + season_losses + season_draws + season_rounds_won + season_rounds_lost > 0",
    day: None,
    closing: None,
    score: ["season_wins", "season_losses", "season_draws"],
    measure: "season_wins - season_losses",
    rounds: "season_rounds_won - season_rounds_lost",
    order: ["season_wins - season_losses", "season_rounds_won - season_rounds_lost"],
};
const CREATURES: Shape = Shape {
    table: "creatures",
    owner: "player_id",
    ranked: "season_wins + season_losses + season_draws > 0",
    measure: "rating",
    rounds: "0",
    order: ["rating", "season_wins - season_losses"],
    ..PLAYERS
};
const TEAMS: Shape = Shape { table: "teams", ..CREATURES };
const TRAINERS: Shape = Shape {
    ranked: "season_trainer_wins + season_trainer_losses + season_trainer_draws > 0",
    score: ["season_trainer_wins", "season_trainer_losses", "season_trainer_draws"],
    measure: "trainer_rating",
    order: ["trainer_rating", "season_trainer_wins - season_trainer_losses"],
    ..PLAYERS
};
const HEROES: Shape = Shape {
    ranked: "true",
    score: ["rounds_won", "rounds_lost", "0"],
    measure: "level",
    order: ["level", "best_run"],
    ..PLAYERS
};
const DAILY: Shape = Shape {
    table: "trail_tries",
    owner: "player_id",
    score: ["rounds", "0", "0"],
    measure: "score",
    rounds: "0",
    // Nothing breaks a tie: every row has the same server.
    order: ["score", "server_id"],
    ..PLAYERS
};

/// A query for a ladder's entries whose player is in `batch`, banned or not: player, name, species, id,
/// measure and tiebreak.
pub(super) fn final_standings(ladder: Ladder) -> String {
    let (shape, name_and_species) = match ladder {
        Ladder::Players => (PLAYERS, "NULL, NULL, NULL"),
        Ladder::Creatures => (CREATURES, "name, species, id"),
        Ladder::Teams => (TEAMS, "name, NULL, id"),
        Ladder::Trainers => (TRAINERS, "NULL, NULL, NULL"),
    };
    let Shape { table, owner, ranked, order: [first, second], .. } = shape;
    format!(
        "SELECT {owner}, {name_and_species}, {first}, {second} FROM {table} WHERE {owner} IN batch AND {ranked}"
    )
}

impl Ranking {
    pub async fn count(self, conn: &mut Conn) -> Result<u32> {
        let sql = format!("SELECT {}", self.shape().count("true"));
        Ok(sqlx::query_scalar(AssertSqlSafe(sql)).bind(self.server).fetch_one(conn).await?)
    }

    /// A stretch of the ranking, each entry with its place.
    pub async fn page(self, conn: &mut Conn, skip: u32, take: u32) -> Result<Vec<(u32, Entry)>> {
        let shape = self.shape();
        let ids = format!("SELECT id {} {} LIMIT ?2 OFFSET ?3", shape.rows(), shape.order_by());
        let query = sqlx::query_as(shape.entries(&ids)).bind(self.server).bind(take).bind(skip);
        let entries: Vec<Entry> = query.fetch_all(&mut *conn).await?;

        let mut placed: Vec<(u32, Entry)> = Vec::new();
        for (position, entry) in (skip + 1..).zip(entries) {
            let place = match placed.last() {
                Some((place, above)) if above.key() == entry.key() => *place,
                // The page may open in the middle of a tie.
                None => position.saturating_sub(self.ties_above(conn, &entry).await?),
                Some(_) => position,
            };
            placed.push((place, entry));
        }
        Ok(placed)
    }

    /// The player's best entry and its place, if they have one.
    pub async fn best_of(self, conn: &mut Conn, player: PlayerId) -> Result<Option<(u32, Entry)>> {
        let shape = self.shape();
        let Shape { table, owner, order: [first, second], .. } = shape;
        let ranked = shape.ranked();
        let id = format!(
            "SELECT id FROM {table} WHERE {owner} = ?1 AND {ranked} {} LIMIT 1",
            shape.order_by()
        );
        let query = sqlx::query_as(shape.entries(&id)).bind(player);
        let Some(entry): Option<Entry> = query.fetch_optional(&mut *conn).await? else {
            return Ok(None);
        };
        let ahead = format!(
            "SELECT {} + {}",
            shape.count(&format!("{first} > ?2")),
            shape.count(&format!("{first} = ?2 AND {second} > ?3"))
        );
        let query = sqlx::query_scalar(AssertSqlSafe(ahead)).bind(self.server);
        let ahead: u32 = query.bind(entry.first).bind(entry.second).fetch_one(conn).await?;
        Ok(Some((ahead + 1, entry)))
    }

    /// How many of the entries that share this one's place are listed before it.
    pub async fn ties_above(self, conn: &mut Conn, entry: &Entry) -> Result<u32> {
        let shape = self.shape();
        let [first, second] = shape.order;
        let ties = shape.count(&format!("{first} = ?2 AND {second} = ?3 AND id < ?4"));
        let sql = format!("SELECT {ties}");
        let query = sqlx::query_scalar(AssertSqlSafe(sql)).bind(self.server);
        let query = query.bind(entry.first).bind(entry.second).bind(entry.id.cast_signed());
        Ok(query.fetch_one(conn).await?)
    }

    fn shape(self) -> Shape {
        let closing = self.closing;
        let shape = match self.board {
            Leaderboard::Players => Shape { closing, ..PLAYERS },
            Leaderboard::Creatures => Shape { closing, ..CREATURES },
            Leaderboard::Teams => Shape { closing, ..TEAMS },
            Leaderboard::Trainers => Shape { closing, ..TRAINERS },
            Leaderboard::Heroes => HEROES,
            // It has one order.
            Leaderboard::Daily => return Shape { day: Some(self.day), ..DAILY },
        };
        match self.sort {
            Sort::Rating => shape,
            Sort::Wins => Shape { order: [shape.score[0], shape.measure], ..shape },
        }
    }
}

impl Shape {
    /// The ranked rows of the server `?1`. A banned player holds no place.
    fn rows(&self) -> String {
        let (Self { table, owner, .. }, ranked) = (self, self.ranked());
        format!("FROM {table} WHERE server_id = ?1 AND {ranked} AND {owner} NOT IN {BANNED}")
    }

    /// An expression for how many of [`Self::rows`] meet a condition. Taking the banned away
    /// afterwards is three times as quick as asking of each row whether it is theirs.
    fn count(&self, condition: &str) -> String {
        let (Self { table, owner, .. }, ranked) = (self, self.ranked());
        let among = |whose| {
            format!("(SELECT count(*) FROM {table} WHERE {whose} AND {ranked} AND {condition})")
        };
        format!(
            "({} - {})",
            among("server_id = ?1".to_owned()),
            among(format!("{owner} IN {BANNED}"))
        )
    }

    fn ranked(&self) -> String {
        match (self.day, self.closing) {
            (Some(day), _) => format!("day = {day}"),
            (None, Some(closing)) => {
                format!("{} AND {}", self.ranked, closing.has_turned(self.owner))
            }
            (None, None) => self.ranked.to_owned(),
        }
    }

    fn order_by(&self) -> String {
        format!("ORDER BY {} DESC, {} DESC, id", self.order[0], self.order[1])
    }

    /// A query for the entries whose ids the query `ids` gives.
    fn entries(&self, ids: &str) -> AssertSqlSafe<String> {
        let Self { table, owner, measure, rounds, .. } = self;
        let ([wins, losses, draws], [first, second]) = (self.score, self.order);
        AssertSqlSafe(format!(
            "SELECT * FROM (
                 SELECT id, {owner} AS owner, {wins} AS wins, {losses} AS losses, {draws} AS draws,
                        {measure} AS measure, {rounds} AS rounds, {first} AS first, {second} AS second
                 FROM {table} WHERE id IN ({ids})
             ) ORDER BY first DESC, second DESC, id"
        ))
    }
}
