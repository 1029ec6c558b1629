//! Bond, and the creatures that a player has chosen as companions.

use crate::content::adventure::Talent;
use sqlx::FromRow;

use super::columns::column;
use super::{Conn, Result};
use crate::api::{CreatureId, PlayerId};
use crate::content::{Element, Key, Species};
use crate::rules::adventure::Companion;
use crate::rules::bond::Bond;

column!(Bond as u32, |bond| bond.0, |points| Ok(Self(points)));

/// A creature that could go on an adventure.
#[derive(Clone, Copy, Debug, PartialEq, FromRow)]
pub struct Candidate {
    pub id: CreatureId,
    pub species: Option<Key<Species>>,
    pub talent: Option<Key<Talent>>,
    pub element: Element,
    pub bond: Bond,
    pub chosen: bool,
}

impl From<Candidate> for Companion {
    fn from(Candidate { id, species, talent, element, bond, .. }: Candidate) -> Self {
        let species = species.filter(|it| it.is_known());
        Self { id: Some(id.into()), species, talent, element, rank: bond.rank() }
    }
}

/// The player's creatures that are not on an errand: the chosen in their order, then the best
/// bonded, then the oldest. Teams have no part in it, so it gives no line-up away.
pub async fn candidates(conn: &mut Conn, player: PlayerId) -> Result<Vec<Candidate>> {
    let query = sqlx::query_as(
        "SELECT id, species, talent, element, bond, place IS NOT NULL AS chosen
         FROM creatures LEFT JOIN companions ON creature_id = id
         WHERE creatures.player_id = +?1
             AND id NOT IN (SELECT creature_id FROM errands WHERE player_id = +?1)
         ORDER BY place NULLS LAST, bond DESC, id",
    );
    Ok(query.bind(player).fetch_all(conn).await?)
}

/// The creatures that the player has chosen, in order.
pub async fn chosen(conn: &mut Conn, player: PlayerId) -> Result<Vec<CreatureId>> {
    let query =
        sqlx::query_scalar("SELECT creature_id FROM companions WHERE player_id = ? ORDER BY place");
    Ok(query.bind(player).fetch_all(conn).await?)
}

/// Chooses these of the player's creatures, in place of any others.
pub async fn choose(conn: &mut Conn, player: PlayerId, chosen: &[CreatureId]) -> Result<()> {
    let delete = sqlx::query("DELETE FROM companions WHERE player_id = ?");
    delete.bind(player).execute(&mut *conn).await?;
    for (place, creature) in (0u32..).zip(chosen) {
        let insert = sqlx::query("INSERT INTO companions VALUES (?, ?, ?)");
        insert.bind(creature).bind(player).bind(place).execute(&mut *conn).await?;
    }
    Ok(())
}

/// Adds to a creature's bond, unless it is gone or is not the player's.
pub async fn add_bond(
    conn: &mut Conn,
    player: PlayerId,
    creature: CreatureId,
    points: u32,
) -> Result<()> {
    let update =
        sqlx::query("UPDATE creatures SET bond = min(bond + ?, ?) WHERE id = ? AND player_id = +?");
    update.bind(points).bind(u32::MAX).bind(creature).bind(player).execute(conn).await?;
    Ok(())
}

pub async fn partner(conn: &mut Conn, player: PlayerId) -> Result<Option<CreatureId>> {
    let query = sqlx::query_scalar("SELECT creature_id FROM partners WHERE player_id = ?");
    Ok(query.bind(player).fetch_optional(conn).await?)
}

pub async fn set_partner(conn: &mut Conn, player: PlayerId, creature: CreatureId) -> Result<()> {
    let replace = sqlx::query("REPLACE INTO partners (player_id, creature_id) VALUES (?, ?)");
    replace.bind(player).bind(creature).execute(conn).await?;
    Ok(())
}
