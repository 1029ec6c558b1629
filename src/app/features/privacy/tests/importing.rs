//! An export travels, and a bad one gets nowhere.

use serde_json::json;

use super::*;
use crate::api::{ServerId, admin};
use crate::picture::MAX_PORTRAIT_BYTES;

#[tokio::test(start_paused = true)]
async fn an_import_in_another_server_gives_the_same_player_however_an_editor_saved_the_file() {
    let game = veteran().await;
    let file = export(&game, &ada()).await;
    let (text, original) = (String::from_utf8(file.clone()).unwrap(), json(&file));
    assert!(text.starts_with("{\n  \"wildclash_export\": 4,\n"));
    assert!(original["player"]["creatures"][10]["image"].is_string());
    for (path, value) in [
        ("/creatures/0/bond", json!(450)),
        ("/companions", json!([12, 2])),
        ("/leads", json!(["sea"])),
        ("/best_tiers", json!({"tide-crab": 2})),
        ("/milestones", json!([{"tamed": 10}])),
        ("/runs", json!({"best_cleared": 2, "last_tier": 3, "ideas": ["intents"]})),
        ("/saves/0/tier", json!(3)),
    ] {
        assert_eq!(original["player"].pointer(path), Some(&value));
    }
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n").replace("  ", "\t"));
    let utf16 = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let sorted_on_one_line = original.to_string().into_bytes();

    for file in [file, windows.into_bytes(), utf16, sorted_on_one_line] {
        let imported = game.run(&abroad(meg()), import(&cy(), &file, Some(true))).await;

        imported.assert_has("A level 4 hero with 12 creatures and 2 teams");
        assert_eq!(json(&export(&game, &abroad(cy())).await)["player"], original["player"]);
    }
    game.run(&abroad(cy()), Duel::Team { team: None, against: None })
        .await
        .assert_has("Adalteam has 1");
    game.run(&abroad(cy()), Duel::Solo { creature: None, against: None })
        .await
        .assert_has("Adalmotto");
}

#[tokio::test(start_paused = true)]
async fn an_existing_player_is_replaced_only_on_request_and_leaves_their_battles() {
    let game = veteran().await;
    let file = export(&game, &ada()).await;
    let board =
        game.settle(&game.run(&bo(), crate::app::features::adventure::tests::START).await).await;
    let before = json(&export(&game, &bo()).await)["player"].take();

    let preview = game.run(&meg(), import(&bo(), &file, None)).await;
    assert_eq!(json(&export(&game, &bo()).await)["player"], before);
    game.press(&meg(), preview.assert_has("Replace all that Bo has"), "Import").await;

    assert_eq!(json(&export(&game, &bo()).await)["player"], json(&file)["player"]);
    game.board(&board).assert_has("counts for nobody");
}

#[tokio::test(start_paused = true)]
async fn a_file_that_breaks_a_rule_is_refused_with_place_and_reason_and_changes_nothing() {
    let game = veteran().await;
    let (sound, before) = (json(&export(&game, &ada()).await), game.dump().await);
    let at = |path: &str| sound["player"].pointer(path).unwrap().clone();
    let signature = at("/creatures/11/signature");
    let crowd = vec![at("/creatures/0"); 251];
    let badge = json!({"zephyr": at("/badges/marina")});
    let mut all_away = at("/creatures");
    let creatures = all_away.as_array_mut().unwrap();
    let errand = creatures.iter().map(|it| it["errand"].clone()).find(Value::is_object).unwrap();
    creatures[2..6].iter_mut().for_each(|creature| creature["errand"] = errand.clone());
    let mut endless = errand.clone();
    endless["hours"] = 9000.into();

    for (path, value, place, reason) in [
        ("/alias", json!("A"), "alias", "2 to 24 characters"),
        ("/motto", json!("a\u{1b}[2J"), "motto", "control characters"),
        ("/coins", json!(u64::MAX), "coins", "It must be 0 to"),
        ("/hero/exp", json!(-1), "hero.exp", "out of range"),
        ("/duels/wins", json!(u32::MAX), "duels.wins", "It must be 0 to"),
        ("/trainer_rating", json!(i64::MIN), "trainer_rating", "It must be"),
        ("/items/potion", json!(99), "items.potion", "and it is 99"),
        ("/saves/0/slot", json!(0), "saves[0].slot", "1 to 3"),
        ("/badges", badge, "badges.zephyr", "won in order"),
        ("/creatures", json!(crowd), "creatures", "There are 251, and the most is 250"),
        ("/creatures/0/species", json!("dragon"), "creatures[0].species", "is unknown"),
        ("/creatures/0/race", json!("Elf"), "creatures[0].race", "race"),
        ("/creatures/0/hp", json!(501), "creatures[0]", "300 to 500"),
        ("/creatures/0/golden", json!(true), "creatures[0].golden", "Only a tamed"),
        ("/creatures/0/signature", signature.clone(), "creatures[0].signature", "no other"),
        ("/creatures/1/number", json!(1), "creatures[1].number", "earlier entry"),
        ("/creatures/10/signature", signature, "creatures[10].signature", "has no signature"),
        ("/creatures/10/attack", json!(10), "creatures[10]", "The most is 11"),
        ("/creatures/10/element", json!("fire"), "creatures[10]", "Water"),
        ("/creatures/10/name", json!(null), "creatures[10].name", "needs a name"),
        ("/creatures/11/name", json!("ADALPET"), "creatures[11].name", "earlier entry"),
        ("/creatures/10/emoji", json!("<b>"), "creatures[10].emoji", "emoji"),
        ("/creatures/10/armour", json!("sword"), "creatures[10].armour", "not worn there"),
        ("/creatures/10/image", json!("?"), "creatures[10].image", "Base64"),
        ("/creatures/10/image", json!("AAAA"), "creatures[10].image", "PNG"),
        ("/teams/0/active", json!(true), "teams", "Exactly one"),
        ("/teams/1/name", at("/teams/0/name"), "teams[1].name", "earlier entry"),
        ("/teams/1/members", json!([77]), "teams[1].members[0]", "number 77"),
        ("/teams/1/members", at("/teams/0/members"), "teams[1].members[0]", "already has"),
        ("/teams/1/members", json!([1, 2, 3, 4, 5, 6, 7]), "teams[1].members", "most is 6"),
        ("/saves/0/tier", json!(21), "saves[0].tier", "0 to 20"),
        ("/saves/0/boons", json!({"wishes": 1}), "saves[0].boons", "is unknown"),
        ("/runs/best_cleared", json!(21), "runs.best_cleared", "0 to 20"),
        ("/runs/ideas", json!(["guard", "guard"]), "runs.ideas[1]", "earlier entry"),
        ("/creatures/0/bond", json!(-1), "creatures[0].bond", "out of range"),
        ("/creatures/0/errand", endless, "creatures[0].errand.hours", "and it is 9000"),
        ("/creatures/1/errand", errand.clone(), "companions[1]", "is on an errand"),
        ("/creatures", all_away, "creatures[5].errand", "the most is 3"),
        ("/companions", json!([1, 77]), "companions[1]", "number 77"),
        ("/companions", json!([1, 1]), "companions[1]", "earlier entry"),
        ("/companions", json!([1, 2, 3, 4]), "companions", "the most is 3"),
        ("/leads", json!(["moon"]), "leads[0]", "is unknown"),
        ("/best_tiers", json!({"halo-dove": 1}), "best_tiers.halo-dove", "does not have"),
        ("/best_tiers/tide-crab", json!(21), "best_tiers.tide-crab", "0 to 20"),
        ("/guardians_owed", json!(["tide-crab"]), "guardians_owed[0]", "Only a guardian"),
        ("/milestones", json!([{"tamed": 10}, {"tamed": 10}]), "milestones[1]", "earlier entry"),
    ] {
        let mut file = sound.clone();
        *file["player"].pointer_mut(path).unwrap() = value;

        let shown = game.run(&meg(), import(&bo(), file.to_string().as_bytes(), Some(true))).await;

        shown.assert_has(&format!("player.{place}")).assert_refused(reason);
    }
    assert_eq!(game.dump().await, before);
}

#[tokio::test(start_paused = true)]
async fn a_damaged_oversized_or_foreign_file_is_refused_and_changes_nothing() {
    let game = veteran().await;
    let (file, before) = (export(&game, &ada()).await, game.dump().await);
    let misspelt = String::from_utf8(file.clone()).unwrap().replacen("\"motto\"", "\"moto\"", 1);

    for (file, reason) in [
        (&file[..file.len() / 2], "at line"),
        (misspelt.as_bytes(), "player.moto, at line"),
        (b"", "at line 1"),
        (&png(), "not UTF-8"),
        (br#"{"wildclash_save": 1}"#, "wildclash_export is missing"),
        (br#"{"wildclash_export": 5, "player": 7}"#, "format 5"),
        (br#"{"wildclash_export": 1}"#, "holds no player"),
        (&vec![b' '; Upload::MOST_BYTES as usize + 1], "the most is 10240 KiB"),
    ] {
        game.run(&meg(), import(&cy(), file, None)).await.assert_refused(reason);
    }
    assert_eq!(game.dump().await, before);
}

#[tokio::test(start_paused = true)]
async fn an_export_with_every_portrait_and_a_long_history_fits_and_says_what_it_left_out() {
    let game = veteran().await;
    game.run(&ada(), EXPORT).await.assert_has("holds everything");
    game.sql(&format!(
        "CREATE TEMP TABLE n AS WITH RECURSIVE n (i) AS (VALUES (101) UNION ALL SELECT i + 1 FROM n WHERE i < 500)
             SELECT i FROM n;
         INSERT INTO creatures (server_id, player_id, name, folded_name, element, habitat, hp, attack, defence, ability, moves)
             SELECT 1, 1, i, i, element, habitat, hp, attack, defence, ability, moves
             FROM n, creatures WHERE i <= 338 AND id = 11;
         REPLACE INTO portraits SELECT id, zeroblob({MAX_PORTRAIT_BYTES}) FROM creatures
             WHERE player_id = 1 ORDER BY id LIMIT 100;
         INSERT INTO fights SELECT i, 1, 'solo', 'house', NULL, i, 'own', 0 FROM n;
         INSERT INTO corners (fight_id, side, player_id) SELECT i, 'home', 1 FROM n;
         INSERT INTO fight_events SELECT i, i, 1, hex(zeroblob(2000)) FROM n"
    ))
    .await;

    let shown = game.run(&ada(), EXPORT).await;

    let file = &shown.assert_has("old entries of your history are left out").file;
    let bytes = &file.as_ref().unwrap().bytes;
    assert!((9 << 20..Upload::MOST_BYTES).contains(&(bytes.len() as u64)));
    let file = json(bytes);
    let (kept, left_out) = (&file["stored"]["fight_events"], &file["left_out"]["fight_events"]);
    assert_eq!(kept.as_array().unwrap().len() as u64 + left_out.as_u64().unwrap(), 401);
    assert_eq!(kept[0]["fight_id"], 500);
    let no_uploads =
        admin::Command::Settings(admin::Settings { uploads: Some(false), ..Default::default() });
    game.run(&meg(), no_uploads).await;
    game.run(&meg(), import(&cy(), bytes, Some(true)))
        .await
        .assert_has("100 pictures were left out");
}

#[tokio::test(start_paused = true)]
async fn only_in_the_terminal_do_players_import_for_themselves() {
    let game = veteran().await;
    let file = export(&game, &ada()).await;
    let own = |replace| Command::Data(Data::Import { file: Upload::Bytes(file.clone()), replace });
    let at_home = Caller { server: ServerId::TERMINAL, ..cy() };
    enrol(&game, std::slice::from_ref(&at_home)).await;

    game.run(&bo(), own(Some(true))).await.assert_refused("a moderator imports");
    game.run(&at_home, own(None)).await.assert_refused("replace:True");
    game.run(&at_home, own(Some(true))).await.assert_has("Adalind has been imported");

    assert_eq!(json(&export(&game, &at_home).await)["player"], json(&file)["player"]);
}
