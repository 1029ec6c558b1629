//! A try at taming the creature that is seen in the channel.

use super::begin::{begin, resume};
use crate::api::{Frame, Timestamp};
use crate::app::shared::creatures::collection::MOST;
use crate::app::shared::creatures::{companions, has_room};
use crate::app::shared::{Outcome, PlayerRequest, profiles};
use crate::content::adventure::snare;
use crate::rules::adventure::Hero;
use crate::session::Kind;
use crate::session::adventure::{Outing, Session};
use crate::store::bags;
use crate::store::daily_counts::Allowance;
use crate::view::creature;
use crate::view::sighting::Refused;

/// Each member has one try, which they may finish after the creature has left.
pub async fn approach(request: &PlayerRequest<'_>, ends_at: Timestamp) -> Outcome<Frame> {
    let mut change = request.change().await?;
    if let Some(board) =
        resume(&mut change, request, Kind::Sighting, |it| it == Outing::Sighting(ends_at)).await?
    {
        change.commit().await?;
        return Ok(board);
    }
    let (now, player) = (change.now, profiles::current(&mut change, &request.player).await?);
    let present = request.here(&mut change).sighting(now).await?;
    let (sighting, _) = present.filter(|&(_, it)| it == ends_at).ok_or(Refused::Gone)?;
    if !Allowance::Sighting(ends_at).spend(&mut change, &player, ends_at.day(), 1).await? {
        return Err(Refused::Tried.into());
    }
    if !has_room(&mut change, player.id).await? {
        return Err(creature::Refused::TooMany { most: MOST }.into());
    }
    if !bags::items(&mut change, player.id).await?.contains_key(&snare()) {
        bags::add_item(&mut change, player.id, snare(), 1).await?;
    }
    let hero = Hero {
        seat: Outing::SEAT,
        exp: player.exp,
        bag: bags::items(&mut change, player.id).await?,
        companions: companions::of_player(&mut change, &player).await?,
    };
    let session =
        Session::at_sighting(sighting, ends_at, &hero, request.runtime.dice().seed(), now);
    let board = begin(&mut change, request, session).await?;
    change.commit().await?;
    Ok(board)
}
