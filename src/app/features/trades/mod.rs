//! `/trade`: opening a trade, and agreeing on it.

mod swap;
#[cfg(test)]
mod tests;

use crate::api::community::Trade as Press;
use crate::api::{Answer, BattleId, Card, CreatureId, Person};
use crate::app::battles::trade::{Trade, offered};
use crate::app::shared::creatures::Which;
use crate::app::shared::{Outcome, PlayerRequest, persona};
use crate::rules::{Side, Sides};
use crate::session::Kind;
use crate::session::ending::Ending;
use crate::session::trade::MOST;
use crate::store::{Conn, Player, creatures};
use crate::view::Page;
use crate::view::refusal::General;
use crate::view::trade::{self as view, Refused};

pub async fn typed(request: &PlayerRequest<'_>, with: &Person) -> Outcome {
    let other = request.find_player(&mut *request.read().await?, with).await?;
    press(request, Press::Open(other.id)).await
}

pub async fn press(request: &PlayerRequest<'_>, press: Press) -> Outcome {
    match press {
        Press::Partners(page) => partners(request, page).await.map(Answer::Card),
        Press::Open(id) => open(request, id).await,
        Press::Choose(id, page) => {
            let conn = &mut *request.read().await?;
            let (trade, side) = own(conn, request, id).await?;
            picker(conn, request, &trade, side, page).await.map(Answer::Card)
        }
        Press::Offer(id, creature, is_offered, page) => {
            offer(request, id, creature, is_offered, page).await
        }
        Press::Confirm(id, version) => confirm(request, id, version).await,
        Press::Cancel(id) => {
            let mut change = request.change().await?;
            let (trade, side) = own(&mut change, request, id).await?;
            let last = trade.end(&mut change, Ending::Declined(side)).await?;
            change.commit().await?;
            Ok(Answer::Update(last))
        }
    }
}

async fn partners(request: &PlayerRequest<'_>, wanted: u32) -> Outcome<Card> {
    let conn = &mut *request.read().await?;
    check_allowed(conn, request).await?;
    let page =
        Page::nearest(wanted, request.here(conn).count_players().await?, Card::MENU_MOST as u32);
    let players = request.here(conn).players(page.skip(), page.size).await?;
    let others = players.iter().filter(|it| it.id != request.player.id && !it.banned);
    Ok(view::partners(request.language, page, others.map(|it| (it.id, persona(it))).collect()))
}

/// A trade that the two have open already is brought to this channel.
async fn open(request: &PlayerRequest<'_>, with: crate::api::PlayerId) -> Outcome {
    let mut change = request.change().await?;
    check_allowed(&mut change, request).await?;
    let other = request.here(&mut change).player(with).await?.ok_or(General::PlayerGone)?;
    match other {
        Player { id, .. } if id == request.player.id => return Err(Refused::Yourself.into()),
        Player { banned: true, .. } => return Err(Refused::Unavailable.into()),
        _ => {}
    }
    let (venue, mut existing) = (request.shared_venue(&mut change).await?, None);
    for (opener, partner) in [(request.player.id, with), (with, request.player.id)] {
        existing = existing
            .or(Trade::by(&mut change, opener).await?.filter(|it| it.traders.away.id == partner));
    }
    let call = view::call(venue.language, &persona(&request.player), &persona(&other));
    let mut trade = match existing {
        Some(trade) => trade,
        None => {
            Trade::start(
                &mut change,
                venue,
                Sides::new(request.player.clone(), other.clone()),
                request.runtime.dice().seed(),
            )
            .await?
        }
    };
    trade.header.move_to(venue);
    trade.session.touch(change.now);
    let mut board = trade.save(&mut change).await?;
    board.card.call =
        request.runtime.mentions.admit((request.player.id, other.user), change.now).then_some(call);
    change.commit().await?;
    Ok(Answer::Post(board))
}

async fn offer(
    request: &PlayerRequest<'_>,
    id: BattleId,
    creature: CreatureId,
    is_offered: bool,
    page: u32,
) -> Outcome {
    let mut change = request.change().await?;
    let (mut trade, side) = own(&mut change, request, id).await?;
    let mut offers = trade.offers(&mut change).await?;
    if !is_offered {
        offers[side].retain(|it| it.id != creature);
    } else if offers[side].iter().all(|it| it.id != creature) {
        let creature = Which::Pressed(creature).get(&mut change, request).await?;
        swap::check_free(&mut change, request, &creature, &request.player).await?;
        offers[side].push(creature);
    }
    if offers[side].len() > MOST {
        return Err(Refused::TooMany.into());
    }
    trade.set_offers(&mut change, &offers).await?;
    trade.session.touch(change.now);
    let board = trade.save(&mut change).await?;
    change.publish(board);
    let card = picker(&mut change, request, &trade, side, page).await?;
    change.commit().await?;
    Ok(Answer::Replace(card))
}

async fn picker(
    conn: &mut Conn,
    request: &PlayerRequest<'_>,
    trade: &Trade,
    side: Side,
    page: u32,
) -> Outcome<Card> {
    let owned = creatures::of_player(conn, request.player.id).await?;
    let is_offered = |id: CreatureId| trade.session.offer(side).contains(&id.into());
    let all = owned.iter().rev().map(|it| (offered(it, &request.player), is_offered(it.id)));
    Ok(view::picker(request.language, trade.header.id, all.collect(), page))
}

/// A press on an offer that has changed since it was shown only shows the new one.
async fn confirm(request: &PlayerRequest<'_>, id: BattleId, version: u32) -> Outcome {
    let mut change = request.change().await?;
    check_allowed(&mut change, request).await?;
    let (mut trade, side) = own(&mut change, request, id).await?;
    let (shown, offers) = (trade.session.version(), trade.offers(&mut change).await?);
    if trade.session.version() != shown {
        let board = trade.save(&mut change).await?;
        change.publish(board);
        change.commit().await?;
        return Ok(Answer::Card(view::changed(request.language)));
    }
    if version != shown {
        return Ok(Answer::Card(view::changed(request.language)));
    }
    swap::check(&mut change, request, &trade.traders, &offers).await?;
    trade.session.touch(change.now);
    let board = match trade.session.confirm(side) {
        false => trade.save(&mut change).await?,
        true => {
            swap::swap(&mut change, &trade.traders, &offers, trade.header.language).await?;
            trade.end(&mut change, Ending::Finished).await?
        }
    };
    change.commit().await?;
    Ok(Answer::Update(board))
}

async fn own(conn: &mut Conn, request: &PlayerRequest<'_>, id: BattleId) -> Outcome<(Trade, Side)> {
    let row = request.here(conn).battle(id).await?.filter(|row| row.header.kind == Kind::Trade);
    let trade = Trade::read(conn, row.ok_or(Refused::Over)?).await?;
    let side = trade.side_of(request.player.id).ok_or(Refused::NotYours)?;
    Ok((trade, side))
}

async fn check_allowed(conn: &mut Conn, request: &PlayerRequest<'_>) -> Outcome<()> {
    if request.here(conn).settings().await?.trading { Ok(()) } else { Err(Refused::Off.into()) }
}
