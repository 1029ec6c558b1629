//! Duels, played through the app.

use crate::api::arena::Duel;
use crate::api::records::{Board, Command, Sort};
use crate::app::harness::{Game, member};

#[tokio::test(start_paused = true)]
async fn a_duel_is_told_ranked_listed_and_reported_to_its_defender() {
    let (game, ada, bob) = (Game::new().await, member(1, "Ada"), member(2, "Bob"));
    game.settle(&game.run(&bob, Duel::Team { team: None }).await).await.assert_has("Friendly");

    game.settle(&game.run(&ada, Duel::Solo { creature: None }).await).await.assert_has("Rated");

    let history =
        game.run(&bob, Command::History { player: None, creature: None, against: None }).await;
    assert_eq!(history.assert_has("2 fights").notices.len(), 1);
    for &board in Board::ALL {
        let ranking = Command::Ranking { board: Some(board), sort: Some(Sort::Wins), page: None };
        assert_eq!(game.run(&bob, ranking).await.has("Your place"), board != Board::Trainers);
    }
}
