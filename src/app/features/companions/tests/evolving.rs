//! A creature takes a new form.

use super::*;
use crate::api::Language;
use crate::api::companions::Press;
use crate::rules::creature::Build;
use crate::store::creatures::Creature;
use crate::view;

/// Enough for any evolution.
const AMPLE: u32 = 1_000_000;

async fn evolve(game: &Game, name: &str, form: &str) -> Shown {
    let card = game.type_in(&ada(), &format!("creature show {name}")).await;
    game.press(&ada(), &game.press(&ada(), &card, "Evolve").await.card, form).await
}

#[tokio::test(start_paused = true)]
async fn the_owner_is_shown_both_forms_and_nothing_changes_until_one_is_chosen() {
    let game = game_at(1).await;
    add_bond(&game, "Puddle Frog", AMPLE).await;
    let (before, companions) = (game.dump().await, game.type_in(&ada(), "companions").await);

    let question = game.press(&ada(), &companions, "Puddle Frog").await;
    game.press(&ada(), &question, "Not now").await;

    let name = |form| view::name(Language::En, form);
    for form in ["monsoon-hippo", "lily-sage"].map(species) {
        question.assert_has(&format!("[{}]", name(form)));
        question.assert_has(&view::name(Language::En, form.talent));
        question.assert_has(&view::name(Language::En, form.signature));
    }
    assert_eq!(game.dump().await, before);
}

#[tokio::test(start_paused = true)]
async fn an_evolved_creature_keeps_its_given_name_record_gear_bond_and_place_in_its_team() {
    let game = game_at(1).await;
    game.type_in(&ada(), "creature edit Puddle Frog name:Hops").await;
    game.sql(
        "UPDATE creatures SET wins = 7, rating = 1100, weapon = 'sword', golden = 1 WHERE id = 1",
    )
    .await;
    add_bond(&game, "Hops", AMPLE).await;
    let (before, form) = (stored(&game, &ada(), "Hops").await, species("lily-sage"));

    let result = evolve(&game, "Hops", "Lily Sage").await;

    result.assert_has("Hops evolved into Lily Sage!");
    assert!(format!("{:?}", result.scene).contains(&form.emoji));
    let expected = Creature { species: Some(form), build: Build::tamed(form), ..before };
    assert_eq!(stored(&game, &ada(), "Hops").await, expected);
    assert_eq!(game.number("SELECT position FROM team_members WHERE creature_id = 1").await, 1);
    let stale =
        "SELECT attack - (SELECT sum(attack) FROM creatures JOIN team_members ON creature_id = id)
                 FROM teams";
    assert_eq!(game.number(stale).await, 0);
    game.type_in(&ada(), "bestiary lily sage").await.assert_has("golden too");
}

#[tokio::test(start_paused = true)]
async fn a_name_that_the_game_gave_follows_the_form_and_stays_unique() {
    let game = game_at(1).await;
    tame(&game, "puddle-frog").await;
    tame(&game, "puddle-frog").await;
    game.sql(&format!("UPDATE creatures SET bond = {AMPLE}")).await;

    evolve(&game, "Puddle Frog 3", "Lily Sage").await;
    evolve(&game, "Puddle Frog", "Lily Sage").await;

    assert_eq!(stored(&game, &ada(), "Lily Sage").await.name, None);
    assert_eq!(stored(&game, &ada(), "Lily Sage 2").await.id.0, 1);
}

#[tokio::test(start_paused = true)]
async fn an_early_stale_or_foreign_press_changes_nothing() {
    let game = game_at(1).await;
    let frog = stored(&game, &ada(), "Puddle Frog").await.id;
    let into = |form| Press::Evolve(frog, species(form));
    game.send(&ada(), into("lily-sage")).await.assert_refused("and has 1");
    game.send(&ada(), Press::Forms(frog)).await.assert_refused("and has 1");
    add_bond(&game, "Puddle Frog", AMPLE).await;
    game.send(&ada(), into("blaze-lion")).await.assert_refused("no such form");
    game.send(&bob(), into("lily-sage")).await.assert_refused("");
    game.send(&ada(), into("lily-sage")).await.assert_has("evolved into");
    let before = game.dump().await;

    for press in [into("lily-sage"), into("monsoon-hippo"), Press::Forms(frog)] {
        game.send(&ada(), press).await.assert_refused("may have evolved already");
    }

    assert_eq!(game.dump().await, before);
}
