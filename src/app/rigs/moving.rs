//! A server in mid-play moves into a database whose numbers it shares, and plays on as if it had not.

use std::time::Duration;

use super::harness::{Game, member};
use crate::api::community::Event;
use crate::api::{Caller, ServerId};
use crate::store::{Location, backup, transfer};

fn cast(server: u64) -> [Caller; 4] {
    [(1, "Ada"), (2, "Bo"), (3, "Cy"), (9, "Meg")].map(|(id, name)| Caller {
        server: ServerId(server),
        manages_server: true,
        ..member(id, name)
    })
}

/// A server with an id in every kind of JSON: a run, an undo, a raid, a trade, cups and a bin.
pub async fn busy(server: u64, file: &Location) {
    let (game, [ada, bo, cy, meg]) = (Game::new().await, cast(server));
    game.type_in(&meg, "admin species add Gloop fire forest").await;
    for (name, wait) in [("Winter", 8), ("Spring", 1)] {
        let cup = game.type_in(&meg, &format!("cup create {name} format:arena starts:1m")).await;
        for player in [&ada, &bo, &cy] {
            game.press(player, &cup, "Join").await;
        }
        for _ in 0..wait {
            game.pass(Duration::from_mins(1)).await;
        }
    }
    for (who, line) in [
        (&meg, "admin player grant Ada creature:Gloop"),
        (&ada, "companions Gloop"),
        (&ada, "start"),
        (&bo, "battle"),
        (&cy, "creature create Rex"),
        (&cy, "creature create Tom"),
    ] {
        game.type_in(who, line).await;
    }
    game.press(&meg, &game.type_in(&meg, "admin creature delete Rex").await.card, "Delete").await;
    game.send(&cy, Event::Attempt).await;
    let trade = game.type_in(&cy, "trade Ada").await;
    game.press(&cy, &game.press(&cy, &trade, "Choose").await.card, "Offer Tom").await;
    game.sql("CREATE TABLE _litestream_seq (id INTEGER PRIMARY KEY, seq INTEGER)").await;
    game.keep(file.path()).await;
}

/// What its players see as they go on, but for codes.
pub async fn play_on(database: &Location) -> Vec<String> {
    let (game, [ada, bo, cy, meg]) = (Game::copy_of(database.path()).await, cast(2));
    game.pass(Duration::from_mins(9)).await;
    let (code, mut seen) = (regex::Regex::new(r"#\w+").unwrap(), Vec::new());
    for (who, line, labels) in [
        (&ada, "start", &["More"][..]),
        (&bo, "battle", &[]),
        (&cy, "raid", &["Back to the fight"]),
        (&ada, "trade Cy", &["Confirm"]),
        (&cy, "trade Ada", &["Confirm"]),
        (&ada, "creature show Tom", &[]),
        (&meg, "admin restore", &["Rex", "Restore"]),
        (&ada, "cup show Winter", &["Matches", "Bo"]),
        (&ada, "history", &[]),
        (&ada, "bestiary Gloop", &[]),
    ] {
        let mut shown = game.type_in(who, line).await;
        for label in labels {
            let found =
                shown.presses().find(|it| it.1.to_string().contains(label)).map(|it| it.2.clone());
            shown = game
                .send(who, found.unwrap_or_else(|| panic!("no {label} on {}", shown.card)))
                .await;
        }
        assert_ne!(shown.tone, crate::api::Tone::Refusal, "{}", shown.card);
        seen.push(code.replace_all(&shown.card.to_string(), "#").into_owned());
    }
    let foreign =
        "SELECT count(*) FROM battles, json_tree(snapshot) JOIN creatures ON creatures.id = atom
         WHERE fullkey GLOB '*companion.id' AND creatures.server_id <> battles.server_id";
    assert_eq!(
        game.number(foreign).await
            + game.number("SELECT count(*) FROM pragma_foreign_key_check").await,
        0
    );
    seen
}

#[tokio::test(start_paused = true)]
async fn a_server_plays_on_alike_whether_it_stays_keeps_its_numbers_or_gets_new_ones() {
    let folder = tempfile::tempdir().unwrap();
    let [source, crowded, empty, file] = ["a", "b", "c", "d"].map(|name| {
        std::fs::create_dir(folder.path().join(name)).unwrap();
        Location::from(folder.path().join(name).join("game.db"))
    });
    busy(2, &source).await;
    busy(1, &crowded).await;
    Game::new().await.keep(empty.path()).await;

    let _brake = Game::new().await;
    transfer::export(&source, ServerId(2), &file).await.unwrap();

    let stayed = play_on(&source).await;
    for (database, is_renumbered) in [(&empty, false), (&crowded, true)] {
        assert_eq!(transfer::import(database, &file).await.unwrap().is_renumbered, is_renumbered);
        assert_eq!(play_on(database).await, stayed);
    }
}

#[tokio::test(start_paused = true)]
async fn servers_whose_players_ids_interleave_outlast_any_order_of_restores() {
    let folder = tempfile::tempdir().unwrap();
    let [source, database, first, second, early, late] =
        ["a", "b", "c", "d", "e", "f"].map(|name| Location::from(folder.path().join(name)));
    let game = Game::new().await;
    for (one, other) in cast(1).iter().zip(&cast(2)) {
        game.type_in(one, "profile").await;
        game.type_in(other, "profile").await;
    }
    game.keep(source.path()).await;

    for (server, file, copy) in [(1, &first, &early), (2, &second, &late)] {
        transfer::export(&source, ServerId(server), file).await.unwrap();
        transfer::import(&database, file).await.unwrap();
        backup::back_up(&database, copy).await.unwrap();
    }
    backup::restore(&database, &early).await.unwrap();
    backup::restore(&database, &late).await.unwrap();

    for server in [1, 2] {
        assert_eq!(transfer::players_of(&database, ServerId(server)).await.unwrap(), 4);
    }
}

#[tokio::test(start_paused = true)]
async fn a_backup_with_unfinished_work_and_a_cut_file_are_refused() {
    let folder = tempfile::tempdir().unwrap();
    let [file, database] = ["a", "b"].map(|name| Location::from(folder.path().join(name)));
    let game = Game::new().await;
    game.type_in(&cast(1)[0], "profile").await;
    game.sql(r#"INSERT INTO backlog (server_id, task) VALUES (1, '{"sweep":7}')"#).await;
    game.keep(file.path()).await;

    let unfinished = transfer::import(&database, &file).await;
    std::fs::File::options().write(true).open(file.path()).unwrap().set_len(20_000).unwrap();
    let cut = transfer::import(&database, &file).await;

    assert!(matches!(unfinished, Err(transfer::Error::Unfinished(_))));
    assert!(matches!(cut, Err(transfer::Error::DamagedFile(..))));
    assert!(!database.path().exists());
}
