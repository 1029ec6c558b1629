//! Leaving an adventure by choice. A press asks first if that loses anything, and `/flee` does not.

use super::access;
use crate::api::adventure::Loss;
use crate::api::{Answer, BattleId, ServerId, Timestamp};
use crate::app::battles::adventure::Adventure;
use crate::app::shared::{Outcome, PlayerRequest};
use crate::rules::adventure::{HeroState, Seat, Trail};
use crate::session::Kind;
use crate::session::adventure::Phase;
use crate::view::adventure::refusal::Refused;
use crate::view::adventure::{leaving as view, trail};

/// `/flee`, from any channel.
pub async fn flee(request: &PlayerRequest<'_>) -> Outcome {
    let mut change = request.change().await?;
    let under_way =
        |(it, _): &(Adventure, _)| it.session.is_party() || it.session.phase() != Phase::Lost;
    let own = access::own_run(&mut change, request).await?.filter(under_way);
    let outing = access::current(&mut change, request)
        .await?
        .filter(|(it, _)| it.session.outing().is_some());
    let trail = Adventure::of(&mut change, request.player.id, Kind::Trail).await?;
    let (mut adventure, seat) = match if outing.is_some() { (outing, None) } else { (own, trail) } {
        (Some(own), None) => own,
        (None, Some(trail)) => (trail, Trail::SEAT),
        (Some(_), Some(_)) => return Err(trail::Refused::TwoRuns.into()),
        (None, None) => return Err(access::lacking(&mut change, request).await),
    };
    let frame = adventure.quit(&mut change, seat).await?;
    let answer = if frame.channel == request.caller.channel || !frame.card.public {
        Answer::Post(frame)
    } else {
        change.publish(frame);
        Answer::Card(view::left(request.language, adventure.session.is_party()))
    };
    change.commit().await?;
    Ok(answer)
}

/// **Flee** and **Leave** on a board, which no later move makes stale.
pub async fn from_board(request: &PlayerRequest<'_>, id: BattleId) -> Outcome {
    let mut change = request.change().await?;
    let (mut adventure, seat) = access::own(&mut change, request, id).await?;
    if let Some(loss) = loss(&adventure, seat, change.now) {
        return Ok(Answer::Card(view::ask(adventure.run(request.language), loss)));
    }
    let frame = adventure.quit(&mut change, seat).await?;
    change.commit().await?;
    Ok(Answer::Update(frame))
}

/// The way out that **More** or a refusal offers, or the answer "yes" to losing `agreed`. If something else is
/// at stake by now, the question is asked about that.
pub async fn from_card(request: &PlayerRequest<'_>, id: BattleId, agreed: Option<Loss>) -> Outcome {
    let mut change = request.change().await?;
    let (mut adventure, seat) = access::own(&mut change, request, id).await?;
    let (header, is_party) = (&adventure.header, adventure.session.is_party());
    // The terminal takes this way out by itself, for a player whose company is not there.
    let is_parted = header.server == ServerId::TERMINAL && header.channel != request.caller.channel;
    let frame = match loss(&adventure, seat, change.now) {
        _ if is_parted && agreed.is_none() => adventure.remove(&mut change, seat).await?,
        Some(loss) if agreed != Some(loss) => {
            let ask = if agreed.is_some() { view::ask_again } else { view::ask };
            return Ok(Answer::Replace(ask(adventure.run(request.language), loss)));
        }
        // The hero has fallen since they were asked, and that board keeps its **Try again**.
        None if !is_party && adventure.session.phase() == Phase::Lost => {
            return Err(Refused::Finished.into());
        }
        _ => adventure.quit(&mut change, seat).await?,
    };
    change.publish(frame);
    change.commit().await?;
    Ok(Answer::Replace(view::left(request.language, is_party)))
}

/// What a hero would lose by leaving now, if anything.
fn loss(adventure: &Adventure, seat: Seat, now: Timestamp) -> Option<Loss> {
    let (session, members) = (&adventure.session, adventure.session.members());
    let fought = match session.phase() {
        Phase::Lost => return None,
        Phase::Camp | Phase::Won => None,
        Phase::Fighting => session.round().filter(|_| session.is_in_round(seat)),
    };
    let stands_in = |hero: &HeroState| hero.seat != seat && hero.fighter.is_alive();
    let loss = Loss {
        streak: members.iter().find(|member| member.seat == seat)?.run,
        round: fought.map(|round| round.number()),
        defeat: adventure.is_lost_by_leaving(seat, now),
        last: fought.map_or(members.len() == 1, |round| !round.heroes().iter().any(stands_in)),
    };
    let ends_a_run = loss.last && session.cleared() > 0;

    (loss.streak > 0 || loss.round.is_some() || ends_a_run || session.is_scored()).then_some(loss)
}
