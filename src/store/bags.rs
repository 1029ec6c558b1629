//! What players carry: items, and gear that no creature wears.

use std::collections::BTreeMap;

use super::{Conn, Result};
use crate::api::PlayerId;
use crate::content::adventure::{Bag, Item};
use crate::content::{Gear, Key};

pub async fn items(conn: &mut Conn, player: PlayerId) -> Result<Bag> {
    let query = sqlx::query_as("SELECT item, count FROM items WHERE player_id = ? AND count > 0");
    Ok(query.bind(player).fetch_all(conn).await?.into_iter().collect())
}

pub async fn add_item(
    conn: &mut Conn,
    player: PlayerId,
    item: Key<Item>,
    count: u32,
) -> Result<()> {
    let upsert = sqlx::query(
        "INSERT INTO items (player_id, item, count) VALUES (?, ?, ?)
         ON CONFLICT DO UPDATE SET count = count + excluded.count",
    );
    upsert.bind(player).bind(item).bind(count).execute(conn).await?;
    Ok(())
}

/// Takes one out of the bag. Returns whether there was one.
pub async fn take_item(conn: &mut Conn, player: PlayerId, item: Key<Item>) -> Result<bool> {
    let update = sqlx::query(
        "UPDATE items SET count = count - 1 WHERE player_id = ? AND item = ? AND count > 0",
    );
    Ok(update.bind(player).bind(item).execute(conn).await?.rows_affected() == 1)
}

pub async fn gear(conn: &mut Conn, player: PlayerId) -> Result<BTreeMap<Gear, u32>> {
    let query = sqlx::query_as("SELECT gear, count FROM gear WHERE player_id = ? AND count > 0");
    Ok(query.bind(player).fetch_all(conn).await?.into_iter().collect())
}

pub async fn add_gear(conn: &mut Conn, player: PlayerId, gear: Gear, count: u32) -> Result<()> {
    let upsert = sqlx::query(
        "INSERT INTO gear (player_id, gear, count) VALUES (?, ?, ?)
         ON CONFLICT DO UPDATE SET count = count + excluded.count",
    );
    upsert.bind(player).bind(gear).bind(count).execute(conn).await?;
    Ok(())
}

/// Takes one piece out of the bag. Returns whether there was one.
pub async fn take_gear(conn: &mut Conn, player: PlayerId, gear: Gear) -> Result<bool> {
    let update = sqlx::query(
        "UPDATE gear SET count = count - 1 WHERE player_id = ? AND gear = ? AND count > 0",
    );
    Ok(update.bind(player).bind(gear).execute(conn).await?.rows_affected() == 1)
}
