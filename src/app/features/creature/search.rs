//! Searching everybody's creatures. Nothing here reads a team, so nothing can give one away.

use crate::api::creature::{Filter, Search};
use crate::api::{Card, CreatureId, SearchId, Suggestion};
use crate::app::shared::creatures::editing::checked;
use crate::app::shared::creatures::finding::with_owner;
use crate::app::shared::creatures::public_brief;
use crate::app::shared::creatures::{look, names};
use crate::app::shared::{Outcome, PlayerRequest, Request, persona};
use crate::rules::creature::Stat;
use crate::store::creatures;
use crate::store::creatures::search::{self, Filters, Words};
use crate::store::folds::{self, Among};
use crate::store::{self, Conn, Creature, Player};
use crate::text::{self, NAME, SEPARATOR, fold};
use crate::view::Page;
use crate::view::creature::search::Results;
use crate::view::creature::{self as view, Refused};

const ON_PAGE: u32 = 5;
/// A search stops at this many, the newest.
const MOST_FOUND: u32 = 500;

pub async fn begin(request: &PlayerRequest<'_>, typed: Search) -> Outcome<Card> {
    let filters = filters(request, &mut *request.read().await?, typed).await?;
    keep_and_show(request, filters).await
}

pub async fn by_name(request: &PlayerRequest<'_>, name: String) -> Outcome<Card> {
    begin(request, Search { name: Some(name), ..Search::default() }).await
}

pub async fn narrow(
    request: &PlayerRequest<'_>,
    id: Option<SearchId>,
    filter: Option<Filter>,
) -> Outcome<Card> {
    let mut filters = match id {
        Some(id) => {
            let kept = search::kept(&mut *request.read().await?, request.player.id, id).await?;
            kept.ok_or(Refused::SearchForgotten)?
        }
        None => Filters::default(),
    };
    match filter {
        Some(Filter::Element(element)) => filters.element = Some(element),
        Some(Filter::Habitat(habitat)) => filters.habitat = Some(habitat),
        Some(Filter::Ability(ability)) => filters.ability = Some(ability),
        Some(Filter::MinAttack(least)) => filters.min_attack = Some(least.into()),
        Some(Filter::MinDefence(least)) => filters.min_defence = Some(least.into()),
        None => {}
    }
    keep_and_show(request, filters).await
}

/// A search is kept if there is anything to turn to, or to narrow down.
async fn keep_and_show(request: &PlayerRequest<'_>, filters: Filters) -> Outcome<Card> {
    let results = results(request, &mut *request.read().await?, &filters, 1).await?;
    if results.count <= 1 {
        return Ok(view::search::results(request.language, &results, None));
    }
    let mut change = request.change().await?;
    let id = search::keep(&mut change, request.player.id, &filters).await?;
    change.commit().await?;
    Ok(view::search::results(request.language, &results, Some(id)))
}

pub async fn turn(request: &PlayerRequest<'_>, id: SearchId, page: u32) -> Outcome<Card> {
    let mut conn = request.read().await?;
    let filters = search::kept(&mut conn, request.player.id, id).await?;
    let results =
        results(request, &mut conn, &filters.ok_or(Refused::SearchForgotten)?, page).await?;
    Ok(view::search::results(request.language, &results, Some(id)))
}

async fn filters(request: &PlayerRequest<'_>, conn: &mut Conn, typed: Search) -> Outcome<Filters> {
    let Search {
        element, habitat, ability, min_attack, max_attack, min_defence, max_defence, ..
    } = typed;
    in_order(Stat::Attack, min_attack, max_attack)?;
    in_order(Stat::Defence, min_defence, max_defence)?;
    let code = |code: String| CreatureId::of_code(&code).ok_or(Refused::NotACode(code));
    let part = |field, typed: &str| checked(field, typed).map(|it| words(request, &it));
    Ok(Filters {
        name: typed.name.map(|name| part("name", &name)).transpose()?,
        race: typed.race.map(|race| part("race", race_in(request, &race))).transpose()?,
        id: typed.code.map(code).transpose()?,
        owner: match &typed.owner {
            Some(person) => Some(request.find_player(conn, person).await?.id),
            None => None,
        },
        element,
        habitat,
        ability,
        min_attack,
        max_attack,
        min_defence,
        max_defence,
    })
}

/// The species in a suggestion's label, which is too long to be a race, or else all that was typed.
fn race_in<'a>(request: &Request<'_>, typed: &'a str) -> &'a str {
    let value = text::value_in(typed);
    let is_label =
        NAME.check(typed).is_err() && !names::species_named(request.content(), value).is_empty();
    if is_label { value } else { typed }
}

fn in_order(stat: Stat, least: Option<i64>, most: Option<i64>) -> Result<(), Refused> {
    match least.zip(most) {
        Some((least, most)) if least > most => Err(Refused::EmptyRange { stat, least, most }),
        _ => Ok(()),
    }
}

fn words(request: &Request<'_>, typed: &str) -> Words {
    Words {
        folded: fold(typed),
        species: names::species_holding(request.content().species(), typed),
    }
}

async fn results(
    request: &PlayerRequest<'_>,
    conn: &mut Conn,
    filters: &Filters,
    wanted: u32,
) -> store::Result<Results> {
    let mut found = search::find(conn, request.server(), filters, MOST_FOUND + 1).await?;
    let cut = found.len() > MOST_FOUND as usize;
    found.truncate(MOST_FOUND as usize);
    let count = found.len() as u32;
    let page = Page::nearest(wanted, count, ON_PAGE);
    let loaded = load(request, conn, page.of(found).collect()).await?;
    let rows =
        loaded.iter().map(|(creature, owner)| (public_brief(creature, owner), persona(owner)));
    Ok(Results { count, cut, page, rows: rows.collect() })
}

async fn load(
    request: &PlayerRequest<'_>,
    conn: &mut Conn,
    ids: Vec<CreatureId>,
) -> store::Result<Vec<(Creature, Player)>> {
    let mut loaded = Vec::new();
    for id in ids {
        loaded.extend(with_owner(request, conn, id).await?);
    }
    Ok(loaded)
}

/// The caller's creatures that match what was typed, then other players'.
async fn alike(request: &PlayerRequest<'_>, typed: &str) -> Outcome<Vec<(Creature, Player)>> {
    let mut conn = request.read().await?;
    let mut owned = creatures::of_player(&mut conn, request.player.id).await?;
    owned.retain(|creature| names::holds(creature, typed));
    let filters = match CreatureId::of_code(typed).filter(|_| text::is_marked(typed)) {
        Some(id) => Filters { id: Some(id), ..Filters::default() },
        None => Filters { name: Some(words(request, typed)), ..Filters::default() },
    };
    let mut ids =
        search::find(&mut conn, request.server(), &filters, Suggestion::MOST as u32).await?;
    ids.retain(|&id| owned.iter().all(|own| own.id != id));
    ids.truncate(Suggestion::MOST.saturating_sub(owned.len()));
    let others = load(request, &mut conn, ids).await?;
    let owned = owned.into_iter().map(|creature| (creature, request.player.clone()));
    Ok(owned.chain(others).take(Suggestion::MOST).collect())
}

pub async fn suggest_codes(request: &PlayerRequest<'_>, typed: &str) -> Outcome<Vec<Suggestion>> {
    let alike = alike(request, typed).await?;
    let mut conn = request.read().await?;
    let own_names = folds::marked_names(&mut conn, Among::CreaturesOf(request.player.id)).await?;
    let mut offers = Vec::new();
    for (creature, owner) in alike {
        let (mut label, mut taken) =
            (look(&creature, &owner).label(request.language), own_names.clone());
        if owner.id != request.player.id {
            label = label + SEPARATOR + persona(&owner).name();
            // A search of its owner's history looks among their names.
            taken.append(folds::marked_names(&mut conn, Among::CreaturesOf(owner.id)).await?);
        }
        offers.push(Suggestion::described(creature.id.code(), label).apart_from(&taken));
    }
    Ok(offers)
}

pub async fn suggest_names(request: &PlayerRequest<'_>, typed: &str) -> Outcome<Vec<Suggestion>> {
    let name = |(creature, owner): &(Creature, Player)| {
        let shown = look(creature, owner).name(request.language).to_string();
        text::without_isolates(&shown).into_owned()
    };
    let names =
        std::collections::BTreeSet::from_iter(alike(request, typed).await?.iter().map(name));
    Ok(names.into_iter().map(|name| Suggestion { label: name.clone(), value: name }).collect())
}
