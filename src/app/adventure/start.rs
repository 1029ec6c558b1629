//! `/start`, and the buttons that begin a round.

use super::stored::Adventure;
use super::{party, rewards};
use crate::api::adventure::Mode;
use crate::api::{Answer, BattleId};
use crate::app::sessions::Change;
use crate::app::{Outcome, Visit, player};
use crate::rules::adventure::{Seat, Spoils};
use crate::session::adventure::{Phase, Session};
use crate::store::battles::{self, Kind};
use crate::store::{self, players};
use crate::view::adventure::refusal::Refused;

pub async fn start(visit: &Visit<'_>, mode: Option<Mode>, name: Option<&str>) -> Outcome {
    let mut change = visit.change().await?;
    if name.is_some() {
        let mut player = player::current(&mut change, &visit.player).await?;
        player::rename(&mut player, name, None)?;
        players::save_settings(&mut change, &player).await?;
    }
    let mut adventure = match (own_party(&mut change, visit, mode).await?, mode) {
        // Asking for the party again must not send off a lobby that is still filling.
        (Some(party), Some(_)) if party.session.phase() == Phase::Camp => party,
        (Some(party), _) => go_on(&mut change, visit, party).await?,
        (None, Some(Mode::Party)) => party::gather(&mut change, visit).await?,
        (None, _) => solo(&mut change, visit).await?,
    };
    if let Some(seat) = adventure.seat_of(visit.player.id) {
        adventure.session.greet(seat, change.now);
    }
    let frame = adventure.save(&mut change, &[]).await?;
    change.commit().await?;
    Ok(Answer::Post(frame))
}

/// **Begin**, **Next round** and **Try again**.
pub async fn next(visit: &Visit<'_>, id: BattleId, prompt: u32) -> Outcome {
    let mut turn = visit.turn().await?;
    let (adventure, _) = Adventure::to_move(&mut turn, visit, id, prompt).await?;
    adventure.session.check_quorum().map_err(|denied| adventure.refusal(visit, &denied))?;
    let adventure = go_on(turn.change().await?, visit, adventure).await?;
    let answer = if adventure.header.id == id { Answer::Update } else { Answer::Post };
    Ok(answer(adventure.commit(visit.app, turn, &[]).await?))
}

/// The caller's party, if that is what they ask for. If they ask for something else, a party that
/// is over or abandoned lets them go, and one in play refuses. All that an abandoned party still
/// offers is the board of an unfinished round.
async fn own_party(
    change: &mut Change<'_>,
    visit: &Visit<'_>,
    mode: Option<Mode>,
) -> Outcome<Option<Adventure>> {
    let Some(mut party) = Adventure::of(change, visit.player.id, Kind::Party).await? else {
        return Ok(None);
    };
    let (session, abandoned) = (&party.session, party.is_abandoned(change.now));
    let asked_for = match mode {
        None => !abandoned || session.phase() == Phase::Fighting,
        Some(Mode::Party) => !abandoned,
        Some(Mode::Solo) => false,
    };
    if asked_for && party.header.channel == visit.caller.channel {
        return Ok(Some(party));
    }
    let alone_in_lobby = session.check_quorum().is_err();
    if !(abandoned || session.phase() == Phase::Lost || alone_in_lobby) {
        let refusal = Refused::InParty(party.header.id, party.header.channel);
        return Err(refusal.into());
    }
    if let Some(seat) = party.seat_of(visit.player.id) {
        let frame = party::remove(change, &mut party, seat).await?;
        change.publish(frame);
    }
    Ok(None)
}

async fn solo(change: &mut Change<'_>, visit: &Visit<'_>) -> store::Result<Adventure> {
    let adventure = match Adventure::of(change, visit.player.id, Kind::Solo).await? {
        Some(adventure) => adventure,
        None => {
            let (session, seat) = Session::solo(0, Spoils::All, visit.app.dice(), change.now);
            Adventure::create(change, visit, session, &[(seat, visit.player.id)]).await?
        }
    };
    let mut adventure = go_on(change, visit, adventure).await?;
    adventure.header.channel = visit.caller.channel;
    Ok(adventure)
}

/// Begins the next round, if none is under way. After a Game Over that is a new adventure.
async fn go_on(
    change: &mut Change<'_>,
    visit: &Visit<'_>,
    mut adventure: Adventure,
) -> store::Result<Adventure> {
    match adventure.session.phase() {
        Phase::Fighting => return Ok(adventure),
        Phase::Camp if adventure.session.check_quorum().is_err() => return Ok(adventure),
        Phase::Camp | Phase::Won if !adventure.session.is_party() => {}
        Phase::Camp | Phase::Won => {
            battles::clear_empty_seats(change, adventure.header.id).await?;
            adventure.muster(change).await?;
        }
        Phase::Lost => {
            let session = adventure.session.again(visit.app.dice(), change.now);
            let seats: Vec<(Seat, _)> =
                adventure.members().map(|it| (it.seat, it.player.id)).collect();
            adventure.supersede(change).await?;
            adventure = Adventure::create(change, visit, session, &seats).await?;
        }
    }
    adventure.session.begin_round(&adventure.heroes, change.now);
    rewards::sight(change, &adventure).await?;
    Ok(adventure)
}
