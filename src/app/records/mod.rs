//! What finished fights leave behind: records, ratings, rankings and history.

mod history;
mod ledger;
mod news;
mod ranking;
mod stored;
#[cfg(test)]
mod tests;

use super::{Outcome, Visit};
use crate::api::records::{Command, Lookup, Press, Sort};
use crate::api::{Answer, Suggestion};
pub use ledger::{Contender, Entrant, Finished, record, stakes};
pub use news::duel_news;
pub use stored::{own_corner, replay};

pub async fn command(visit: &Visit<'_>, command: Command) -> Outcome {
    Ok(Answer::Card(match command {
        Command::Ranking { board, sort, page } => {
            let (board, sort) = (board.unwrap_or_default(), sort.unwrap_or_default());
            ranking::page(visit, board, sort, page.unwrap_or(1)).await?
        }
        Command::History { player, creature, against } => {
            history::search(visit, player, creature, against).await?
        }
    }))
}

pub async fn press(visit: &Visit<'_>, press: Press) -> Outcome {
    Ok(match press {
        Press::Ranking(board) => Answer::Card(ranking::page(visit, board, Sort::Rating, 1).await?),
        Press::RankingPage(board, sort, page) => {
            Answer::Replace(ranking::page(visit, board, sort, page.into()).await?)
        }
        Press::History(player) => Answer::Card(history::open(visit, player).await?),
        Press::HistoryPage(search, page) => {
            Answer::Replace(history::turn(visit, search, page).await?)
        }
    })
}

pub async fn suggest(_: &Visit<'_>, lookup: Lookup, _typed: &str) -> Outcome<Vec<Suggestion>> {
    match lookup {}
}
