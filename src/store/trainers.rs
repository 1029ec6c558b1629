//! What a trainer battle keeps beside its snapshot, and the league's badges.

use sqlx::FromRow;
use sqlx::types::Json;

use super::teams::Team;
use super::{Conn, Result};
use crate::api::{BattleId, CreatureId, PlayerId, TeamId, Timestamp, UserId};
use crate::content::{Key, Leader};
use crate::picture::Portrait;
use crate::rules::Side;
use crate::rules::adventure::Seat;
use crate::rules::look::Look;
use crate::rules::trainer::Who;

/// Where a side's player sits.
pub fn seat(side: Side) -> Seat {
    match side {
        Side::Home => Seat(0),
        Side::Away => Seat(1),
    }
}

pub async fn set_team(conn: &mut Conn, battle: BattleId, side: Side, team: TeamId) -> Result<()> {
    let upsert =
        sqlx::query("REPLACE INTO battle_teams (battle_id, seat, team_id) VALUES (?, ?, ?)");
    upsert.bind(battle).bind(seat(side)).bind(team).execute(conn).await?;
    Ok(())
}

/// The team that a side named, unless it has been deleted.
pub async fn team(conn: &mut Conn, battle: BattleId, side: Side) -> Result<Option<Team>> {
    let query = sqlx::query_as(
        "SELECT teams.* FROM battle_teams JOIN teams ON teams.id = team_id
         WHERE battle_id = +? AND seat = +?",
    );
    Ok(query.bind(battle).bind(seat(side)).fetch_optional(conn).await?)
}

/// One creature of a line-up as it was when the battle began.
#[derive(Clone, Debug, FromRow)]
pub struct Copied {
    /// A filler, a computer's creature and a deleted one have none.
    #[sqlx(rename = "creature_id")]
    pub creature: Option<CreatureId>,
    #[sqlx(json)]
    pub look: Look,
    /// Whether a copy of an uploaded picture is kept with it.
    pub has_portrait: bool,
}

/// Keeps a side's looks, each with a copy of its creature's portrait.
pub async fn copy_line_up(
    conn: &mut Conn,
    battle: BattleId,
    side: Side,
    owner: Option<PlayerId>,
    line_up: &[(Option<CreatureId>, Look)],
) -> Result<()> {
    for (position, (creature, look)) in (0_u8..).zip(line_up) {
        let insert = sqlx::query(
            "INSERT INTO battle_creatures
                 (battle_id, seat, position, player_id, creature_id, look, portrait)
             VALUES (?1, ?2, ?3, ?4, ?5, ?6, (SELECT image FROM portraits WHERE creature_id = ?5))",
        );
        let insert = insert.bind(battle).bind(seat(side)).bind(position).bind(owner);
        insert.bind(creature).bind(Json(look)).execute(&mut *conn).await?;
    }
    Ok(())
}

/// A side's line-up in order, or nothing once its player has been erased.
pub async fn line_up(conn: &mut Conn, battle: BattleId, side: Side) -> Result<Vec<Copied>> {
    let query = sqlx::query_as(
        "SELECT creature_id, look, portrait IS NOT NULL AS has_portrait FROM battle_creatures
         WHERE battle_id = +? AND seat = +? ORDER BY position",
    );
    Ok(query.bind(battle).bind(seat(side)).fetch_all(conn).await?)
}

/// Changes how a creature looks in the battle that it is in, if any. It keeps the element that it
/// fights as.
pub async fn restyle(
    conn: &mut Conn,
    creature: CreatureId,
    look: &Look,
    portrait: Option<&Portrait>,
) -> Result<()> {
    let update = sqlx::query(
        "UPDATE battle_creatures SET look = json_set(?, '$.element', look ->> 'element'), portrait = ?
         WHERE creature_id = ?",
    );
    update
        .bind(Json(look))
        .bind(portrait.map(Portrait::bytes))
        .bind(creature)
        .execute(conn)
        .await?;
    Ok(())
}

/// A creature's uploaded picture, unless its server has turned uploads off.
pub async fn portrait(conn: &mut Conn, battle: BattleId, who: Who) -> Result<Option<Portrait>> {
    let query = sqlx::query_scalar(
        "SELECT portrait FROM battle_creatures
         WHERE battle_id = ? AND seat = ? AND position = ? AND portrait IS NOT NULL
           AND (SELECT uploads FROM battles JOIN servers ON servers.id = server_id
                WHERE battles.id = battle_id)",
    );
    let query = query.bind(battle).bind(seat(who.side)).bind(who.position as u8);
    Ok(query.fetch_optional(conn).await?.map(Portrait::from_stored))
}

pub async fn invite_guest(conn: &mut Conn, battle: BattleId, user: UserId) -> Result<()> {
    let insert = sqlx::query("INSERT INTO guests (battle_id, user_id) VALUES (?, ?)");
    insert.bind(battle).bind(user).execute(conn).await?;
    Ok(())
}

pub async fn guest(conn: &mut Conn, battle: BattleId) -> Result<Option<UserId>> {
    let query = sqlx::query_scalar("SELECT user_id FROM guests WHERE battle_id = ?");
    Ok(query.bind(battle).fetch_optional(conn).await?)
}

/// Forgets whom a challenge had invited, and the team that it named.
pub async fn forget_offer(conn: &mut Conn, battle: BattleId) -> Result<()> {
    let delete = sqlx::query(
        "DELETE FROM guests WHERE battle_id = ?1; DELETE FROM battle_teams WHERE battle_id = ?1",
    );
    delete.bind(battle).execute(conn).await?;
    Ok(())
}

#[derive(Clone, Copy, Debug, PartialEq, FromRow)]
pub struct Badge {
    pub leader: Key<Leader>,
    pub won_at: Timestamp,
    /// The leader's prize has not been handed over yet.
    pub prize_owed: bool,
}

/// A player's badges, in the order that they were won.
pub async fn badges(conn: &mut Conn, player: PlayerId) -> Result<Vec<Badge>> {
    let query = sqlx::query_as("SELECT * FROM badges WHERE player_id = ? ORDER BY won_at");
    Ok(query.bind(player).fetch_all(conn).await?)
}

/// Gives a badge, whose prize is then owed. Returns whether the player lacked it.
pub async fn add_badge(
    conn: &mut Conn,
    player: PlayerId,
    leader: Key<Leader>,
    now: Timestamp,
) -> Result<bool> {
    let insert = sqlx::query(
        "INSERT INTO badges (player_id, leader, won_at) VALUES (?, ?, ?) ON CONFLICT DO NOTHING",
    );
    Ok(insert.bind(player).bind(leader).bind(now).execute(conn).await?.rows_affected() == 1)
}

pub async fn settle_prize(conn: &mut Conn, player: PlayerId, leader: Key<Leader>) -> Result<()> {
    let update = sqlx::query("UPDATE badges SET prize_owed = 0 WHERE player_id = ? AND leader = ?");
    update.bind(player).bind(leader).execute(conn).await?;
    Ok(())
}

/// Lets the copies of a creature that is being deleted fight on as nobody's.
pub async fn disown(conn: &mut Conn, creature: CreatureId) -> Result<()> {
    let update =
        sqlx::query("UPDATE battle_creatures SET creature_id = NULL WHERE creature_id = ?");
    update.bind(creature).execute(conn).await?;
    Ok(())
}

/// Takes a team that is being deleted out of the battles that name it.
pub async fn forget_team(conn: &mut Conn, team: TeamId) -> Result<()> {
    sqlx::query("DELETE FROM battle_teams WHERE team_id = ?").bind(team).execute(conn).await?;
    Ok(())
}
