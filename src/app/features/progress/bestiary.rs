//! `/bestiary`

use crate::api::{Card, Suggestion};
use crate::app::shared::{Outcome, PlayerRequest};
use crate::content::{Key, Source, Species};
use crate::store::progress::{self, Sighting};
use crate::text::{self, Found};
use crate::view::progress::bestiary::{self as view, Knowledge, Refused};
use crate::view::{name, words};

pub async fn page(request: &PlayerRequest<'_>, page: u32) -> Outcome<Card> {
    Ok(view::page(request.language, &knowledge(request).await?, page))
}

pub async fn typed(request: &PlayerRequest<'_>, typed: &str) -> Outcome<Card> {
    match text::find(typed, words::names(request.content().species())) {
        Found::One(species) => entry(request, species).await,
        Found::None => Err(Refused::NoSuchSpecies(typed.to_owned()).into()),
        Found::Several(species) => Err(Refused::Several(species).into()),
    }
}

pub async fn entry(request: &PlayerRequest<'_>, species: Key<Species>) -> Outcome<Card> {
    let known = knowledge(request).await?.into_iter().find(|(it, _)| *it == species);
    Ok(view::entry(
        request.language,
        species,
        known.map_or(Knowledge::Unknown, |(_, knowledge)| knowledge),
    ))
}

pub async fn suggestions(request: &PlayerRequest<'_>) -> Outcome<Vec<Suggestion>> {
    let known = knowledge(request).await?.into_iter().filter(|(_, it)| *it != Knowledge::Unknown);
    let names = known.map(|(species, _)| name(request.language, species));
    Ok(names.map(|name| Suggestion { label: name.clone(), value: name }).collect())
}

/// Every species, with what the caller knows of it.
async fn knowledge(request: &PlayerRequest<'_>) -> Outcome<Vec<(Key<Species>, Knowledge)>> {
    let sightings = progress::sightings(&mut *request.read().await?, request.player.id).await?;
    let of = |species: Key<Species>| match sightings.iter().find(|it| it.species == species) {
        Some(Sighting { golden: true, .. }) => Knowledge::Golden,
        Some(Sighting { tamed: true, .. }) => Knowledge::Tamed,
        Some(_) => Knowledge::Seen,
        None if species.source == Source::Catalogue => Knowledge::Catalogued,
        None => Knowledge::Unknown,
    };
    Ok(request.content().species().map(|species| (species, of(species))).collect())
}
