//! The tour's adventures: alone and in a party, from the first fork to a clear at the top tier.

use super::guide::{Guide, offered};
use super::{arrange, explore, lines};
use crate::api::{Caller, Flow, Press};
use crate::app::rigs::harness::Shown;

/// Lines for a hero in a fight.
const MOVES: &str = "\
    stats; list players; list creatures; attack %999; cast %999; use %999; cure; guard %999; tame
    save; start tier:3; start tier:21; use ether; cast spark %1; guard %1; cast %100; cast %100";

pub async fn tour(guide: &mut Guide, heroes: &[Caller]) {
    alone(guide, &heroes[0]).await;
    together(guide, heroes).await;
    trail(guide, &heroes[0]).await;
}

/// A scored try to its end, a practice, and the next day's replay.
async fn trail(guide: &mut Guide, hero: &Caller) {
    guide.game.sql("DELETE FROM daily_counts; DELETE FROM trail_tries").await;
    let mut board = guide.type_in(hero, "start mode:daily").await;
    while *board.flow() != Flow::Ended {
        guide.decide(hero, &board).await;
        board = guide.play(std::slice::from_ref(hero), &board).await;
    }
    guide.follow(hero, board).await;
    explore(guide, hero, "start mode:daily tier:1; ranking daily").await;
    guide.game.sql("UPDATE trail_tries SET score = max(score, 1)").await;
    guide.wait(86_400).await;
    explore(guide, hero, "ranking daily").await;
}

async fn alone(guide: &mut Guide, hero: &Caller) {
    let heroes = std::slice::from_ref(hero);
    explore(guide, hero, "start tier:1").await;
    let board = guide.type_in(hero, "start").await;
    guide.decide(hero, &board).await;
    win(guide, heroes, &board).await;
    arrange(guide, hero, "save 1; save 2; save 3").await;
    guide.game.sql("UPDATE saves SET round = round + 1").await;
    explore(guide, hero, "save; load 1").await;
    guide.type_in(hero, "flee").await;

    guide.game.sql("UPDATE run_progress SET best_cleared = 19").await;
    let board = guide.type_in(hero, "start tier:20").await;
    clear(guide, heroes, &board).await;
    guide.give_up(hero, &guide.game.board(&board)).await;
}

async fn together(guide: &mut Guide, heroes: &[Caller]) {
    let first = &heroes[0];
    let mut lobby = guide.type_in(first, "start party").await;
    for hero in &heroes[1..] {
        lobby = guide.type_in(hero, "start party").await;
    }
    let tier = offered(&lobby, first).into_iter().rfind(|it| is(it, "StartAt"));
    guide.press(first, tier.unwrap()).await;
    let board = guide.type_in(first, "start").await;
    guide.decide(first, &board).await;
    guide.wait(61).await;
    for hero in &heroes[1..] {
        guide.decide(hero, &board).await;
    }
    sustain(guide).await;
    for line in lines(MOVES) {
        for hero in heroes {
            guide.type_in(hero, &line).await;
        }
    }
    // With two heroes hurt, a heal has to be aimed.
    for hero in 0..2 {
        set(guide, &format!("heroes[{hero}].fighter.hp"), "(snapshot ->> %) / 2").await;
    }
    let now = guide.game.board(&board);
    let Flow::Waiting(next) = now.flow() else { unreachable!() };
    let healer = heroes.iter().find(|hero| next.contains(&hero.account.id)).unwrap();
    let cure = offered(&now, healer).into_iter().find(|it| is(it, "spell: cure"));
    guide.press(healer, cure.unwrap()).await;
    guide.wait(61).await;
    win(guide, heroes, &board).await;
    clear(guide, heroes, &board).await;

    for hero in 0..heroes.len() {
        set(guide, &format!("heroes[{hero}].fighter.hp"), "1").await;
    }
    set(guide, "foes[0].fighter.hp", "9999999").await;
    let lost = guide.play(heroes, &board).await;
    for hero in heroes {
        guide.give_up(hero, &lost).await;
    }
}

/// From a fork: a boss, the guardian, and on into the round after the clear.
async fn clear(guide: &mut Guide, heroes: &[Caller], board: &Shown) {
    for won in [3, 11, 12] {
        for hero in heroes {
            guide.decide(hero, board).await;
        }
        win(guide, heroes, board).await;
        set(guide, "number", &won.to_string()).await;
    }
    for hero in heroes {
        guide.decide(hero, board).await;
    }
}

async fn win(guide: &mut Guide, heroes: &[Caller], board: &Shown) {
    sustain(guide).await;
    guide.play(heroes, board).await;
}

/// Takes the force out of the creatures' hits, so that no balance decides where the tour goes.
async fn sustain(guide: &Guide) {
    for foe in 0..5 {
        set(guide, &format!("foes[{foe}].might"), "1").await;
    }
}

/// Changes a field of the present round. In `value`, `%` stands for the field's path.
async fn set(guide: &Guide, field: &str, value: &str) {
    let path = format!("'$.stage.run.run.round.{field}'");
    let value = value.replace('%', &path);
    let update = format!("UPDATE battles SET snapshot = json_replace(snapshot, {path}, {value})");
    guide.game.sql(&update).await;
}

fn is(press: &Press, words: &str) -> bool {
    format!("{press:?}").contains(words)
}
