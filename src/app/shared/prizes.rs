//! What a player has won that has a picture of its own, and the partners that they may choose from.

use super::creatures::Which;
use super::creatures::companions::portrayed;
use super::profiles::{Draw, lot};
use super::{Outcome, PlayerRequest};
use crate::api::home::Prize;
use crate::app::shared::Request;
use crate::content::{Evolution, Key, Species};
use crate::rules::newcomer;
use crate::store::{Conn, Player, creatures, trainers};
use crate::view::creature::Refused;
use crate::view::prize::Won;
use crate::view::trainer::refusal;

/// One of the caller's prizes, as it is now.
pub async fn won(conn: &mut Conn, request: &PlayerRequest<'_>, prize: Prize) -> Outcome<Won> {
    let owner = &request.player;
    Ok(match prize {
        Prize::Joined(id) => {
            let creature = Which::Pressed(id).get(conn, request).await?;
            Won::Joined(portrayed(conn, &creature, owner).await?)
        }
        Prize::Evolved(id) => {
            let creature = Which::Pressed(id).get(conn, request).await?;
            let evolution =
                creature.species.and_then(Evolution::leading_to).ok_or(Refused::Gone)?;
            Won::Evolved(evolution, portrayed(conn, &creature, owner).await?)
        }
        Prize::Badge(leader) => {
            let badges = trainers::badges(conn, owner.id).await?;
            let badge = badges.iter().find(|badge| badge.leader == leader);
            let is_owed = badge.ok_or(refusal::Refused::NoBadge)?.prize_owed;
            let owned = creatures::of_player(conn, owner.id).await?;
            let prize = owned.iter().find(|it| it.species == Some(leader.prize));
            Won::Badge { leader, is_owed, creature: prize.map(|it| it.id) }
        }
    })
}

/// The species that this player is offered as a partner.
pub fn partners(request: &Request, player: &Player) -> Vec<Key<Species>> {
    newcomer::partners(
        request.content(),
        &mut lot(request.runtime.options.seed, player, Draw::Partners),
    )
}
