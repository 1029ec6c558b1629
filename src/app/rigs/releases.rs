//! What each release stored, kept in `tests/fixtures/VERSION`, must open whole in this one.
//!
//! A fixture is never edited. A release adds its own with
//! `cargo test --lib write_fixtures -- --ignored`.

use std::fs;
use std::path::{Path, PathBuf};

use super::harness::{Game, Shown, member};
use super::moving;
use crate::api::ServerId;
use crate::api::{Caller, Flow, Press, Tone, Upload, admin, adventure};
use crate::app::features::adventure::tests::{gather, win_round};
use crate::store::{Location, transfer};

fn fixtures() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures")
}

fn releases() -> Vec<PathBuf> {
    let releases: Vec<_> = fs::read_dir(fixtures()).unwrap().map(|it| it.unwrap().path()).collect();
    assert!(!releases.is_empty());
    releases
}

/// Ada adventures alone, Bo and Cy in a party, and Di battles Ed.
fn cast() -> [Caller; 5] {
    std::array::from_fn(|n| member(n as u64 + 1, ["Ada", "Bo", "Cy", "Di", "Ed"][n]))
}

/// The first control that the board offers to the first player whom it awaits.
fn next_press(board: &Shown) -> (u64, Press) {
    let Flow::Waiting(users) = board.flow() else {
        panic!("nobody is awaited on:\n{}", board.card)
    };
    let own = board.presses().find(|(owner, ..)| owner.is_none_or(|it| it == users[0]));
    (users[0].0, own.unwrap().2.clone())
}

#[tokio::test(start_paused = true)]
#[ignore = "adds this version's fixtures to the repository"]
async fn write_fixtures() {
    let folder = fixtures().join(env!("CARGO_PKG_VERSION"));
    fs::create_dir_all(fixtures()).and_then(|()| fs::create_dir(&folder)).unwrap();
    let (game, [ada, bo, cy, di, ed]) = (Game::new().await, cast());
    let party = gather(&game, &[bo, cy]).await;
    for line in [
        "daily",
        "settings motto:Onwards",
        "creature create Rex element:fire hp:450",
        "team create Pack Rex",
    ] {
        assert_ne!(game.type_in(&ada, line).await.tone, Tone::Refusal, "{line}");
    }
    game.settle(&game.type_in(&ada, "duel solo Rex").await).await;
    win_round(&game, &ada).await;
    game.type_in(&ada, "save").await;
    for (line, name) in [("save save.json", "save.json"), ("data export", "export.json")] {
        fs::write(folder.join(name), game.type_in(&ada, line).await.card.file.unwrap().bytes)
            .unwrap();
    }
    let solo = game.settle(&game.type_in(&ada, "start").await).await;
    game.type_in(&ed, "bag").await;
    let battle = game.press(&ed, &game.type_in(&di, "battle Ed").await.card, "Accept").await;
    let battle = game.send(&di, next_press(&battle).1).await;

    let presses = [solo, game.board(&party), battle].each_ref().map(next_press);
    fs::write(folder.join("presses.json"), serde_json::to_string(&presses).unwrap()).unwrap();
    game.keep(&folder.join("game.sqlite")).await;

    let scratch = tempfile::tempdir().unwrap();
    let database = Location::from(scratch.path().join("game.db"));
    moving::busy(2, &database).await;
    let game = Game::copy_of(database.path()).await;
    transfer::export(&database, ServerId(2), &scratch.path().join("server").into()).await.unwrap();
    fs::copy(scratch.path().join("server"), folder.join("server.sqlite")).unwrap();
    let moderator = Caller { server: ServerId(2), manages_server: true, ..member(9, "Meg") };
    let set = game.type_in(&moderator, "admin species export").await.card.file.unwrap();
    fs::write(folder.join("species.json"), set.bytes).unwrap();
}

#[tokio::test(start_paused = true)]
async fn a_released_database_opens_and_its_battles_go_on_from_their_old_buttons() {
    for release in releases() {
        let (game, cast) = (Game::copy_of(&release.join("game.sqlite")).await, cast());
        let presses = fs::read(release.join("presses.json")).unwrap();
        let presses: Vec<(usize, Press)> = serde_json::from_slice(&presses).unwrap();

        for ((user, press), next) in
            presses.into_iter().zip(["Ada attacked", " attacked", "Turn 2"])
        {
            game.send(&cast[user - 1], press).await.assert_has(next);
        }

        let ada = &cast[0];
        game.type_in(ada, "profile").await.assert_has("Onwards").assert_has("1 won");
        game.type_in(ada, "team show Pack").await.assert_has("Rex");
        let replay = game.press(ada, &game.type_in(ada, "history").await.card, "").await;
        replay.assert_has("Replay of a duel");
        game.settle(&replay).await.assert_has("wins the duel");
        game.type_in(ada, "flee").await;
        game.type_in(ada, "load 1").await.assert_has("On to round 2");
    }
}

#[tokio::test(start_paused = true)]
async fn a_released_export_and_save_file_are_read() {
    for release in releases() {
        let (game, [ada, bo, ..]) = (Game::new().await, cast());
        let file = |name| Upload::Bytes(fs::read(release.join(name)).unwrap());
        let moderator = Caller { manages_server: true, ..bo.clone() };
        let player = crate::api::Person::Picked(ada.account.clone());

        let import =
            admin::Player::Import { player, file: file("export.json"), replace: Some(true) };
        game.run(&moderator, admin::Command::Player(import)).await;
        let load = adventure::Command::Load { slot: None, file: Some(file("save.json")) };

        game.run(&bo, load).await.assert_has("On to round 2");
        game.type_in(&ada, "creature show Rex").await.assert_has("450");
        game.type_in(&ada, "team show Pack").await.assert_has("Rex");
        assert_eq!(game.player(&ada).await.exp, game.player(&bo).await.exp);
    }
}

#[tokio::test(start_paused = true)]
async fn a_released_server_file_and_set_of_species_are_read() {
    let with_both = Vec::from_iter(releases().into_iter().filter(|it| !it.ends_with("0.1.0")));
    assert!(!with_both.is_empty());
    for release in with_both {
        let (game, scratch) = (Game::new().await, tempfile::tempdir().unwrap());
        let [database, file] =
            ["game.db", "server"].map(|it| Location::from(scratch.path().join(it)));
        fs::copy(release.join("server.sqlite"), file.path()).unwrap();
        transfer::import(&database, &file).await.unwrap();
        assert!(moving::play_on(&database).await.concat().contains("First owned by Cy"));

        let moderator = Caller { manages_server: true, ..member(9, "Meg") };
        let file = Upload::Bytes(fs::read(release.join("species.json")).unwrap());
        let preview =
            game.run(&moderator, admin::Command::Species(admin::Species::Import { file })).await;
        game.press(&moderator, &preview, "Import").await;
        game.type_in(&moderator, "admin species list").await.assert_has("Gloop");
    }
}
