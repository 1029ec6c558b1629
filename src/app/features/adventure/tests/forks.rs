//! Boons and paths, alone and in a party.

use std::slice::from_ref;
use std::time::Duration;

use super::*;
use crate::api::adventure::{Own, Press as RunPress};
use crate::api::{BattleId, Upload};
use crate::content::Entry;
use crate::content::adventure::Boon;
use crate::session::adventure::{MENTION_AFTER, OVERDUE_AFTER};

/// Veterans of this level at the fork after their first round, each with a boon to pick.
async fn at_fork(heroes: &[Caller], level: u32) -> (Game, Shown) {
    let game = Game::new().await;
    let board = set_out(&game, heroes, level).await;
    let fork = win(&game, heroes, &board).await;
    (game, fork)
}

/// The names of the boons on a card's menu.
fn offer(card: &Card) -> Vec<String> {
    let picks = card.presses().filter(|(.., press)| format!("{press:?}").contains("Pick {"));
    picks.map(|(_, label, _)| label.to_string()).collect()
}

fn path(card: &Card, path: u8) -> Press {
    let is_it = |press: &&Press| format!("{press:?}").contains(&format!("Path {{ path: {path} }}"));
    card.presses().map(|(.., press)| press).find(is_it).unwrap().clone()
}

async fn boons(game: &Game, hero: &Caller, board: &Shown) -> Shown {
    under_more(game, hero, board, "Boons and rules").await
}

#[tokio::test(start_paused = true)]
async fn a_boon_is_picked_once_and_lasts_through_a_restart_and_the_next_round() {
    let [ada] = &heroes();
    let (mut game, fork) = at_fork(from_ref(ada), 10).await;
    let [_, second, third] = &offer(fork.assert_has("Pick a boon"))[..] else { panic!() };

    let picked = game.press(ada, &fork, second).await;
    game.press(ada, &fork, third).await.assert_refused("earlier move");
    game.restart(Duration::ZERO).await;
    let board = game.press(ada, &picked, "Next round").await;

    assert!(offer(&picked).is_empty() && board.has("Round 2 of 12"));
    assert!(!boons(&game, ada, &board).await.assert_has(second).has(third));
}

#[tokio::test(start_paused = true)]
async fn a_boon_that_was_not_picked_waits_for_the_next_fork() {
    let [ada] = &heroes();
    let (game, _) = at_fork(from_ref(ada), 10).await;

    let fork = win(&game, from_ref(ada), &game.run(ada, START).await).await;

    fork.assert_has("Pick a boon (2 to go)");
}

#[tokio::test(start_paused = true)]
async fn a_stale_boon_or_a_choice_that_is_not_there_is_refused_and_changes_nothing() {
    let heroes = heroes::<2>();
    let (game, fork) = at_fork(&heroes, 1).await;
    let offered = offer(&game.press(&heroes[0], &fork, "My picks").await.card);
    let name = |boon| crate::view::name(crate::api::Language::En, boon);
    let boon = Boon::all().find(|&it| !offered.contains(&name(it))).unwrap();
    let before = game.dump().await;

    for (choice, answer) in [
        (Choice::Pick { boon }, "no longer on offer"),
        (Choice::Redraw, "no redraws left"),
        (Choice::Path { path: 7 }, "That path is no longer there"),
        (Choice::Swap { companion: 0 }, "Tame one first"),
        (Choice::Guard, "No round is under way"),
    ] {
        let press = RunPress::Panel(BattleId(1), 1, Own::Act(choice));
        game.send(&heroes[0], press).await.assert_refused(answer);
    }

    assert_eq!(game.dump().await, before);
}

#[tokio::test(start_paused = true)]
async fn a_high_level_begins_with_a_boon_which_it_may_redraw() {
    let (game, [ada]) = (Game::new().await, heroes());
    set_level(&game, &ada, 40).await;
    let camp = game.run(&ada, START).await;
    camp.assert_has("Welcome to the wild, Ada!").assert_has("Pick a boon");

    let redrawn = game.press(&ada, &camp, "Redraw").await;

    assert_eq!(offer(&redrawn).len(), 3);
    assert!(offer(&redrawn).iter().all(|boon| !offer(&camp).contains(boon)));
    let picked = game.press(&ada, &redrawn, &offer(&redrawn)[0]).await;
    game.press(&ada, &picked, "Next round").await.assert_has("Round 1 of 12");
}

#[tokio::test(start_paused = true)]
async fn most_votes_pick_the_path_and_a_look_at_the_board_changes_no_vote() {
    let heroes = heroes::<3>();
    let (game, fork) = at_fork(&heroes, 10).await;
    let [ada, bo, cy] = &heroes;

    game.send(ada, path(&fork, 1)).await.assert_has("🗳️ Ada").assert_has("Yet to vote: Bo, Cy");
    game.run(ada, START).await;
    game.press(bo, &fork, "Next round").await;
    game.send(cy, path(&fork, 1)).await.assert_has("Round 2 of 12");

    let detours = "SELECT count(snapshot ->> '$.stage.run.run.round.way') FROM battles";
    assert_eq!(game.number(detours).await, 1);
    game.send(bo, path(&fork, 1)).await.assert_refused("earlier move");
}

#[tokio::test(start_paused = true)]
async fn a_partys_heroes_pick_their_own_boons_side_by_side() {
    let heroes = heroes::<2>();
    let (game, fork) = at_fork(&heroes, 10).await;
    let mut panels = Vec::new();
    for hero in &heroes {
        panels.push(game.press(hero, &fork, "My picks").await);
    }

    for (hero, panel) in heroes.iter().zip(&panels) {
        let boon = &offer(panel)[0];
        assert!(!game.press(hero, panel, boon).await.assert_has("no boon to pick").public);
        boons(&game, hero, &fork).await.assert_has(boon);
    }

    assert!(!game.board(&fork).has("[My picks]"));
}

#[tokio::test(start_paused = true)]
async fn at_a_fork_the_minute_runs_from_the_first_vote_and_a_skip_picks_for_the_absent() {
    let heroes = heroes::<3>();
    let (game, fork) = at_fork(&heroes, 10).await;
    let [ada, bo, cy] = &heroes;
    let first = offer(&game.press(bo, &fork, "My picks").await.card).remove(0);
    game.pass(OVERDUE_AFTER * 2).await;
    assert!(game.pings().is_empty());

    game.press(ada, &fork, "Next round").await;
    game.pass(MENTION_AFTER).await;
    assert!(!game.board(&fork).has("[Skip]"));
    game.pass(OVERDUE_AFTER - MENTION_AFTER).await;

    let mentioned = Vec::from_iter(game.pings().into_iter().flat_map(|it| it.call.users));
    assert_eq!(mentioned, [bo.account.id, cy.account.id]);
    game.press(bo, &game.board(&fork), "Skip").await.assert_refused("your own turn");
    let board = game.press(ada, &game.board(&fork), "Skip").await;
    boons(&game, bo, board.assert_has("Round 2 of 12")).await.assert_has(&first);
}

#[tokio::test(start_paused = true)]
async fn dropping_the_last_hero_who_has_not_voted_begins_the_round() {
    let heroes = heroes::<2>();
    let (game, fork) = at_fork(&heroes, 10).await;
    game.press(&heroes[0], &fork, "Next round").await;
    game.pass(OVERDUE_AFTER).await;

    let question = under_more(&game, &heroes[0], &fork, "Drop").await;
    game.press(&heroes[0], question.assert_has("Drop Bo"), "Drop").await;

    game.board(&fork).assert_has("Round 2 of 12");
    assert_eq!(game.type_in(&heroes[0], "list players").await.body.len(), 1);
}

#[tokio::test(start_paused = true)]
async fn a_slot_and_a_file_keep_the_tier_and_the_boons() {
    let (game, [ada, bo]) = (Game::new().await, heroes());
    open_tiers(&game, &ada, 3).await;
    let fork = win(&game, from_ref(&ada), &set_out(&game, from_ref(&ada), 10).await).await;
    let boon = offer(&fork).remove(0);
    game.press(&ada, &fork, &boon).await;
    game.type_in(&ada, "save").await.assert_has("after round 1, tier 3");
    let file =
        game.type_in(&ada, "save ada.json").await.card.file.map(|it| Upload::Bytes(it.bytes));
    game.run(&ada, Command::Flee).await;

    for (hero, file) in [(&ada, None), (&bo, file)] {
        let camp = game.run(hero, Command::Load { slot: None, file }).await;

        boons(&game, hero, camp.assert_has("Tier 3 · EXP only")).await.assert_has(&boon);
    }
    game.run(&bo, Command::Flee).await;
    assert!(!game.run(&bo, START).await.has("Tier 3"), "a file opens no tier");
}

#[tokio::test(start_paused = true)]
async fn an_undo_gives_back_the_very_run_that_the_load_interrupted() {
    let [ada] = &heroes();
    let (game, fork) = at_fork(from_ref(ada), 10).await;
    game.type_in(ada, "save").await;
    game.sql("UPDATE items SET count = 5").await;
    let camp = game.type_in(ada, "load").await;

    let undone = game.press(ada, &camp, "Undo").await;

    assert_eq!(offer(&undone), offer(&fork));
    let board = game.press(ada, &undone, "Next round").await;
    assert!(board.has("[Potion") && !board.has("[Potion ×5]") && !board.has("EXP only"));
}
