//! What each player knows of each species, and the guardians and rewards that they have earned.

use std::collections::{BTreeMap, BTreeSet};

use sqlx::types::Json;

use super::{Conn, Result};
use crate::api::PlayerId;
use crate::content::{Key, Species};
use crate::rules::adventure::Tier;
use crate::rules::bestiary::Page;
use crate::rules::milestone::Milestone;

/// The pages of the species that the player has seen.
pub async fn pages(conn: &mut Conn, player: PlayerId) -> Result<BTreeMap<Key<Species>, Page>> {
    let query = sqlx::query_as(
        "SELECT species, tamed, golden, best_tier FROM sightings WHERE player_id = ?",
    );
    let rows: Vec<(_, _, _, Option<u8>)> = query.bind(player).fetch_all(conn).await?;
    let page = |(species, tamed, golden, tier): (_, _, _, Option<u8>)| {
        (species, Page { seen: true, tamed, golden, best_tier: tier.map(Tier::at_most) })
    };
    Ok(rows.into_iter().map(page).collect())
}

/// Adds to what the player knows of a species. Nothing is ever forgotten.
pub async fn add(
    conn: &mut Conn,
    player: PlayerId,
    species: Key<Species>,
    page: Page,
) -> Result<()> {
    let upsert = sqlx::query(
        "INSERT INTO sightings (player_id, species, tamed, golden, best_tier)
         VALUES (?1, ?2, ?3, ?4, ?5)
         ON CONFLICT DO UPDATE SET tamed = max(tamed, ?3), golden = max(golden, ?4),
             best_tier = coalesce(max(best_tier, ?5), best_tier, ?5)
         WHERE ?3 OR ?5 IS NOT NULL",
    );
    let upsert = upsert.bind(player).bind(species).bind(page.tamed).bind(page.golden);
    upsert.bind(page.best_tier.map(Tier::number)).execute(conn).await?;
    Ok(())
}

/// Owes the player a guardian, unless they have had one. Returns whether they had not.
pub async fn earn(conn: &mut Conn, player: PlayerId, species: Key<Species>) -> Result<bool> {
    let upsert = sqlx::query(
        "INSERT INTO sightings (player_id, species, tamed, owed, untold) VALUES (?, ?, 1, 1, 1)
         ON CONFLICT DO UPDATE SET tamed = 1, owed = 1, untold = 1 WHERE NOT tamed",
    );
    Ok(upsert.bind(player).bind(species).execute(conn).await?.rows_affected() == 1)
}

/// The guardians that wait for room among the player's creatures.
pub async fn owed(conn: &mut Conn, player: PlayerId) -> Result<Vec<Key<Species>>> {
    let query = sqlx::query_scalar("SELECT species FROM sightings WHERE player_id = ? AND owed");
    Ok(query.bind(player).fetch_all(conn).await?)
}

pub async fn set_owed(
    conn: &mut Conn,
    player: PlayerId,
    species: Key<Species>,
    owed: bool,
) -> Result<()> {
    let update = sqlx::query("UPDATE sightings SET owed = ? WHERE player_id = ? AND species = ?");
    update.bind(owed).bind(player).bind(species).execute(conn).await?;
    Ok(())
}

/// The earned guardians that the player has not heard of, who now has. Each comes with whether it
/// is still owed.
pub async fn take_untold(conn: &mut Conn, player: PlayerId) -> Result<Vec<(Key<Species>, bool)>> {
    let update = sqlx::query_as(
        "UPDATE sightings SET untold = 0 WHERE player_id = ? AND untold RETURNING species, owed",
    );
    Ok(update.bind(player).fetch_all(conn).await?)
}

/// The milestones whose rewards the player has had. Those that only another version knows are left
/// for it.
pub async fn claimed(conn: &mut Conn, player: PlayerId) -> Result<Vec<Milestone>> {
    let query = sqlx::query_scalar("SELECT milestone FROM milestones WHERE player_id = ?");
    let stored: Vec<String> = query.bind(player).fetch_all(conn).await?;
    Ok(stored.iter().filter_map(|it| serde_json::from_str(it).ok()).collect())
}

pub async fn claim(conn: &mut Conn, player: PlayerId, milestone: Milestone) -> Result<()> {
    let insert = sqlx::query("INSERT INTO milestones VALUES (?, ?)");
    insert.bind(player).bind(Json(milestone)).execute(conn).await?;
    Ok(())
}

/// The species of the player's creatures, however they came by them.
pub async fn owned(conn: &mut Conn, player: PlayerId) -> Result<BTreeSet<Key<Species>>> {
    let query = sqlx::query_scalar(
        "SELECT species FROM creatures WHERE player_id = +? AND species IS NOT NULL",
    );
    Ok(query.bind(player).fetch_all(conn).await?.into_iter().collect())
}

/// Those of `among` that the player has never tamed, and does not own.
pub async fn new_to(
    conn: &mut Conn,
    player: PlayerId,
    among: &[Key<Species>],
) -> Result<Vec<Key<Species>>> {
    let query = sqlx::query_scalar(
        "SELECT value FROM json_each(?2)
         WHERE NOT EXISTS (SELECT 1 FROM sightings WHERE player_id = +?1 AND species = value AND tamed)
         AND NOT EXISTS (SELECT 1 FROM creatures WHERE player_id = +?1 AND species = value)",
    );
    Ok(query.bind(player).bind(Json(among)).fetch_all(conn).await?)
}
