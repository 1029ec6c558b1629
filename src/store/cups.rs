//! Cups: who hosts and plays them, their live matches, and the plans for new ones.

use serde::{Deserialize, Serialize};
use sqlx::FromRow;
use sqlx::types::Json;

use super::{Conn, InServer, Player, Result};
use crate::api::cup::Plan;
use crate::api::{BattleId, CreatureId, PlanId, PlayerId, TeamId};
use crate::rules::Side;
use crate::rules::creature::Fighter;
use crate::rules::cup::Seed;
use crate::rules::look::Look;
use crate::session::cup::Session;

#[derive(Clone, Debug, FromRow)]
pub struct Host {
    /// The cup's.
    pub name: String,
    #[sqlx(flatten)]
    pub player: Player,
}

#[derive(Clone, Debug, FromRow)]
pub struct Entrant {
    pub seed: Option<Seed>,
    pub emblem: Option<String>,
    #[sqlx(flatten)]
    pub player: Player,
}

/// What an entrant fights an arena cup with.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Locked {
    pub team: Option<TeamId>,
    /// Each look is for when the creature is gone, and holds none of its owner's words.
    pub members: Vec<(Option<CreatureId>, Look, Fighter)>,
}

pub async fn create(conn: &mut Conn, id: BattleId, host: &Player, name: &str) -> Result<()> {
    let insert = sqlx::query(
        "INSERT INTO cups (id, server_id) VALUES (?1, ?2);
         INSERT INTO cup_hosts (cup_id, player_id, name) VALUES (?1, ?3, ?4)",
    );
    insert.bind(id).bind(host.server).bind(host.id).bind(name).execute(conn).await?;
    Ok(())
}

impl InServer<'_> {
    pub async fn count_cups(self) -> Result<u32> {
        let query = sqlx::query_scalar("SELECT count(*) FROM cups WHERE server_id = ?");
        Ok(query.bind(self.server).fetch_one(self.conn).await?)
    }

    /// A stretch of the cups: those that run, and then the others, each the newest first.
    pub async fn cups(self, skip: u32, take: u32) -> Result<Vec<BattleId>> {
        let query = sqlx::query_scalar(
            "SELECT id FROM cups WHERE server_id = ? ORDER BY result IS NULL DESC, id DESC LIMIT ? OFFSET ?",
        );
        Ok(query.bind(self.server).bind(take).bind(skip).fetch_all(self.conn).await?)
    }

    /// The last state of a cup that has been won.
    pub async fn cup_result(self, id: BattleId) -> Result<Option<Session>> {
        let query = sqlx::query_scalar(
            "SELECT result FROM cups WHERE id = ? AND server_id = ? AND result IS NOT NULL",
        );
        Ok(query.bind(id).bind(self.server).fetch_optional(self.conn).await?.map(|Json(it)| it))
    }
}

pub async fn host(conn: &mut Conn, cup: BattleId) -> Result<Option<Host>> {
    let query = sqlx::query_as(
        "SELECT name, players.* FROM cup_hosts JOIN players ON players.id = player_id WHERE cup_id = +?",
    );
    Ok(query.bind(cup).fetch_optional(conn).await?)
}

/// In the order of joining.
pub async fn entrants(conn: &mut Conn, cup: BattleId) -> Result<Vec<Entrant>> {
    let query = sqlx::query_as(
        "SELECT seed, emblem, players.* FROM cup_entrants JOIN players ON players.id = player_id
         WHERE cup_id = +? AND NOT banned ORDER BY cup_entrants.id",
    );
    Ok(query.bind(cup).fetch_all(conn).await?)
}

pub async fn enter(conn: &mut Conn, cup: BattleId, player: PlayerId) -> Result<()> {
    let insert = sqlx::query("INSERT INTO cup_entrants (cup_id, player_id) VALUES (?, ?)");
    insert.bind(cup).bind(player).execute(conn).await?;
    Ok(())
}

pub async fn leave(conn: &mut Conn, cup: BattleId, player: PlayerId) -> Result<()> {
    let delete = sqlx::query("DELETE FROM cup_entrants WHERE cup_id = ? AND player_id = ?");
    delete.bind(cup).bind(player).execute(conn).await?;
    Ok(())
}

/// If this player hosts the cup, it goes on without them and without its name.
pub async fn dismiss_host(conn: &mut Conn, cup: BattleId, player: PlayerId) -> Result<()> {
    let delete = sqlx::query("DELETE FROM cup_hosts WHERE cup_id = ? AND player_id = ?");
    delete.bind(cup).bind(player).execute(conn).await?;
    Ok(())
}

/// Writes an entrant's seed and emblem, and what they are locked in with.
pub async fn seed(
    conn: &mut Conn,
    cup: BattleId,
    entrant: &Entrant,
    locked: Option<&Locked>,
) -> Result<()> {
    let update = sqlx::query(
        "UPDATE cup_entrants SET seed = ?, emblem = ?, line_up = ? WHERE cup_id = ? AND player_id = ?",
    );
    let update = update.bind(entrant.seed).bind(&entrant.emblem).bind(locked.map(Json));
    update.bind(cup).bind(entrant.player.id).execute(conn).await?;
    Ok(())
}

pub async fn locked(conn: &mut Conn, cup: BattleId, player: PlayerId) -> Result<Locked> {
    let query =
        sqlx::query_scalar("SELECT line_up FROM cup_entrants WHERE cup_id = ? AND player_id = ?");
    let Json(locked) = query.bind(cup).bind(player).fetch_one(conn).await?;
    Ok(locked)
}

/// Keeps a cup's last state, and who has won it.
pub async fn finish(
    conn: &mut Conn,
    cup: BattleId,
    result: &Session,
    winner: PlayerId,
    has_trophy: bool,
) -> Result<()> {
    let update = sqlx::query(
        "UPDATE cups SET result = ?2 WHERE id = ?1;
         UPDATE cup_entrants SET line_up = NULL, won = player_id = ?3, trophy = player_id = ?3 AND ?4 WHERE cup_id = ?1",
    );
    update.bind(cup).bind(Json(result)).bind(winner).bind(has_trophy).execute(conn).await?;
    Ok(())
}

/// Deletes a cup, unless it has been won.
pub async fn call_off(conn: &mut Conn, cup: BattleId) -> Result<()> {
    sqlx::query("DELETE FROM cups WHERE id = ? AND result IS NULL").bind(cup).execute(conn).await?;
    Ok(())
}

pub async fn won_by(conn: &mut Conn, player: PlayerId) -> Result<u32> {
    let query =
        sqlx::query_scalar("SELECT count(*) FROM cup_entrants WHERE player_id = ? AND trophy");
    Ok(query.bind(player).fetch_one(conn).await?)
}

/// The cups that the player has not heard of winning, who now has.
pub async fn take_untold(conn: &mut Conn, player: PlayerId) -> Result<Vec<BattleId>> {
    let update = sqlx::query_scalar(
        "UPDATE cup_entrants SET told = 1 WHERE player_id = ? AND won AND NOT told RETURNING cup_id",
    );
    Ok(update.bind(player).fetch_all(conn).await?)
}

pub async fn add_match(
    conn: &mut Conn,
    cup: BattleId,
    place: usize,
    battle: BattleId,
) -> Result<()> {
    let insert = sqlx::query("INSERT INTO cup_matches (battle_id, cup_id, place) VALUES (?, ?, ?)");
    insert.bind(battle).bind(cup).bind(place as u32).execute(conn).await?;
    Ok(())
}

/// Notes who has won a battle, if it is a cup's match, and returns that cup.
pub async fn note_winner(
    conn: &mut Conn,
    battle: BattleId,
    winner: Option<Side>,
) -> Result<Option<BattleId>> {
    let update = sqlx::query_scalar(
        "UPDATE cup_matches SET winner = coalesce(winner, ?) WHERE battle_id = ? RETURNING cup_id",
    );
    Ok(update.bind(winner).bind(battle).fetch_optional(conn).await?)
}

/// Takes the matches whose battle is no longer in play, for whatever reason: place and winner.
pub async fn take_ended_matches(
    conn: &mut Conn,
    cup: BattleId,
) -> Result<Vec<(u32, Option<Side>)>> {
    let delete = sqlx::query_as(
        "DELETE FROM cup_matches WHERE cup_id = ? AND NOT EXISTS (
             SELECT 1 FROM battles WHERE battles.id = battle_id AND ending IS NULL AND NOT set_aside)
         RETURNING place, winner",
    );
    Ok(delete.bind(cup).fetch_all(conn).await?)
}

/// Lets the battles that are left of a round count for nothing in the next.
pub async fn forget_matches(conn: &mut Conn, cup: BattleId) -> Result<()> {
    sqlx::query("DELETE FROM cup_matches WHERE cup_id = ?").bind(cup).execute(conn).await?;
    Ok(())
}

/// Keeps a plan in place of the player's last, under the id that it has or a new one.
pub async fn keep_plan(
    conn: &mut Conn,
    player: PlayerId,
    id: Option<PlanId>,
    plan: &Plan,
) -> Result<PlanId> {
    let replace = sqlx::query_scalar(
        "REPLACE INTO cup_plans (id, player_id, plan) VALUES (?, ?, ?) RETURNING id",
    );
    Ok(replace.bind(id).bind(player).bind(Json(plan)).fetch_one(conn).await?)
}

pub async fn take_plan(conn: &mut Conn, player: PlayerId, id: PlanId) -> Result<Option<Plan>> {
    let delete =
        sqlx::query_scalar("DELETE FROM cup_plans WHERE id = ? AND player_id = ? RETURNING plan");
    Ok(delete.bind(id).bind(player).fetch_optional(conn).await?.map(|Json(plan)| plan))
}
