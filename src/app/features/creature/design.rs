//! Making, editing and deleting creatures.

use super::cards;
use crate::api::creature::{Changes, Traits};
use crate::api::{Card, CreatureId};
use crate::app::runtime::Change;
use crate::app::shared::creatures::collection::{MOST, brief, has_room};
use crate::app::shared::creatures::editing::{Edit, checked};
use crate::app::shared::creatures::finding::Which;
use crate::app::shared::creatures::names;
use crate::app::shared::creatures::releasing::release;
use crate::app::shared::{Outcome, PlayerRequest};
use crate::content::{Key, Source, Species};
use crate::store::creatures::{self, NewCreature};
use crate::store::{Conn, Creature};
use crate::view::creature::card::{self, News};
use crate::view::creature::{Refused, design};

/// The caller's creatures, if there is room for another beside them.
async fn with_room(conn: &mut Conn, request: &PlayerRequest<'_>) -> Outcome<Vec<Creature>> {
    match has_room(conn, request.player.id).await? {
        true => Ok(creatures::of_player(conn, request.player.id).await?),
        false => Err(Refused::TooMany { most: MOST }.into()),
    }
}

pub(super) async fn take(
    request: &PlayerRequest<'_>,
    species: Key<Species>,
    name: Option<&str>,
) -> Outcome<Card> {
    if species.source != Source::Catalogue {
        return Err(Refused::NotInCatalogue(species).into());
    }
    let mut change = request.change().await?;
    let owned = with_room(&mut change, request).await?;
    let name = match name {
        Some(name) => Some(names::claim(&owned, checked("name", name)?)?),
        None => names::free_name(&owned, species, request.language),
    };
    let new = NewCreature { name, ..NewCreature::of(species) };
    let creature = creatures::create(&mut change, &request.player, new).await?;
    let card = cards::own(request, &mut change, &creature, Some(News::Joined)).await?;
    change.commit().await?;
    Ok(card)
}

pub(super) async fn create(
    request: &PlayerRequest<'_>,
    name: String,
    traits: Traits,
) -> Outcome<Card> {
    let (mut change, creature) = make(request, name, traits).await?;
    let card = cards::own(request, &mut change, &creature, Some(News::Joined)).await?;
    change.commit().await?;
    Ok(card)
}

/// Makes a creature with the usual traits, and opens the screen that changes them.
pub async fn begin(request: &PlayerRequest<'_>, name: String) -> Outcome<Card> {
    let (change, creature) = make(request, name, Traits::default()).await?;
    change.commit().await?;
    Ok(screen(request, &creature, Some(News::Joined)))
}

pub(super) async fn open(request: &PlayerRequest<'_>, which: Which<'_>) -> Outcome<Card> {
    Ok(screen(request, &which.get(&mut *request.read().await?, request).await?, None))
}

/// An edit from the design screen, which stays open.
pub(super) async fn set(
    request: &PlayerRequest<'_>,
    which: Which<'_>,
    changes: Changes,
) -> Outcome<Card> {
    let (change, creature, news) = apply(request, which, changes).await?;
    change.commit().await?;
    Ok(screen(request, &creature, Some(news)))
}

pub async fn rename(request: &PlayerRequest<'_>, id: CreatureId, name: String) -> Outcome<Card> {
    edit(request, Which::Pressed(id), Changes { name: Some(name), ..Changes::default() }).await
}

pub async fn set_race(request: &PlayerRequest<'_>, id: CreatureId, race: String) -> Outcome<Card> {
    let traits = Traits { race: Some(race), ..Traits::default() };
    set(request, Which::Pressed(id), Changes { traits, ..Changes::default() }).await
}

fn screen(request: &PlayerRequest<'_>, creature: &Creature, news: Option<News>) -> Card {
    let (brief, race) = (brief(creature, &request.player), cards::race(creature, &request.player));
    design::screen(request.language, &brief, &race, news)
}

async fn make<'a>(
    request: &'a PlayerRequest<'_>,
    name: String,
    traits: Traits,
) -> Outcome<(Change<'a>, Creature)> {
    let name = checked("name", &name)?;
    let edit = Edit::prepare(request, Changes { traits, ..Changes::default() }).await?;
    let build = edit.draft.create().map_err(Refused::Broken)?;

    let mut change = request.change().await?;
    let name = Some(names::claim(&with_room(&mut change, request).await?, name)?);
    let new = NewCreature { name, species: None, golden: false, build };
    let creature = creatures::create(&mut change, &request.player, new).await?;
    let creature = edit.apply(&mut change, creature).await?;
    Ok((change, creature))
}

pub(super) async fn edit(
    request: &PlayerRequest<'_>,
    which: Which<'_>,
    changes: Changes,
) -> Outcome<Card> {
    let (mut change, creature, news) = apply(request, which, changes).await?;
    let card = cards::own(request, &mut change, &creature, Some(news)).await?;
    change.commit().await?;
    Ok(card)
}

async fn apply<'a>(
    request: &'a PlayerRequest<'_>,
    which: Which<'_>,
    changes: Changes,
) -> Outcome<(Change<'a>, Creature, News)> {
    let untouched = changes == Changes::default();
    let edit = Edit::prepare(request, changes).await?;

    let mut change = request.change().await?;
    let creature = which.get(&mut change, request).await?;
    let moves = creature.build.moves();
    let creature = edit.apply(&mut change, creature).await?;
    let news = match creature.build.moves() == moves {
        _ if untouched => News::Untouched,
        true => News::Saved,
        false => News::Relearnt,
    };
    Ok((change, creature, news))
}

pub(super) async fn delete(request: &PlayerRequest<'_>, which: Which<'_>) -> Outcome<Card> {
    let mut change = request.change().await?;
    let creature = which.get(&mut change, request).await?;
    let released = release(&mut change, &creature, &request.player).await?;
    change.commit().await?;
    Ok(card::deleted(request.language, &brief(&creature, &request.player), &released))
}
