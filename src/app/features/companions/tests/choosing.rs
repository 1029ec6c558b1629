//! Who goes on a player's adventures.

use std::collections::BTreeSet;
use std::time::Duration;

use super::*;
use crate::api::Language;
use crate::api::companions::Press;
use crate::app::features::adventure::tests::win_round;
use crate::view;

#[tokio::test(start_paused = true)]
async fn by_default_the_best_bonded_of_different_elements_go_whatever_the_teams_are() {
    let game = game_at(1).await;
    assert_eq!(going(&game).await, ["puddle-frog", "ember-fox"]);

    for (name, points) in [("Tide Crab", 30), ("Puddle Frog", 20), ("Dusk Owl", 10)] {
        add_bond(&game, name, points).await;
    }
    let before = game.type_in(&ada(), "companions").await;
    game.type_in(&ada(), "team create Secret first:Volt Bee second:Moss Turtle").await;
    game.type_in(&ada(), "team use Secret").await.assert_has("Volt Bee");
    game.type_in(&ada(), "creature edit Tide Crab ready:no").await;

    assert_eq!(going(&game).await, ["tide-crab", "dusk-owl"]);
    assert_eq!(game.type_in(&ada(), "companions").await.card, before.card);
}

#[tokio::test(start_paused = true)]
async fn a_choice_keeps_the_other_places_outlasts_a_restart_and_can_be_reset() {
    let mut game = game_at(5).await;

    game.type_in(&ada(), "companions second:tide crab").await.assert_has("Saved");
    game.restart(Duration::ZERO).await;
    assert_eq!(going(&game).await, ["puddle-frog", "tide-crab", "crazy-creature"]);

    let card = game.type_in(&ada(), "companions third:puddle frog").await;
    assert_eq!(going(&game).await, ["crazy-creature", "tide-crab", "puddle-frog"]);

    game.press(&ada(), &card, "Automatic").await;
    assert_eq!(going(&game).await, ["puddle-frog", "ember-fox", "crazy-creature"]);
}

#[tokio::test(start_paused = true)]
async fn a_refused_choice_says_why_and_changes_nothing() {
    let game = game_at(1).await;
    game.type_in(&bob(), "companions").await;
    let (before, foreign) = (game.dump().await, stored(&game, &bob(), "Dusk Owl").await.id);

    for (line, reason) in [
        ("companions first:dusk owl third:volt bee", "opens at level 5"),
        ("companions first:dusk owl second:dusk owl", "only one place"),
        ("companions first:dusk owl second:nobody", "nobody"),
    ] {
        game.type_in(&ada(), line).await.assert_refused(reason);
    }
    game.send(&ada(), Press::Choose(0, foreign)).await.assert_refused("");
    game.send(&ada(), Press::Place(u8::MAX, 1)).await.assert_refused("opens at level");

    assert_eq!(game.dump().await, before);
}

#[tokio::test(start_paused = true)]
async fn the_menu_reaches_every_creature_of_a_full_collection() {
    let game = game_at(1).await;
    fill_to(&game, 250).await;
    let mut page =
        game.press(&ada(), &game.type_in(&ada(), "companions").await.card, "Change 2").await;

    let mut offered = BTreeSet::new();
    loop {
        offered.extend(page.presses().filter_map(|(.., press)| match press {
            crate::api::Press::Companions(Press::Choose(1, id)) => Some(*id),
            _ => None,
        }));
        if !page.has("[Next]") {
            break;
        }
        page = game.press(&ada(), &page, "Next").await;
    }

    assert_eq!(offered.len(), 249);
    game.press(&ada(), &page, "Pet 250").await.assert_has("Pet 250");
    assert_eq!(going(&game).await, ["puddle-frog", "designed"]);
}

#[tokio::test(start_paused = true)]
async fn the_rules_fill_the_place_of_a_deleted_companion_for_as_long_as_anybody_is_left() {
    let game = game_at(1).await;
    game.type_in(&ada(), "companions first:dusk owl second:tide crab").await;

    delete(&game, "Dusk Owl").await;
    assert_eq!(going(&game).await, ["tide-crab", "ember-fox"]);

    game.sql("DELETE FROM creatures WHERE species <> 'volt-bee'").await;
    game.type_in(&ada(), "companions second:volt bee").await.assert_has("Saved");
    assert_eq!(going(&game).await, ["volt-bee"]);

    delete(&game, "Volt Bee").await;
    game.type_in(&ada(), "companions").await.assert_has("no creature at home");
}

#[tokio::test(start_paused = true)]
async fn a_won_round_gives_bond_to_the_chosen_and_their_cards_show_it() {
    let game = game_at(1).await;
    game.type_in(&ada(), "companions first:dusk owl second:tide crab").await;
    // A hero's very first rounds are fought without companions.
    game.sql("UPDATE players SET best_run = 12").await;

    win_round(&game, &ada()).await;

    let bond = stored(&game, &ada(), "Dusk Owl").await.bond;
    assert!(bond.0 > 0);
    assert_eq!(stored(&game, &ada(), "Puddle Frog").await.bond.0, 0);
    let talent = view::name(Language::En, species("dusk-owl").talent);
    let card = game.type_in(&ada(), "creature show dusk owl").await;
    card.assert_has("Bond 1").assert_has(&format!("{}/{}", bond.0, bond.next_rank_at().unwrap()));
    card.assert_has(&talent).assert_has("🤝 Companion").assert_has("Evolves at bond");
}

#[tokio::test(start_paused = true)]
async fn bond_for_a_creature_that_is_somebody_elses_counts_for_nothing() {
    let game = game_at(1).await;
    game.type_in(&bob(), "companions").await;
    let creature = stored(&game, &bob(), "Dusk Owl").await.id;

    hear(&game, &ada(), Fact::Bonded { creature, points: 5 }).await;

    assert_eq!(game.number("SELECT sum(bond) FROM creatures").await, 0);
}
