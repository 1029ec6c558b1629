//! Teams and their line-ups. A player who has teams has exactly one that is active.

use std::collections::HashMap;

use sqlx::FromRow;

use super::creatures::Creature;
use super::folds::TEAM_NAME;
use super::players::Player;
use super::{Conn, Result};
use crate::api::{CreatureId, PlayerId, ServerId, TeamId};
use crate::content::Habitat;
use crate::rules::team::{Potential, specialist_habitat};
use crate::store::InServer;

/// A row of `teams`. It does not tell who the members are.
#[derive(Clone, Debug, PartialEq, FromRow)]
pub struct Team {
    pub id: TeamId,
    #[sqlx(rename = "server_id")]
    pub server: ServerId,
    #[sqlx(rename = "player_id")]
    pub player: PlayerId,
    pub name: String,
    pub active: bool,
    pub size: u8,
    /// It has members, and all of them are ready.
    pub ready: bool,
    attack: u32,
    defence: u32,
    gear: u32,
    /// Its specialist habitat.
    pub habitat: Option<Habitat>,
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
    pub rating: i64,
}

impl Team {
    pub fn potential(&self) -> Potential {
        Potential { attack: self.attack, defence: self.defence, gear: self.gear }
    }
}

/// Makes an empty team, which is active if it is its owner's only one.
pub async fn create(conn: &mut Conn, owner: &Player, name: &str) -> Result<Team> {
    let folded = TEAM_NAME.folded(conn, owner.id, None, name).await?;
    let insert = sqlx::query_as(
        "INSERT INTO teams (server_id, player_id, name, folded_name, active, in_arena)
         VALUES (?1, ?2, ?3, ?4, NOT EXISTS (SELECT 1 FROM teams WHERE player_id = ?2),
                 (SELECT in_arena FROM players WHERE id = ?2))
         RETURNING *",
    );
    Ok(insert.bind(owner.server).bind(owner.id).bind(name).bind(folded).fetch_one(conn).await?)
}

impl InServer<'_> {
    pub async fn team(self, id: TeamId) -> Result<Option<Team>> {
        let query = sqlx::query_as(
            "SELECT * FROM teams WHERE id = ? AND server_id = +?
             AND (SELECT user_id >= 0 FROM players WHERE id = player_id)",
        );
        Ok(query.bind(id).bind(self.server).fetch_optional(self.conn).await?)
    }
}

pub async fn active(conn: &mut Conn, player: PlayerId) -> Result<Option<Team>> {
    let query = sqlx::query_as("SELECT * FROM teams WHERE player_id = ? AND active");
    Ok(query.bind(player).fetch_optional(conn).await?)
}

/// All of a player's teams, oldest first.
pub async fn of_player(conn: &mut Conn, player: PlayerId) -> Result<Vec<Team>> {
    let query = sqlx::query_as("SELECT * FROM teams WHERE player_id = +? ORDER BY id");
    Ok(query.bind(player).fetch_all(conn).await?)
}

pub async fn of_creature(conn: &mut Conn, creature: CreatureId) -> Result<Option<Team>> {
    let query = sqlx::query_as(
        "SELECT teams.* FROM team_members JOIN teams ON teams.id = team_id WHERE creature_id = +?",
    );
    Ok(query.bind(creature).fetch_optional(conn).await?)
}

/// The line-up, in order.
pub async fn members(conn: &mut Conn, team: TeamId) -> Result<Vec<Creature>> {
    let query = sqlx::query_as(
        "SELECT creatures.* FROM team_members JOIN creatures ON creatures.id = creature_id
         WHERE team_id = +? ORDER BY position",
    );
    Ok(query.bind(team).fetch_all(conn).await?)
}

/// Replaces the line-up. None of `line_up` may be in another team: see [`leave`].
pub async fn set_members(conn: &mut Conn, team: TeamId, line_up: &[CreatureId]) -> Result<()> {
    let clear = sqlx::query("DELETE FROM team_members WHERE team_id = ?");
    clear.bind(team).execute(&mut *conn).await?;
    for (position, creature) in (1..).zip(line_up) {
        let insert = sqlx::query(
            "INSERT INTO team_members (creature_id, position, team_id, player_id)
             SELECT ?, ?, id, player_id FROM teams WHERE id = ?",
        );
        insert.bind(creature).bind::<u8>(position).bind(team).execute(&mut *conn).await?;
    }
    sum_up(conn, team).await
}

/// Takes a creature out of its team, if it is in one, and returns that team as it was.
pub async fn leave(conn: &mut Conn, creature: CreatureId) -> Result<Option<Team>> {
    let Some(team) = of_creature(conn, creature).await? else { return Ok(None) };
    let delete = sqlx::query("DELETE FROM team_members WHERE creature_id = ?");
    delete.bind(creature).execute(&mut *conn).await?;
    sum_up(conn, team.id).await?;
    Ok(Some(team))
}

/// Writes what the team's members add up to.
pub(super) async fn sum_up(conn: &mut Conn, team: TeamId) -> Result<()> {
    let members = members(conn, team).await?;
    let fighters: Vec<_> = members.iter().map(Creature::fighter).collect();
    let Potential { attack, defence, gear } = Potential::of(&fighters);
    sqlx::query(
        "UPDATE teams SET size = ?, ready = ?, attack = ?, defence = ?, gear = ?, habitat = ?
         WHERE id = ?",
    )
    .bind(members.len() as u8)
    .bind(!members.is_empty() && members.iter().all(|member| member.ready))
    .bind(attack)
    .bind(defence)
    .bind(gear)
    .bind(specialist_habitat(&fighters))
    .bind(team)
    .execute(conn)
    .await?;
    Ok(())
}

pub async fn rename(conn: &mut Conn, team: &Team, name: &str) -> Result<()> {
    let folded = TEAM_NAME.folded(conn, team.player, Some(team.id.0), name).await?;
    let update = sqlx::query("UPDATE teams SET name = ?, folded_name = ? WHERE id = ?");
    update.bind(name).bind(folded).bind(team.id).execute(conn).await?;
    Ok(())
}

pub async fn activate(conn: &mut Conn, team: &Team) -> Result<()> {
    let clear = sqlx::query("UPDATE teams SET active = 0 WHERE player_id = ? AND active");
    clear.bind(team.player).execute(&mut *conn).await?;
    sqlx::query("UPDATE teams SET active = 1 WHERE id = ?").bind(team.id).execute(conn).await?;
    Ok(())
}

/// Deletes a team but not its members. If it was active, the fittest of the others becomes so.
pub async fn delete(conn: &mut Conn, team: &Team) -> Result<()> {
    sqlx::query("DELETE FROM teams WHERE id = ?").bind(team.id).execute(&mut *conn).await?;
    elect(conn, team.player).await
}

/// Makes the fittest of a player's teams active, if none is.
pub(super) async fn elect(conn: &mut Conn, player: PlayerId) -> Result<()> {
    let succeed = sqlx::query(
        "UPDATE teams SET active = 1 WHERE id = (
             SELECT id FROM teams WHERE player_id = ?
             ORDER BY active DESC, ready DESC, size DESC, id LIMIT 1)",
    );
    succeed.bind(player).execute(conn).await?;
    Ok(())
}

/// The team of each of a player's creatures that is in one.
pub async fn memberships(conn: &mut Conn, player: PlayerId) -> Result<HashMap<CreatureId, TeamId>> {
    let query = sqlx::query_as(
        "SELECT creature_id, team_id FROM teams JOIN team_members ON team_id = teams.id
         WHERE teams.player_id = +?",
    );
    Ok(query.bind(player).fetch_all(conn).await?.into_iter().collect())
}
