//! Coming and going: joining a party, fleeing, and dropping an absent hero.

use super::rewards;
use super::stored::Adventure;
use crate::api::{Answer, BattleId, Frame, ServerId};
use crate::app::sessions::Change;
use crate::app::{Outcome, Visit};
use crate::rules::adventure::Seat;
use crate::session::adventure::{Phase, Session};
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

/// `/flee`, from any channel.
pub async fn flee(visit: &Visit<'_>) -> Outcome {
    let mut change = visit.change().await?;
    let current = Adventure::current(&mut change, visit).await?;
    let under_way =
        |(it, _): &(Adventure, _)| it.session.is_party() || it.session.phase() != Phase::Lost;
    let Some((mut adventure, seat)) = current.filter(under_way) else {
        return Err(Adventure::lacking(&mut change, visit).await);
    };
    let frame = quit(&mut change, &mut adventure, seat).await?;
    let answer = if frame.channel == visit.caller.channel {
        Answer::Post(frame)
    } else {
        change.publish(frame);
        Answer::Card(view::left(visit.language, adventure.session.is_party()))
    };
    change.commit().await?;
    Ok(answer)
}

/// **Flee** and **Leave**, which no later move makes stale.
pub async fn leave(visit: &Visit<'_>, id: BattleId) -> Outcome {
    let mut change = visit.change().await?;
    let (mut adventure, seat) = Adventure::own(&mut change, visit, id).await?;
    let frame = quit(&mut change, &mut adventure, seat).await?;
    change.commit().await?;
    Ok(Answer::Update(frame))
}

/// The way out that a refusal offers to a member who wants to do something else.
pub async fn leave_from_afar(visit: &Visit<'_>, id: BattleId) -> Outcome {
    let mut change = visit.change().await?;
    let (mut party, seat) = Adventure::own(&mut change, visit, id).await?;
    let frame = match party.header.server {
        // The terminal takes this way out by itself, for a player whose company is not there.
        ServerId::TERMINAL => remove(&mut change, &mut party, seat).await?,
        _ => quit(&mut change, &mut party, seat).await?,
    };
    change.publish(frame);
    change.commit().await?;
    Ok(Answer::Replace(view::left(visit.language, true)))
}

pub async fn ask_to_drop(visit: &Visit<'_>, id: BattleId, prompt: u32) -> Outcome {
    let (party, by) = Adventure::at_prompt(&mut *visit.read().await?, visit, id, prompt).await?;
    let seat = party.session.check_overdue(by).map_err(|denied| party.refusal(visit, &denied))?;
    Ok(Answer::Card(view::ask_to_drop(party.run(visit.language), seat)))
}

pub async fn drop_hero(visit: &Visit<'_>, id: BattleId, prompt: u32, seat: Seat) -> Outcome {
    let mut change = visit.change().await?;
    let (mut party, by) = Adventure::at_prompt(&mut change, visit, id, prompt).await?;
    if party.session.check_overdue(by) != Ok(seat) {
        return Err(Refused::Stale.into());
    }
    let frame = remove(&mut change, &mut party, seat).await?;
    change.publish(frame);
    change.commit().await?;
    Ok(Answer::Replace(view::dropped(party.run(visit.language), seat)))
}

/// Takes out a hero who chose to go.
async fn quit(
    change: &mut Change<'_>,
    adventure: &mut Adventure,
    seat: Seat,
) -> store::Result<Frame> {
    rewards::forfeit(change, adventure, seat).await?;
    remove(change, adventure, seat).await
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
