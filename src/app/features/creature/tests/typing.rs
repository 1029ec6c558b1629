//! Names and codes as keyboards give them, and names that read as codes.

use super::{ada, bob, create, show, stored};
use crate::api::creature::{Command, Lookup, Search, Traits};
use crate::api::{records, team};
use crate::app::rigs::harness::Game;

const ONEILS: [&str; 4] = ["O'Neil", "O’Neil", "o´neil", "Ｏ＇Ｎｅｉｌ"];

fn search(search: Search) -> Command {
    Command::Search(Box::new(search))
}

fn delete(creature: &str) -> Command {
    Command::Delete { creature: creature.into() }
}

#[tokio::test(start_paused = true)]
async fn a_name_is_found_suggested_and_taken_with_any_apostrophe_and_shown_with_its_own() {
    for given in &ONEILS[..2] {
        let game = Game::new().await;
        let race = Some((*given).to_owned());
        game.run(&ada(), create(given, Traits { race, ..Traits::default() })).await;
        game.type_in(&ada(), &format!("team create {given}")).await;
        game.type_in(&ada(), &format!("settings alias:{given}")).await;
        game.type_in(&bob(), "bag").await;

        for typed in ONEILS {
            for (caller, line) in [
                (ada(), "creature show "),
                (ada(), "team show "),
                (bob(), "creature search name:"),
                (bob(), "creature search race:"),
                (bob(), "profile "),
            ] {
                game.type_in(&caller, &format!("{line}{typed}")).await.assert_has(given);
            }
            assert_eq!(game.suggestions(&bob(), Lookup::Names, typed).await, [*given]);
            assert_eq!(game.suggestions(&ada(), Lookup::Own, typed).await.len(), 1);
            assert_eq!(game.suggestions(&ada(), team::Lookup::Own, typed).await, [*given]);
            game.run(&ada(), create(typed, Traits::default())).await.assert_refused(given);
            game.type_in(&ada(), &format!("team create {typed}")).await.assert_refused(given);
        }
    }
}

#[tokio::test(start_paused = true)]
async fn a_code_is_read_in_full_width() {
    let game = Game::new().await;
    game.run(&ada(), create("Rex", Traits::default())).await;
    let widen = |c: char| char::from_u32(u32::from(c) + 0xFEE0).unwrap();
    let code: String = stored(&game, &ada(), "Rex").await.id.code().chars().map(widen).collect();

    game.run(&ada(), delete(&code)).await.assert_has("Rex");
    game.run(&bob(), show(&code)).await.assert_has("Rex");
    let by_code = Search { code: Some(code.clone()), ..Search::default() };
    game.run(&bob(), search(by_code)).await.assert_has("Rex");
    assert_eq!(game.suggestions(&bob(), Lookup::Any, &code).await.len(), 1);
}

#[tokio::test(start_paused = true)]
async fn what_is_one_creatures_code_and_anothers_name_means_neither() {
    let game = Game::new().await;
    game.run(&ada(), create("Rex", Traits::default())).await;
    let code = stored(&game, &ada(), "Rex").await.id.code();
    game.run(&ada(), create(&code, Traits::default())).await;
    game.run(&bob(), create(&code, Traits::default())).await;
    let namesake = stored(&game, &ada(), &code).await.id.code();
    let before = game.dump().await;

    let refused = game.type_in(&ada(), &format!("creature edit {code} hp:300")).await;

    refused.assert_refused(&format!("Type #{code} for Rex, {namesake} for {code}."));
    assert_eq!(game.dump().await, before);
    game.run(&ada(), delete(&format!("#{code}"))).await.assert_has("Rex");
    assert!(!game.run(&ada(), delete(&namesake)).await.has("Rex"));
    // Bob may look at Rex, but can change only his own.
    game.run(&bob(), show(&code)).await.assert_refused("more than one thing");
    game.type_in(&bob(), &format!("creature edit {code} hp:300")).await.assert_has("Saved");
}

#[tokio::test(start_paused = true)]
async fn a_pick_reaches_its_creature_whatever_the_others_are_called() {
    let game = Game::new().await;
    game.run(&ada(), create("Rex", Traits::default())).await;
    game.type_in(&bob(), "bag").await;
    let offer = async |caller, lookup: Lookup| {
        let mut offers = game.app.suggest(caller, lookup.into(), "rex").await;
        offers.retain(|offer| offer.label.ends_with("Rex") || offer.label.contains("Rex · Ada"));
        offers.into_iter().min_by_key(|offer| offer.label.len()).unwrap()
    };
    let first = offer(ada(), Lookup::Own).await;
    let title = format!("💧 Rex {}", stored(&game, &ada(), "Rex").await.id.code());
    for name in [&first.value, &format!("#{}", first.label)] {
        game.run(&ada(), create(name, Traits::default())).await;
    }

    let (own, any) = (offer(ada(), Lookup::Own).await, offer(bob(), Lookup::Any).await);

    for picked in [own.value, own.label] {
        assert_eq!(game.run(&ada(), show(&picked)).await.title.to_string(), title);
    }
    for picked in [any.value, any.label] {
        assert_eq!(game.run(&bob(), show(&picked)).await.title.to_string(), title);
        let (player, creature) = ("Ada".parse().ok(), Some(picked));
        let history =
            records::Command::History { player, creature, against: None, against_creature: None };
        game.run(&bob(), history).await.assert_has("Rex");
    }
}

#[tokio::test(start_paused = true)]
async fn a_right_to_left_name_is_isolated_and_found_when_it_is_copied_back() {
    let (game, isolated) = (Game::new().await, "\u{2068}שלום\u{2069}");
    game.type_in(&ada(), "settings alias:سلام").await;
    game.run(&ada(), create("שלום", Traits::default())).await.assert_has(isolated);
    game.type_in(&bob(), "bag").await;

    let label = game.suggestions(&bob(), Lookup::Any, isolated).await.remove(0);

    assert!(label.ends_with(&format!("{isolated} · \u{2068}سلام\u{2069}")), "{label}");
    game.run(&ada(), show(isolated)).await.assert_has("400");
    let by_name = Search { name: Some(isolated.into()), ..Search::default() };
    game.run(&bob(), search(by_name)).await.assert_has("سلام");
}
