//! Coming and going: joining a party, and dropping an absent hero.

use super::access;
use crate::api::{Answer, BattleId};
use crate::app::battles::adventure::Adventure;
use crate::app::runtime::Change;
use crate::app::shared::{Outcome, PlayerRequest};
use crate::rules::adventure::{Seat, Tier};
use crate::session::Kind;
use crate::session::adventure::Session;
use crate::session::ending::Ending;
use crate::store::{battles, in_server, runs, seats};
use crate::view::adventure::party as view;
use crate::view::adventure::refusal::Refused;

/// Seats the caller, who is in no party, in this channel's: a new one if it has none in play.
pub async fn gather(change: &mut Change<'_>, request: &PlayerRequest<'_>) -> Outcome<Adventure> {
    let row = in_server(change, request.server()).party_in(request.caller.channel).await?;
    let mut found = match row {
        Some(row) => Some(Adventure::read(change, row).await?),
        None => None,
    };
    if let Some(mut idle) = found.take_if(|party| party.is_abandoned(change.now)) {
        let last = idle.end(change, Ending::Abandoned).await?;
        change.publish(last);
    }
    let mut party = match found {
        Some(party) => party,
        None => {
            let tier = Tier::at_most(runs::get(change, request.player.id).await?.last_tier);
            let lobby = Session::party(tier, request.runtime.dice(), change.now);
            access::start_here(change, request, lobby, &[]).await?
        }
    };
    seat_caller(change, request, &mut party).await?;
    Ok(party)
}

/// **Join**.
pub async fn join(request: &PlayerRequest<'_>, id: BattleId) -> Outcome {
    let mut change = request.change().await?;
    let mut party = access::get(&mut change, request, id).await?;
    match battles::of_player(&mut change, request.player.id, Kind::Party).await? {
        Some(own) if own.header.id == id => return Err(Refused::AlreadyInParty.into()),
        Some(own) => return Err(Refused::InParty(own.header.id, own.header.channel).into()),
        None => seat_caller(&mut change, request, &mut party).await?,
    }
    let frame = party.save(&mut change, &[]).await?;
    change.commit().await?;
    Ok(Answer::Update(frame))
}

async fn seat_caller(
    change: &mut Change<'_>,
    request: &PlayerRequest<'_>,
    party: &mut Adventure,
) -> Outcome<()> {
    let seat = party
        .session
        .join(change.now)
        .map_err(|denied| access::refusal(party, request, &denied))?;
    seats::sit(change, party.header.id, seat, request.player.id, Some(Kind::Party)).await?;

    party.reload_players(change).await?;
    Ok(party.describe_members(change).await?)
}

pub async fn ask_to_drop(request: &PlayerRequest<'_>, id: BattleId, prompt: u32) -> Outcome {
    let (party, by) = access::at_prompt(&mut *request.read().await?, request, id, prompt).await?;
    let overdue = party.session.check_overdue(by, request.runtime.now());
    let seats = overdue.map_err(|denied| access::refusal(&party, request, &denied))?;
    Ok(Answer::Card(view::ask_to_drop(party.run(request.language), &seats)))
}

pub async fn drop_hero(
    request: &PlayerRequest<'_>,
    id: BattleId,
    prompt: u32,
    seat: Seat,
) -> Outcome {
    let mut change = request.change().await?;
    let (mut party, by) = access::at_prompt(&mut change, request, id, prompt).await?;
    if !party.session.check_overdue(by, change.now).is_ok_and(|seats| seats.contains(&seat)) {
        return Err(Refused::Stale.into());
    }
    let frame = party.remove(&mut change, seat).await?;
    change.publish(frame);
    change.commit().await?;
    Ok(Answer::Replace(view::dropped(party.run(request.language), seat)))
}
