//! Choosing a target by pressing.

use std::slice::from_ref;
use std::time::Duration;

use super::*;
use crate::api::Tone;
use crate::api::adventure::Lookup;
use crate::session::adventure::OVERDUE_AFTER;

/// The labels of a board's first row, which are the targets while a hero aims.
fn targets(board: &Shown) -> Vec<String> {
    board.assert_has("Choose a target");
    let labels = board.presses().map(|(_, label, _)| label.to_string());
    labels.take_while(|label| label != "Cancel").collect()
}

fn place(hero: &Caller) -> usize {
    hero.account.id.0 as usize - 1
}

#[tokio::test(start_paused = true)]
async fn a_spell_aimed_by_pressing_is_the_spell_that_is_typed_even_after_a_cancel_and_a_restart() {
    let [ada] = &heroes();
    let (typed, _) = against(3, from_ref(ada)).await;
    let typed = typed.type_in(ada, "cast spark 3").await;
    let (mut game, board) = against(3, from_ref(ada)).await;

    let cancelled =
        game.press(ada, &game.press(ada, &board, "Fireball").await.card, "Cancel").await;
    let aiming = game.press(ada, &cancelled, "Spark").await;
    game.restart(Duration::ZERO).await;
    let cast = game.press(ada, &aiming, "3").await;

    assert_eq!(cancelled.card, board.card);
    assert_eq!(targets(aiming.assert_has("Ada is aiming Spark")).len(), 3);
    assert_eq!(cast.card, typed.card);
    game.press(ada, &aiming, "2").await.assert_refused("earlier move");
    game.press(ada, &aiming, "Cancel").await.assert_refused("earlier move");
}

#[tokio::test(start_paused = true)]
async fn what_has_one_target_or_hits_them_all_takes_no_extra_press() {
    let [ada] = &heroes();
    for (foes, label, told) in [
        (1, "Spark", r#"cast "Spark""#),
        (3, "Blizzard", r#"cast "Blizzard""#),
        (3, "Bomb", r#"used "Bomb""#),
        (3, "Cure", "Ada recovered"),
    ] {
        let (game, board) = against(foes, from_ref(ada)).await;
        rig(&game, "heroes", 0, "hp", 10).await;

        let news = game.press(ada, &board, label).await.frame.unwrap().news;

        assert!(news.iter().any(|line| line.to_string().contains(told)), "{label}: {news:?}");
    }
}

#[tokio::test(start_paused = true)]
async fn a_heal_is_aimed_at_any_hero_whom_it_would_help() {
    let heroes = heroes::<3>();
    for label in ["Cure", "Potion", "Elixir"] {
        let (game, board) = against(3, &heroes).await;
        let healer = awaited(&board, &heroes).unwrap();
        let whole = game
            .number(
                "SELECT snapshot ->> '$.stage.run.run.round.heroes[0].fighter.max-hp' FROM battles",
            )
            .await;
        for (place, hp) in [10, whole as u32, 30].into_iter().enumerate() {
            rig(&game, "heroes", place, "hp", hp).await;
        }

        let aiming = game.press(healer, &board, label).await;

        assert_eq!(
            targets(&aiming),
            [format!("Ada · 10/{whole} HP"), format!("Cy · 30/{whole} HP")]
        );
        let healed = game.press(healer, &aiming, "Cy").await;
        healed.assert_has("Cy recovered").assert_has("[Cure]");
        assert_eq!(healed.flow(), board.flow());
    }
}

#[tokio::test(start_paused = true)]
async fn an_ether_goes_to_the_only_hero_who_lacks_mp_and_is_aimed_if_two_do() {
    let heroes = heroes::<2>();
    let (game, board) = against(2, &heroes).await;
    let (user, ally) = awaited_and_other(&board, &heroes);
    rig(&game, "heroes", place(ally), "mp", 0).await;

    let board = game.press(user, &board, "Ether").await;
    rig(&game, "heroes", place(user), "mp", 0).await;
    let aiming = game.press(user, &board, "Ether").await;

    board.assert_has(&format!("{} recovered", ally.account.name));
    assert_eq!(targets(&aiming).iter().filter(|label| label.ends_with(" MP")).count(), 2);
}

#[tokio::test(start_paused = true)]
async fn a_snare_is_aimed_at_the_wounded_with_the_chance_of_each() {
    let [ada] = &heroes();
    for label in ["Tame", "Snare"] {
        let (game, _) = against(3, from_ref(ada)).await;
        rig(&game, "foes", 0, "hp", 1).await;
        rig(&game, "foes", 2, "hp", 9).await;

        let aiming = game.press(ada, &game.run(ada, START).await.card, label).await;

        let [first, third] = &targets(&aiming)[..] else { panic!("{}", aiming.card) };
        assert!(first.starts_with('1') && third.starts_with('3') && third.ends_with("% new"));
        game.run(ada, Command::Bag).await.assert_has("Snare ×3");
        let listed = game.suggestions(ada, Lookup::Foes, "(3)").await.remove(0);
        let name = listed["(3) ".len()..].split(" · ").next().unwrap();
        let news = game.press(ada, &aiming, "3").await.frame.unwrap().news;
        assert!(news[1].to_string().contains(name), "{news:?}");
    }
}

#[tokio::test(start_paused = true)]
async fn only_the_awaited_hero_aims_chooses_or_cancels() {
    let heroes = heroes::<2>();
    let (game, board) = against(2, &heroes).await;
    let (hero, other) = awaited_and_other(&board, &heroes);
    game.press(other, &board, "Spark").await.assert_refused("It is not your turn");
    let aiming = game.press(hero, &board, "Spark").await;
    let before = game.dump().await;

    for (card, label) in [(&aiming, "2"), (&aiming, "Cancel"), (&board, "Fireball")] {
        game.press(other, card, label).await.assert_refused("It is not your turn");
    }

    assert_eq!(under_more(&game, other, &aiming, "Leave").await.tone, Tone::Warning);
    assert_eq!(game.dump().await, before);
}

#[tokio::test(start_paused = true)]
async fn aiming_does_not_hold_a_party_up_and_ends_with_the_turn() {
    let heroes = heroes::<2>();
    let (game, board) = against(2, &heroes).await;
    let (hero, other) = awaited_and_other(&board, &heroes);
    game.pass(OVERDUE_AFTER / 2).await;
    let aiming = game.press(hero, &board, "Spark").await;
    game.pass(OVERDUE_AFTER / 2).await;

    game.press(other, game.board(&board).assert_has("Choose a target"), "Skip").await;

    assert!(!game.settle(&board).await.has("Choose a target"));
    game.press(hero, &aiming, "2").await.assert_refused("earlier move");
}

#[tokio::test(start_paused = true)]
async fn an_aim_at_a_hero_who_has_left_is_refused_and_spends_nothing() {
    let heroes = heroes::<2>();
    let (game, board) = against(2, &heroes).await;
    let (hero, other) = awaited_and_other(&board, &heroes);
    rig(&game, "heroes", 0, "hp", 10).await;
    rig(&game, "heroes", 1, "hp", 10).await;
    let aiming = game.press(hero, &board, "Potion").await;

    assert_eq!(targets(&game.run(other, Command::Flee).await).len(), 1);

    game.press(hero, &aiming, &other.account.name).await.assert_refused("no such target");
    game.run(hero, Command::Bag).await.assert_has("Potion ×2");
}

#[tokio::test(start_paused = true)]
async fn the_first_releases_menu_aims_too() {
    let [ada] = &heroes();
    let (game, _) = against(2, from_ref(ada)).await;
    let spark = r#"{"run":{"at":[1,1,{"act":{"cast":{"spell":"spark","target":null}}}]}}"#;

    assert_eq!(targets(&game.send(ada, old_control(spark)).await).len(), 2);
}
