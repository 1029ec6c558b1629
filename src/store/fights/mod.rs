//! Finished fights: their results, their line-ups and their events.

pub mod events;
pub mod history;
pub mod matchmaking;
pub mod totals;

use crate::rules::trainer::Format;
use std::collections::HashMap;

use sqlx::FromRow;
use sqlx::types::Json;

use super::columns::{column, word_columns};
use super::{Conn, Result};
use crate::api::{CreatureId, FightId, PlayerId, ServerId, TeamId, Timestamp};
use crate::picture::Portrait;
use crate::rules::Side;
use crate::rules::look::Look;
use crate::rules::rating::record::{Kind, Rated, Stakes, StandIn};
use crate::store::InServer;

word_columns!(Format, Kind, Side, Stakes);
column!(StandIn as String, |stand_in| serde_json::json!(stand_in).to_string(), |json| Ok(
    serde_json::from_str(&json)?
));

/// A fight's result, which names nobody.
#[derive(Clone, Copy, Debug, FromRow)]
pub struct Fight {
    #[sqlx(rename = "server_id")]
    pub server: ServerId,
    pub kind: Kind,
    pub stakes: Stakes,
    pub winner: Option<Side>,
    pub ended_at: Timestamp,
    pub format: Format,
    /// It was given up so early that it paid nothing.
    pub cut_short: bool,
}

/// One side of a fight: a player's or a stand-in's. An erased player has none.
#[derive(Clone, Debug, FromRow)]
pub struct Corner {
    #[sqlx(rename = "player_id")]
    pub player: Option<PlayerId>,
    pub stand_in: Option<StandIn>,
    /// Unless it has been deleted.
    #[sqlx(rename = "team_id")]
    pub team: Option<TeamId>,
    pub team_name: Option<String>,
    rating: Option<i64>,
    change: Option<i64>,
}

impl Corner {
    pub fn rated(&self) -> Option<Rated> {
        Some(Rated { after: self.rating?, change: self.change? })
    }
}

/// A corner to be written.
#[derive(Clone, Copy, Debug)]
pub struct NewCorner {
    pub player: Option<PlayerId>,
    pub stand_in: Option<StandIn>,
    pub rival: Option<PlayerId>,
    pub team: Option<TeamId>,
    pub rated: Option<Rated>,
    /// Whether its player has yet to be told of the fight.
    pub unseen: bool,
}

pub async fn create(conn: &mut Conn, fight: Fight) -> Result<FightId> {
    let insert = sqlx::query_scalar(
        "INSERT INTO fights (server_id, kind, stakes, winner, ended_at, format, cut_short)
         VALUES (?, ?, ?, ?, ?, ?, ?)
         RETURNING id",
    );
    let insert = insert.bind(fight.server).bind(fight.kind).bind(fight.stakes).bind(fight.winner);
    Ok(insert.bind(fight.ended_at).bind(fight.format).bind(fight.cut_short).fetch_one(conn).await?)
}

/// Adds a corner, with its team's present name. A team that is gone is left out, and a stand-in's
/// corner keeps no name, since no erasure would find it there.
pub async fn add_corner(
    conn: &mut Conn,
    (fight, side): (FightId, Side),
    corner: NewCorner,
    now: Timestamp,
) -> Result<()> {
    sqlx::query(
        "INSERT INTO corners (fight_id, side, player_id, stand_in, rival_id, team_id, team_name,
             rated_on, rating, change, unseen)
         VALUES (?1, ?2, ?3, ?4, ?5, (SELECT id FROM teams WHERE id = ?6),
             (SELECT name FROM teams WHERE id = ?6 AND ?3 IS NOT NULL), ?7, ?8, ?9, ?10)",
    )
    .bind(fight)
    .bind(side)
    .bind(corner.player)
    .bind(corner.stand_in)
    .bind(corner.rival)
    .bind(corner.team)
    .bind(corner.rated.map(|_| now.day()))
    .bind(corner.rated.map(|rated| rated.after))
    .bind(corner.rated.map(|rated| rated.change))
    .bind(corner.unseen)
    .execute(conn)
    .await?;
    Ok(())
}

/// Gives a corner its creatures, each with how it looks. One that is gone keeps only its look.
pub async fn add_line_up(
    conn: &mut Conn,
    (fight, side): (FightId, Side),
    line_up: &[(Option<CreatureId>, Look)],
) -> Result<()> {
    let insert = sqlx::query(
        "INSERT INTO line_ups (fight_id, side, position, creature_id, look)
         SELECT ?, ?, key, (SELECT id FROM creatures WHERE id = value ->> 0), value -> 1
         FROM json_each(?)",
    );
    insert.bind(fight).bind(side).bind(Json(line_up)).execute(conn).await?;
    Ok(())
}

impl InServer<'_> {
    pub async fn fight(self, id: FightId) -> Result<Option<Fight>> {
        let query = sqlx::query_as("SELECT * FROM fights WHERE id = ? AND server_id = ?");
        Ok(query.bind(id).bind(self.server).fetch_optional(self.conn).await?)
    }
}

pub async fn corner(conn: &mut Conn, (fight, side): (FightId, Side)) -> Result<Option<Corner>> {
    let query = sqlx::query_as("SELECT * FROM corners WHERE fight_id = ? AND side = ?");
    Ok(query.bind(fight).bind(side).fetch_optional(conn).await?)
}

pub async fn line_up(
    conn: &mut Conn,
    (fight, side): (FightId, Side),
) -> Result<Vec<(Option<CreatureId>, Look)>> {
    let query = sqlx::query_as(
        "SELECT creature_id, look FROM line_ups WHERE fight_id = +? AND side = +? ORDER BY position",
    );
    let rows: Vec<(_, Json<Look>)> = query.bind(fight).bind(side).fetch_all(conn).await?;
    Ok(rows.into_iter().map(|(creature, Json(look))| (creature, look)).collect())
}

/// Each [`portrait`](super::creatures::portrait) that a corner's creatures have today.
pub async fn portraits(
    conn: &mut Conn,
    (fight, side): (FightId, Side),
) -> Result<HashMap<CreatureId, Portrait>> {
    let query = sqlx::query_as(
        "SELECT creature_id, image FROM line_ups JOIN portraits USING (creature_id)
         JOIN creatures ON creatures.id = creature_id
         JOIN players ON players.id = creatures.player_id
         JOIN servers ON servers.id = creatures.server_id
         WHERE fight_id = +? AND side = +? AND uploads AND NOT banned",
    );
    let rows: Vec<(_, _)> = query.bind(fight).bind(side).fetch_all(conn).await?;
    Ok(rows.into_iter().map(|(id, image)| (id, Portrait::from_stored(image))).collect())
}

/// The fights that a player has not been told of, newest first. From now on they have been.
pub async fn take_unseen(conn: &mut Conn, player: PlayerId) -> Result<Vec<FightId>> {
    let update = sqlx::query_scalar(
        "UPDATE corners INDEXED BY unseen_corners SET unseen = 0 WHERE player_id = ? AND unseen = 1
         RETURNING fight_id",
    );
    let mut unseen: Vec<FightId> = update.bind(player).fetch_all(conn).await?;
    unseen.sort_unstable_by(|a, b| b.cmp(a));
    Ok(unseen)
}

/// The team that a player last fought with in person, and its creatures of that day.
pub async fn last_line_up(
    conn: &mut Conn,
    player: PlayerId,
) -> Result<Option<(TeamId, Vec<CreatureId>)>> {
    let query = sqlx::query_as(
        "SELECT fight_id, side, team_id FROM corners INDEXED BY corners_by_player
         JOIN fights ON fights.id = fight_id
         WHERE player_id = +? AND team_id IS NOT NULL AND stakes <> 'double'
         ORDER BY fight_id DESC LIMIT 1",
    );
    let Some((fight, side, team)) = query.bind(player).fetch_optional(&mut *conn).await? else {
        return Ok(None);
    };
    let members = line_up(conn, (fight, side)).await?;
    Ok(Some((team, members.into_iter().filter_map(|(id, _)| id).collect())))
}
