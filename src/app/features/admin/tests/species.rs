//! A server's own species.

use super::{abroad, ada, enrol, import, meg};
use crate::api::admin::{Command, Extras, Species};
use crate::api::{Caller, Upload};
use crate::app::features::adventure::tests::attack_on;
use crate::app::features::privacy::tests::png;
use crate::app::rigs::harness::{Game, Shown};
use crate::content::{Element, Habitat};

async fn with_gloop() -> Game {
    let game = Game::new().await;
    enrol(&game, &[ada()]).await;
    let extras = Extras {
        talent: Some("alivio".into()),
        emoji: Some("🫠".into()),
        image: Some(Upload::Bytes(png())),
    };
    let add = Species::Add {
        name: "Gloop".into(),
        element: Element::Flying,
        habitat: Habitat::Forest,
        extras,
    };
    game.run(&meg(), Command::Species(add)).await.assert_has("Added").assert_has("Soothe");
    game
}

async fn send_set(game: &Game, by: &Caller, bytes: &[u8]) -> Shown {
    game.run(by, Command::Species(Species::Import { file: Upload::Bytes(bytes.to_vec()) })).await
}

/// The first of twenty new runs that meets a Gloop.
async fn meet(game: &Game, hero: &Caller) -> Option<Shown> {
    for _ in 0..20 {
        let board = game.settle(&game.type_in(hero, "start").await).await;
        if board.has("Gloop") {
            return Some(board);
        }
        game.type_in(hero, "flee").await;
    }
    None
}

#[tokio::test(start_paused = true)]
async fn one_roams_its_own_server_only_and_is_tamed_like_any_other() {
    let game = with_gloop().await;
    assert!(meet(&game, &abroad(ada())).await.is_none());
    game.type_in(&abroad(ada()), "bestiary Gloop").await.assert_refused("Gloop");
    game.sql("DELETE FROM battles").await;

    let board = meet(&game, &ada()).await.unwrap();
    assert!(format!("{:?}", board.scene).contains("Upload") && attack_on(&board).is_some());
    assert!(
        !game.dump().await.lines().any(|row| row.starts_with("battles") && row.contains("Gloop"))
    );
    game.sql("UPDATE battles SET snapshot = json_set(snapshot, '$.stage.run.run.round.foes[#-1].lured', 100, '$.stage.run.run.round.foes[#-1].fighter.hp', 1)").await;
    game.type_in(&ada(), "tame gloop").await;

    game.type_in(&ada(), "creature show Gloop")
        .await
        .assert_has("🫠 Gloop")
        .assert_has("Flying · Forest");
    game.type_in(&ada(), "companions Gloop").await.assert_has("Recover 8%");
    game.type_in(&ada(), "bestiary gloop").await.assert_has("📖 tamed");
    game.type_in(&ada(), "creature edit Gloop race:Dragon")
        .await
        .assert_refused("this server's own");
}

#[tokio::test(start_paused = true)]
async fn an_edit_reaches_its_creatures_and_retiring_keeps_them() {
    let game = with_gloop().await;
    for _ in 0..3 {
        game.type_in(&meg(), "admin player grant Adalind creature:Gloop").await;
    }
    game.type_in(&ada(), "creature edit Gloop 3 name:Mine").await;

    game.type_in(&meg(), "admin species edit species:Gloop name:Blob emoji:🟢")
        .await
        .assert_has("Saved");
    game.type_in(&meg(), "admin species retire Blob").await.assert_has("is retired");

    let followed = "SELECT count(*) FROM creatures WHERE race = 'Blob' AND emoji = '🟢' AND name IN ('Blob', 'Blob 2', 'Mine')";
    assert_eq!(
        (game.number(followed).await, game.number("SELECT count(*) FROM portraits").await),
        (3, 0)
    );
    game.type_in(&ada(), "bestiary Blob").await.assert_has("No longer met");
    game.type_in(&meg(), "admin species add Blob fire sea").await.assert_has("Added");
    game.type_in(&meg(), "admin species add BLOB fire sea")
        .await
        .assert_refused("has Blob already");
    game.type_in(&meg(), "admin species add name:Rana de Charca element:fire habitat:sea")
        .await
        .assert_refused("game's species");
}

#[tokio::test(start_paused = true)]
async fn an_export_carries_one_to_a_server_that_lacks_its_species() {
    let game = with_gloop().await;
    game.type_in(&meg(), "admin player grant Adalind creature:Gloop golden:yes").await;
    let file = game.type_in(&ada(), "data export").await.card.file.unwrap().bytes;

    game.run(&abroad(meg()), import(&ada(), &file, Some(true))).await.assert_has("imported");

    let card = game.type_in(&abroad(ada()), "creature show Gloop").await;
    assert!(format!("{:?}", card.assert_has("🫠 Gloop ✨").scene).contains("Upload"));
    game.type_in(&abroad(ada()), "companions Gloop").await.assert_has("Recover 8%");
    game.type_in(&abroad(meg()), "admin species list").await.assert_has("0 of 50");
}

#[tokio::test(start_paused = true)]
async fn a_set_moves_whole_to_another_server_after_its_preview() {
    let (game, other) = (with_gloop().await, abroad(meg()));
    let export = async |by| game.type_in(by, "admin species export").await.card.file.unwrap().bytes;
    let file = export(&meg()).await;

    let preview = send_set(&game, &other, &file).await;
    assert_eq!(game.number("SELECT count(*) FROM own_species").await, 1);
    game.press(&other, preview.assert_has("New (1): Gloop"), "Import").await;

    assert_eq!(game.type_in(&other, "admin species export").await.card.file.unwrap().bytes, file);
    send_set(&game, &other, &file).await.assert_has("would change nothing");
}

#[tokio::test(start_paused = true)]
async fn a_damaged_or_oversized_set_is_refused_with_the_place_and_changes_nothing() {
    let game = with_gloop().await;
    let one = |name: &str, rest: &str| {
        format!(r#"{{"name": "{name}", "element": "Foc", "habitat": " SEA "{rest}}}"#)
    };
    let set = |all: &[String]| {
        format!("{{\"wildclash_species\": 1, \"species\": [\n{}]}}", all.join(",\n"))
    };
    let many = |count| set(&Vec::from_iter((0..count).map(|it| one(&format!("S{it}"), ""))));
    send_set(&game, &meg(), many(49).as_bytes()).await.assert_has("New (49)");
    let before = game.dump().await;

    for (file, why) in [
        (many(50), "51 species"),
        (many(9000), "9000 species"),
        (many(2)[..90].to_owned(), "line 2"),
        (set(&[one("A", ""), one("a", "")]), "Species 2 in the file, name"),
        (set(&[one("A", r#", "talent": "fly""#)]), "Species 1 in the file, talent"),
        (set(&[one("A", r#", "image": "AAAA""#)]), "Species 1 in the file, image"),
        (set(&[one("A", r#", "hp": 9000"#)]), "species[0]"),
        (set(&[one("A", "")]).replace("Foc", "Ice"), "one of: Water"),
        (many(1).replace(": 1,", ": 2,"), "format 2"),
        (" ".repeat(6 << 20), "5120"),
    ] {
        send_set(&game, &meg(), file.as_bytes()).await.assert_refused(why);
    }
    assert_eq!(game.dump().await, before);
}

#[tokio::test(start_paused = true)]
async fn what_a_set_leaves_out_stays_as_it_is() {
    let game = with_gloop().await;
    let set = br#"{"wildclash_species": 1, "species": [{"name": "Gloop", "element": "fire", "habitat": "desert"}]}"#;

    game.press(&meg(), &send_set(&game, &meg(), set).await.card, "Import").await;

    let kept = "SELECT count(*) FROM own_species WHERE habitat = 'desert' AND emoji = '🫠' AND talent = 'soothe' AND image IS NOT NULL";
    assert_eq!(game.number(kept).await, 1);
}
