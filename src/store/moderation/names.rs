//! Replacing a name wherever the past has kept it: in history, replays and archives.
//!
//! Each function does the latest fights `before` a given one, and returns the oldest of those if there may be more.

use sqlx::types::Json;

use crate::api::{CreatureId, FightId, TeamId};
use crate::rules::look::{Look, Name};
use crate::store::backlog::Effort;
use crate::store::{Conn, Creature, Result};
use crate::text::HIDDEN;

const AFTER_ALL: FightId = FightId(i64::MAX.unsigned_abs());

/// Each fight keeps the element that the creature had in it.
pub async fn of_creature(
    conn: &mut Conn,
    id: CreatureId,
    look: &Look,
    before: Option<FightId>,
    effort: &mut Effort,
) -> Result<Option<FightId>> {
    let name = match &look.name {
        Name::Given(name) => Some(name.as_str()),
        Name::Species(_) => None,
        Name::Hidden => Some(HIDDEN),
    };
    let archive = sqlx::query(
        "UPDATE standings SET name = ?2 WHERE entry_id = ?1 AND ladder = 'creatures' AND name IS NOT ?2",
    );
    archive.bind(id).bind(name).execute(&mut *conn).await?;
    let update = sqlx::query_scalar(
        "UPDATE line_ups SET look = json_set(?2, '$.element', look ->> 'element') WHERE creature_id = ?1 AND fight_id IN
         (SELECT fight_id FROM line_ups WHERE creature_id = ?1 AND fight_id < ?3 ORDER BY fight_id DESC LIMIT ?4) RETURNING fight_id",
    );
    let update =
        update.bind(id).bind(Json(look)).bind(before.unwrap_or(AFTER_ALL)).bind(effort.left());
    Ok(oldest(update.fetch_all(conn).await?, before, effort))
}

pub async fn of_team(
    conn: &mut Conn,
    id: TeamId,
    name: &str,
    before: Option<FightId>,
    effort: &mut Effort,
) -> Result<Option<FightId>> {
    let archive = sqlx::query(
        "UPDATE standings SET name = ?2 WHERE entry_id = ?1 AND ladder = 'teams' AND name IS NOT ?2",
    );
    archive.bind(id).bind(name).execute(&mut *conn).await?;
    let update = sqlx::query_scalar(
        "UPDATE corners SET team_name = iif(team_name IS NULL, NULL, ?2) WHERE team_id = ?1 AND fight_id IN
         (SELECT fight_id FROM corners WHERE team_id = ?1 AND fight_id < ?3 ORDER BY fight_id DESC LIMIT ?4) RETURNING fight_id",
    );
    let update = update.bind(id).bind(name).bind(before.unwrap_or(AFTER_ALL)).bind(effort.left());
    Ok(oldest(update.fetch_all(conn).await?, before, effort))
}

fn oldest(done: Vec<FightId>, before: Option<FightId>, effort: &mut Effort) -> Option<FightId> {
    effort.spend(done.len() as u64);
    effort.is_spent().then(|| done.into_iter().min().or(before).unwrap_or(AFTER_ALL))
}

/// A creature whoever holds it, and whether that is a bin.
pub async fn creature(conn: &mut Conn, id: CreatureId) -> Result<Option<(Creature, bool)>> {
    let query = sqlx::query_as::<_, Creature>("SELECT * FROM creatures WHERE id = ?");
    let Some(creature) = query.bind(id).fetch_optional(&mut *conn).await? else { return Ok(None) };
    let query = sqlx::query_scalar(
        "SELECT EXISTS (SELECT 1 FROM bins WHERE holder_id = ? AND contents <> '\"player\"')",
    );
    let is_binned = query.bind(creature.player).fetch_one(conn).await?;
    Ok(Some((creature, is_binned)))
}

/// What a team is called now, which is nothing while it is in a bin.
pub async fn team_name(conn: &mut Conn, id: TeamId) -> Result<Option<String>> {
    let query = sqlx::query_scalar(
        "SELECT iif(contents <> '\"player\"', ?, name) FROM teams LEFT JOIN bins ON holder_id = player_id WHERE id = ?",
    );
    Ok(query.bind(HIDDEN).bind(id).fetch_optional(conn).await?)
}
