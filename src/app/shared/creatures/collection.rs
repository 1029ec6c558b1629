//! A player's collection: its room, and creatures joining and leaving it.

use super::names::{free_name, look};
use crate::api::PlayerId;
use crate::content::{Key, Species};
use crate::rules::creature::Build;
use crate::store::creatures::{self, NewCreature};
use crate::store::progress::{self, Sighting};
use crate::store::{self, Conn, Creature, Player, bags, in_server};
use crate::view::creature::{Brief, Record};

/// The most creatures that a player owns.
pub const MOST: u32 = 100;

pub async fn has_room(conn: &mut Conn, player: PlayerId) -> store::Result<bool> {
    Ok(creatures::count(conn, player).await? < MOST)
}

/// Gives a player a tamed or won creature, which may learn its signature, and enters it in their
/// bestiary. Ask [`has_room`] first.
pub async fn adopt(
    conn: &mut Conn,
    owner: &Player,
    species: Key<Species>,
    golden: bool,
) -> store::Result<Creature> {
    let language =
        owner.language.unwrap_or(in_server(conn, owner.server).settings().await?.language);
    let name = free_name(&creatures::of_player(conn, owner.id).await?, species, language);
    let new =
        NewCreature { name, golden, build: Build::tamed(species), ..NewCreature::of(species) };
    progress::sight(conn, owner.id, Sighting { species, tamed: true, golden }).await?;
    creatures::create(conn, owner, new).await
}

/// Deletes a creature, and puts its gear back in its owner's bag.
pub async fn release(conn: &mut Conn, creature: &Creature) -> store::Result<()> {
    for piece in creature.gear() {
        bags::add_gear(conn, creature.player, piece, 1).await?;
    }
    creatures::delete(conn, creature.id).await
}

pub fn brief(creature: &Creature, owner: &Player) -> Brief {
    let Creature { id, wins, losses, draws, rating, .. } = *creature;
    Brief {
        id,
        code: id.code(),
        look: look(creature, owner),
        fighter: creature.fighter(),
        record: Record { wins, losses, draws, rating },
    }
}
