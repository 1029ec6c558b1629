//! The rankings.

use crate::api::Card;
use crate::api::records::{Board, Sort};
use crate::app::{Outcome, Visit};
use crate::store::rankings::{Entry, Ranking};
use crate::view::records::ranking::{self, Standing, Table};
use crate::view::{HIDDEN, Page};

const ON_PAGE: u32 = 10;

/// The page nearest to the one wanted, and the caller's own place.
pub async fn page(visit: &Visit<'_>, board: Board, sort: Sort, wanted: i64) -> Outcome<Card> {
    let mut conn = visit.read().await?;
    let ranking = Ranking { server: visit.caller.server, board, sort };
    let total = ranking.count(&mut conn).await?;
    let page = Page::nearest(wanted, total, ON_PAGE);
    let entries = ranking.page(&mut conn, page.skip(), page.size).await?;
    let own = match ranking.best_of(&mut conn, visit.player.id).await? {
        Some((place, entry)) => {
            let above = place - 1 + ranking.ties_above(&mut conn, &entry).await?;
            Some((standing(visit, (place, entry)), above / ON_PAGE + 1))
        }
        None => None,
    };
    let standings = entries.into_iter().map(|placed| standing(visit, placed)).collect();
    Ok(ranking::page(visit.language, &Table { board, sort, page, total, standings, own }))
}

fn standing(visit: &Visit<'_>, (place, entry): (u32, Entry)) -> Standing {
    let shown = |text: &String| if entry.banned { HIDDEN.to_owned() } else { text.clone() };
    Standing {
        place,
        alias: shown(&entry.alias),
        name: entry.name.as_ref().map(shown),
        score: entry.score(),
        measure: entry.measure,
        best_run: entry.best_run,
        own: entry.owner == visit.player.id,
    }
}
