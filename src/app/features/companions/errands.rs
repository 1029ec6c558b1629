//! `/errands`. Whatever shows the errands first collects those that are over.

use std::time::Duration;

use crate::api::{Card, CreatureId, Timestamp};
use crate::app::runtime::Change;
use crate::app::shared::creatures::companions::{at_home, line_up, member, opened};
use crate::app::shared::creatures::errands::{check_at_home, collect_all, with_looks};
use crate::app::shared::creatures::finding::Which;
use crate::app::shared::creatures::names::look;
use crate::app::shared::{Outcome, PlayerRequest};
use crate::content::Habitat;
use crate::rules::adventure::levels::level_at;
use crate::rules::errand::Errand;
use crate::store::creatures::Creature;
use crate::store::errands::{self, Trip};
use crate::store::{self, Conn};
use crate::view::companions::Refused;
use crate::view::companions::errands::{self as view, Away, Board, News};

/// The errands, with a page of the creatures that could be sent.
pub async fn show(request: &PlayerRequest<'_>, page: u32) -> Outcome<Card> {
    let mut change = request.change().await?;
    let news = collect(request, &mut change).await?;
    finish(request, change, &news, page).await
}

/// Says what an errand of each length would bring, and asks for one.
pub async fn plan(
    request: &PlayerRequest<'_>,
    which: Which<'_>,
    habitat: Option<Habitat>,
) -> Outcome<Card> {
    let mut conn = request.read().await?;
    let creature = which.get(&mut conn, request).await?;
    let habitat = habitat.unwrap_or_else(|| obvious_habitat(request, &creature));
    let shortest = Errand::lengths().first().copied().unwrap_or_default();
    check(request, &mut conn, &creature, Errand { habitat, hours: shortest }).await?;
    let (member, home) = (member(&creature, &request.player), creature.build.habitat());
    Ok(view::plan(request.language, &member, home, habitat, &open_habitats(request)))
}

pub async fn send(
    request: &PlayerRequest<'_>,
    which: Which<'_>,
    habitat: Option<Habitat>,
    hours: i64,
) -> Outcome<Card> {
    let mut change = request.change().await?;
    let mut news = collect(request, &mut change).await?;
    let creature = which.get(&mut change, request).await?;
    let habitat = habitat.unwrap_or_else(|| obvious_habitat(request, &creature));
    let errand = Errand { habitat, hours: hours.try_into().unwrap_or(u32::MAX) };
    check(request, &mut change, &creature, errand).await?;

    let haul = errand.haul(creature.build.habitat(), &mut request.runtime.dice());
    let trip = Trip {
        creature: creature.id,
        habitat,
        left_at: change.now,
        due_at: change.now + Duration::from_hours(errand.hours.into()),
        bond: haul.bond,
        coins: haul.coins,
        finds_den: haul.lead.is_some(),
    };
    errands::begin(&mut change, request.player.id, &trip).await?;
    news.push(News::Sent(look(&creature, &request.player)));
    finish(request, change, &news, 1).await
}

pub async fn ask_recall(request: &PlayerRequest<'_>, id: CreatureId) -> Outcome<Card> {
    let mut conn = request.read().await?;
    let creature = Which::Pressed(id).get(&mut conn, request).await?;
    let look = look(&creature, &request.player);
    let trip = errands::of_creature(&mut conn, id).await?;
    drop(conn);
    match trip {
        Some(trip) if trip.is_over(request.runtime.now()) => show(request, 1).await,
        Some(trip) => Ok(view::ask_recall(request.language, id, &look, trip.left_at)),
        None => Err(Refused::ErrandOver(look).into()),
    }
}

/// Ends an errand early, with nothing to show for it. One that is over by now is paid as usual.
pub async fn recall(
    request: &PlayerRequest<'_>,
    id: CreatureId,
    left_at: Timestamp,
) -> Outcome<Card> {
    let mut change = request.change().await?;
    let look = look(&Which::Pressed(id).get(&mut change, request).await?, &request.player);
    let trip = errands::of_creature(&mut change, id).await?.filter(|it| it.left_at == left_at);
    let Some(trip) = trip else { return Err(Refused::ErrandOver(look).into()) };
    let mut news = collect(request, &mut change).await?;
    if !trip.is_over(change.now) {
        errands::end(&mut change, id).await?;
        news.push(News::Recalled(look));
    }
    finish(request, change, &news, 1).await
}

async fn collect(request: &PlayerRequest<'_>, change: &mut Change<'_>) -> store::Result<Vec<News>> {
    let returns = collect_all(change, &request.player).await?;
    Ok(returns.into_iter().map(|(look, haul)| News::Back(look, haul)).collect())
}

/// An errand that is over but not collected takes no place, since sending another collects it.
async fn check(
    request: &PlayerRequest<'_>,
    conn: &mut Conn,
    creature: &Creature,
    errand: Errand,
) -> Outcome<()> {
    let (owner, now) = (&request.player, request.runtime.now());
    check_at_home(conn, request, creature).await?;
    let away = errands::of_player(conn, owner.id).await?.into_iter().filter(|it| !it.is_over(now));
    let companions = line_up(conn, owner.id, opened(owner).companions).await?;
    let is_companion = companions.iter().any(|it| it.id == creature.id);
    let checked = errand.check(level_at(owner.exp), away.count(), is_companion);
    Ok(checked.map_err(|why| Refused::NoErrand(look(creature, owner), errand.habitat, why))?)
}

fn open_habitats(request: &PlayerRequest<'_>) -> Vec<Habitat> {
    let opened = opened(&request.player);
    Habitat::ALL.iter().copied().filter(|&it| opened.has_habitat(it)).collect()
}

/// The creature's own habitat, or else the first that is open.
fn obvious_habitat(request: &PlayerRequest<'_>, creature: &Creature) -> Habitat {
    let (open, home) = (open_habitats(request), creature.build.habitat());
    open.first().copied().filter(|_| !open.contains(&home)).unwrap_or(home)
}

/// Commits the change, and shows the errands as it leaves them.
async fn finish(
    request: &PlayerRequest<'_>,
    mut change: Change<'_>,
    news: &[News],
    page: u32,
) -> Outcome<Card> {
    let (owner, opened) = (&request.player, opened(&request.player));
    let trips = errands::of_player(&mut change, owner.id).await?;
    let away = with_looks(&mut change, owner, trips).await?.into_iter().map(|(look, trip)| Away {
        id: trip.creature,
        look,
        habitat: trip.habitat,
        due_at: trip.due_at,
    });
    let companions = line_up(&mut change, owner.id, opened.companions).await?;
    let mut spare = at_home(&mut change, owner.id).await?;
    spare.retain(|creature| companions.iter().all(|it| it.id != creature.id));
    let board = Board {
        places: opened.errands,
        away: away.collect(),
        spare: spare.iter().map(|it| (member(it, owner), it.build.habitat())).collect(),
        leads: errands::leads(&mut change, owner.id).await?,
    };
    change.commit().await?;
    Ok(view::board(request.language, &board, news, page))
}
