//! What entrants and hosts do to a cup that runs.

use super::{finding, showing};
use crate::api::admin::Action;
use crate::api::cup::{Act, Source};
use crate::api::{Answer, BattleId, Card, Flow, Frame};
use crate::app::battles::challenge::OpenChallenge;
use crate::app::battles::cup::Cup;
use crate::app::battles::trainer::fitness;
use crate::app::runtime::Change;
use crate::app::shared::{Outcome, PlayerRequest, outcomes, persona};
use crate::rules::cup::SIZE;
use crate::rules::{Side, Sides};
use crate::session::Kind;
use crate::session::cup::State;
use crate::session::ending::Void;
use crate::store::{cups, seats};
use crate::view::cup::{Refused, board, cards};
use crate::view::trainer::log;

pub async fn act(request: &PlayerRequest<'_>, id: BattleId, act: Act, source: Source) -> Outcome {
    let mut change = request.change().await?;
    let mut cup = finding::running(&mut change, request, id).await?;
    let is_on_board = source == Source::Board && cup.header.channel == request.caller.channel;
    let mut battle = None;
    let board = match act {
        Act::Join => join(&mut change, request, cup).await?,
        Act::Leave => leave(&mut change, request, cup).await?,
        Act::Hurry(round) => hurry(&mut change, request, cup, round).await?,
        Act::Play => {
            battle = play(&mut change, request, &mut cup).await?;
            cup.save(&mut change).await?
        }
    };
    if is_on_board && battle.is_none() {
        change.commit().await?;
        return Ok(Answer::Update(board));
    }
    let is_called_off =
        board.flow == Flow::Ended && request.here(&mut change).cup_result(id).await?.is_none();
    change.publish(board);
    change.commit().await?;
    match battle {
        Some(battle) => Ok(Answer::Post(battle)),
        None if is_called_off => Ok(Answer::Card(cards::cancelled(request.language))),
        None => showing::card(request, id).await.map(Answer::Card),
    }
}

async fn join(change: &mut Change<'_>, request: &PlayerRequest<'_>, cup: Cup) -> Outcome<Frame> {
    if cup.roll.entrant(request.player.id).is_some() {
        return Err(Refused::Entered.into());
    }
    if cup.session.play.is_some() {
        return Err(Refused::Begun.into());
    }
    if cup.roll.entrants.len() >= *SIZE.end() {
        return Err(Refused::Full.into());
    }
    cups::enter(change, cup.header.id, request.player.id).await?;
    Ok(cup.save(change).await?)
}

async fn leave(change: &mut Change<'_>, request: &PlayerRequest<'_>, cup: Cup) -> Outcome<Frame> {
    cup.roll.entrant(request.player.id).ok_or(Refused::NotEntered)?;
    if cup.session.play.is_some() {
        return Err(Refused::Begun.into());
    }
    cups::leave(change, cup.header.id, request.player.id).await?;
    Ok(cup.save(change).await?)
}

async fn hurry(
    change: &mut Change<'_>,
    request: &PlayerRequest<'_>,
    cup: Cup,
    round: u8,
) -> Outcome<Frame> {
    if !finding::runs(change, request, &cup.roll).await? {
        return Err(Refused::NotHost.into());
    }
    if cup.session.round() != usize::from(round)
        || (round > 0 && cup.session.format.live().is_some())
    {
        return Err(Refused::MovedOn.into());
    }
    if round == 0 && cup.roll.entrants.len() < *SIZE.start() {
        return Err(Refused::TooFew(cup.roll.entrants.len()).into());
    }
    Ok(cup.go_on(change, request.runtime.dice()).await?)
}

/// Makes the caller ready. If their rival is too, this begins their battle and returns its board.
async fn play(
    change: &mut Change<'_>,
    request: &PlayerRequest<'_>,
    cup: &mut Cup,
) -> Outcome<Option<Frame>> {
    let seed = cup.roll.entrant(request.player.id).ok_or(Refused::NotEntered)?.seed;
    let (Some(play), Some(format), Some(seed)) =
        (&mut cup.session.play, cup.session.format.live(), seed)
    else {
        return Err(Refused::NoMatch.into());
    };
    let (place, open, tie) = play.match_of(seed).ok_or(Refused::NoMatch)?;
    let side = open.side_of(seed).ok_or(Refused::NoMatch)?;
    let caller = fitness::check_fit(change, request, format, None).await?;
    if !tie.awaits(side) {
        return Err(Refused::ReadyAlready(tie.deadline()).into());
    }
    let rival = cup.roll.seeded(open.seeds[side.rival()]).ok_or(Refused::NoMatch)?.player.clone();
    let rival = fitness::with_team(change, rival, None).await?;
    // One who has begun another battle since they were ready is no longer waiting.
    let is_waiting = tie.state == State::Ready(side.rival())
        && !seats::is_busy(change, rival.player.id, Kind::Trainer).await?
        && fitness::unready_team(&rival, format).is_none();
    let (own, theirs, language) =
        (persona(&request.player), persona(&rival.player), cup.header.language);
    if !is_waiting && tie.state == State::Ready(side.rival()) {
        play.take_over_waiting(place, side, change.now);
        change.ping(&cup.header, board::rival_came(language, &theirs, &own));
        return Ok(None);
    }
    if !is_waiting {
        play.set_state(place, State::Ready(side));
        return Ok(None);
    }
    for player in [request.player.id, rival.player.id] {
        OpenChallenge::take_back(change, player).await?;
    }
    let venue = request.shared_venue(change).await?;
    if venue.channel != cup.header.channel {
        change.ping(&cup.header, log::moved(language, &theirs, venue.channel));
    }
    let people =
        if side == Side::Home { Sides::new(caller, rival) } else { Sides::new(rival, caller) };
    let mut battle = cup.begin_match(change, place, people, venue, request.runtime.dice()).await?;
    battle.card.call = Some(board::match_begins(venue.language, &theirs, &own));
    Ok(Some(battle))
}

/// Its live matches are played to their end, and count for no cup.
pub async fn cancel(request: &PlayerRequest<'_>, id: BattleId) -> Outcome<Card> {
    let mut change = request.change().await?;
    let mut cup = finding::running(&mut change, request, id).await?;
    if !finding::runs(&mut change, request, &cup.roll).await? {
        return Err(Refused::NotHost.into());
    }
    let last = outcomes::void(&mut change, &mut cup.header, Void::CalledOff).await?;
    change.publish(last);
    finding::log(&mut change, request, Action::CupCancel, format!("#{}", id.0)).await?;
    change.commit().await?;
    Ok(cards::cancelled(request.language))
}
