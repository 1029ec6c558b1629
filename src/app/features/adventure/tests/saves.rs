//! Saving, loading and undoing.

use std::slice::from_ref;

use super::*;
use crate::api::Upload;
use crate::app::rigs::harness::member;
use crate::store::Player;

fn save(slot: Option<i64>) -> Command {
    Command::Save { slot, file: None }
}

fn load(slot: Option<i64>) -> Command {
    Command::Load { slot, file: None }
}

/// The rows that a load must never touch.
async fn belongings(game: &Game) -> Vec<String> {
    let tables = ["items: ", "gear: ", "creatures: ", "sightings: ", "quests: "];
    game.dump()
        .await
        .lines()
        .filter(|row| tables.iter().any(|it| row.starts_with(it)))
        .map(String::from)
        .collect()
}

#[tokio::test(start_paused = true)]
async fn a_resumed_run_earns_exp_only_and_sets_no_record() {
    let (game, ada) = (Game::new().await, member(1, "Ada"));
    game.run(&ada, crate::api::progress::Command::Daily).await;
    let won = win_round(&game, &ada).await;
    game.press(&ada, &won, "Save").await.assert_has("Saved in slot 1");
    let (saved, owned) = (game.player(&ada).await, belongings(&game).await);

    let camp = game.run(&ada, load(None)).await;
    let board = game.press(&ada, &camp, "Next round").await;
    board.assert_has("Round 2");
    fight_out(&game, from_ref(&ada), &board).await.assert_has("You won");

    let after = game.player(&ada).await;
    assert!(after.exp > saved.exp);
    assert_eq!((Player { exp: saved.exp, ..after }, belongings(&game).await), (saved, owned));
}

#[tokio::test(start_paused = true)]
async fn a_load_asks_before_lowering_a_level_and_can_be_undone() {
    let (game, ada) = (Game::new().await, member(1, "Ada"));
    win_round(&game, &ada).await;
    game.run(&ada, save(Some(2))).await;
    set_level(&game, &ada, 40).await;

    let question = game.run(&ada, load(Some(2))).await;
    question.assert_has("from level 40 down to level 1").assert_has("to level 40, round 2");
    assert_eq!(game.player(&ada).await.exp, exp_for(40));
    game.press(&ada, &question, "Yes").await.assert_has("Ada · LVL 1");
    game.press(&ada, &question, "Yes").await.assert_refused("nothing was loaded");

    // A second load does not cost the way back.
    let camp = game.run(&ada, load(Some(2))).await;
    camp.assert_has("[Undo · to level 40, round 2]");
    let undone = game.press(&ada, &camp, "Undo").await;
    undone.assert_has("Ada · LVL 40").assert_has("On to round 2");
    assert!(!undone.has("earns EXP only") && !game.run(&ada, Command::Stats).await.has("Undo"));
}

#[tokio::test(start_paused = true)]
async fn saving_replaces_nothing_unasked() {
    let (game, ada) = (Game::new().await, member(1, "Ada"));
    for slot in 1..=3 {
        win_round(&game, &ada).await;
        game.run(&ada, save(None)).await.assert_has(&format!("Saved in slot {slot}"));
        game.run(&ada, save(None)).await.assert_has(&format!("Saved in slot {slot}"));
    }
    win_round(&game, &ada).await;

    let question = game.run(&ada, save(None)).await;

    question.assert_has("Every slot is taken");
    game.press(&ada, &question, "Replace slot 2").await.assert_has("Saved in slot 2");
}

#[tokio::test(start_paused = true)]
async fn a_load_is_for_between_solo_rounds() {
    let (game, ada) = (Game::new().await, member(1, "Ada"));
    game.run(&ada, load(None)).await.assert_refused("You have no saves");
    win_round(&game, &ada).await;
    game.run(&ada, save(None)).await;

    game.run(&ada, load(Some(3))).await.assert_refused("Slot 3 is empty");
    game.run(&ada, load(Some(0))).await.assert_refused("Choose one from 1 to 3");
    game.run(&ada, START).await;
    game.run(&ada, load(None)).await.assert_refused("You can load between rounds");
    game.run(&ada, PARTY).await;
    game.run(&ada, load(None)).await.assert_refused("Saves are for solo runs");
}

#[tokio::test(start_paused = true)]
async fn a_file_carries_level_and_round_to_another_hero() {
    let (game, ada, bo) = (Game::new().await, member(1, "Ada"), member(2, "Bo"));
    set_level(&game, &ada, 7).await;
    win_round(&game, &ada).await;
    let saved = game.run(&ada, Command::Save { slot: None, file: Some("ada.json".into()) }).await;

    let file = Some(Upload::Bytes(saved.card.file.unwrap().bytes));
    let camp = game.run(&bo, Command::Load { slot: None, file }).await;

    camp.assert_has("Bo · LVL 7").assert_has("On to round 2");
}

/// A hero who has just loaded the save of their first round, and their board.
async fn resumed(hero: &Caller) -> (Game, Shown) {
    let game = Game::new().await;
    set_level(&game, hero, 20).await;
    win_round(&game, hero).await;
    game.run(hero, save(None)).await.assert_has("earns EXP only");
    let camp = game.run(hero, load(None)).await;
    (game, camp)
}

#[tokio::test(start_paused = true)]
async fn an_undo_asks_before_it_costs_any_exp() {
    let ada = member(1, "Ada");
    let (game, _) = resumed(&ada).await;
    let exp = game.player(&ada).await.exp;
    game.sql("UPDATE players SET exp = exp + 1").await;

    let stats = game.run(&ada, Command::Stats).await;
    let question = game.press(&ada, &stats, "Undo").await;

    question.assert_has(&format!("to level 20 ({exp} EXP), round 2"));
    assert_eq!(game.player(&ada).await.exp, exp + 1);
    game.press(&ada, &question, "Yes").await.assert_has("On to round 2");
    assert_eq!(game.player(&ada).await.exp, exp);
}

#[tokio::test(start_paused = true)]
async fn an_undo_asks_before_it_ends_a_run_with_a_round_won_even_to_gain_exp() {
    let ada = member(1, "Ada");
    let (game, _) = resumed(&ada).await;
    win_round(&game, &ada).await;
    set_level(&game, &ada, 2).await;
    let stats = game.run(&ada, Command::Stats).await;
    let before = game.dump().await;

    let question = game.press(&ada, &stats, "Undo · to level 20, round 2").await;

    question.assert_has("Go back anyway?");
    assert_eq!(game.dump().await, before);
}

#[tokio::test(start_paused = true)]
async fn a_resumed_run_is_marked_offers_no_snare_and_is_fled_without_a_loss() {
    let ada = member(1, "Ada");
    let (game, camp) = resumed(&ada).await;
    let lost = game.player(&ada).await.rounds_lost;
    game.run(&ada, Command::Bag).await.assert_has("Snare");

    let board = game.press(&ada, &camp, "Next round").await;

    assert!(board.title.to_string().ends_with("EXP only"));
    assert!(board.has("[Potion") && !board.has("[Snare"));
    game.run(&ada, Command::Flee).await;
    assert_eq!(game.player(&ada).await.rounds_lost, lost);
}

/// A hero whose three slots are taken, and who has won a round since.
async fn out_of_slots(hero: &Caller) -> Game {
    let game = Game::new().await;
    for _ in 1..=3 {
        win_round(&game, hero).await;
        game.run(hero, save(None)).await;
    }
    win_round(&game, hero).await;
    game
}

#[tokio::test(start_paused = true)]
async fn a_late_answer_does_not_replace_a_save_that_the_question_did_not_show() {
    let ada = member(1, "Ada");
    let game = out_of_slots(&ada).await;
    let question = game.run(&ada, save(None)).await;
    game.run(&ada, save(Some(2))).await;
    win_round(&game, &ada).await;
    let before = game.dump().await;

    let again = game.press(&ada, &question, "Replace slot 2").await;

    again.assert_has("Nothing was replaced");
    assert_eq!(game.dump().await, before);
    for _ in 0..2 {
        game.press(&ada, &again, "Replace slot 2").await.assert_has("Saved in slot 2");
    }
}

#[tokio::test(start_paused = true)]
async fn a_replace_button_of_the_first_release_shows_the_slots_before_it_replaces_one() {
    let ada = member(1, "Ada");
    let game = out_of_slots(&ada).await;
    let (old, before) = (old_control(r#"{"run":{"save-over":2}}"#), game.dump().await);

    let question = game.send(&ada, old).await;

    assert_eq!(game.dump().await, before);
    game.press(&ada, &question, "Replace slot 2").await.assert_has("Saved in slot 2");
}

#[tokio::test(start_paused = true)]
async fn a_load_asks_before_it_gives_up_a_point_that_no_undo_would_return_to() {
    let (game, ada) = (Game::new().await, member(1, "Ada"));
    set_level(&game, &ada, 20).await;
    win_round(&game, &ada).await;
    game.run(&ada, save(None)).await;
    set_level(&game, &ada, 40).await;
    game.press(&ada, &game.run(&ada, load(None)).await.card, "Yes").await;
    win_round(&game, &ada).await;
    let (exp, refusal) = (game.player(&ada).await.exp, game.run(&ada, load(Some(3))).await);

    let question = game.press(&ada, &refusal, "Load slot 1").await;

    question.assert_has(&format!("at {exp} EXP, before round 3")).assert_has("to level 40");
    assert_eq!(game.player(&ada).await.exp, exp);
    game.press(&ada, &question, "Yes").await.assert_has("On to round 2");
}
