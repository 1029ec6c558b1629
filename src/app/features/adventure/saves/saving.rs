//! Saving, to a slot or to a file.

use super::file::SaveFile;
use super::slots::{slot_number, slots};
use crate::api::{BattleId, Card, File};
use crate::app::battles::adventure::Adventure;
use crate::app::features::adventure::access;
use crate::app::runtime::Change;
use crate::app::shared::{Outcome, PlayerRequest, profiles};
use crate::rules::adventure::limits::SLOTS;
use crate::session::Kind;
use crate::session::adventure::Phase;
use crate::store::saves::{self, Save};
use crate::store::seats;
use crate::view::adventure::saves::{self as view, Refused};
use crate::view::adventure::trail;

pub async fn save(
    request: &PlayerRequest<'_>,
    slot: Option<i64>,
    file: Option<String>,
) -> Outcome<Card> {
    let slot = slot.map(slot_number).transpose()?;
    let mut change = request.change().await?;
    let Some((adventure, _)) = access::own_run(&mut change, request).await? else {
        let on_trail = seats::is_busy(&mut change, request.player.id, Kind::Trail).await?;
        return Err(if on_trail {
            trail::Refused::NoSave.into()
        } else {
            Refused::NothingWon.into()
        });
    };
    let point = point_reached(&mut change, request, &adventure).await?;
    let Some(name) = file else { return keep(change, request, point, slot).await };
    let bytes = SaveFile::write(point.exp, point.run());
    Ok(view::saved_to_file(request.language, File { name, bytes }))
}

/// **Save**.
pub async fn save_pressed(request: &PlayerRequest<'_>, id: BattleId, prompt: u32) -> Outcome<Card> {
    let mut change = request.change().await?;
    let (adventure, _) = access::at_prompt(&mut change, request, id, prompt).await?;
    let point = point_reached(&mut change, request, &adventure).await?;
    keep(change, request, point, None).await
}

/// **Replace slot**. `agreed` is the EXP and round of the save that the player chose to give up,
/// and if the slot holds another by now they are asked again.
pub async fn replace(
    request: &PlayerRequest<'_>,
    slot: u8,
    agreed: Option<(u64, u32)>,
) -> Outcome<Card> {
    let slot = slot_number(slot.into())?;
    let mut change = request.change().await?;
    let (adventure, _) = access::own_run(&mut change, request).await?.ok_or(Refused::NothingWon)?;
    let point = point_reached(&mut change, request, &adventure).await?;
    let taken = slots(&mut change, request).await?;
    let held = taken.iter().find(|it| it.number == slot).map(|it| (it.exp, it.round));
    if ![None, agreed, Some((point.exp, point.round))].contains(&held) {
        return Ok(view::which_slot_now(request.language, &taken));
    }
    keep(change, request, point, Some(slot)).await
}

/// Where the caller stands, if that is after a won round.
async fn point_reached(
    change: &mut Change<'_>,
    request: &PlayerRequest<'_>,
    adventure: &Adventure,
) -> Outcome<Save> {
    let (session, saved_at) = (&adventure.session, change.now);
    if !matches!(session.phase(), Phase::Won | Phase::Camp)
        || session.cleared() == 0
        || session.attempt().is_some()
    {
        return Err(Refused::NothingWon.into());
    }
    let exp = profiles::current(change, &request.player).await?.exp;
    let seat = adventure.seat_of(request.player.id).ok_or(Refused::NothingWon)?;
    Ok(Save::of(exp, &session.save(seat), saved_at))
}

/// Without a slot named, nothing is replaced unasked, and saving twice fills one slot.
async fn keep(
    mut change: Change<'_>,
    request: &PlayerRequest<'_>,
    point: Save,
    slot: Option<u8>,
) -> Outcome<Card> {
    let taken = slots(&mut change, request).await?;
    let same = taken
        .iter()
        .find(|it| (it.exp, it.round, it.tier) == (point.exp, point.round, point.tier))
        .map(|it| it.number);
    let free = (1..=SLOTS).find(|&number| taken.iter().all(|it| it.number != number));
    let Some(slot) = slot.or(same).or(free) else {
        return Ok(view::which_slot(request.language, &taken));
    };

    saves::date_before(&mut change, request.player.id, point.saved_at).await?;
    saves::put(&mut change, request.player.id, &Save { slot, ..point }).await?;
    let slots = slots(&mut change, request).await?;
    change.commit().await?;
    Ok(view::saved(request.language, slot, &slots))
}
