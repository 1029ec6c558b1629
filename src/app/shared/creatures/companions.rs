//! The creatures that go on a player's adventures.

use std::cmp::Reverse;

use super::names::look;
use crate::api::{CreatureId, PlayerId, Timestamp};
use crate::rules::adventure::{Companion, Opened, levels};
use crate::rules::look::Look;
use crate::store::companions::{self, Candidate};
use crate::store::creatures::{self, Creature};
pub use crate::store::errands::take_lead;
use crate::store::{self, Conn, Player, errands, in_server};
use crate::view::companions::{Member, Portrayed};

/// What the player's level has opened.
pub fn opened(player: &Player) -> Opened {
    Opened::at(levels::level_at(player.exp))
}

/// The player's companions: those they have chosen, and the rules' choice for the other places.
pub async fn of_player(conn: &mut Conn, player: &Player) -> store::Result<Vec<Companion>> {
    let line_up = line_up(conn, player.id, opened(player).companions).await?;
    Ok(line_up.into_iter().map(Companion::from).collect())
}

/// The creatures that take a player's first `places`.
pub async fn line_up(
    conn: &mut Conn,
    player: PlayerId,
    places: usize,
) -> store::Result<Vec<Candidate>> {
    let candidates = companions::candidates(conn, player).await?;
    let all = Vec::from_iter(candidates.iter().copied().map(Companion::from));
    let candidate = |companion: Companion| {
        candidates.iter().find(|it| companion.id == Some(it.id.into())).filter(|it| !it.chosen)
    };
    let by_default = Companion::by_default(&all, all.len()).into_iter().filter_map(candidate);
    Ok(candidates.iter().filter(|it| it.chosen).chain(by_default).take(places).copied().collect())
}

/// How each of these creatures is shown, if the player still has it.
pub async fn looks(
    conn: &mut Conn,
    owner: &Player,
    ids: &[CreatureId],
) -> store::Result<Vec<(CreatureId, Look)>> {
    let mut looks = Vec::with_capacity(ids.len());
    for &id in ids {
        let creature = in_server(conn, owner.server).creature(id).await?;
        looks.extend(creature.filter(|it| it.player == owner.id).map(|it| (id, look(&it, owner))));
    }
    Ok(looks)
}

/// The player's companions that may evolve now.
pub async fn ready_to_evolve(conn: &mut Conn, player: &Player) -> store::Result<Vec<Look>> {
    let is_ready = |it: &&Candidate| it.species.is_some_and(|from| it.bond.forms(from).count() > 0);
    let line_up = line_up(conn, player.id, opened(player).companions).await?;
    let ids = Vec::from_iter(line_up.iter().filter(is_ready).map(|it| it.id));
    Ok(looks(conn, player, &ids).await?.into_iter().map(|(_, look)| look).collect())
}

/// The player's creatures that are not on an errand, the best bonded first.
pub async fn at_home(conn: &mut Conn, player: PlayerId) -> store::Result<Vec<Creature>> {
    let away = errands::of_player(conn, player).await?;
    let mut owned = creatures::of_player(conn, player).await?;
    owned.retain(|creature| away.iter().all(|trip| trip.creature != creature.id));
    owned.sort_by_key(|creature| Reverse(creature.bond));
    Ok(owned)
}

pub fn member(creature: &Creature, owner: &Player) -> Member {
    let species = creature.species.filter(|it| it.is_known());
    Member {
        id: creature.id,
        look: look(creature, owner),
        species,
        talent: creature.talent,
        bond: creature.bond,
    }
}

/// The creature that stands for a player: their partner, or else their first companion.
pub async fn figurehead(conn: &mut Conn, player: &Player) -> store::Result<Option<Creature>> {
    let id = match companions::partner(conn, player.id).await? {
        Some(partner) => Some(partner),
        None => line_up(conn, player.id, 1).await?.first().map(|it| it.id),
    };
    match id {
        Some(id) => in_server(conn, player.server).creature(id).await,
        None => Ok(None),
    }
}

pub async fn portrayed(
    conn: &mut Conn,
    creature: &Creature,
    owner: &Player,
) -> store::Result<Portrayed> {
    Ok(Portrayed {
        member: member(creature, owner),
        portrait: creatures::portrait(conn, creature.id).await?,
        habitat: creature.build.habitat(),
    })
}

pub async fn has_errands_over(
    conn: &mut Conn,
    player: PlayerId,
    now: Timestamp,
) -> store::Result<bool> {
    Ok(errands::of_player(conn, player).await?.iter().any(|trip| trip.is_over(now)))
}
