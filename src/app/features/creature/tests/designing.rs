use std::io::Cursor;

use super::*;
use crate::api::creature::{Control, Press};
use crate::api::{Card, Scene, Upload};
use crate::content::{Ability, Element};
use crate::picture::Art;

fn png() -> Upload {
    let mut bytes = Cursor::new(Vec::new());
    image::RgbImage::new(8, 8).write_to(&mut bytes, image::ImageFormat::Png).unwrap();
    Upload::Bytes(bytes.into_inner())
}

fn with_image(upload: Upload) -> Traits {
    Traits { image: Some(upload), ..Traits::default() }
}

fn shows_upload(card: &Card) -> bool {
    let Some((Scene::Creature { figure, .. }, _)) = &card.scene else { panic!("no picture") };
    matches!(figure.art, Art::Upload(_))
}

#[tokio::test(start_paused = true)]
async fn create_and_edit_refuse_the_same_creatures_and_change_nothing() {
    let game = Game::new().await;
    game.run(&ada(), create("Rex", stats(6, 5))).await.assert_has("HP 400 · ATK 6 · DEF 5");
    let before = game.dump().await;
    let hp = |hp| Traits { hp: Some(hp), ..Traits::default() };
    let fast = |traits| Traits { ability: Some(Ability::ExtremeSpeed), ..traits };

    for (traits, reason) in [
        (hp(299), "HP goes from 300 to 500, and 299"),
        (hp(501), "HP goes from 300 to 500, and 501"),
        (hp(i64::MAX), "and 9223372036854775807"),
        (stats(11, 1), "Attack goes from 0 to 10, and 11"),
        (stats(5, 0), "Defence goes from 1 to 10, and 0"),
        (stats(8, 4), "Attack 8 + defence 4 is 12. The most is 11."),
        (fast(stats(5, 5)), "is 10. The most is 9 with an ability."),
        (Traits { race: Some("x".repeat(25)), ..Traits::default() }, "A race takes 1 to 24"),
        (Traits { emoji: Some("dog".into()), ..Traits::default() }, "not one standard emoji"),
        (with_image(Upload::Bytes(b"<svg/>".into())), "not a PNG, JPEG, WebP or GIF"),
        (with_image(Upload::TooLarge { bytes: 20 << 20 }), "the most is 10240 KiB"),
        (with_image(Upload::Unreachable), "could not be downloaded"),
    ] {
        game.run(&ada(), create("Fido", traits.clone())).await.assert_refused(reason);
        game.run(&ada(), retrait("Rex", traits)).await.assert_refused(reason);
    }
    game.run(&ada(), retrait("Rex", fast(Traits::default())))
        .await
        .assert_refused("Attack 6 + defence 5 is 11. The most is 9");
    assert_eq!(game.dump().await, before);
}

#[tokio::test(start_paused = true)]
async fn a_name_is_unique_among_its_owners_even_against_a_species_name() {
    let game = Game::new().await;
    game.run(&ada(), create("Rex", Traits::default())).await;
    let rename =
        |from, to: &str| edit(from, Changes { name: Some(to.into()), ..Changes::default() });

    game.run(&ada(), create("REX", Traits::default()))
        .await
        .assert_refused("already have a creature called Rex");
    game.run(&ada(), rename("tide crab", "rex")).await.assert_refused("already have");
    game.run(&ada(), rename("rex", "tide CRAB")).await.assert_refused("called Tide Crab");
    game.run(&ada(), rename("rex", "REX")).await.assert_has("Saved");
    game.run(&bob(), create("Rex", Traits::default())).await.assert_has("Rex has joined you");
}

#[tokio::test(start_paused = true)]
async fn only_a_designed_creature_has_a_race_to_change() {
    let game = Game::new().await;
    let race = |race: &str| Traits { race: Some(race.into()), ..Traits::default() };

    game.run(&ada(), create("Rex", race("Dog"))).await.assert_has("Dog · Water · Sea");
    game.run(&ada(), retrait("Rex", race("Wolf"))).await.assert_has("Wolf · Water · Sea");
    game.run(&ada(), retrait("Tide Crab", race("Wolf"))).await.assert_refused("cannot be changed");
}

#[tokio::test(start_paused = true)]
async fn a_move_is_swapped_for_another_of_its_element_only() {
    let game = Game::new().await;
    game.run(&ada(), create("Rex", Traits::default())).await;
    let moves = game.run(&ada(), Command::Moves { creature: "rex".into() }).await;
    let asked = game.press(&ada(), &moves, "Surf").await;

    game.press(&ada(), &asked, "Water Bomb").await.assert_has("It has learnt Surf");

    let rex = stored(&game, &ada(), "Rex").await;
    assert_eq!(rex.build.moves()[1].as_str(), "surf");
    game.press(&ada(), &asked, "Water Bomb").await.assert_refused("moves have changed");
    game.press(&ada(), &asked, "Water Pistol").await.assert_refused("already knows Surf");
    let foreign = Control::Swap("whiplash".parse().unwrap(), rex.build.moves()[0]);
    game.send(&ada(), Press::Own(rex.id, foreign)).await.assert_refused("is Plant");
    assert_eq!(stored(&game, &ada(), "Rex").await, rex);
}

#[tokio::test(start_paused = true)]
async fn a_new_element_brings_new_moves_and_says_so() {
    let game = Game::new().await;
    let fire = Traits { element: Some(Element::Fire), ..Traits::default() };

    game.run(&ada(), retrait("Tide Crab", fire)).await.assert_has("moves of its new element");

    let moves = stored(&game, &ada(), "Tide Crab").await.build.moves();
    assert!(moves.iter().all(|known| known.element == Element::Fire));
}

#[tokio::test(start_paused = true)]
async fn a_picture_stays_until_an_emoji_replaces_it() {
    let game = Game::new().await;
    let emoji = Traits { emoji: Some("🐉".into()), ..Traits::default() };

    assert!(shows_upload(&*game.run(&ada(), create("Rex", with_image(png()))).await));
    assert!(shows_upload(&*game.run(&ada(), retrait("Rex", stats(1, 1))).await));
    assert!(!shows_upload(game.run(&ada(), retrait("Rex", emoji)).await.assert_has("🐉 Rex")));
}

#[tokio::test(start_paused = true)]
async fn a_server_without_uploads_takes_none_and_shows_none() {
    let game = Game::new().await;
    game.run(&ada(), create("Rex", with_image(png()))).await;
    game.sql("UPDATE servers SET uploads = 0").await;

    game.run(&ada(), create("Fido", with_image(png()))).await.assert_refused("pictures off");
    assert!(!shows_upload(&*game.run(&ada(), show("Rex")).await));
}

#[tokio::test(start_paused = true)]
async fn nothing_that_a_banned_player_wrote_or_uploaded_is_shown() {
    let game = Game::new().await;
    game.run(&ada(), create("Rude", Traits { race: Some("Ruder".into()), ..with_image(png()) }))
        .await;
    let code = stored(&game, &ada(), "Rude").await.id.code();
    game.sql("UPDATE players SET banned = 1").await;

    let card = game.run(&bob(), show(&code)).await;

    assert!(!card.has("Rude") && !card.has("Ada") && !shows_upload(&card), "{}", card.card);
    let lookup = crate::api::creature::Lookup::Any;
    assert_eq!(game.suggestions(&bob(), lookup, "rude").await, [""; 0]);
}

#[tokio::test(start_paused = true)]
async fn a_creatures_moves_show_the_precision_that_its_hp_leaves_them() {
    let game = Game::new().await;
    let hp = |hp| Traits { hp: Some(hp), ..Traits::default() };

    let slight = game.run(&ada(), create("Rex", hp(300))).await;
    game.press(&ada(), &slight, "Moves").await.assert_has("Water Pistol · +40 · 100%");
    let bulky = game.run(&ada(), retrait("Rex", hp(500))).await;

    game.press(&ada(), &bulky, "Moves").await.assert_has("Water Pistol · +40 · 70%");
}
