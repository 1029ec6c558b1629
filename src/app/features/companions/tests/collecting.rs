//! What releasing, guardians and the bestiary add to a collection.

use super::*;
use crate::api::creature::Traits;
use crate::api::{Upload, progress};
use crate::app::features::admin::tests::{import, meg};
use crate::app::features::creature::tests::retrait;
use crate::app::features::privacy::tests::png;
use crate::content::adventure::Guardian;
use crate::content::{Element, Entry};
use crate::rules::adventure::Tier;
use crate::rules::bestiary::Fact::{ClearedBeside, Earned, Seen, Tamed};
use crate::rules::bond::Bond;

const GUARDIANS: &str = "SELECT count(*) FROM creatures WHERE species = 'heartwood-elder'";

async fn earn_guardian(game: &Game) {
    hear(game, &ada(), Fact::Bestiary(species("heartwood-elder"), Earned)).await;
}

#[tokio::test(start_paused = true)]
async fn a_released_creature_leaves_bond_to_the_best_bonded_of_its_kind_as_the_question_said() {
    let game = game_at(1).await;
    for key in ["puddle-frog", "lily-sage", "monsoon-hippo"] {
        tame(&game, key).await;
    }
    for (name, points) in [("Lily Sage", 5), ("Monsoon Hippo", u32::MAX), ("Puddle Frog 2", 400)] {
        add_bond(&game, name, points).await;
    }
    let points = Bond(400).on_release(true);
    let question = game.type_in(&ada(), "creature delete Puddle Frog 2").await;

    question.assert_has(&format!("Lily Sage will gain {points} bond"));
    game.press(&ada(), &question, "Delete").await.assert_has("Lily Sage gained");
    game.press(&ada(), &question, "Delete").await.assert_refused("");
    assert!(!delete(&game, "Puddle Frog").await.has("gained"));

    assert_eq!(stored(&game, &ada(), "Lily Sage").await.bond.0, 5 + points);
}

#[tokio::test(start_paused = true)]
async fn a_guardian_joins_once_and_its_owner_is_told() {
    let game = game_at(1).await;
    hear(&game, &ada(), Fact::Bestiary(species("heartwood-elder"), Seen)).await;

    earn_guardian(&game).await;
    earn_guardian(&game).await;

    let notices = game.type_in(&ada(), "bag").await.notices;
    assert_eq!(notices.iter().filter(|it| it.to_string().contains("Heartwood Elder")).count(), 1);
    assert_eq!(game.number(GUARDIANS).await, 1);
    delete(&game, "Heartwood Elder").await;
    earn_guardian(&game).await;
    assert_eq!(game.number(GUARDIANS).await, 0);
}

#[tokio::test(start_paused = true)]
async fn a_guardian_with_no_room_is_owed_across_an_import_and_joins_when_there_is() {
    let game = game_at(1).await;
    fill_to(&game, 250).await;

    earn_guardian(&game).await;

    let told = game.type_in(&ada(), "bag").await;
    assert!(told.notices[0].to_string().contains("makes room"));
    let file = game.type_in(&ada(), "data export").await.card.file.unwrap();
    game.run(&meg(), import(&ada(), &file.bytes, Some(true))).await.assert_has("250 creatures");
    assert_eq!(game.number(GUARDIANS).await, 0);
    delete(&game, "Pet 99").await.assert_has("Heartwood Elder");
    delete(&game, "Pet 98").await;
    assert_eq!(game.number(GUARDIANS).await, 1);
}

#[tokio::test(start_paused = true)]
async fn the_bestiary_keeps_the_best_that_it_has_known() {
    let (game, owl) = (game_at(1).await, species("dusk-owl"));
    let beside = |tier| ClearedBeside(Tier::at_most(tier));

    for fact in
        [beside(0), Tamed { golden: true }, beside(7), Tamed { golden: false }, beside(3), Seen]
    {
        hear(&game, &ada(), Fact::Bestiary(owl, fact)).await;
    }

    let entry = game.type_in(&ada(), "bestiary dusk owl").await;
    entry.assert_has("golden too").assert_has("Tier 7 cleared").assert_has("Evolves at bond");
    game.press(&ada(), &entry, "Back").await.assert_has("Dusk Owl ✅ ✨ 🏆 7");
    let form = game.press(&ada(), &entry, "Night Raven").await;
    assert!(form.assert_has("From Dusk Owl, at bond").scene.is_none());
}

#[tokio::test(start_paused = true)]
async fn short_pages_hold_every_species_and_say_how_the_unknown_are_had() {
    let game = game_at(1).await;
    let overview = game.type_in(&ada(), "bestiary").await;
    let (mut page, mut rows) = (game.press(&ada(), &overview, "Water").await, Vec::new());

    loop {
        let lines = page.body.iter().map(ToString::to_string);
        rows.extend(lines.filter(|line| !line.starts_with('🎁')));
        if !page.has("[Next]") {
            break;
        }
        page = game.press(&ada(), &page, "Next").await;
    }

    assert_eq!(rows.len(), Species::all().count());
    let count = |text| rows.iter().filter(|row| row.contains(text)).count();
    assert_eq!([count("its guardian"), count("its den")], [Guardian::all().count(); 2]);
}

#[tokio::test(start_paused = true)]
async fn the_bestiarys_rewards_are_paid_once_and_a_creature_among_them_waits_for_room() {
    let game = game_at(1).await;
    game.send(&ada(), progress::Press::Claim).await.assert_refused("Tame more");
    for species in Species::all().filter(|it| it.element == Element::Fire) {
        hear(&game, &ada(), Fact::Bestiary(species, Tamed { golden: false })).await;
    }
    fill_to(&game, 250).await;
    let page = game.type_in(&ada(), "bestiary").await;
    let claim = async || game.press(&ada(), &page, "Claim").await;

    claim().await.assert_has("10 tamed: 50 coins").assert_has("waits for room");
    claim().await.assert_refused("You have 250 creatures");
    delete(&game, "Pet 99").await;
    claim().await.assert_has("All of Fire: Ember Fox ✨");
    claim().await.assert_refused("claimed every reward");

    assert_eq!(game.player(&ada()).await.coins, 50);
    assert!(stored(&game, &ada(), "Ember Fox 2").await.golden);
}

#[tokio::test(start_paused = true)]
async fn no_more_creatures_have_pictures_than_an_export_holds() {
    let game = game_at(1).await;
    fill_to(&game, 101).await;
    game.sql("INSERT INTO portraits SELECT id, x'00' FROM creatures WHERE id <= 100").await;
    let upload = |name| {
        let image = Some(Upload::Bytes(png()));
        retrait(name, Traits { image, ..Traits::default() })
    };

    game.run(&ada(), upload("Pet 101")).await.assert_refused("100 of your creatures");
    game.run(&ada(), upload("Pet 100")).await.assert_has("Saved");
    game.type_in(&ada(), "creature edit Pet 100 emoji:🐙").await;
    game.run(&ada(), upload("Pet 101")).await.assert_has("Saved");
}
