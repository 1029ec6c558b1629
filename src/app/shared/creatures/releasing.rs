//! A creature leaving its owner's collection, and what it leaves behind.

use crate::app::shared::backlog;
use std::cmp::Reverse;

use super::collection::hand_over_guardians;
use super::errands::collect;
use super::names::look;
use crate::app::runtime::Change;
use crate::rules::bond::{Bond, are_kin};
use crate::store::creatures::{self, Creature};
use crate::store::{self, Conn, Player, bags, companions, errands};
use crate::view::creature::card::{Bequest, Released};

/// Deletes a creature. Its gear goes back to the bag, an errand that is over is paid, another of its
/// kind gains bond, and a guardian that has waited for room joins.
pub async fn release(
    change: &mut Change<'_>,
    creature: &Creature,
    owner: &Player,
) -> store::Result<Released> {
    for piece in creature.gear() {
        bags::add_gear(change, owner.id, piece, 1).await?;
    }
    let haul = match errands::of_creature(change, creature.id).await? {
        Some(trip) if trip.is_over(change.now) => Some(collect(change, owner.id, &trip).await?),
        _ => None,
    };
    let bond = creature.bond.plus(haul.map_or(0, |haul| haul.bond));
    let bequest = bequest(change, creature, bond, owner).await?;
    if let Some(Bequest { heir, points, .. }) = bequest {
        companions::add_bond(change, owner.id, heir, points).await?;
    }
    backlog::delete_creature(change, creature, owner).await?;
    let joined = hand_over_guardians(change, owner).await?;
    Ok(Released { haul, bequest, joined: joined.iter().map(|it| look(it, owner)).collect() })
}

/// What releasing a creature with this bond gives, and to which of its kind: the best bonded that
/// still has a rank to reach.
pub async fn bequest(
    conn: &mut Conn,
    creature: &Creature,
    bond: Bond,
    owner: &Player,
) -> store::Result<Option<Bequest>> {
    let points = bond.on_release(creature.build.signature().is_some());
    if points == 0 {
        return Ok(None);
    }
    let owned = creatures::of_player(conn, owner.id).await?;
    let is_kin = |it: &&Creature| match creature.species.zip(it.species) {
        Some((own, other)) => are_kin(own, other),
        None => creature.local.is_some() && it.local == creature.local,
    };
    let kin = owned.iter().filter(|it| it.id != creature.id).filter(is_kin);
    let heir = kin.min_by_key(|it| (it.bond.next_rank_at().is_none(), Reverse(it.bond)));
    Ok(heir.map(|heir| Bequest { heir: heir.id, look: look(heir, owner), points }))
}
