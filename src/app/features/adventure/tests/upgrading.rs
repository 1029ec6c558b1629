//! Runs that version 0.1.0 stored between rounds. `rigs::releases` has those in mid-round.

use super::*;

/// Rewrites the battle's stage in format 1.
async fn store_as_released(game: &Game, stage: &str, spoils: &str) {
    game.sql(&format!(
        "UPDATE battles SET format = 1, snapshot = json_set(
             json_remove(snapshot, '$.opening', '$.members[0].untold', '$.members[0].looks'),
             '$.stage', {stage}, '$.spoils', '{spoils}')"
    ))
    .await;
}

fn next_round() -> Press {
    old_control(r#"{"run":{"at":[1,1,"next"]}}"#)
}

#[tokio::test(start_paused = true)]
async fn a_camp_goes_on_from_its_round_with_the_spoils_that_it_had() {
    for spoils in ["all", "exp-only"] {
        let (game, [ada]) = (Game::new().await, heroes());
        game.run(&ada, START).await;
        let camp = "json_object('camp',
            json_object('cleared', 5, 'dice', snapshot -> '$.stage.run.run.round.dice'))";
        store_as_released(&game, camp, spoils).await;

        let board = game.send(&ada, next_round()).await;

        assert_eq!(board.assert_has("Round 6 of 12").has("EXP only"), spoils == "exp-only");
    }
}

#[tokio::test(start_paused = true)]
async fn after_a_won_round_a_latecomer_enters_and_nobody_waits_for_a_hero_who_has_left() {
    let (game, heroes) = (Game::new().await, heroes::<3>());
    let board = gather(&game, &heroes[..2]).await;
    game.press(&heroes[2], &board, "Join").await;
    let won = win(&game, &heroes, &board).await;
    let round = "json_object('round',
        json_object('round', snapshot -> '$.stage.run.run.round', 'log', json('[]')))";
    store_as_released(&game, round, "all").await;
    game.sql(
        "UPDATE battles SET snapshot = json_remove(snapshot, '$.members[1]');
         UPDATE seats SET busy_as = NULL WHERE seat = 1",
    )
    .await;

    game.press(&heroes[0], &won, "Next round").await.assert_has("Yet to vote: Cy\n");
    let board = game.press(&heroes[2], &won, "Next round").await;

    board.assert_has("Round 2");
    assert_eq!(game.type_in(&heroes[0], "list players").await.body.len(), 2);
}
