//! Save slots and save files.

mod file;
mod loading;
mod saving;

use crate::app::Visit;
use crate::rules::adventure::limits::SLOTS;
use crate::store::saves::{self, Save, UNDO};
use crate::store::{self, Conn};
use crate::view::adventure::saves::{Refused, Slot};
pub use loading::{load, load_pressed, undo_point, undo_pressed};
pub use saving::{replace, save, save_pressed};

async fn slots(conn: &mut Conn, visit: &Visit<'_>) -> store::Result<Vec<Slot>> {
    let saves =
        saves::all(conn, visit.player.id).await?.into_iter().filter(|save| save.slot != UNDO);
    Ok(saves
        .map(|Save { slot, exp, round, saved_at, .. }| Slot { number: slot, exp, round, saved_at })
        .collect())
}

fn slot_number(typed: i64) -> Result<u8, Refused> {
    u8::try_from(typed)
        .ok()
        .filter(|slot| (1..=SLOTS).contains(slot))
        .ok_or(Refused::NoSuchSlot(typed))
}
