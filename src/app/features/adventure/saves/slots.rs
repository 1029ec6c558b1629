//! A player's three save slots.

use crate::api::Card;
use crate::app::battles::adventure::undo_point;
use crate::app::shared::{Outcome, PlayerRequest};
use crate::rules::adventure::limits::SLOTS;
use crate::store::saves::{self, Save, UNDO};
use crate::store::{self, Conn};
use crate::view::adventure::saves::{self as view, Refused, Slot};

pub async fn slots(conn: &mut Conn, request: &PlayerRequest<'_>) -> store::Result<Vec<Slot>> {
    let saves =
        saves::all(conn, request.player.id).await?.into_iter().filter(|save| save.slot != UNDO);
    Ok(saves
        .map(|Save { slot, exp, round, tier, saved_at, .. }| Slot {
            number: slot,
            exp,
            round,
            tier,
            saved_at,
        })
        .collect())
}

pub fn slot_number(typed: i64) -> Result<u8, Refused> {
    u8::try_from(typed)
        .ok()
        .filter(|slot| (1..=SLOTS).contains(slot))
        .ok_or(Refused::NoSuchSlot(typed))
}

pub async fn show(request: &PlayerRequest<'_>) -> Outcome<Card> {
    let conn = &mut *request.read().await?;
    let undo = undo_point(conn, request.player.id).await?;
    Ok(view::list(request.language, &slots(conn, request).await?, undo))
}
