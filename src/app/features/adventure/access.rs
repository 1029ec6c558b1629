//! Finding the adventure that a request is about, or the reason why it may not play there.

use crate::api::community::Event;
use crate::api::{BattleId, PlayerId};
use crate::app::battles::adventure::Adventure;
use crate::app::runtime::Change;
use crate::app::runtime::sessions::Setup;
use crate::app::shared::{Failure, Outcome, PlayerRequest, Request, profiles};
use crate::rules::adventure::{Seat, Trail};
use crate::session::adventure::Outing;
use crate::session::adventure::{Denied, Session};
use crate::session::{Kind, Snapshot};
use crate::store::battles::{self, Venue};
use crate::store::{self, Audience, Conn, Header, seats};
use crate::view::adventure::refusal::{self, Refused};
use crate::view::adventure::trail;
use crate::view::raid;

/// The adventure with this id, if it is in the caller's server.
pub async fn get(conn: &mut Conn, request: &Request<'_>, id: BattleId) -> Outcome<Adventure> {
    let row = request.here(conn).battle(id).await?;
    let row = row.filter(|row| row.header.kind.is_adventure());
    Ok(Adventure::read(conn, row.ok_or(Refused::Finished)?).await?)
}

/// The adventure that the caller's commands are for, and their seat in it: their own run, or their
/// daily trail, raid or sighting if they have played that since. A party counts only on their turn.
pub async fn current(
    conn: &mut Conn,
    request: &PlayerRequest<'_>,
) -> store::Result<Option<(Adventure, Seat)>> {
    let own = own_run(conn, request).await?;
    let trail = side_run(conn, request).await?;
    let is_newer = |trail: &Adventure| {
        own.as_ref().is_none_or(|(Adventure { session, .. }, seat)| {
            // Other members touch a party too.
            let is_for_others = session.is_party() && session.awaited() != Some(*seat);
            is_for_others || session.touched() <= trail.session.touched()
        })
    };
    Ok(trail.filter(is_newer).map(|trail| (trail, Trail::SEAT)).or(own))
}

/// The private run that the caller last played beside their own.
pub async fn side_run(
    conn: &mut Conn,
    request: &PlayerRequest<'_>,
) -> store::Result<Option<Adventure>> {
    let Some(row) = battles::latest_side_run(conn, request.player.id).await? else {
        return Ok(None);
    };
    Adventure::read(conn, row).await.map(Some)
}

/// The caller's party, or else their solo run, and their seat in it.
pub async fn own_run(
    conn: &mut Conn,
    request: &PlayerRequest<'_>,
) -> store::Result<Option<(Adventure, Seat)>> {
    for kind in [Kind::Party, Kind::Solo] {
        if let Some(adventure) = Adventure::of(conn, request.player.id, kind).await? {
            return Ok(adventure.seat_of(request.player.id).map(|seat| (adventure, seat)));
        }
    }
    Ok(None)
}

/// Why a caller who has no adventure cannot fight or flee. They may have meant another battle.
pub async fn lacking(conn: &mut Conn, request: &PlayerRequest<'_>) -> Failure {
    match seats::is_busy(conn, request.player.id, Kind::Trainer).await {
        Ok(true) => Refused::OnlyTrainerBattle.into(),
        Ok(false) => Refused::NoAdventure.into(),
        Err(error) => error.into(),
    }
}

/// The adventure whose control the caller pressed, if they are in it, and their seat.
pub async fn own(
    conn: &mut Conn,
    request: &PlayerRequest<'_>,
    id: BattleId,
) -> Outcome<(Adventure, Seat)> {
    let adventure = get(conn, request, id).await?;
    let stranger =
        if adventure.session.is_party() { Refused::NotInParty } else { Refused::NotYours };
    let seat = adventure.seat_of(request.player.id).ok_or(stranger)?;
    Ok((adventure, seat))
}

/// Like [`own`], for a control that plays on from what its board showed.
pub async fn at_prompt(
    conn: &mut Conn,
    request: &PlayerRequest<'_>,
    id: BattleId,
    prompt: u32,
) -> Outcome<(Adventure, Seat)> {
    let (mut adventure, seat) = own(conn, request, id).await?;
    if adventure.header.kind == Kind::Solo
        && adventure.members().any(|hero| hero.in_party)
        && let Some(party) = battles::of_player(conn, request.player.id, Kind::Party).await?
    {
        return Err(Refused::InParty(party.header.id, party.header.channel).into());
    }
    check_channel(&adventure, request)?;
    follow_caller(&mut adventure, request);
    if adventure.session.prompt() != prompt {
        return Err(match adventure.session.outing() {
            Some(Outing::Raid(_)) => raid::Refused::Stale(Event::Attempt).into(),
            Some(Outing::Sighting(ends_at)) => {
                raid::Refused::Stale(Event::Sighting(ends_at)).into()
            }
            None if adventure.header.kind == Kind::Trail => trail::Refused::Stale.into(),
            _ if adventure.header.is_private() => Refused::StaleInPrivate.into(),
            _ => Refused::Stale.into(),
        });
    }
    Ok((adventure, seat))
}

/// An adventure is played where its board is.
pub fn check_channel(adventure: &Adventure, request: &Request<'_>) -> Result<(), Refused> {
    let Header { id, channel, .. } = adventure.header;
    match adventure.session.is_party() {
        _ if channel == request.caller.channel => Ok(()),
        // A private board follows its player.
        _ if adventure.header.is_private() => Ok(()),
        true => Err(Refused::InParty(id, channel)),
        false => Err(Refused::SoloElsewhere(channel)),
    }
}

pub fn refusal(adventure: &Adventure, request: &PlayerRequest<'_>, denied: &Denied) -> Refused {
    refusal::denied(adventure.run(request.language), adventure.seat_of(request.player.id), denied)
}

/// Starts an adventure in the caller's channel.
pub async fn start_here(
    change: &mut Change<'_>,
    request: &PlayerRequest<'_>,
    session: Session,
    seats: &[(Seat, PlayerId)],
) -> store::Result<Adventure> {
    let venue = match session.kind() {
        Kind::Party => request.shared_venue(change).await?,
        Kind::Trail | Kind::Raid | Kind::Sighting => request.venue(Audience::Private),
        _ => solo_venue(change, request).await?,
    };
    Adventure::start(change, Setup { venue, seats }, session).await
}

/// Where the caller's solo run is shown, by their choice as it stands in this change.
pub async fn solo_venue(conn: &mut Conn, request: &PlayerRequest<'_>) -> store::Result<Venue> {
    let player = profiles::current(conn, &request.player).await?;
    let private = profiles::plays_in_private(conn, &player).await?;
    Ok(request.venue(if private { Audience::Private } else { Audience::Solo }))
}

/// A board that one player plays is in the channel and the language of their last move.
pub fn follow_caller(adventure: &mut Adventure, request: &Request<'_>) {
    let audience = adventure.header.audience;
    if audience != Audience::Shared {
        adventure.header.move_to(request.venue(audience));
    }
}
