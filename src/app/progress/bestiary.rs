//! `/bestiary`

use crate::api::{Card, Suggestion};
use crate::app::sessions::Change;
use crate::app::{Outcome, Visit, creature};
use crate::content::{Entry, Key, Source, Species};
use crate::store;
use crate::store::players::Player;
use crate::store::progress::{self, Sighting};
use crate::text::{self, Found};
use crate::view::progress::bestiary::{self as view, Knowledge, Refused};
use crate::view::{name, words};

pub async fn page(visit: &Visit<'_>, page: u32) -> Outcome<Card> {
    Ok(view::page(visit.language, &knowledge(visit).await?, page))
}

pub async fn typed(visit: &Visit<'_>, typed: &str) -> Outcome<Card> {
    match text::find(typed, words::names(Species::all())) {
        Found::One(species) => entry(visit, species).await,
        Found::None => Err(Refused::NoSuchSpecies(typed.to_owned()).into()),
        Found::Several(species) => Err(Refused::Several(species).into()),
    }
}

pub async fn entry(visit: &Visit<'_>, species: Key<Species>) -> Outcome<Card> {
    let known = knowledge(visit).await?.into_iter().find(|(it, _)| *it == species);
    Ok(view::entry(
        visit.language,
        species,
        known.map_or(Knowledge::Unknown, |(_, knowledge)| knowledge),
    ))
}

pub async fn suggestions(visit: &Visit<'_>) -> Outcome<Vec<Suggestion>> {
    let known = knowledge(visit).await?.into_iter().filter(|(_, it)| *it != Knowledge::Unknown);
    let names = known.map(|(species, _)| name(visit.language, species));
    Ok(names.map(|name| Suggestion { label: name.clone(), value: name }).collect())
}

/// Gives a player a creature that they tamed or won, and enters it in their bestiary.
pub async fn acquire(
    change: &mut Change<'_>,
    player: &Player,
    species: Key<Species>,
    golden: bool,
) -> store::Result<()> {
    creature::adopt(change, player, species, golden).await?;
    progress::sight(change, player.id, Sighting { species, tamed: true, golden }).await
}

/// Every species, with what the caller knows of it.
async fn knowledge(visit: &Visit<'_>) -> Outcome<Vec<(Key<Species>, Knowledge)>> {
    let sightings = progress::sightings(&mut *visit.read().await?, visit.player.id).await?;
    let of = |species: Key<Species>| match sightings.iter().find(|it| it.species == species) {
        Some(Sighting { golden: true, .. }) => Knowledge::Golden,
        Some(Sighting { tamed: true, .. }) => Knowledge::Tamed,
        Some(_) => Knowledge::Seen,
        None if species.source == Source::Catalogue => Knowledge::Catalogued,
        None => Knowledge::Unknown,
    };
    Ok(Species::all().map(|species| (species, of(species))).collect())
}
