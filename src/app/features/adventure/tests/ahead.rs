//! Nobody queues: a party's hero chooses a move before their turn.

use std::slice::from_ref;
use std::time::Duration;

use super::*;

/// A party of two against two, whose second hero to move has their panel open.
async fn with_panel(heroes: &[Caller]) -> (Game, Shown, Shown) {
    let (game, board) = against(2, heroes).await;
    let (_, other) = awaited_and_other(&board, heroes);
    let refusal = game.run(other, ATTACK).await;
    let panel = game.press(other, &refusal, "Choose ahead").await;
    (game, board, panel)
}

fn told(game: &Game, hero: &Caller, deed: &str) -> usize {
    game.news().join("\n").matches(&format!("{} {deed}", hero.account.name)).count()
}

#[tokio::test(start_paused = true)]
async fn a_move_that_was_aimed_ahead_is_played_once_when_the_turn_comes_even_after_a_restart() {
    let heroes = heroes::<2>();
    let (mut game, board, panel) = with_panel(&heroes).await;
    let (first, second) = awaited_and_other(&board, &heroes);

    let aiming = game.press(second, &panel, "Spark").await;
    let chosen = game.press(second, &aiming, "2").await;
    game.restart(Duration::ZERO).await;
    assert!(!chosen.assert_has("On your turn: Spark → (2)").public);
    assert_eq!(told(&game, second, "cast"), 0);
    game.press(first, &board, "Guard").await;

    assert_eq!(game.settle(&board).await.flow(), board.flow());
    game.type_in(first, "guard").await;
    assert!(awaited(&game.settle(&board).await, from_ref(second)).is_some());
    assert_eq!(told(&game, second, r#"cast "Spark""#), 1);
}

#[tokio::test(start_paused = true)]
async fn a_move_that_can_no_longer_be_made_costs_nothing_and_its_hero_is_asked_again() {
    let heroes = heroes::<2>();
    let (game, board, panel) = with_panel(&heroes).await;
    let (first, second) = awaited_and_other(&board, &heroes);
    game.press(second, &panel, "2").await;
    rig(&game, "foes", 1, "hp", 0).await;

    game.type_in(first, "guard").await;
    let board = game.settle(&board).await;

    assert!(awaited(board.assert_has("can no longer be made"), from_ref(second)).is_some());
    let [ping] = &game.pings()[..] else { panic!("{:?}", game.pings()) };
    assert!(
        ping.call.users[0] == second.account.id
            && ping.call.line.to_string().contains("out of the fight")
    );
    assert_eq!(told(&game, second, "attacked"), 0);
}

#[tokio::test(start_paused = true)]
async fn a_move_at_a_creature_that_has_fallen_no_longer_shows_as_chosen() {
    let heroes = heroes::<2>();
    let (game, board, panel) = with_panel(&heroes).await;
    let (_, second) = awaited_and_other(&board, &heroes);
    game.press(second, &panel, "2").await.assert_has("On your turn");
    rig(&game, "foes", 1, "hp", 0).await;

    game.press(second, &panel, "Refresh").await.assert_has("Choose a move now");
}

#[tokio::test(start_paused = true)]
async fn a_hero_who_healed_ahead_is_told_at_once_that_it_is_still_their_turn() {
    let heroes = heroes::<2>();
    let (game, board, panel) = with_panel(&heroes).await;
    let (first, second) = awaited_and_other(&board, &heroes);
    rig(&game, "heroes", 0, "hp", 100).await;
    rig(&game, "heroes", 1, "hp", 100).await;
    let aiming = game.press(second, &panel, "Cure").await;
    game.press(second, &aiming, &second.account.name).await.assert_has("does not end your turn");

    game.type_in(first, "guard").await;

    assert!(awaited(&game.settle(&board).await, from_ref(second)).is_some());
    assert_eq!(told(&game, second, "recovered"), 1);
    assert_eq!(
        Vec::from_iter(game.pings().into_iter().flat_map(|it| it.call.users)),
        [second.account.id]
    );
}

#[tokio::test(start_paused = true)]
async fn a_move_that_was_taken_back_is_not_played() {
    let heroes = heroes::<2>();
    let (game, board, panel) = with_panel(&heroes).await;
    let (first, second) = awaited_and_other(&board, &heroes);
    let chosen = game.press(second, &panel, "Guard").await;
    game.board(&board).assert_has(&format!("✅ {}", second.account.name));

    game.press(second, &chosen, "Take it back").await;
    game.type_in(first, "guard").await;

    assert!(awaited(&game.settle(&board).await, from_ref(second)).is_some());
}

#[tokio::test(start_paused = true)]
async fn an_impossible_move_or_a_panel_of_an_earlier_round_changes_nothing() {
    let heroes = heroes::<2>();
    let (game, board, panel) = with_panel(&heroes).await;
    let (_, second) = awaited_and_other(&board, &heroes);
    game.press(second, &panel, "Ether").await.assert_refused("at full MP");
    win(&game, &heroes, &board).await;
    for hero in &heroes {
        game.run(hero, START).await;
    }
    game.run(&member(9, "Zed"), Command::Bag).await;
    let before = game.dump().await;

    game.press(second, &panel, "1").await.assert_has("That was for an earlier round");
    game.press(&member(9, "Zed"), &panel, "1").await.assert_refused("not in this party");

    assert_eq!(game.dump().await, before);
}
