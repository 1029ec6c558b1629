//! The bestiary's pages for a server's own species. They count towards no reward.

use crate::api::{Card, Suggestion};
use crate::app::shared::{Outcome, PlayerRequest, locals};
use crate::rules::adventure::LocalId;
use crate::rules::bestiary::Page;
use crate::store::own_species;
use crate::text::fold;
use crate::view::locals::{self as view, Refused, Shown};

/// Those that roam, and the retired that the player has met.
async fn book(request: &PlayerRequest<'_>) -> Outcome<Vec<(Shown, Page)>> {
    let conn = &mut *request.read().await?;
    let (all, pages) = (
        request.here(conn).all_own_species().await?,
        own_species::pages(conn, request.player.id).await?,
    );
    let listed = all.iter().filter(|it| !it.retired || pages.contains_key(&it.id));
    Ok(listed
        .map(|it| (locals::brief(it), pages.get(&it.id).copied().unwrap_or_default()))
        .collect())
}

pub async fn page(request: &PlayerRequest<'_>, page: u32) -> Outcome<Card> {
    Ok(view::page(request.language, &book(request).await?, page))
}

pub async fn entry(request: &PlayerRequest<'_>, id: LocalId) -> Outcome<Card> {
    let conn = &mut *request.read().await?;
    let species = locals::shown(conn, request.server(), id).await?.ok_or(Refused::Gone)?;
    let page = own_species::pages(conn, request.player.id).await?.remove(&id).unwrap_or_default();
    Ok(view::entry(request.language, &species, page))
}

/// The one that has just this name.
pub async fn named(request: &PlayerRequest<'_>, typed: &str) -> Outcome<Option<LocalId>> {
    Ok(book(request)
        .await?
        .iter()
        .find(|(it, _)| fold(&it.name) == fold(typed))
        .map(|(it, _)| it.local.id))
}

pub async fn suggestions(request: &PlayerRequest<'_>) -> Outcome<Vec<Suggestion>> {
    let names = book(request).await?.into_iter().map(|(it, _)| it.name);
    Ok(names.map(|name| Suggestion { label: name.clone(), value: name }).collect())
}
