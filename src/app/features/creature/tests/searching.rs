use std::time::Duration;

use super::*;
use crate::api::Person;
use crate::api::creature::Search;
use crate::content::{Ability, Element, Habitat};

fn search(filters: Search) -> Command {
    Command::Search(Box::new(filters))
}

fn named(name: &str) -> Search {
    Search { name: Some(name.into()), ..Search::default() }
}

#[tokio::test(start_paused = true)]
async fn search_ignores_case_and_accents_and_has_no_wildcards() {
    let game = Game::new().await;
    for name in ["Ñandú", "100%", "a_b", "axb"] {
        game.run(&ada(), create(name, Traits::default())).await;
    }

    for (typed, name) in [("NANDU", "Ñandú"), ("%", "100%"), ("_", "a_b")] {
        let found = game.run(&bob(), search(named(typed))).await;
        found.assert_has("1 creature found").assert_has(name);
    }
}

#[tokio::test(start_paused = true)]
async fn a_species_is_the_race_of_all_its_creatures_and_the_name_of_the_nameless() {
    let game = Game::new().await;
    game.run(&ada(), edit("crab", Changes { name: Some("Pinch".into()), ..Changes::default() }))
        .await;
    let race = Search { race: Some("crab".into()), ..Search::default() };

    game.run(&bob(), search(race)).await.assert_has("2 creatures found");
    assert!(!game.run(&bob(), search(named("crab"))).await.assert_has("1 creature").has("Pinch"));
}

#[tokio::test(start_paused = true)]
async fn a_creature_must_pass_every_filter() {
    let game = Game::new().await;
    game.run(&ada(), create("Rex", Traits { race: Some("Dog".into()), ..stats(7, 2) })).await;
    let all = Search {
        name: Some("re".into()),
        code: Some(stored(&game, &ada(), "Rex").await.id.code()),
        race: Some("dog".into()),
        element: Some(Element::Water),
        habitat: Some(Habitat::Sea),
        ability: Some(Ability::None),
        owner: Some(Person::Typed("ada".into())),
        ..Search::default()
    };
    let bounded = Search {
        min_attack: Some(7),
        max_attack: Some(7),
        min_defence: Some(2),
        max_defence: Some(2),
        ..all.clone()
    };

    game.run(&bob(), search(bounded)).await.assert_has("1 creature found");
    for one_wrong in [
        Search { name: Some("x2".into()), ..all.clone() },
        Search { code: Some("#0000".into()), ..all.clone() },
        Search { race: Some("cat".into()), ..all.clone() },
        Search { element: Some(Element::Fire), ..all.clone() },
        Search { habitat: Some(Habitat::Sky), ..all.clone() },
        Search { ability: Some(Ability::ExtremeSpeed), ..all.clone() },
        Search { min_attack: Some(8), ..all.clone() },
        Search { max_attack: Some(6), ..all.clone() },
        Search { min_defence: Some(3), ..all.clone() },
        Search { max_defence: Some(1), ..all.clone() },
        Search { owner: Some(Person::Typed("bob".into())), ..all.clone() },
    ] {
        game.run(&bob(), search(one_wrong)).await.assert_has("No creature in this server");
    }
}

#[tokio::test(start_paused = true)]
async fn a_search_turns_its_pages_after_a_restart_until_ten_more_have_been_made() {
    let mut game = Game::new().await;
    game.run(&ada(), create("Rex", Traits::default())).await;
    let adas = Search { owner: Some(Person::Typed("Ada".into())), ..Search::default() };
    let first = game.run(&bob(), search(adas)).await;
    game.restart(Duration::from_secs(60)).await;

    game.press(&bob(), &first, "Next").await.assert_has("11 creatures").assert_has("Page 2 of 3");
    game.press(&ada(), &first, "Next").await.assert_refused("too old");

    for _ in 0..10 {
        game.pass(Duration::from_secs(1)).await;
        game.run(&bob(), search(Search::default())).await.assert_has("21 creatures");
    }
    game.press(&bob(), &first, "Next").await.assert_refused("too old");
}
