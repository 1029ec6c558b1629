//! Coming and going: joining a party, and dropping an absent hero.

use super::rewards;
use super::stored::Adventure;
use crate::api::{Answer, BattleId, Frame};
use crate::app::sessions::Change;
use crate::app::{Outcome, Visit};
use crate::rules::adventure::Seat;
use crate::session::adventure::Session;
use crate::store;
use crate::store::battles::{self, Kind};
use crate::view::adventure::refusal::Refused;
use crate::view::adventure::{board, party as view};

/// Seats the caller, who is in no party, in this channel's: a new one if it has none in play.
pub async fn gather(change: &mut Change<'_>, visit: &Visit<'_>) -> Outcome<Adventure> {
    let row = battles::party_in(change, visit.caller.server, visit.caller.channel).await?;
    let mut found = Adventure::read(change, row).await?;
    if let Some(mut idle) = found.take_if(|party| party.is_abandoned(change.now)) {
        let last = idle.close(change, board::abandoned).await?;
        change.publish(last);
    }
    let mut party = match found {
        Some(party) => party,
        None => {
            let lobby = Session::party(visit.app.dice(), change.now);
            Adventure::create(change, visit, lobby, &[]).await?
        }
    };
    seat_caller(change, visit, &mut party).await?;
    Ok(party)
}

/// **Join**.
pub async fn join(visit: &Visit<'_>, id: BattleId) -> Outcome {
    let mut change = visit.change().await?;
    let mut party = Adventure::get(&mut change, visit, id).await?.ok_or(Refused::Finished)?;
    match battles::of_player(&mut change, visit.player.id, Kind::Party).await? {
        Some(own) if own.header.id == id => return Err(Refused::AlreadyInParty.into()),
        Some(own) => return Err(Refused::InParty(own.header.id, own.header.channel).into()),
        None => seat_caller(&mut change, visit, &mut party).await?,
    }
    let frame = party.save(&mut change, &[]).await?;
    change.commit().await?;
    Ok(Answer::Update(frame))
}

async fn seat_caller(
    change: &mut Change<'_>,
    visit: &Visit<'_>,
    party: &mut Adventure,
) -> Outcome<()> {
    let seat = party.session.join(change.now).map_err(|denied| party.refusal(visit, &denied))?;
    battles::sit(change, party.header.id, seat, visit.player.id, Some(Kind::Party)).await?;
    Ok(party.muster(change).await?)
}

pub async fn ask_to_drop(visit: &Visit<'_>, id: BattleId, prompt: u32) -> Outcome {
    let (party, by) = Adventure::at_prompt(&mut *visit.read().await?, visit, id, prompt).await?;
    let overdue = party.session.check_overdue(by, visit.app.options.clock.now());
    let seat = overdue.map_err(|denied| party.refusal(visit, &denied))?;
    Ok(Answer::Card(view::ask_to_drop(party.run(visit.language), seat)))
}

pub async fn drop_hero(visit: &Visit<'_>, id: BattleId, prompt: u32, seat: Seat) -> Outcome {
    let mut change = visit.change().await?;
    let (mut party, by) = Adventure::at_prompt(&mut change, visit, id, prompt).await?;
    if party.session.check_overdue(by, change.now) != Ok(seat) {
        return Err(Refused::Stale.into());
    }
    let frame = remove(&mut change, &mut party, seat).await?;
    change.publish(frame);
    change.commit().await?;
    Ok(Answer::Replace(view::dropped(party.run(visit.language), seat)))
}

/// Takes a hero out, and ends the run if they were its last. Returns the board that follows.
pub async fn remove(
    change: &mut Change<'_>,
    adventure: &mut Adventure,
    seat: Seat,
) -> store::Result<Frame> {
    if adventure.session.members().len() == 1 {
        return adventure.close(change, |run| board::fled(run, seat)).await;
    }
    if adventure.session.is_in_round(seat) {
        battles::stand(change, adventure.header.id, seat).await?;
    } else {
        battles::unseat(change, adventure.header.id, seat).await?;
    }
    let news = adventure.session.leave(seat, change.now);
    rewards::apply(change, adventure, &news).await?;
    adventure.muster(change).await?;
    adventure.save(change, &news).await
}
