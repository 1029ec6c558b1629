//! Making, editing and deleting creatures.

use super::cards;
use crate::api::Card;
use crate::api::creature::{Changes, Traits};
use crate::app::shared::creatures::collection::{MOST, brief, has_room};
use crate::app::shared::creatures::editing::{Edit, checked};
use crate::app::shared::creatures::finding::Which;
use crate::app::shared::creatures::names;
use crate::app::shared::creatures::releasing::release;
use crate::app::shared::{Outcome, PlayerRequest};
use crate::content::{Key, Source, Species};
use crate::store::creatures::{self, NewCreature};
use crate::store::{Conn, Creature};
use crate::view::creature::Refused;
use crate::view::creature::card::{self, News};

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
    let name = checked("name", &name)?;
    let edit = Edit::prepare(request, Changes { traits, ..Changes::default() }).await?;
    let build = edit.draft.create().map_err(Refused::Broken)?;

    let mut change = request.change().await?;
    let name = Some(names::claim(&with_room(&mut change, request).await?, name)?);
    let new = NewCreature { name, species: None, golden: false, build };
    let creature = creatures::create(&mut change, &request.player, new).await?;
    let creature = edit.apply(&mut change, creature).await?;
    let card = cards::own(request, &mut change, &creature, Some(News::Joined)).await?;
    change.commit().await?;
    Ok(card)
}

pub(super) async fn edit(
    request: &PlayerRequest<'_>,
    which: Which<'_>,
    changes: Changes,
) -> Outcome<Card> {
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
    let card = cards::own(request, &mut change, &creature, Some(news)).await?;
    change.commit().await?;
    Ok(card)
}

pub(super) async fn delete(request: &PlayerRequest<'_>, which: Which<'_>) -> Outcome<Card> {
    let mut change = request.change().await?;
    let creature = which.get(&mut change, request).await?;
    let released = release(&mut change, &creature, &request.player).await?;
    change.commit().await?;
    Ok(card::deleted(request.language, &brief(&creature, &request.player), &released))
}
