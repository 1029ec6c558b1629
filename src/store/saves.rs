//! Save slots, and the point that undoes a load.

use std::collections::BTreeMap;

use sqlx::FromRow;
use sqlx::types::Json;

use super::players::signed;
use super::{Conn, Result};
use crate::api::{PlayerId, Timestamp};
use crate::rules::adventure::{self, Run, Tier};

/// The slot that holds where the hero was before a load. Players' own are numbered from 1.
pub const UNDO: u8 = 0;

#[derive(Clone, Debug, PartialEq, FromRow)]
pub struct Save {
    pub slot: u8,
    pub exp: u64,
    /// The last round that was won.
    pub round: u32,
    pub tier: u8,
    /// The copies of each boon, by a key that this version may not know.
    #[sqlx(json)]
    pub boons: BTreeMap<String, u8>,
    /// The boons that were earned and not yet picked.
    pub owed: u8,
    /// Whether the run that it resumes earns spoils and records. Only an undo's can.
    pub ranked: bool,
    pub saved_at: Timestamp,
}

impl Save {
    /// An unranked point, in no slot of the player's yet.
    pub fn of(exp: u64, run: &adventure::Save, saved_at: Timestamp) -> Self {
        let boons = run.boons.iter().map(|(boon, copies)| (boon.as_str().into(), copies)).collect();
        let (round, tier, owed) = (run.rounds, run.tier.number(), run.owed);
        Self { slot: UNDO, exp, round, tier, boons, owed, ranked: false, saved_at }
    }

    /// What it keeps of its run, as far as this version knows the boons.
    pub fn run(&self) -> adventure::Save {
        let known =
            self.boons.iter().filter_map(|(key, &copies)| Some((key.parse().ok()?, copies)));
        let boons = BTreeMap::from_iter(known).into();
        adventure::Save {
            rounds: self.round,
            tier: Tier::at_most(self.tier),
            boons,
            owed: self.owed,
        }
    }
}

/// The player's saves in the order of their slots, [`UNDO`] included.
pub async fn all(conn: &mut Conn, player: PlayerId) -> Result<Vec<Save>> {
    let query = sqlx::query_as(
        "SELECT slot, exp, round, tier, boons, owed, ranked, saved_at
         FROM saves WHERE player_id = +? ORDER BY slot",
    );
    Ok(query.bind(player).fetch_all(conn).await?)
}

pub async fn put(conn: &mut Conn, player: PlayerId, save: &Save) -> Result<()> {
    sqlx::query(
        "REPLACE INTO saves (player_id, slot, exp, round, tier, boons, owed, ranked, saved_at)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
    )
    .bind(player)
    .bind(save.slot)
    .bind(signed(save.exp)?)
    .bind(save.round)
    .bind(save.tier)
    .bind(Json(&save.boons))
    .bind(save.owed)
    .bind(save.ranked)
    .bind(save.saved_at)
    .execute(conn)
    .await?;
    Ok(())
}

/// Keeps the whole run beside the point in [`UNDO`]. Otherwise a load and its undo would refill
/// the run's bag, and draw its paths and offers again.
pub async fn keep_interrupted(conn: &mut Conn, player: PlayerId, run: &Run) -> Result<()> {
    let update = sqlx::query("UPDATE saves SET run = ? WHERE player_id = ? AND slot = ?");
    update.bind(Json(run)).bind(player).bind(UNDO).execute(conn).await?;
    Ok(())
}

/// The run that an undo gives back, if it was kept and this version can read it.
pub async fn interrupted(conn: &mut Conn, player: PlayerId) -> Result<Option<Run>> {
    let query = sqlx::query_scalar("SELECT run FROM saves WHERE player_id = ? AND slot = ?");
    let run: Option<Option<String>> = query.bind(player).bind(UNDO).fetch_optional(conn).await?;
    Ok(run.flatten().and_then(|run| serde_json::from_str(&run).ok()))
}

/// Makes a save at `now` the latest, even if the clock was ahead for an earlier one.
pub async fn date_before(conn: &mut Conn, player: PlayerId, now: Timestamp) -> Result<()> {
    let update =
        sqlx::query("UPDATE saves SET saved_at = ?2 - 1 WHERE player_id = ?1 AND saved_at > ?2");
    update.bind(player).bind(now).execute(conn).await?;
    Ok(())
}

pub async fn delete(conn: &mut Conn, player: PlayerId, slot: u8) -> Result<()> {
    let delete = sqlx::query("DELETE FROM saves WHERE player_id = ? AND slot = ?");
    delete.bind(player).bind(slot).execute(conn).await?;
    Ok(())
}
