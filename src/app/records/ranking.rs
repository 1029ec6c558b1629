//! The rankings.

use crate::api::records::{Board, Sort};
use crate::api::{Card, Span};
use crate::app::gate::persona;
use crate::app::{Outcome, Visit, creature};
use crate::store::creatures::{self, CreatureId};
use crate::store::rankings::{Entry, Ranking};
use crate::store::teams::{self, TeamId};
use crate::store::{self, Conn, players};
use crate::view::records::ranking::{self, Standing, Table};
use crate::view::{HIDDEN, Page};

const ON_PAGE: u32 = 10;

/// The page nearest to the one wanted, and the caller's own place.
pub async fn page(visit: &Visit<'_>, board: Board, sort: Sort, wanted: i64) -> Outcome<Card> {
    let conn = &mut *visit.read().await?;
    let ranking = Ranking { server: visit.caller.server, board, sort };
    let total = ranking.count(conn).await?;
    let page = Page::nearest(wanted, total, ON_PAGE);
    let mut standings = Vec::new();
    for placed in ranking.page(conn, page.skip(), page.size).await? {
        standings.extend(standing(conn, visit, board, placed).await?);
    }
    let own = match ranking.best_of(conn, visit.player.id).await? {
        Some((place, entry)) => {
            let above = place - 1 + ranking.ties_above(conn, &entry).await?;
            standing(conn, visit, board, (place, entry)).await?.zip(Some(above / ON_PAGE + 1))
        }
        None => None,
    };
    Ok(ranking::page(visit.language, &Table { board, sort, page, total, standings, own }))
}

/// An entry with its names, unless its player has just been erased.
async fn standing(
    conn: &mut Conn,
    visit: &Visit<'_>,
    board: Board,
    (place, entry): (u32, Entry),
) -> store::Result<Option<Standing>> {
    let Some(owner) = players::get(conn, entry.owner).await? else { return Ok(None) };
    let name = match board {
        Board::Creatures => creatures::get(conn, CreatureId(entry.id))
            .await?
            .map(|it| creature::look(&it, &owner).title(visit.language)),
        Board::Teams => teams::get(conn, TeamId(entry.id))
            .await?
            .map(|team| Span::Name(if owner.banned { HIDDEN.into() } else { team.name }).into()),
        Board::Players | Board::Trainers | Board::Heroes => None,
    };
    Ok(Some(Standing {
        place,
        player: persona(&owner),
        name,
        score: entry.score(),
        measure: entry.measure,
        best_run: owner.best_run,
        own: owner.id == visit.player.id,
    }))
}
