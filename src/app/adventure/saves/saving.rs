//! Saving, to a slot or to a file.

use super::file::SaveFile;
use super::{slot_number, slots};
use crate::api::{BattleId, Card, File};
use crate::app::adventure::stored::Adventure;
use crate::app::sessions::Change;
use crate::app::{Outcome, Visit, player};
use crate::rules::adventure::limits::SLOTS;
use crate::session::adventure::Phase;
use crate::store::saves::{self, Save, UNDO};
use crate::view::adventure::saves::{self as view, Refused};

pub async fn save(visit: &Visit<'_>, slot: Option<i64>, file: Option<String>) -> Outcome<Card> {
    let slot = slot.map(slot_number).transpose()?;
    let mut change = visit.change().await?;
    let (adventure, _) =
        Adventure::current(&mut change, visit).await?.ok_or(Refused::NothingWon)?;
    let point = point_reached(&mut change, visit, &adventure).await?;
    let Some(name) = file else { return keep(change, visit, point, slot).await };
    let bytes = SaveFile::write(point.exp, point.round);
    Ok(view::saved_to_file(visit.language, File { name, bytes }))
}

/// **Save**.
pub async fn save_pressed(visit: &Visit<'_>, id: BattleId, prompt: u32) -> Outcome<Card> {
    let mut change = visit.change().await?;
    let (adventure, _) = Adventure::at_prompt(&mut change, visit, id, prompt).await?;
    let point = point_reached(&mut change, visit, &adventure).await?;
    keep(change, visit, point, None).await
}

/// **Replace slot**. `agreed` is the EXP and round of the save that the player chose to give up,
/// and if the slot holds another by now they are asked again.
pub async fn replace(visit: &Visit<'_>, slot: u8, agreed: Option<(u64, u32)>) -> Outcome<Card> {
    let slot = slot_number(slot.into())?;
    let mut change = visit.change().await?;
    let (adventure, _) =
        Adventure::current(&mut change, visit).await?.ok_or(Refused::NothingWon)?;
    let point = point_reached(&mut change, visit, &adventure).await?;
    let taken = slots(&mut change, visit).await?;
    let held = taken.iter().find(|it| it.number == slot).map(|it| (it.exp, it.round));
    if ![None, agreed, Some((point.exp, point.round))].contains(&held) {
        return Ok(view::which_slot_now(visit.language, &taken));
    }
    keep(change, visit, point, Some(slot)).await
}

/// Where the caller stands, if that is after a won round.
async fn point_reached(
    change: &mut Change<'_>,
    visit: &Visit<'_>,
    adventure: &Adventure,
) -> Outcome<Save> {
    let (session, saved_at) = (&adventure.session, change.now);
    if !matches!(session.phase(), Phase::Won | Phase::Camp) || session.cleared() == 0 {
        return Err(Refused::NothingWon.into());
    }
    let exp = player::current(change, &visit.player).await?.exp;
    Ok(Save { slot: UNDO, exp, round: session.cleared(), ranked: false, saved_at })
}

/// Without a slot named, nothing is replaced unasked, and saving twice fills one slot.
async fn keep(
    mut change: Change<'_>,
    visit: &Visit<'_>,
    point: Save,
    slot: Option<u8>,
) -> Outcome<Card> {
    let taken = slots(&mut change, visit).await?;
    let same =
        taken.iter().find(|it| (it.exp, it.round) == (point.exp, point.round)).map(|it| it.number);
    let free = (1..=SLOTS).find(|&number| taken.iter().all(|it| it.number != number));
    let Some(slot) = slot.or(same).or(free) else {
        return Ok(view::which_slot(visit.language, &taken));
    };

    saves::date_before(&mut change, visit.player.id, point.saved_at).await?;
    saves::put(&mut change, visit.player.id, &Save { slot, ..point }).await?;
    let slots = slots(&mut change, visit).await?;
    change.commit().await?;
    Ok(view::saved(visit.language, slot, &slots))
}
