//! `/start`, and the buttons that begin a round.

use super::{access, party};
use crate::api::adventure::Mode;
use crate::api::{Answer, BattleId};
use crate::app::battles::adventure::Adventure;
use crate::app::runtime::Change;
use crate::app::shared::{Outcome, PlayerRequest, profiles};
use crate::rules::adventure::{Seat, Spoils};
use crate::session::Kind;
use crate::session::adventure::{Phase, Session};
use crate::store::{self, players, seats};
use crate::view::adventure::refusal::Refused;

pub async fn start(request: &PlayerRequest<'_>, mode: Option<Mode>, name: Option<&str>) -> Outcome {
    let mut change = request.change().await?;
    if name.is_some() {
        let mut player = profiles::current(&mut change, &request.player).await?;
        profiles::rename(&mut player, name, None)?;
        players::save_settings(&mut change, &player).await?;
    }
    let mut adventure = match (own_party(&mut change, request, mode).await?, mode) {
        // Asking for the party again must not send off a lobby that is still filling.
        (Some(party), Some(_)) if party.session.phase() == Phase::Camp => party,
        (Some(party), _) => go_on(&mut change, request, party).await?,
        (None, Some(Mode::Party)) => party::gather(&mut change, request).await?,
        (None, _) => solo(&mut change, request).await?,
    };
    if let Some(seat) = adventure.seat_of(request.player.id) {
        adventure.session.greet(seat, change.now);
    }
    let frame = adventure.save(&mut change, &[]).await?;
    change.commit().await?;
    Ok(Answer::Post(frame))
}

/// **Begin**, **Next round** and **Try again**.
pub async fn next(request: &PlayerRequest<'_>, id: BattleId, prompt: u32) -> Outcome {
    let mut change = request.change().await?;
    let (adventure, _) = access::at_prompt(&mut change, request, id, prompt).await?;
    adventure.session.check_quorum().map_err(|it| access::refusal(&adventure, request, &it))?;
    let mut adventure = go_on(&mut change, request, adventure).await?;
    let frame = adventure.save(&mut change, &[]).await?;
    change.commit().await?;
    Ok(if adventure.header.id == id { Answer::Update(frame) } else { Answer::Post(frame) })
}

/// The caller's party, if that is what they ask for. If they ask for something else, a party that
/// is over or abandoned lets them go, and one in play refuses. All that an abandoned party still
/// offers is the board of an unfinished round.
async fn own_party(
    change: &mut Change<'_>,
    request: &PlayerRequest<'_>,
    mode: Option<Mode>,
) -> Outcome<Option<Adventure>> {
    let Some(mut party) = Adventure::of(change, request.player.id, Kind::Party).await? else {
        return Ok(None);
    };
    let (session, abandoned) = (&party.session, party.is_abandoned(change.now));
    let asked_for = match mode {
        None => !abandoned || session.phase() == Phase::Fighting,
        Some(Mode::Party) => !abandoned,
        Some(Mode::Solo) => false,
    };
    if asked_for && party.header.channel == request.caller.channel {
        return Ok(Some(party));
    }
    let alone_in_lobby = session.check_quorum().is_err();
    if !(abandoned || session.phase() == Phase::Lost || alone_in_lobby) {
        let refusal = Refused::InParty(party.header.id, party.header.channel);
        return Err(refusal.into());
    }
    if let Some(seat) = party.seat_of(request.player.id) {
        let frame = party.remove(change, seat).await?;
        change.publish(frame);
    }
    Ok(None)
}

async fn solo(change: &mut Change<'_>, request: &PlayerRequest<'_>) -> store::Result<Adventure> {
    let adventure = match Adventure::of(change, request.player.id, Kind::Solo).await? {
        Some(adventure) => adventure,
        None => {
            let (session, seat) = Session::solo(0, Spoils::All, request.runtime.dice(), change.now);
            access::start_here(change, request, session, &[(seat, request.player.id)]).await?
        }
    };
    let mut adventure = go_on(change, request, adventure).await?;
    adventure.header.channel = request.caller.channel;
    Ok(adventure)
}

/// Begins the next round, if none is under way. After a Game Over that is a new adventure.
async fn go_on(
    change: &mut Change<'_>,
    request: &PlayerRequest<'_>,
    mut adventure: Adventure,
) -> store::Result<Adventure> {
    match adventure.session.phase() {
        Phase::Fighting => return Ok(adventure),
        Phase::Camp if adventure.session.check_quorum().is_err() => return Ok(adventure),
        Phase::Camp | Phase::Won if !adventure.session.is_party() => {}
        Phase::Camp | Phase::Won => {
            seats::clear_empty_seats(change, adventure.header.id).await?;
            adventure.reload_players(change).await?;
        }
        Phase::Lost => {
            let session = adventure.session.again(request.runtime.dice(), change.now);
            let seats: Vec<(Seat, _)> =
                adventure.members().map(|it| (it.seat, it.player.id)).collect();
            adventure.make_way(change).await?;
            adventure = access::start_here(change, request, session, &seats).await?;
        }
    }
    adventure.begin_round(change).await?;
    Ok(adventure)
}
