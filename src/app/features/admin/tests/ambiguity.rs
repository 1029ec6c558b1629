//! Names that read as somebody else's code, number or id.

use super::{ada, bo, cy, enrol, meg, rename_creature, rename_team, scene};
use crate::api::CreatureId;
use crate::api::admin::Lookup;
use crate::api::creature::Traits;
use crate::app::features::creature::tests::create;
use crate::app::rigs::harness::Game;

/// Ada, Bo and Cy have the teams 1 to 3, and Ada calls hers `#2`.
async fn teams() -> Game {
    let game = scene().await;
    enrol(&game, &[bo(), cy()]).await;
    game.type_in(&ada(), "team rename Starters #2").await;
    game
}

#[tokio::test(start_paused = true)]
async fn a_team_named_like_anothers_number_is_not_mistaken_for_it() {
    let game = teams().await;
    let before = game.dump().await;

    for typed in ["#2", "＃２"] {
        let refused = game.run(&meg(), rename_team(typed, "Reds")).await;
        refused.assert_refused("is the code of one and the name of another");
        refused.assert_has("Starters (##2) of Bo").assert_has("#2 (#1) of Adalind");
    }

    assert_eq!(game.dump().await, before);
    game.run(&meg(), rename_team("##2", "Reds")).await.assert_has("Reds (#2) of Bo");
    game.run(&meg(), rename_team("#1", "#3 Fans")).await.assert_has("of Adalind");
    game.run(&meg(), rename_team("#3 fans", "Blues")).await.assert_has("Blues (#1) of Adalind");
}

#[tokio::test(start_paused = true)]
async fn a_picked_team_is_reached_by_its_value_and_by_its_label() {
    let game = teams().await;
    let offers = game.app.suggest(meg(), Lookup::Teams.into(), "#2").await;
    assert_eq!(offers.len(), 2);

    for (offer, (name, owner)) in offers.iter().zip([("Starters", "of Bo"), ("#2", "of Adalind")]) {
        for picked in [&offer.value, &offer.label] {
            game.run(&meg(), rename_team(picked, name)).await.assert_has("Saved").assert_has(owner);
        }
    }
}

#[tokio::test(start_paused = true)]
async fn a_creature_named_like_anothers_code_is_not_mistaken_for_it() {
    let (game, code) = (scene().await, CreatureId(11).code());
    game.run(&bo(), create(&code, Traits::default())).await;
    let before = game.dump().await;

    let refused = game.run(&meg(), rename_creature(&code, "Max")).await;

    refused.assert_refused(&format!("Rex (#{code}) of Adalind"));
    assert_eq!(game.dump().await, before);
    let offers = game.app.suggest(meg(), Lookup::Creatures.into(), &code).await;
    game.run(&meg(), rename_creature(&offers[0].label, "Max")).await.assert_has("of Adalind");
    game.run(&meg(), rename_creature(&offers[1].value, "Max")).await.assert_has("of Bo");
}

#[tokio::test(start_paused = true)]
async fn an_alias_like_anothers_id_or_alias_is_not_mistaken_for_them() {
    let game = teams().await;
    game.type_in(&ada(), "settings alias:#111002").await;
    game.type_in(&cy(), "settings alias:BO").await;
    let before = game.dump().await;

    for command in ["admin player ban", "admin player edit coins:5 player:", "profile"] {
        let by_id = game.type_in(&meg(), &format!("{command} #111002")).await;
        by_id.assert_refused("Type ##111002 for Bo, #111001 for #111002.");
        let by_alias = game.type_in(&meg(), &format!("{command} bo")).await;
        by_alias.assert_refused("Type ##111002 for Bo, #111003 for BO.");
        assert!(command == "profile" || game.dump().await == before);
    }

    game.type_in(&meg(), "admin player ban ##111002").await;
    game.type_in(&meg(), "profile ＃111003").await.assert_has("BO");
    assert!(game.player(&bo()).await.banned && !game.player(&ada()).await.banned);
}
