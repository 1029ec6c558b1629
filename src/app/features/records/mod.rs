//! What finished fights leave behind: records, ratings, rankings and history.

mod history;
mod ranking;
#[cfg(test)]
mod tests;

use crate::api::Answer;
use crate::api::records::{Command, Press, Sort};
use crate::app::shared::{Outcome, PlayerRequest};

pub async fn command(request: &PlayerRequest<'_>, command: Command) -> Outcome {
    Ok(Answer::Card(match command {
        Command::Ranking { board, sort, page } => {
            let (board, sort) = (board.unwrap_or_default(), sort.unwrap_or_default());
            ranking::page(request, board, sort, page.unwrap_or(1)).await?
        }
        Command::History { player, creature, against, against_creature } => {
            history::search(request, player, creature, against, against_creature).await?
        }
    }))
}

pub async fn press(request: &PlayerRequest<'_>, press: Press) -> Outcome {
    Ok(match press {
        Press::Ranking(board) => {
            Answer::Card(ranking::page(request, board, Sort::Rating, 1).await?)
        }
        Press::RankingPage(board, sort, page) => {
            Answer::Replace(ranking::page(request, board, sort, page.into()).await?)
        }
        Press::ShareRanking(board, sort, page) => {
            Answer::Card(ranking::share(request, board, sort, page).await?)
        }
        Press::History(player) => Answer::Card(history::open(request, player).await?),
        Press::HistoryPage(search, page) => {
            Answer::Replace(history::turn(request, search, page).await?)
        }
    })
}
