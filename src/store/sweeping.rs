//! Deleting a player, a creature or a team, however many fights they have had.
//!
//! A foreign key would delete all of those at once. So the player is hidden, as a [holder](super::moderation::bins)
//! is, and is deleted only when little is left to go with them.

use super::backlog::Effort;
use super::{Conn, Result};
use crate::api::{CreatureId, PlayerId, TeamId};

/// About what goes with a player's own row: their creatures, their bestiary and the like.
const OWN_ROWS: u64 = 50;

/// Each takes up to `?2` of the rows that refer to the player `?1`.
const STEPS: [&str; 6] = [
    "DELETE FROM corners WHERE (fight_id, side) IN (SELECT fight_id, side FROM corners WHERE player_id = ?1 ORDER BY fight_id DESC LIMIT ?2)",
    "UPDATE corners SET rival_id = NULL WHERE (fight_id, side) IN (SELECT fight_id, side FROM corners WHERE rival_id = ?1 LIMIT ?2)",
    "UPDATE corners SET team_id = NULL WHERE (fight_id, side) IN
     (SELECT fight_id, side FROM teams JOIN corners ON team_id = teams.id WHERE teams.player_id = ?1 LIMIT ?2)",
    "UPDATE line_ups SET creature_id = NULL WHERE (fight_id, side, position) IN
     (SELECT fight_id, side, position FROM creatures JOIN line_ups ON creature_id = id WHERE player_id = ?1 LIMIT ?2)",
    "UPDATE creatures SET first_owner_id = NULL WHERE id IN (SELECT id FROM creatures WHERE first_owner_id = ?1 LIMIT ?2)",
    "DELETE FROM standings WHERE rowid IN (SELECT rowid FROM standings WHERE player_id = ?1 LIMIT ?2)",
];

/// From now on nothing of the player is shown or found, and no restore brings them back.
pub async fn hide(conn: &mut Conn, player: PlayerId) -> Result<()> {
    let update = sqlx::query(
        "UPDATE players SET erased = 1, banned = 1, user_id = -id, alias = '', folded_alias = '', motto = NULL WHERE id = ?1;
         DELETE FROM bins WHERE holder_id = ?1",
    );
    update.bind(player).execute(conn).await?;
    Ok(())
}

/// Deletes more of a hidden player. Returns whether they are gone.
pub async fn sweep(conn: &mut Conn, player: PlayerId, effort: &mut Effort) -> Result<bool> {
    for step in STEPS {
        effort.spend(
            sqlx::query(step)
                .bind(player)
                .bind(effort.left())
                .execute(&mut *conn)
                .await?
                .rows_affected(),
        );
        if effort.is_spent() {
            return Ok(false);
        }
    }
    sqlx::query("DELETE FROM players WHERE id = ?").bind(player).execute(conn).await?;
    effort.spend(OWN_ROWS);
    Ok(true)
}

/// Whether it has had too many fights to be deleted in one step.
pub async fn is_veteran(conn: &mut Conn, creature: CreatureId) -> Result<bool> {
    let query = sqlx::query_scalar(
        "SELECT (SELECT 1 FROM line_ups WHERE creature_id = ? LIMIT 1 OFFSET ?) IS NOT NULL",
    );
    Ok(query.bind(creature).bind(Effort::STEP.left()).fetch_one(conn).await?)
}

pub async fn is_veteran_team(conn: &mut Conn, team: TeamId) -> Result<bool> {
    let query = sqlx::query_scalar(
        "SELECT (SELECT 1 FROM corners WHERE team_id = ? LIMIT 1 OFFSET ?) IS NOT NULL",
    );
    Ok(query.bind(team).bind(Effort::STEP.left()).fetch_one(conn).await?)
}
