//! Creatures that the game gives: starters, and those that are tamed or won.

use super::names::free_name;
use crate::content::{Key, Species, Starter};
use crate::rules::creature::Build;
use crate::store::creatures::{self, Creature, Newborn};
use crate::store::players::{Player, PlayerId};
use crate::store::{self, Conn, servers, teams};
use crate::view::say;

/// The most creatures that a player owns.
pub const MOST: u32 = 100;

pub async fn has_room(conn: &mut Conn, player: PlayerId) -> store::Result<bool> {
    Ok(creatures::count(conn, player).await? < MOST)
}

/// Gives a player a tamed or won creature, which may learn its signature. Ask [`has_room`] first.
pub async fn adopt(
    conn: &mut Conn,
    owner: &Player,
    species: Key<Species>,
    golden: bool,
) -> store::Result<Creature> {
    let language = owner.language.unwrap_or(servers::settings(conn, owner.server).await?.language);
    let name = free_name(&creatures::of_player(conn, owner.id).await?, species, language);
    let newborn = Newborn { name, golden, build: Build::tamed(species), ..Newborn::of(species) };
    creatures::create(conn, owner, newborn).await
}

/// Gives a player their starter creatures and team, unless they have had them.
pub async fn give_starters(conn: &mut Conn, owner: &Player) -> store::Result<()> {
    if !creatures::claim_starters(conn, owner.id).await? {
        return Ok(());
    }
    let mut line_up = Vec::new();
    for species in Species::starters() {
        let creature = creatures::create(conn, owner, Newborn::of(species)).await?;
        line_up.extend((species.starter == Some(Starter::Team)).then_some(creature.id));
    }
    let language = servers::settings(conn, owner.server).await?.language;
    let team = teams::create(conn, owner, &say!(language, "team-starters").to_string()).await?;
    teams::set_members(conn, team.id, &line_up).await
}
