//! Who sits in the battles under way.

use std::collections::BTreeMap;

use sqlx::FromRow;
use sqlx::types::Json;

use super::players::{Player, player_columns};
use super::{Conn, Result};
use crate::api::{BattleId, Language, PlayerId};
use crate::content::adventure::Bag;
use crate::rules::adventure::Seat;
use crate::session::Kind;

/// A player in their seat.
#[derive(Clone, Debug, FromRow)]
pub struct Seated {
    pub seat: Seat,
    #[sqlx(flatten)]
    pub player: Player,
}

/// A hero in their seat, with all else that a turn of an adventure asks about them.
#[derive(Clone, Debug, FromRow)]
pub struct Adventurer {
    pub seat: Seat,
    #[sqlx(flatten)]
    pub player: Player,
    bag: Json<BTreeMap<String, u32>>,
    pub in_party: bool,
}

impl Adventurer {
    /// Those of their items that this version knows how to use.
    pub fn bag(&self) -> Bag {
        self.bag.iter().filter_map(|(item, &count)| Some((item.parse().ok()?, count))).collect()
    }
}

macro_rules! select_seats {
    ($columns:literal) => {
        sqlx::query_as(concat!(
            "SELECT ",
            $columns,
            ", ",
            player_columns!(),
            " FROM seats JOIN players ON players.id = player_id
             WHERE battle_id = +? ORDER BY seat"
        ))
    };
}

/// Everyone who has a seat, in its order, those who have left it included.
pub async fn seated(conn: &mut Conn, id: BattleId) -> Result<Vec<Seated>> {
    Ok(select_seats!("seat").bind(id).fetch_all(conn).await?)
}

/// Like [`seated`]. It is one query because it holds up the writer.
pub async fn adventurers(conn: &mut Conn, id: BattleId) -> Result<Vec<Adventurer>> {
    let query = select_seats!(
        "seat,
         (SELECT json_group_object(item, count) FROM items
          WHERE player_id = players.id AND count > 0) AS bag,
         EXISTS (SELECT 1 FROM seats WHERE player_id = players.id AND busy_as = 'party') AS in_party"
    );
    Ok(query.bind(id).fetch_all(conn).await?)
}

/// Gives the player a seat, which keeps them from a second battle of the kind `busy_as`.
pub async fn sit(
    conn: &mut Conn,
    id: BattleId,
    seat: Seat,
    player: PlayerId,
    busy_as: Option<Kind>,
) -> Result<()> {
    let upsert = sqlx::query(
        "INSERT INTO seats (battle_id, seat, player_id, busy_as) VALUES (?, ?, ?, ?)
         ON CONFLICT (battle_id, seat) DO UPDATE SET busy_as = excluded.busy_as",
    );
    upsert.bind(id).bind(seat).bind(player).bind(busy_as).execute(conn).await?;
    Ok(())
}

/// Frees a seat's player for other battles. The seat keeps their name.
pub async fn stand(conn: &mut Conn, id: BattleId, seat: Seat) -> Result<()> {
    let update = sqlx::query("UPDATE seats SET busy_as = NULL WHERE battle_id = ? AND seat = ?");
    update.bind(id).bind(seat).execute(conn).await?;
    Ok(())
}

/// Removes a seat, name and all.
pub async fn unseat(conn: &mut Conn, id: BattleId, seat: Seat) -> Result<()> {
    let delete = sqlx::query("DELETE FROM seats WHERE battle_id = ? AND seat = ?");
    delete.bind(id).bind(seat).execute(conn).await?;
    Ok(())
}

/// Forgets the seats that were left.
pub async fn clear_empty_seats(conn: &mut Conn, id: BattleId) -> Result<()> {
    let delete = sqlx::query("DELETE FROM seats WHERE battle_id = ? AND busy_as IS NULL");
    delete.bind(id).execute(conn).await?;
    Ok(())
}

pub async fn is_busy(conn: &mut Conn, player: PlayerId, kind: Kind) -> Result<bool> {
    let query =
        sqlx::query_scalar("SELECT count(*) FROM seats WHERE player_id = ? AND busy_as = ?");
    Ok(query.bind(player).bind(kind).fetch_one(conn).await?)
}

/// The language of the board that the player last played alone, while it is under way.
pub async fn own_language(conn: &mut Conn, player: PlayerId) -> Result<Option<Language>> {
    let query = sqlx::query_scalar(
        "SELECT language FROM seats JOIN battles ON battles.id = battle_id
         WHERE player_id = ? AND busy_as IS NOT NULL AND audience <> 'shared'
           AND language IS NOT NULL
         ORDER BY changed_at DESC LIMIT 1",
    );
    Ok(query.bind(player).fetch_optional(conn).await?)
}
