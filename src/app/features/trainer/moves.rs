//! A trainer's own choices: a move, a switch or a surrender.

use super::access;
use super::draft;
use crate::api::{Answer, BattleId, Frame};
use crate::app::shared::{Outcome, PlayerRequest};
use crate::rules::Side;
use crate::rules::trainer::Choice;
use crate::view::trainer::refusal::Refused;
use crate::view::trainer::{log, outcome};

/// The message whose control was pressed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Source {
    Board,
    PrivateCard,
}

/// A press on the rows of side `row`. It counts from any channel, and brings the board there.
pub async fn choose(
    request: &PlayerRequest<'_>,
    id: BattleId,
    prompt: u32,
    row: Side,
    choice: Choice,
    source: Source,
) -> Outcome {
    let mut change = request.change().await?;
    let (mut battle, side) = access::own(&mut change, request, id).await?;
    if row != side {
        return Err(Refused::RivalsRow.into());
    }
    if prompt != battle.session.battle().prompt() {
        return Err(Refused::Stale.into());
    }
    access::follow_caller(&mut battle.header, &battle.session.pace, request);
    let at = battle.next_board(change.now);
    let entries = battle.session.choose(side, choice, at).map_err(Refused::Illegal)?;
    let news = match entries.is_empty() {
        true => vec![log::chosen(battle.ongoing(battle.header.language).rivals, side)],
        false => battle.news(&entries),
    };
    let here = battle.header.channel == request.caller.channel;
    if battle.session.battle().outcome().is_none() {
        battle.seating.take_to(&mut change, &mut battle.header, side, request.caller.channel);
    }
    battle.header.channel = request.caller.channel;
    let may_move = !entries.is_empty() || battle.session.computer().is_some();
    let frame = Frame { may_move, ..battle.save(&mut change, news).await? };
    change.commit().await?;
    Ok(if here && source == Source::Board { Answer::Update(frame) } else { Answer::Post(frame) })
}

pub async fn ask_to_surrender(request: &PlayerRequest<'_>, id: BattleId) -> Outcome {
    let (conn, language) = (&mut *request.read().await?, request.language);
    let rival = match draft::own_if_any(conn, request, id).await? {
        Some((draft, side)) => draft.picking(language).name(side.rival()),
        None => {
            let (battle, side) = access::own(conn, request, id).await?;
            battle.ongoing(language).rivals.name(side.rival())
        }
    };
    Ok(Answer::Card(outcome::ask_to_surrender(language, id, rival)))
}

/// No later turn makes the question stale.
pub async fn surrender(request: &PlayerRequest<'_>, id: BattleId) -> Outcome {
    let mut change = request.change().await?;
    let (mut battle, side) = match draft::own_if_any(&mut change, request, id).await? {
        Some((draft, side)) => (draft.into_battle(&mut change).await?, side),
        None => access::own(&mut change, request, id).await?,
    };
    let at = battle.next_board(change.now);
    battle.session.choose(side, Choice::Surrender, at).map_err(Refused::Illegal)?;
    let last = battle.save(&mut change, Vec::new()).await?;
    change.publish(last);
    change.commit().await?;
    Ok(Answer::Replace(outcome::surrendered(request.language)))
}
