//! A server's own species: showing one, and a creature of one joining a player.

use crate::api::ServerId;
use crate::app::runtime::Change;
use crate::app::shared::creatures::collection::MOST_PORTRAITS;
use crate::app::shared::creatures::names;
use crate::rules::adventure::LocalId;
use crate::rules::bestiary::{Fact, Page};
use crate::rules::creature::Build;
use crate::store::creatures::{self, NewCreature};
use crate::store::own_species::Former;
use crate::store::own_species::{self, OwnSpecies};
use crate::store::{self, Conn, Creature, Player, arrivals, in_server};
use crate::view::locals::Shown;
use base64::prelude::{BASE64_STANDARD, Engine};

/// The most that roam one server.
pub const MOST: usize = 50;

/// One as it is shown, without its picture.
pub fn brief(species: &OwnSpecies) -> Shown {
    Shown {
        local: species.local(),
        name: species.design.name.clone(),
        emoji: species.design.emoji.clone(),
        portrait: None,
        retired: species.retired,
    }
}

/// The same with its picture, unless the server has turned uploads off.
pub async fn shown(conn: &mut Conn, server: ServerId, id: LocalId) -> store::Result<Option<Shown>> {
    let Some(species) = in_server(conn, server).own_species(id).await? else { return Ok(None) };
    let uploads = in_server(conn, server).settings().await?.uploads;
    Ok(Some(Shown {
        portrait: own_species::portrait(conn, id).await?.filter(|_| uploads),
        ..brief(&species)
    }))
}

/// Gives a player a tamed one, who is shown it with their next news. It takes its own copy of all
/// that its species has, so that it reads the same anywhere. There must be room for it.
pub async fn welcome(
    change: &mut Change<'_>,
    owner: &Player,
    species: &OwnSpecies,
    golden: bool,
) -> store::Result<Creature> {
    let (id, design) = (species.id, &species.design);
    let name = names::unused(&creatures::of_player(change, owner.id).await?, &design.name);
    let new = NewCreature {
        name: Some(name),
        species: None,
        golden,
        build: Build::of_local(&species.local()),
    };
    let born = creatures::create(change, owner, new).await?;
    let creature = Creature {
        race: Some(design.name.clone()),
        emoji: Some(design.emoji.clone()),
        talent: Some(design.talent),
        local: Some(id),
        ..born
    };
    creatures::save(change, &creature).await?;
    own_species::set_kind(change, creature.id, design.talent, Some(id)).await?;
    if creatures::count_portraits(change, owner.id).await? < MOST_PORTRAITS {
        let portrait = own_species::portrait(change, id).await?;
        creatures::set_portrait(change, creature.id, portrait.as_ref()).await?;
    }
    let is_new = own_species::pages(change, owner.id).await?.get(&id).is_none_or(|it| !it.tamed);
    own_species::add_page(change, owner.id, id, Page::default().with(Fact::Tamed { golden }))
        .await?;
    arrivals::add(change, owner.id, creature.id, is_new).await?;
    change.leave_news(owner.id).await?;
    Ok(creature)
}

/// Lets a creature follow its edited species, in all that its owner has not changed.
pub async fn follow(
    conn: &mut Conn,
    mut creature: Creature,
    former: &Former,
    species: &OwnSpecies,
) -> store::Result<()> {
    let new = &species.design;
    if former.name != new.name
        && creature.name.as_ref().is_some_and(|it| names::is_after(it, &former.name))
    {
        let mut others = creatures::of_player(conn, creature.player).await?;
        others.retain(|it| it.id != creature.id);
        creature.name = Some(names::unused(&others, &new.name));
    }
    if creature.emoji.as_ref() == Some(&former.emoji) {
        creature.emoji = Some(new.emoji.clone());
    }
    if let Some(Ok(image)) = former.image.as_ref().map(|it| BASE64_STANDARD.decode(it)) {
        own_species::follow_portrait(conn, creature.id, species.id, &image).await?;
    }
    creature.race = Some(new.name.clone());
    creatures::save(conn, &creature).await?;
    own_species::set_kind(conn, creature.id, new.talent, creature.local).await
}
