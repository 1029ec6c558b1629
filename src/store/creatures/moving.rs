//! A creature changing hands, and whether it is free to.

use super::{Creature, folded_name};
use crate::api::{CreatureId, PlayerId};
use crate::rules::rating;
use crate::store::closing;
use crate::store::{Conn, Result, bags, teams};

/// Whether it is in a trainer battle that is under way.
pub async fn is_in_battle(conn: &mut Conn, id: CreatureId) -> Result<bool> {
    let query = sqlx::query_scalar(
        "SELECT EXISTS (SELECT 1 FROM battle_creatures JOIN battles ON id = battle_id
                        WHERE creature_id = ? AND ending IS NULL)",
    );
    Ok(query.bind(id).fetch_one(conn).await?)
}

/// Whether it is in a line-up that a cup has locked.
pub async fn is_in_cup(conn: &mut Conn, creature: &Creature) -> Result<bool> {
    let query = sqlx::query_scalar(
        "SELECT EXISTS (SELECT 1 FROM cup_entrants, json_each(line_up, '$.members')
                        WHERE player_id = ? AND value ->> 0 = ?)",
    );
    Ok(query.bind(creature.player).bind(creature.id).fetch_one(conn).await?)
}

/// Takes it out of all that is its owner's, and frees its name. It must be [given](give) next.
pub async fn take(conn: &mut Conn, creature: &Creature) -> Result<()> {
    for piece in creature.gear() {
        bags::add_gear(conn, creature.player, piece, 1).await?;
    }
    detach(conn, creature).await
}

/// Like [`take`], once its gear has gone back to the bag.
pub async fn detach(conn: &mut Conn, creature: &Creature) -> Result<()> {
    closing::catch_up(conn, creature.player).await?;
    teams::leave(conn, creature.id).await?;
    let update = sqlx::query(
        "DELETE FROM companions WHERE creature_id = ?1;
         DELETE FROM errands WHERE creature_id = ?1;
         DELETE FROM partners WHERE player_id = ?2 AND creature_id = ?1;
         DELETE FROM arrivals WHERE player_id = ?2 AND creature_id = ?1;
         UPDATE creatures SET weapon = NULL, armour = NULL, name = '', folded_name = NULL WHERE id = ?1",
    );
    update.bind(creature.id).bind(creature.player).execute(conn).await?;
    Ok(())
}

/// Gives one that has been [taken](take) to a player who has no other of this name.
pub async fn give(conn: &mut Conn, id: CreatureId, to: PlayerId, name: Option<&str>) -> Result<()> {
    closing::catch_up(conn, to).await?;
    let folded = folded_name(conn, to, Some(id), name).await?;
    let update = sqlx::query(
        "UPDATE creatures SET player_id = ?2, name = ?3, folded_name = ?4,
                              in_arena = (SELECT in_arena FROM players WHERE id = ?2)
         WHERE id = ?1",
    );
    update.bind(id).bind(to).bind(name).bind(folded).execute(conn).await?;
    Ok(())
}

/// Lets a traded creature's bond and rating start again, so that no place is handed over.
pub async fn note_traded(conn: &mut Conn, id: CreatureId, from: PlayerId) -> Result<()> {
    let update = sqlx::query(
        "UPDATE creatures SET first_owner_id = iif(traded, first_owner_id, ?), traded = 1, bond = 0, ready = 1,
                              rating = ?, season_wins = 0, season_losses = 0, season_draws = 0
         WHERE id = ?",
    );
    update.bind(from).bind(rating::START).bind(id).execute(conn).await?;
    Ok(())
}
