//! `/companions`

use crate::api::{Card, CreatureId};
use crate::app::runtime::Change;
use crate::app::shared::creatures::companions::{at_home, line_up, member, opened};
use crate::app::shared::creatures::errands::check_at_home;
use crate::app::shared::creatures::finding::Which;
use crate::app::shared::creatures::names::look;
use crate::app::shared::{Outcome, PlayerRequest};
use crate::store::{Conn, companions};
use crate::view::companions::choosing::{self as view, Company};
use crate::view::companions::{Member, Refused};

/// The companions, with a page of the creatures that may evolve.
pub async fn show(request: &PlayerRequest<'_>, page: u32) -> Outcome<Card> {
    let company = company(request, &mut *request.read().await?).await?;
    Ok(view::company(request.language, &company, page))
}

/// A page of the creatures that could take a place.
pub async fn offer(request: &PlayerRequest<'_>, place: u8, page: u32) -> Outcome<Card> {
    check_open(request, place)?;
    let company = company(request, &mut *request.read().await?).await?;
    Ok(view::candidates(request.language, &company, place, page))
}

/// Puts each creature in its place. The others stay, and all then count as chosen.
pub async fn choose(request: &PlayerRequest<'_>, wanted: &[(u8, Which<'_>)]) -> Outcome<Card> {
    let (mut change, owner) = (request.change().await?, &request.player);
    let present = line_up(&mut change, owner.id, opened(owner).companions).await?;
    let (mut ids, mut named) = (Vec::from_iter(present.iter().map(|it| it.id)), Vec::new());
    for &(place, which) in wanted {
        check_open(request, place)?;
        let creature = which.get(&mut change, request).await?;
        check_at_home(&mut change, request, &creature).await?;
        if named.contains(&creature.id) {
            return Err(Refused::NamedTwice(look(&creature, owner)).into());
        }
        named.push(creature.id);
        put(&mut ids, place.into(), creature.id);
    }
    store(request, change, &ids).await
}

pub async fn reset(request: &PlayerRequest<'_>) -> Outcome<Card> {
    store(request, request.change().await?, &[]).await
}

async fn store(
    request: &PlayerRequest<'_>,
    mut change: Change<'_>,
    chosen: &[CreatureId],
) -> Outcome<Card> {
    companions::choose(&mut change, request.player.id, chosen).await?;
    let company = company(request, &mut change).await?;
    change.commit().await?;
    Ok(view::changed(request.language, &company))
}

/// A creature that already has a place changes places with the one that it displaces.
///
/// `line_up` is short of its places only if it holds every creature that could be named.
fn put(line_up: &mut [CreatureId], place: usize, creature: CreatureId) {
    let place = place.min(line_up.len().saturating_sub(1));
    match line_up.iter().position(|&it| it == creature) {
        Some(former) => line_up.swap(former, place),
        None => line_up[place] = creature,
    }
}

fn check_open(request: &PlayerRequest<'_>, place: u8) -> Result<(), Refused> {
    let is_open = usize::from(place) < opened(&request.player).companions;
    if is_open { Ok(()) } else { Err(Refused::PlaceClosed(place)) }
}

async fn company(request: &PlayerRequest<'_>, conn: &mut Conn) -> Outcome<Company> {
    let (owner, places) = (&request.player, opened(&request.player).companions);
    let line_up = line_up(conn, owner.id, places).await?;
    let owned = at_home(conn, owner.id).await?;
    let at_home: Vec<Member> = owned.iter().map(|it| member(it, owner)).collect();
    let find = |id| at_home.iter().find(|it| it.id == id).cloned();
    Ok(Company {
        places,
        companions: line_up.iter().filter_map(|it| find(it.id)).collect(),
        any_chosen: line_up.iter().any(|it| it.chosen),
        at_home,
    })
}
