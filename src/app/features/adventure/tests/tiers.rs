//! Tiers, guardians, and what a level opens.

use std::slice::from_ref;

use super::*;

/// The board once these heroes have beaten the guardian.
async fn clear(game: &Game, heroes: &[Caller]) -> Shown {
    let mut board = win(game, heroes, &set_out(game, heroes, 10).await).await;
    let path = "'$.stage.run.run.round.number'";
    game.sql(&format!("UPDATE battles SET snapshot = json_set(snapshot, {path}, 11)")).await;
    for hero in heroes {
        board = game.run(hero, START).await;
    }
    win(game, heroes, board.assert_has("Round 12 of 12").assert_has("Guardian")).await
}

#[tokio::test(start_paused = true)]
async fn a_tier_that_is_not_open_is_refused_and_starts_nothing() {
    let (game, [ada]) = (Game::new().await, heroes());
    open_tiers(&game, &ada, 2).await;
    let before = game.dump().await;

    for (line, answer) in [
        ("start tier:3", "Tier 3 is not open yet. Clear tier 2"),
        ("start party tier:3", "Tier 3 is not open yet"),
        ("start tier:21", "Choose one from 0 to 20"),
        ("start tier:-1", "There is no tier -1"),
    ] {
        game.type_in(&ada, line).await.assert_refused(answer);
    }

    assert_eq!(game.dump().await, before);
}

#[tokio::test(start_paused = true)]
async fn a_run_keeps_its_tier_and_the_next_takes_the_last_one_played() {
    let (game, [ada]) = (Game::new().await, heroes());
    open_tiers(&game, &ada, 4).await;
    game.type_in(&ada, "start tier:2").await.assert_has("Round 1 of 12 · Tier 2");

    game.type_in(&ada, "start tier:4").await.assert_refused("A run at tier 2 is under way");
    game.type_in(&ada, "start tier:2").await.assert_has("Tier 2");
    game.run(&ada, Command::Flee).await;
    game.run(&ada, START).await.assert_has("Tier 2");

    let fled = game.run(&ada, Command::Flee).await;
    game.press(&ada, &fled, "Tier 4").await.assert_has("Round 1 of 12 · Tier 4");
}

#[tokio::test(start_paused = true)]
async fn a_party_plays_any_tier_that_a_member_has_opened_for_as_long_as_they_stay() {
    for stays in [true, false] {
        let (game, [ada, bo, cy]) = (Game::new().await, heroes());
        open_tiers(&game, &cy, 5).await;
        for hero in [&ada, &bo] {
            assert!(!game.run(hero, PARTY).await.has("[Tier"));
        }
        let lobby = game.press(&ada, &game.run(&cy, PARTY).await.card, "Tier 5").await;
        lobby.assert_has("A party is gathering · Tier 5");
        if !stays {
            game.run(&cy, Command::Flee).await;
        }

        let board = game.press(&ada, &lobby, "Begin").await;

        assert_eq!(board.assert_has("Round 1").has("Tier 5"), stays);
    }
}

#[tokio::test(start_paused = true)]
async fn beating_the_guardian_opens_the_next_tier_on_a_board_that_can_be_shared() {
    let (game, [ada, bo]) = (Game::new().await, heroes());
    let cleared = clear(&game, from_ref(&ada)).await;
    cleared.assert_has("Tier 0 cleared!").assert_has("You won the round!");

    let shared = game.press(&ada, &cleared, "Share").await;

    assert!(shared.assert_has("Ada · LVL").public && shared.scene.is_some());
    game.press(&bo, &cleared, "Share").await.assert_refused("someone else's");
    game.press(&ada, &cleared, "Tier 1").await.assert_has("Round 1 of 12 · Tier 1");
    assert_eq!(game.player(&ada).await.rounds_lost, 0);
}

#[tokio::test(start_paused = true)]
async fn a_clear_counts_for_every_member_and_the_run_may_go_on_without_end() {
    let (game, heroes) = (Game::new().await, heroes::<2>());
    let cleared = clear(&game, &heroes).await;
    assert_eq!(game.number("SELECT count(*) FROM run_progress WHERE best_cleared = 0").await, 2);

    for hero in &heroes {
        game.press(hero, &cleared, "Next round").await;
    }

    game.board(&cleared).assert_has("Round 13\n");
    game.press(&heroes[0], &cleared, "Tier 1").await.assert_refused("under way");
    game.press(&heroes[0], &cleared, "Share").await.assert_refused("earlier move");
}

#[tokio::test(start_paused = true)]
async fn the_line_that_tells_of_a_level_names_what_it_opens() {
    let (game, [ada]) = (Game::new().await, heroes());
    let board = set_out(&game, from_ref(&ada), 4).await;
    game.sql(&format!("UPDATE players SET exp = {}", exp_for(5) - 1)).await;
    rig(&game, "foes", 0, "hp", 1).await;
    while !game.board(&board).has("Ada killed") {
        game.settle(&board).await;
        game.run(&ada, ATTACK).await;
    }

    let log = game.board(&board).card.log.unwrap().lines;

    let level = log.iter().map(ToString::to_string).find(|it| it.contains("Ada reached level 5"));
    assert!(level.is_some_and(|it| it.contains("Room for 3 companions")), "{log:?}");
}
