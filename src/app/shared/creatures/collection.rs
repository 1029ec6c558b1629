//! A player's collection: its room, and creatures joining it.

use super::names::{free_name, look};
use crate::api::PlayerId;
use crate::app::runtime::Change;
use crate::content::{Key, Species};
use crate::rules::bestiary::{Fact, Page};
use crate::rules::creature::Build;
use crate::store::creatures::{self, Creature, NewCreature};
use crate::store::{self, Conn, Player, arrivals, bestiary, in_server, seats};
use crate::view::creature::{Brief, Record};

/// The most creatures that a player owns.
pub const MOST: u32 = 250;
/// The most of them that have an uploaded picture, since an export must hold them all.
pub const MOST_PORTRAITS: u32 = 100;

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
    // Discord's language for a player is not stored, but their own board is in it.
    let language = match owner.language {
        Some(language) => language,
        None => {
            let of_server = in_server(conn, owner.server).settings().await?.language;
            seats::own_language(conn, owner.id).await?.or(of_server).unwrap_or_default()
        }
    };
    let name = free_name(&creatures::of_player(conn, owner.id).await?, species, language);
    let new =
        NewCreature { name, golden, build: Build::tamed(species), ..NewCreature::of(species) };
    bestiary::add(conn, owner.id, species, Page::default().with(Fact::Tamed { golden })).await?;
    creatures::create(conn, owner, new).await
}

/// Like [`adopt`], and the player is shown the creature with their next news.
pub async fn welcome(
    change: &mut Change<'_>,
    owner: &Player,
    species: Key<Species>,
    golden: bool,
) -> store::Result<Creature> {
    let is_new = !bestiary::new_to(change, owner.id, &[species]).await?.is_empty();
    let creature = adopt(change, owner, species, golden).await?;
    arrivals::add(change, owner.id, creature.id, is_new).await?;
    change.leave_news(owner.id).await?;
    Ok(creature)
}

/// Gives a player as many of the guardians that they are owed as they have room for.
pub async fn hand_over_guardians(conn: &mut Conn, owner: &Player) -> store::Result<Vec<Creature>> {
    let mut joined = Vec::new();
    for species in bestiary::owed(conn, owner.id).await? {
        if species.is_known() && has_room(conn, owner.id).await? {
            joined.push(adopt(conn, owner, species, false).await?);
            bestiary::set_owed(conn, owner.id, species, false).await?;
        }
    }
    Ok(joined)
}

/// For its owner's eyes.
pub fn brief(creature: &Creature, owner: &Player) -> Brief {
    let Creature { id, wins, losses, draws, rating, .. } = *creature;
    Brief {
        id,
        look: look(creature, owner),
        fighter: creature.fighter(),
        record: Record { wins, losses, draws, rating },
    }
}

/// For anybody's. Gear is scarce and so goes to a team's members, which it would give away.
pub fn public_brief(creature: &Creature, owner: &Player) -> Brief {
    Brief { fighter: creature.build.into(), ..brief(creature, owner) }
}
