//! The cards that a board's buttons open. Anyone who can see a board may read them.

use super::access;
use crate::api::{BattleId, Card};
use crate::app::battles::adventure::Adventure;
use crate::app::shared::{Outcome, PlayerRequest};
use crate::view::adventure::refusal::Refused;
use crate::view::adventure::{clear, log, more};

pub async fn log(request: &PlayerRequest<'_>, id: BattleId, page: u32) -> Outcome<Card> {
    let adventure = readable(request, id).await?;
    Ok(log::page(adventure.run(request.language), page))
}

pub async fn more(request: &PlayerRequest<'_>, id: BattleId) -> Outcome<Card> {
    let adventure = readable(request, id).await?;
    Ok(more::card(adventure.run(request.language), adventure.seat_of(request.player.id)))
}

pub async fn rules(request: &PlayerRequest<'_>, id: BattleId, page: u32) -> Outcome<Card> {
    let adventure = readable(request, id).await?;
    Ok(more::rules(adventure.run(request.language), adventure.seat_of(request.player.id), page))
}

/// Only a member shares a clear, and only until the run has gone on.
pub async fn share(request: &PlayerRequest<'_>, id: BattleId) -> Outcome<Card> {
    let (adventure, _) = access::own(&mut *request.read().await?, request, id).await?;
    let round = adventure.session.round().filter(|_| adventure.session.is_at_clear());
    let language = request.shared_language(&mut *request.read().await?).await?;
    Ok(clear::shared(adventure.run(language), round.ok_or(Refused::Stale)?))
}

/// A private run is its player's alone. A daily trail would be spoilt for others.
async fn readable(request: &PlayerRequest<'_>, id: BattleId) -> Outcome<Adventure> {
    let adventure = access::get(&mut *request.read().await?, request, id).await?;
    match adventure.header.is_private() && adventure.seat_of(request.player.id).is_none() {
        true => Err(Refused::NotYours.into()),
        false => Ok(adventure),
    }
}
