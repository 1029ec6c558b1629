//! One hero.

use std::slice::from_ref;

use super::*;
use crate::api::adventure::{List, Lookup};
use crate::api::{ServerId, player};
use crate::app::rigs::harness::member;

fn attack(target: &str) -> Command {
    Command::Attack { target: Some(target.into()) }
}

/// A game in which the hero is awaited, facing two creatures at least.
async fn against_several(hero: &Caller) -> (Game, Shown) {
    for seed in 1.. {
        let game = Game::seeded(seed).await;
        let board = game.settle(&game.run(hero, START).await).await;
        if board.has("(2)") {
            return (game, board);
        }
    }
    unreachable!()
}

#[tokio::test(start_paused = true)]
async fn a_newcomers_first_start_is_a_fight() {
    let (game, ada) = (Game::new().await, member(1, "Ada"));

    let board = game.run(&ada, START).await;

    assert_eq!(board.assert_has("Welcome to the wild, Ada!").mottos(), 1);
    board.assert_has("[LVL: 1, HP: ").assert_has("[Cure]").assert_has("[Potion ×2]");
    assert!(board.public);
}

#[tokio::test(start_paused = true)]
async fn by_buttons_alone_a_hero_wins_levels_up_dies_and_tries_again() {
    let (game, ada) = (Game::new().await, member(1, "Ada"));
    let mut board = fight_out(&game, from_ref(&ada), &game.run(&ada, START).await).await;
    let mut won = 0;
    while board.has("You won the round!") {
        won += 1;
        board =
            fight_out(&game, from_ref(&ada), &game.press(&ada, &board, "Next round").await).await;
    }
    board.assert_has(r#"Ada died... "Game Over""#);
    let fallen = game.player(&ada).await;

    let again = game.press(&ada, &board, "Try again").await;

    assert_eq!((fallen.rounds_won, fallen.best_run, fallen.rounds_lost), (won, won, 1));
    assert!(fallen.exp >= exp_for(2) && fallen.coins > 0);
    assert_eq!(game.player(&ada).await.exp, fallen.exp);
    again.assert_has("Round 1");
    assert!(again.in_place, "the new run takes over the message");
    game.press(&ada, &board, "Try again").await.assert_refused("That run is over");
}

#[tokio::test(start_paused = true)]
async fn a_double_press_acts_once() {
    let (game, ada) = (Game::new().await, member(1, "Ada"));
    let board = game.settle(&game.run(&ada, START).await).await;

    let (first, second) =
        tokio::join!(game.press(&ada, &board, "1"), game.press(&ada, &board, "1"));

    let (acted, refused) = if first.frame.is_some() { (first, second) } else { (second, first) };
    refused.assert_refused("earlier move");
    assert_eq!(acted.to_string().matches("Ada attacked").count(), 1);
}

#[tokio::test(start_paused = true)]
async fn a_refusal_is_private_says_what_to_do_and_changes_nothing() {
    let (ada, bo) = (member(1, "Ada"), member(2, "Bo"));
    let (game, board) = against_several(&ada).await;
    let abroad = Caller { server: ServerId(2), ..ada.clone() };
    game.run(&bo, Command::Bag).await;
    game.run(&abroad, Command::Bag).await;
    let before = game.dump().await;
    let cast = |spell: &str| Command::Cast { spell: spell.into(), target: None };
    let use_item = |item: &str| Command::Use { item: item.into(), target: None };

    for (command, answer) in [
        (attack("9"), "Choose one of these: (1) "),
        (attack("dragonfly"), "No target is called dragonfly"),
        (cast("meteor"), "You learn Meteor at level 30"),
        (cast("abracadabra"), "Choose one of these: Cure, Spark"),
        (use_item("e"), "Choose one of these: Ether, Elixir"),
        (use_item("bomb"), "Bomb: you have none left"),
        (Command::Tame { target: Some("1".into()) }, "Wound it first"),
        (Command::Guard { target: Some("Bo".into()) }, "No target is called Bo"),
        (Command::Save { slot: None, file: None }, "right after winning a round"),
        (
            Command::Start { mode: None, name: Some("x".into()), tier: None, private: None },
            "takes 2 to 24 characters",
        ),
    ] {
        game.run(&ada, command).await.assert_refused(answer);
    }
    game.press(&bo, &board, "1").await.assert_refused("someone else's adventure");
    assert!(!game.press(&bo, &board, "More").await.has("[Flee]"));
    let more = game.press(&ada, &board, "More").await;
    game.press(&bo, &more, "Flee").await.assert_refused("someone else's adventure");
    game.press(&abroad, &board, "1").await.assert_refused("That run is over");
    game.run(&bo, ATTACK).await.assert_refused("/start begins one");

    assert_eq!(game.dump().await, before);
}

#[tokio::test(start_paused = true)]
async fn a_move_out_of_turn_is_refused() {
    let ada = member(1, "Ada");
    let (game, _) = against_several(&ada).await;
    let board = game.run(&ada, ATTACK).await;

    game.run(&ada, ATTACK).await.assert_refused("It is not your turn");
    game.press(&ada, &board, "2").await.assert_refused("It is not your turn");
}

#[tokio::test(start_paused = true)]
async fn a_target_is_a_number_or_the_start_of_a_name_in_any_case() {
    let ada = member(1, "Ada");
    let (game, _) = against_several(&ada).await;
    let second = game.suggestions(&ada, Lookup::Foes, "(2)").await.remove(0);
    let name = second["(2) ".len()..].split(" · ").next().unwrap().to_owned();

    for typed in ["2".into(), format!("(2) {name}"), name[..5].to_uppercase().replace('E', "É")] {
        let (game, _) = against_several(&ada).await;
        game.run(&ada, attack(&typed)).await.assert_has(&format!(r#"to "{name}""#));
    }
}

#[tokio::test(start_paused = true)]
async fn a_picked_target_keeps_its_side_and_a_typed_number_takes_the_moves() {
    let ada = member(1, "Ada");
    let (game, _) = against_several(&ada).await;
    let offers = game.app.suggest(ada.clone(), Lookup::Fighters.into(), "").await;
    let (foe, hero) = (&offers[0].value, &offers[offers.len() - 1].value);
    let spark = |at: &str| Command::Cast { spell: "spark".into(), target: Some(at.into()) };
    let potion = |at: &str| Command::Use { item: "potion".into(), target: Some(at.into()) };
    game.sql(
        "UPDATE battles
         SET snapshot = json_set(snapshot, '$.stage.run.run.round.heroes[0].fighter.hp', 10)",
    )
    .await;

    game.run(&ada, spark(hero)).await.assert_refused("aimed at a creature");
    game.run(&ada, attack(hero)).await.assert_refused("aimed at a creature");
    game.run(&ada, potion(foe)).await.assert_refused("That is for heroes");

    game.run(&ada, potion(hero)).await.assert_has("Ada recovered");
    game.run(&ada, potion("1")).await.assert_has("Ada recovered");
    game.run(&ada, spark("#2")).await.assert_has(r#"with "Spark""#);
}

#[tokio::test(start_paused = true)]
async fn a_potion_leaves_the_bag_and_keeps_the_turn() {
    let (game, ada) = (Game::new().await, member(1, "Ada"));
    let mut board = game.settle(&game.run(&ada, START).await).await;
    while board.has("100/100") {
        game.press(&ada, &board, "Cure").await.assert_refused("at full HP");
        board = game.settle(&game.run(&ada, ATTACK).await).await;
    }

    let board = game.press(&ada, &board, "Potion").await;

    board.assert_has("Ada recovered").assert_has("Ada, your turn");
    game.run(&ada, Command::Bag).await.assert_has("Potion ×1");
}

#[tokio::test(start_paused = true)]
async fn fleeing_ends_the_run_and_keeps_the_exp() {
    let (game, ada) = (Game::new().await, member(1, "Ada"));
    win_round(&game, &ada).await;
    let board = game.run(&ada, START).await;
    let exp = game.player(&ada).await.exp;

    let elsewhere = Caller { channel: crate::api::ChannelId(2), ..ada.clone() };
    game.run(&elsewhere, Command::Flee).await.assert_has("You fled");

    game.board(&board).assert_has("Ada fled after winning 1 round.");
    game.run(&ada, START).await.assert_has("Round 1");
    assert_eq!(game.player(&ada).await.exp, exp);
}

#[tokio::test(start_paused = true)]
async fn the_lists_give_the_fight_or_else_the_server() {
    let (game, ada, bo) = (Game::new().await, member(1, "Ada"), member(2, "Bo"));
    game.run(&ada, START).await;

    let outside = game.run(&bo, Command::List(List::Players)).await;
    let inside = game.run(&ada, Command::List(List::Players)).await;

    assert_eq!((outside.body.len(), inside.body.len()), (2, 1));
    inside.assert_has("Ada [LVL: 1, HP: 100, MP: 30, STR: 30, DEF: 24]");
    game.run(&ada, Command::List(List::Creatures)).await.assert_has("(1) ");
    game.run(&bo, Command::List(List::Creatures)).await.assert_has("Ember Fox");
}

#[tokio::test(start_paused = true)]
async fn a_display_name_is_made_to_fit_and_settings_change_all_or_nothing() {
    let (game, long, short) = (Game::new().await, member(1, &"W".repeat(32)), member(2, "X"));
    let settings = |alias: &str, motto: &str| player::Command::Settings {
        alias: Some(alias.into()),
        motto: Some(motto.into()),
        language: None,
    };

    game.run(&long, settings("Ada", &"m".repeat(101)))
        .await
        .assert_refused("1 to 100 characters, and that one has 101");
    assert_eq!(game.player(&long).await.alias, "W".repeat(24));
    game.run(&short, player::Command::Profile { player: None }).await.assert_has("X★");
    game.run(&long, settings("Núria", "Endavant!")).await.assert_has("Settings saved");
    let profile = player::Command::Profile { player: "nuri".parse().ok() };
    game.run(&short, profile).await.assert_has("Endavant!");
}

#[tokio::test(start_paused = true)]
async fn a_tamed_creature_joins_the_collection_and_the_bestiary() {
    let (game, ada) = (Game::new().await, member(1, "Ada"));
    let mut board = game.run(&ada, START).await;
    while !board.has("Ada tamed") {
        game.sql("UPDATE items SET count = 5").await;
        board = game.settle(&board).await;
        let next = ["Tame", "Next round", "Try again", "1", "2", "3"]
            .into_iter()
            .find(|it| board.has(&format!("[{it}")));
        board = game.press(&ada, &board, next.unwrap()).await;
    }

    assert_eq!(game.dump().await.matches("\ncreatures: ").count(), 11);
    game.run(&ada, crate::api::progress::Command::Bestiary { species: None })
        .await
        .assert_has("tamed 1 of");
}

#[tokio::test(start_paused = true)]
async fn taming_with_a_full_collection_wastes_no_snare() {
    let (game, ada) = (Game::new().await, member(1, "Ada"));
    let mut board = game.settle(&game.run(&ada, START).await).await;
    for number in 10..250 {
        let add = crate::api::creature::Command::Add {
            species: "dusk owl".into(),
            name: Some(format!("Owl {number}")),
        };
        game.run(&ada, add).await;
    }
    while !board.has("[Tame") {
        board = game.settle(&game.run(&ada, ATTACK).await).await;
    }
    let before = game.dump().await;

    game.press(&ada, &board, "Tame").await.assert_refused("250 creatures");
    game.press(&ada, &board, "Snare").await.assert_refused("250 creatures");

    assert_eq!(game.dump().await, before);
}

#[tokio::test(start_paused = true)]
async fn fleeing_loses_a_round_that_is_under_way_however_old_and_no_other() {
    let (game, ada) = (Game::new().await, member(1, "Ada"));
    win_round(&game, &ada).await;
    let lost = game.player(&ada).await.rounds_lost;
    game.run(&ada, Command::Flee).await;
    assert_eq!(game.player(&ada).await.rounds_lost, lost);

    let board = game.settle(&game.run(&ada, START).await).await;
    game.pass(crate::session::adventure::IDLE_AFTER).await;
    game.press(&ada, &under_more(&game, &ada, &board, "Flee").await.card, "Yes").await;
    game.run(&ada, START).await;
    game.run(&ada, Command::Flee).await;

    assert_eq!(game.player(&ada).await.rounds_lost, lost + 2);
}

#[tokio::test(start_paused = true)]
async fn a_victory_opens_with_its_gains() {
    let (game, ada) = (Game::new().await, member(1, "Ada"));
    set_level(&game, &ada, 20).await;

    let first = win_round(&game, &ada).await;

    assert!(first.body.iter().any(|it| it.to_string().starts_with("Ada · LVL 20 · +")));
    assert_eq!(
        first.assert_has("Ada killed").log.as_ref().unwrap().lines[0]
            .to_string()
            .matches("Ada attacked")
            .count(),
        1
    );
}

#[tokio::test(start_paused = true)]
async fn a_log_that_has_lost_its_oldest_lines_says_so() {
    let (game, ada) = (Game::new().await, member(1, "Ada"));
    let board = game.settle(&game.run(&ada, START).await).await;
    assert!(!under_more(&game, &ada, &board, "Log").await.has("no longer kept"));
    let log = [r#"{"skipped":0}"#; 400].join(",");
    let lengthen = format!("json_set(snapshot, '$.stage.run.log', json('[{log}]'))");
    game.sql(&format!("UPDATE battles SET snapshot = {lengthen}")).await;

    under_more(&game, &ada, &board, "Log").await.assert_has("no longer kept");
}
