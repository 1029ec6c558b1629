//! Creatures that are away, and paying what they bring back.

use super::companions::looks;
use super::names::look;
use crate::api::PlayerId;
use crate::app::runtime::Change;
use crate::app::shared::{Outcome, PlayerRequest};
use crate::rules::errand::Haul;
use crate::rules::look::Look;
use crate::store::creatures::Creature;
use crate::store::errands::{self, Trip};
use crate::store::wallet::{self, Reason};
use crate::store::{self, Conn, Player, companions};
use crate::view::companions::{Absence, Refused};

/// Where a creature is, unless it is at home. It is away until its haul has been collected.
pub async fn absence(
    conn: &mut Conn,
    request: &PlayerRequest<'_>,
    creature: &Creature,
) -> store::Result<Option<Absence>> {
    let now = request.runtime.now();
    Ok(errands::of_creature(conn, creature.id).await?.map(|trip| match trip.is_over(now) {
        true => Absence::Waiting,
        false => Absence::Until(trip.due_at.min(now + trip.length())),
    }))
}

pub async fn check_at_home(
    conn: &mut Conn,
    request: &PlayerRequest<'_>,
    creature: &Creature,
) -> Outcome<()> {
    match absence(conn, request, creature).await? {
        Some(absence) => Err(Refused::Away(look(creature, &request.player), absence).into()),
        None => Ok(()),
    }
}

/// Each errand with how its creature is shown.
pub async fn with_looks(
    conn: &mut Conn,
    owner: &Player,
    trips: Vec<Trip>,
) -> store::Result<Vec<(Look, Trip)>> {
    let ids = Vec::from_iter(trips.iter().map(|trip| trip.creature));
    // An errand is deleted with its creature, so each has a look.
    Ok(looks(conn, owner, &ids).await?.into_iter().map(|(_, look)| look).zip(trips).collect())
}

/// The player's errands that are over, which they now count as knowing of.
pub async fn over(change: &mut Change<'_>, owner: &Player) -> store::Result<Vec<(Look, Trip)>> {
    let now = change.now;
    errands::pull_back_to(change, Some(owner.id), now).await?;
    errands::note_told(change, owner.id, now).await?;
    let mut trips = errands::of_player(change, owner.id).await?;
    trips.retain(|trip| trip.is_over(now));
    with_looks(change, owner, trips).await
}

/// Pays for every errand of the player's that is over.
pub async fn collect_all(
    change: &mut Change<'_>,
    owner: &Player,
) -> store::Result<Vec<(Look, Haul)>> {
    let mut returns = Vec::new();
    for (look, trip) in over(change, owner).await? {
        returns.push((look, collect(change, owner.id, &trip).await?));
    }
    Ok(returns)
}

/// Pays for an errand and ends it, in one change, so that it is paid once.
pub async fn collect(change: &mut Change<'_>, owner: PlayerId, trip: &Trip) -> store::Result<Haul> {
    let (haul, now) = (trip.haul(), change.now);
    errands::end(change, trip.creature).await?;
    companions::add_bond(change, owner, trip.creature, haul.bond).await?;
    wallet::add(change, owner, haul.coins.into(), Reason::Errand, now).await?;
    if let Some(habitat) = haul.lead {
        errands::add_lead(change, owner, habitat).await?;
    }
    Ok(haul)
}
