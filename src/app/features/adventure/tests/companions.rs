//! Intents, companions, and the help that a first run gives.

use std::slice::from_ref;

use super::*;
use crate::api::Scene;
use crate::api::adventure::Lookup;
use crate::content::{Element, Entry, Species};

/// A veteran whose companions are Rex, of fire, and Dusk Owl, in a fight that a few moves cannot end.
async fn with_rex(ada: &Caller) -> (Game, Shown) {
    let game = Game::new().await;
    for line in ["creature create Rex element:fire", "companions Rex Dusk Owl"] {
        assert_ne!(game.type_in(ada, line).await.tone, crate::api::Tone::Refusal, "{line}");
    }
    set_out(&game, from_ref(ada), 2).await;
    for stat in ["hp", "max-hp"] {
        rig(&game, "foes", 0, stat, 900).await;
        rig(&game, "heroes", 0, stat, 900).await;
    }
    let board = game.run(ada, START).await;
    (game, board)
}

async fn rig_foe(game: &Game, field: &str, value: &str) {
    let path = format!("'$.stage.run.run.round.foes[0].{field}'");
    game.sql(&format!("UPDATE battles SET snapshot = json_set(snapshot, {path}, '{value}')")).await;
}

#[tokio::test(start_paused = true)]
async fn a_companion_is_called_by_its_name_and_a_resting_one_costs_nothing() {
    let [ada] = &heroes();
    let (game, board) = with_rex(ada).await;
    board.assert_has("[Rex]").assert_has("[Dusk Owl]").assert_has("[Guard]");

    let called = game.type_in(ada, "cast rex 1").await;

    called.assert_has(r#"Ada attacked with "Rex" to"#);
    game.settle(&called).await.assert_has("💤3");
    game.type_in(ada, "bag").await.assert_has("First companion");
    let before = game.dump().await;
    game.type_in(ada, "cast Rex").await.assert_refused("Rex is resting for 3 more turns");
    game.type_in(ada, "cast ember").await.assert_refused("Choose one of these: Rex (@1)");
    assert_eq!(game.dump().await, before);
}

#[tokio::test(start_paused = true)]
async fn a_suggested_companion_is_called_by_its_value_or_its_label() {
    let [ada] = &heroes();
    for by_label in [false, true] {
        let (game, _) = with_rex(ada).await;
        let offer = game.app.suggest(ada.clone(), Lookup::Spells.into(), "owl").await.remove(0);
        let spell = if by_label { offer.label } else { offer.value };

        game.run(ada, Command::Cast { spell, target: None }).await.assert_has(r#"with "Dusk Owl""#);
    }
}

#[tokio::test(start_paused = true)]
async fn the_board_shows_where_a_call_would_cancel_and_it_does() {
    let [ada] = &heroes();
    let (game, _) = with_rex(ada).await;
    let plant = Species::all().find(|it| it.element == Element::Plant && it.source.is_common());
    rig_foe(&game, "species", plant.unwrap().as_str()).await;
    rig_foe(&game, "intent", "smash").await;
    let board = game.run(ada, START).await;
    assert!(
        board
            .body
            .iter()
            .map(ToString::to_string)
            .any(|it| it.contains("Smash") && it.contains('✋'))
    );

    game.settle(&game.type_in(ada, "cast rex 1").await).await;

    let news = game.news().join("\n");
    assert!(
        news.contains("Ada cancelled the intent of") && news.contains("lost its turn"),
        "{news}"
    );
}

#[tokio::test(start_paused = true)]
async fn the_picture_has_the_companions_and_loses_the_fallen() {
    let [ada] = &heroes();
    let (game, board) = against(3, from_ref(ada)).await;
    let figures = |board: &Shown| match &board.scene {
        Some((Scene::Adventure { companions, foes, .. }, _)) => (companions.len(), foes.len()),
        other => panic!("{other:?}"),
    };

    let before = game.press(ada, &board, "Guard").await;
    game.settle(&board).await;

    rig(&game, "foes", 1, "hp", 0).await;

    let after = game.type_in(ada, "guard").await;
    assert_eq!([figures(&before), figures(&after)], [(3, 3), (3, 2)]);
}

#[tokio::test(start_paused = true)]
async fn a_tamed_creature_takes_a_place_for_free_and_earns_bond() {
    let [ada] = &heroes();
    let (game, mut board) = against(3, from_ref(ada)).await;
    rig(&game, "foes", 0, "hp", 1).await;
    rig(&game, "heroes", 0, "hp", 9000).await;
    while !board.has(" in place of ") {
        game.type_in(ada, "tame 1").await;
        board = game.settle(&board).await;
    }
    let swap = board.presses().find(|(_, label, _)| label.to_string().contains(" in place of "));

    let swapped = game.send(ada, swap.unwrap().2.clone()).await;

    assert!(swapped.flow() == board.flow() && !swapped.has(" in place of "));
    win(&game, from_ref(ada), &swapped).await;
    assert!(game.number("SELECT bond FROM creatures ORDER BY id DESC LIMIT 1").await > 0);
}

#[tokio::test(start_paused = true)]
async fn what_is_bought_during_a_run_waits_for_the_next() {
    let [ada] = &heroes();
    let (game, _) = with_rex(ada).await;
    game.sql("INSERT INTO items SELECT id, 'bomb', 1 FROM players").await;

    game.type_in(ada, "bomb").await.assert_refused("waits for your next run");

    assert!(!game.run(ada, START).await.has("[Bomb"));
    game.run(ada, Command::Flee).await;
    game.run(ada, START).await.assert_has("[Bomb ×1]");
}

#[tokio::test(start_paused = true)]
async fn a_first_run_meets_one_idea_at_a_time_and_none_is_told_twice() {
    let (game, [ada]) = (Game::new().await, heroes());
    let first = game.settle(&game.run(&ada, START).await).await;
    first.assert_has("💡 Each creature shows what it will do next");
    assert!(
        first.to_string().matches('💡').count() == 1 && !format!("{first:?}").contains("Call {")
    );

    let fork = win(&game, from_ref(&ada), &first).await;
    assert!(!fork.has("Pick a boon") && !format!("{fork:?}").contains("Path {"));
    let second = game.settle(&game.run(&ada, START).await).await;
    assert!(format!("{second:?}").contains("Call {"));

    game.run(&ada, Command::Flee).await;
    assert!(!game.settle(&game.run(&ada, START).await).await.has("Each creature shows"));
}

#[tokio::test(start_paused = true)]
async fn guarding_another_hero_covers_them() {
    let heroes = heroes::<2>();
    let (game, board) = against(2, &heroes).await;
    let (hero, ally) = awaited_and_other(&board, &heroes);
    let (name, ally) = (&hero.account.name, &ally.account.name);

    game.type_in(hero, "guard (1)").await.assert_refused("That is for heroes");

    game.type_in(hero, &format!("guard {ally}")).await.assert_has(&format!("{name} covers {ally}"));
}
