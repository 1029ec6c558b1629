//! A cup from its start to its trophy.

use super::*;
use crate::api::Flow;

#[tokio::test(start_paused = true)]
async fn an_arena_cup_plays_itself_with_the_teams_of_its_start_and_pays_its_winner() {
    let game = Game::new().await;
    let cup = gathered(&game, "arena", 3).await;
    game.sql("UPDATE teams SET rating = 1100 WHERE player_id = (SELECT id FROM players WHERE user_id = 3)").await;
    game.pass(minutes(1)).await;
    let bracket = game.board(&cup);
    bracket.assert_has("Player 3 has a bye").assert_has("Player 1 vs (3)\u{a0}Player 2");
    assert!(!bracket.has("Ember Fox"));
    game.type_in(&player(1), "team remove ember fox").await;

    game.pass(minutes(3)).await;
    game.board(&cup).assert_has("Final").assert_has(" beat ");
    game.pass(minutes(3)).await;

    let last = game.board(&cup);
    last.assert_has("wins Winter!");
    assert_eq!(game.number("SELECT count(DISTINCT creature_id) FROM line_ups").await, 18);
    assert_eq!(game.number("SELECT count(*) FROM corners WHERE rating IS NOT NULL").await, 0);
    assert_eq!(game.number(PAID).await, 100);
    let winner = player(
        game.number(
            "SELECT user_id FROM cup_entrants JOIN players ON players.id = player_id WHERE won",
        )
        .await as u64,
    );
    let profile = game.type_in(&winner, "profile").await;
    profile.assert_has("1 trophy");
    assert!(profile.notices.iter().any(|it| it.to_string().contains("You have won Winter!")));
    let matches =
        game.press(&winner, &game.press(&winner, &last, "More").await.card, "Matches").await;
    game.settle(&game.press(&winner, &matches, "Player").await).await.assert_has("Cup match");
}

#[tokio::test(start_paused = true)]
async fn one_who_waits_alone_goes_through_and_if_neither_comes_the_higher_seed_does() {
    let game = Game::new().await;
    let cup = started(&game, "random", 4).await;
    assert_eq!(game.pings()[0].call.users.len(), 4);

    game.press(&player(4), &cup, "Play").await.assert_has("Player 4\u{a0}✋");
    game.press(&player(4), &cup, "Play").await.assert_refused("You are ready");
    game.press(&meg(), &cup, "Play").await.assert_refused("not in this cup");
    game.pass(minutes(10)).await;

    let last = game.board(&cup);
    last.assert_has("Player 4 goes through: Player 1 did not come")
        .assert_has("Player 2, the higher seed, passes Player 3");
    game.press(&player(1), &last, "Play").await.assert_refused("no match");
}

#[tokio::test(start_paused = true)]
async fn a_match_begins_once_both_are_ready_and_its_result_moves_the_bracket() {
    for format in ["own", "draft", "random"] {
        let game = Game::new().await;
        let cup = started(&game, format, 3).await;

        game.press(&player(2), &cup, "Play").await;
        let battle = game.press(&player(3), &cup, "Play").await;
        assert_eq!(battle.call.as_ref().unwrap().users, [player(2).account.id]);
        game.pass(minutes(11)).await;
        surrender(&game, &player(2), &battle).await;

        game.board(&cup).assert_has("Final").assert_has("Player 3 beat Player 2");
        assert_eq!(game.number("SELECT sum(season_wins) FROM players").await, 0);
    }
}

#[tokio::test(start_paused = true)]
async fn a_match_without_a_winner_is_played_again_and_the_third_time_goes_to_the_higher_seed() {
    let game = Game::new().await;
    let cup = started(&game, "own", 3).await;

    for battle in 2..=4 {
        game.board(&cup).assert_has("Semi-finals");
        game.press(&player(3), &cup, "Play").await;
        game.press(&player(2), &cup, "Play").await;
        game.type_in(&meg(), &format!("admin battle end {battle}")).await.assert_has("Ended");
        game.pass(Duration::ZERO).await;
    }

    game.board(&cup).assert_has("Player 2, the higher seed");
}

#[tokio::test(start_paused = true)]
async fn time_for_which_the_bot_was_down_costs_nobody_their_match() {
    let mut game = Game::new().await;
    let cup = started(&game, "own", 3).await;

    game.restart(minutes(60)).await;
    game.pass(minutes(9)).await;
    game.board(&cup).assert_has("Semi-finals");
    game.pass(minutes(1)).await;

    game.board(&cup).assert_has("Player 2, the higher seed");
}

#[tokio::test(start_paused = true)]
async fn whoever_is_banned_or_erased_leaves_no_name_and_the_last_one_left_wins() {
    let game = Game::new().await;
    let cup = started(&game, "draft", 3).await;

    for caller in [meg(), player(1)] {
        let question = game.type_in(&caller, "data delete").await;
        game.press(&caller, &question, "Delete").await;
    }
    game.type_in(&meg(), "admin player ban Player 2").await;

    let last = game.board(&cup);
    assert_eq!(*last.assert_has("Player 3 wins Cup #1!").flow(), Flow::Ended);
    let dump = game.dump().await;
    assert!(!dump.contains("Winter") && !dump.contains("Player 1") && !last.has("Player 2"));
}

#[tokio::test(start_paused = true)]
async fn one_who_is_ready_and_then_busy_elsewhere_does_not_go_through_over_one_who_came() {
    let game = Game::new().await;
    let cup = started(&game, "own", 3).await;
    game.press(&player(2), &cup, "Play").await;
    game.type_in(&player(2), "battle").await;

    game.press(&player(3), &cup, "Play").await.assert_has("Player 3\u{a0}✋");

    assert_eq!(game.pings().last().unwrap().call.users, [player(2).account.id]);
    game.pass(minutes(10)).await;
    game.board(&cup).assert_has("Player 3 goes through");
}

#[tokio::test(start_paused = true)]
async fn members_own_cups_give_a_player_one_trophy_a_day() {
    let game = Game::new().await;
    game.type_in(&meg(), "admin settings open_cups:yes").await;

    for _ in 0..2 {
        let cup = game.type_in(&player(1), "cup create Mine format:own starts:1m").await;
        for number in 1..=3 {
            game.press(&player(number), &cup, "Join").await;
        }
        for wait in [1, 10, 10] {
            game.pass(minutes(wait)).await;
        }
        game.board(&cup).assert_has("Player 1 wins");
    }

    game.type_in(&player(1), "profile").await.assert_has("1 trophy");
}
