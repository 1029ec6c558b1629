//! The rankings.

use crate::api::records::{Leaderboard, Sort};
use crate::api::{Card, CreatureId, TeamId};
use crate::app::shared::creatures::look;
use crate::app::shared::seasons;
use crate::app::shared::{Outcome, PlayerRequest, persona};
use crate::store::rankings::{Entry, Ranking};
use crate::store::{self, Conn};
use crate::view::Page;
use crate::view::records::ranking::{self, Entrant, Standing, Table};

const ON_PAGE: u32 = 5;

/// The page nearest to the one wanted, and the caller's own place.
pub async fn page(
    request: &PlayerRequest<'_>,
    board: Leaderboard,
    sort: Sort,
    wanted: i64,
) -> Outcome<Card> {
    let table = table(&mut *request.read().await?, request, (board, sort), wanted).await?;
    Ok(ranking::page(request.language, &table))
}

pub async fn share(
    request: &PlayerRequest<'_>,
    board: Leaderboard,
    sort: Sort,
    page: u32,
) -> Outcome<Card> {
    let conn = &mut *request.read().await?;
    let table = table(conn, request, (board, sort), page.into()).await?;
    Ok(ranking::shared(request.shared_language(conn).await?, &table))
}

async fn table(
    conn: &mut Conn,
    request: &PlayerRequest<'_>,
    (board, sort): (Leaderboard, Sort),
    wanted: i64,
) -> Outcome<Table> {
    let day = request.runtime.now().day();
    let closing = request.here(conn).closing().await?;
    let ranking = Ranking { server: request.server(), board, sort, day, closing };
    let total = ranking.count(conn).await?;
    let page = Page::nearest(wanted, total, ON_PAGE);
    let mut standings = Vec::new();
    for placed in ranking.page(conn, page.skip(), page.size).await? {
        standings.extend(standing(conn, request, board, placed).await?);
    }
    let own = match ranking.best_of(conn, request.player.id).await? {
        Some((place, entry)) => {
            let above = place - 1 + ranking.ties_above(conn, &entry).await?;
            standing(conn, request, board, (place, entry)).await?.zip(Some(above / ON_PAGE + 1))
        }
        None => None,
    };
    let replay = match board {
        Leaderboard::Daily => request.here(conn).best_try(day - 1).await?.map(|_| day - 1),
        _ => None,
    };
    let season = seasons::current(conn, request.server()).await?;
    let season = (season, seasons::ends_at(conn, request.server(), season).await?);
    Ok(Table { board, sort, page, total, standings, own, replay, season })
}

/// An entry with its names, unless its player has just been erased.
async fn standing(
    conn: &mut Conn,
    request: &PlayerRequest<'_>,
    board: Leaderboard,
    (place, entry): (u32, Entry),
) -> store::Result<Option<Standing>> {
    let Some(owner) = request.here(conn).player(entry.owner).await? else {
        return Ok(None);
    };
    let entrant = match board {
        Leaderboard::Creatures => {
            let creature = request.here(conn).creature(CreatureId(entry.id)).await?;
            creature.map(|it| Entrant::Creature(look(&it, &owner)))
        }
        Leaderboard::Teams => {
            let team = request.here(conn).team(TeamId(entry.id)).await?;
            team.map(|it| Entrant::Team(owner.shown(&it.name)))
        }
        Leaderboard::Players | Leaderboard::Trainers | Leaderboard::Heroes | Leaderboard::Daily => {
            None
        }
    };
    Ok(Some(Standing {
        place,
        player: persona(&owner),
        entrant,
        score: entry.score(),
        measure: entry.measure,
        rounds: entry.rounds,
        best_run: owner.best_run,
        own: owner.id == request.player.id,
    }))
}
