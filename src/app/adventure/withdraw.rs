//! Taking a player out of an adventure without a trace.

use super::party;
use super::stored::Adventure;
use crate::app::sessions::Change;
use crate::store;
use crate::store::battles::{self, Row};
use crate::store::players::PlayerId;

/// The others play on, and the board and the log call the player "Someone" from now on. A seat that
/// the player had left already loses their name too.
pub async fn withdraw(change: &mut Change<'_>, row: Row, player: PlayerId) -> store::Result<()> {
    let Some(mut adventure) = Adventure::read(change, Some(row)).await? else { return Ok(()) };
    let (id, seat) = (adventure.header.id, adventure.seat_of(player));
    for own in battles::seated(change, id).await?.iter().filter(|it| it.player.id == player) {
        battles::unseat(change, id, own.seat).await?;
    }
    adventure.muster(change).await?;
    let board = match seat {
        Some(seat) => party::remove(change, &mut adventure, seat).await?,
        None => adventure.save(change, &[]).await?,
    };
    change.publish(board);
    Ok(())
}
