//! A trainer's part in a draft: picking, reading the pool, and bringing the board back.

use super::access;
use crate::api::{Answer, BattleId, Frame};
use crate::app::battles::trainer::Draft;
use crate::app::runtime::Change;
use crate::app::shared::{Outcome, PlayerRequest};
use crate::rules::Side;
use crate::session::Kind;
use crate::store::{Conn, Row};
use crate::view::trainer::draft as screens;
use crate::view::trainer::refusal::Refused;

async fn find(
    conn: &mut Conn,
    request: &PlayerRequest<'_>,
    id: BattleId,
) -> Outcome<Option<Draft>> {
    match request.here(conn).battle(id).await?.filter(|row| row.header.kind == Kind::Draft) {
        Some(row) => Ok(Some(Draft::read(conn, row).await?)),
        None => Ok(None),
    }
}

/// If the battle with this id is still a draft, that and the caller's side.
pub async fn own_if_any(
    conn: &mut Conn,
    request: &PlayerRequest<'_>,
    id: BattleId,
) -> Outcome<Option<(Draft, Side)>> {
    let Some(draft) = find(conn, request, id).await? else { return Ok(None) };
    let side = draft.seating.side_of(request.player.id).ok_or(Refused::Spectator)?;
    Ok(Some((draft, side)))
}

/// It counts from any channel, and brings the board there.
pub async fn pick(request: &PlayerRequest<'_>, id: BattleId, place: usize) -> Outcome {
    let mut change = request.change().await?;
    let (mut draft, side) =
        own_if_any(&mut change, request, id).await?.ok_or(Refused::DraftOver)?;
    access::follow_caller(&mut draft.header, &draft.session.pace, request);
    let picked =
        draft.session.pick(side, place, draft.next_board(change.now)).map_err(Refused::BadPick)?;
    let news = vec![draft.picking(draft.header.language).picked(picked)];
    let here = draft.header.channel == request.caller.channel;
    draft.seating.take_to(&mut change, &mut draft.header, side, request.caller.channel);
    let frame = Frame { may_move: true, ..draft.save(&mut change, news).await? };
    change.commit().await?;
    Ok(if here { Answer::Update(frame) } else { Answer::Post(frame) })
}

pub async fn pool(request: &PlayerRequest<'_>, id: BattleId, page: u32) -> Outcome {
    let draft = find(&mut *request.read().await?, request, id).await?.ok_or(Refused::DraftOver)?;
    let reader = draft.seating.side_of(request.player.id);
    Ok(Answer::Card(screens::pool(&draft.picking(request.language), reader, page)))
}

/// A trainer who has moved the board once for this pick may not again, but if it is theirs to make
/// they are given the pool in private.
pub async fn bring_here(mut change: Change<'_>, request: &PlayerRequest<'_>, row: Row) -> Outcome {
    let mut draft = Draft::read(&mut change, row).await?;
    let side = draft.seating.side_of(request.player.id).ok_or(Refused::Spectator)?;
    let (channel, at) = (draft.header.channel, draft.next_board(change.now));
    let is_awaited = draft.session.draft().turn() == Some(side);
    if channel != request.caller.channel && !draft.session.pace.move_board(side, is_awaited, at) {
        return match is_awaited {
            true => Ok(Answer::Card(screens::afar(&draft.picking(request.language), channel))),
            false => Err(Refused::RivalChoosing(channel).into()),
        };
    }
    access::follow_caller(&mut draft.header, &draft.session.pace, request);
    draft.seating.take_to(&mut change, &mut draft.header, side, request.caller.channel);
    let frame = draft.save(&mut change, Vec::new()).await?;
    change.commit().await?;
    Ok(Answer::Post(frame))
}
