//! Raids, as a server's members meet them.

use std::time::Duration;

use futures_util::future::join_all;

use crate::api::community::Event;
use crate::api::{Caller, Flow};
use crate::app::features::admin::tests::{ada, ban, bo, cy, meg};
use crate::app::features::adventure::tests::{attack_on, set_level};
use crate::app::rigs::harness::{Game, Shown};

pub const DAY: Duration = Duration::from_hours(24);

/// Attacks until the fight is over. Returns its last board, with every notice that came meanwhile.
pub async fn fight(game: &Game, hero: &Caller, board: &Shown) -> Shown {
    let mut notices = Vec::new();
    loop {
        let now = game.settle(board).await;
        match attack_on(&now).filter(|_| *now.flow() != Flow::Ended) {
            Some(attack) => notices.extend(game.send(hero, attack).await.notices),
            None => return Shown { notices, ..now },
        }
    }
}

async fn attempt(game: &Game, hero: &Caller) -> Shown {
    fight(game, hero, &game.send(hero, Event::Attempt).await).await
}

pub async fn set_hp(game: &Game, hp: u32) {
    game.sql(&format!("UPDATE raids SET raid = json_set(raid, '$.hp', {hp})")).await;
}

async fn hp_lost(game: &Game) -> i64 {
    game.number("SELECT (raid ->> 'max_hp') - (raid ->> 'hp') FROM raids").await
}

async fn young(game: &Game) -> i64 {
    game.number("SELECT count(*) FROM creatures WHERE species LIKE '%ling'").await
}

#[tokio::test(start_paused = true)]
async fn an_attempt_is_private_lasts_eight_turns_and_touches_no_belongings() {
    let game = Game::new().await;
    let raid = game.type_in(&ada(), "raid").await;
    raid.assert_has("2 attempts left today").assert_has("5940/5940");
    let board = game.press(&ada(), &raid, "Attack").await;
    assert!(!board.assert_has("turn 1 of 8").assert_has("LVL: 20").public);
    game.sql("UPDATE battles SET snapshot = json_set(snapshot, '$.stage.run.run.round.heroes[0].shield', 9999)").await;

    let last = fight(&game, &ada(), &board).await;

    assert_eq!(game.news().iter().filter(|it| it.contains("Adalind attacked")).count(), 8);
    last.assert_has("still stands").assert_has(&format!("You took {} off", hp_lost(&game).await));
    let player = game.player(&ada()).await;
    assert_eq!((player.exp, player.coins, player.rounds_won + player.rounds_lost), (0, 0, 0));
}

#[tokio::test(start_paused = true)]
async fn another_attempt_is_offered_only_while_one_is_left() {
    let game = Game::new().await;

    attempt(&game, &ada()).await.assert_has("Attack again");
    let last = attempt(&game, &ada()).await;

    assert!(!last.has("Attack again"), "{}", last.card);
    game.press(&ada(), &last, "Raid").await.assert_has("No attempts left today");
}

#[tokio::test(start_paused = true)]
async fn levels_are_matched_and_erasure_gives_no_third_attempt_until_the_next_day() {
    let game = Game::new().await;
    set_level(&game, &ada(), 90).await;
    game.send(&ada(), Event::Attempt).await.assert_has("362/362");
    attempt(&game, &ada()).await;
    attempt(&game, &ada()).await;
    game.press(&ada(), &game.type_in(&ada(), "data delete").await.card, "Delete").await;

    game.send(&ada(), Event::Attempt).await.assert_refused("No attempts left today");
    game.pass(DAY).await;
    game.send(&ada(), Event::Attempt).await.assert_has("turn 1 of 8");
}

#[tokio::test(start_paused = true)]
async fn attempts_that_land_together_all_count_and_the_last_blow_pays_everybody_once() {
    let (mut game, members) = (Game::new().await, [ada(), bo(), cy()]);
    let boards = join_all(members.iter().map(|it| game.send(it, Event::Attempt))).await;
    let strike = async |game: &Game| {
        let mut presses = Vec::new();
        for board in &boards {
            presses.push(attack_on(&game.settle(board).await.card).unwrap());
        }
        join_all(members.iter().zip(presses).map(|(member, press)| game.send(member, press))).await
    };
    strike(&game).await;
    assert_eq!(game.number("SELECT sum(damage) FROM raiders").await, hp_lost(&game).await);
    assert!(game.number("SELECT count(*) FROM raiders WHERE damage > 0").await >= 2);

    set_hp(&game, 1).await;
    assert!(strike(&game).await.last().unwrap().has("has fallen!"));
    game.restart(Duration::ZERO).await;
    for member in members.iter().chain(&members) {
        game.type_in(member, "raid").await.assert_has("has fallen to 3 raiders");
    }

    assert_eq!(
        game.number("SELECT count(*) FROM ledger WHERE reason = 'raid' AND amount IN (52, 53)")
            .await,
        3
    );
    assert_eq!(young(&game).await, 3);
}

#[tokio::test(start_paused = true)]
async fn a_titan_that_outlasts_its_week_pays_the_attempts_and_leaves_no_young() {
    let game = Game::new().await;
    let (board, titan) =
        (game.send(&ada(), Event::Attempt).await, game.type_in(&ada(), "raid").await.card.title);
    game.pass(7 * DAY).await;

    let last = fight(&game, &ada(), &board).await;

    last.assert_has("has left with the week").assert_has("You took 0 off");
    assert!(
        last.notices
            .iter()
            .any(|it| it.to_string().contains("got away. Your attempt pays 12 coins"))
    );
    assert_eq!(young(&game).await, 0);
    assert_ne!(game.type_in(&ada(), "raid").await.title, titan);
}

#[tokio::test(start_paused = true)]
async fn a_cancelled_blow_leaves_an_opening_that_only_somebody_else_takes() {
    let game = Game::new().await;
    let board = game.send(&ada(), Event::Attempt).await;
    game.sql("UPDATE battles SET snapshot = json_set(snapshot, '$.stage.run.run.round.foes[0].intent', 'blow',
              '$.stage.run.run.round.foes[0].species', 'ember-fox', '$.stage.run.run.round.foes[0].target', NULL)").await;
    game.type_in(&ada(), "cast Puddle Frog").await;
    fight(&game, &ada(), &board).await.assert_has("left the next raider an opening");

    assert!(!game.type_in(&ada(), "raid").await.has("opening"));
    game.type_in(&bo(), "raid").await.assert_has("Adalind has left you an opening");
    game.send(&bo(), Event::Attempt).await.assert_has("exposed");
    assert!(!game.type_in(&cy(), "raid").await.has("opening"));
}

#[tokio::test(start_paused = true)]
async fn a_young_waits_for_room_and_a_banned_raider_is_not_listed() {
    let game = Game::new().await;
    attempt(&game, &bo()).await;
    game.run(&meg(), ban(&bo())).await;
    let board = game.send(&ada(), Event::Attempt).await;
    game.sql("WITH RECURSIVE n (i) AS (VALUES (1) UNION ALL SELECT i + 1 FROM n WHERE i < 240)
              INSERT INTO creatures (server_id, player_id, name, folded_name, element, habitat, hp, attack, defence, ability, moves)
              SELECT 1, player_id, i, i, element, habitat, hp, attack, defence, ability, moves
              FROM n, (SELECT * FROM creatures ORDER BY id DESC LIMIT 1)").await;
    set_hp(&game, 1).await;
    let last = fight(&game, &ada(), &board).await;
    assert!(last.notices.iter().any(|it| it.to_string().contains("waits until you have room")));

    game.sql("DELETE FROM creatures WHERE name = '7'").await;
    let raid = game.type_in(&ada(), "raid").await;

    assert!(raid.has("🥇 Adalind") && !raid.has("🥈"));
    assert_eq!(young(&game).await, 1);
}

#[tokio::test(start_paused = true)]
async fn an_attempt_that_outlasts_its_raid_ends_at_its_next_move() {
    let game = Game::new().await;
    let board = game.send(&ada(), Event::Attempt).await;
    game.pass(15 * DAY).await;
    game.type_in(&ada(), "bag").await;
    game.send(&bo(), Event::Attempt).await;

    fight(&game, &ada(), &board).await.assert_has("has left with the week");
}
