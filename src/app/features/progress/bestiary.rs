//! `/bestiary`

use crate::api::{Card, Suggestion};
use crate::app::shared::creatures::collection::{MOST, has_room, welcome};
use crate::app::shared::{Outcome, PlayerRequest, persona};
use crate::content::{Key, Species};
use crate::rules::milestone::Reward;
use crate::store::wallet::{self, Reason};
use crate::store::{Conn, bestiary};
use crate::text::{self, Found};
use crate::view::progress::bestiary::{self as view, Book, Refused};
use crate::view::{creature, name, words};

pub async fn overview(request: &PlayerRequest<'_>) -> Outcome<Card> {
    Ok(view::overview(request.language, &book(request, &mut *request.read().await?).await?))
}

pub async fn share(request: &PlayerRequest<'_>) -> Outcome<Card> {
    let conn = &mut *request.read().await?;
    let (language, book) = (request.shared_language(conn).await?, book(request, conn).await?);
    Ok(view::shared(language, &persona(&request.player), &book))
}

pub async fn page(request: &PlayerRequest<'_>, page: u32) -> Outcome<Card> {
    Ok(view::page(request.language, &book(request, &mut *request.read().await?).await?, page))
}

pub async fn typed(request: &PlayerRequest<'_>, typed: &str) -> Outcome<Card> {
    match text::find(typed, words::names(request.content().species())) {
        Found::One(species) => entry(request, species).await,
        Found::None => Err(Refused::NoSuchSpecies(typed.to_owned()).into()),
        Found::Several(species) => Err(Refused::Several(species).into()),
    }
}

pub async fn entry(request: &PlayerRequest<'_>, species: Key<Species>) -> Outcome<Card> {
    Ok(view::entry(request.language, &book(request, &mut *request.read().await?).await?, species))
}

pub async fn facts(request: &PlayerRequest<'_>, species: Key<Species>) -> Outcome<Card> {
    Ok(view::facts(request.language, &book(request, &mut *request.read().await?).await?, species))
}

/// Pays for each milestone that has been reached. A creature that has no room stays unclaimed.
pub async fn claim(request: &PlayerRequest<'_>) -> Outcome<Card> {
    let (mut change, owner) = (request.change().await?, &request.player);
    let (due, now, mut paid) = (book(request, &mut change).await?.due(), change.now, Vec::new());
    if due.is_empty() {
        return Err(Refused::NothingToClaim.into());
    }
    for &(milestone, reward) in &due {
        match reward {
            Reward::Coins(coins) => {
                wallet::add(&mut change, owner.id, coins.into(), Reason::Bestiary, now).await?;
            }
            Reward::Golden(_) if !has_room(&mut change, owner.id).await? => continue,
            Reward::Golden(species) => drop(welcome(&mut change, owner, species, true).await?),
        }
        bestiary::claim(&mut change, owner.id, milestone).await?;
        paid.push((milestone, reward));
    }
    if paid.is_empty() {
        return Err(creature::Refused::TooMany { most: MOST }.into());
    }
    change.commit().await?;
    Ok(view::claimed(request.language, &paid, paid.len() < due.len()))
}

pub async fn suggestions(request: &PlayerRequest<'_>) -> Outcome<Vec<Suggestion>> {
    let book = book(request, &mut *request.read().await?).await?;
    let known = request.content().species().filter(|&species| book.shows(species));
    let names = known.map(|species| name(request.language, species));
    Ok(names.map(|name| Suggestion { label: name.clone(), value: name }).collect())
}

async fn book<'a>(request: &PlayerRequest<'a>, conn: &mut Conn) -> Outcome<Book<'a>> {
    Ok(Book {
        content: request.content(),
        pages: bestiary::pages(conn, request.player.id).await?,
        owned: bestiary::owned(conn, request.player.id).await?,
        claimed: bestiary::claimed(conn, request.player.id).await?,
        has_locals: !request.here(conn).all_own_species().await?.is_empty(),
    })
}
