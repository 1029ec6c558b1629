//! Erasures, bans and ids outlast a restore.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use sqlx::{ConnectOptions, Connection};

use super::*;
use crate::api::admin;
use crate::api::admin::Press::Unban;
use crate::app::features::admin::tests::trainer_battle;
use crate::app::rigs::harness::member;
use crate::store::{Location, Store, backup, inspect};

/// What happens to the database between its backup and the restore.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Fate {
    Sound,
    Deleted,
    Ruined,
    /// There is no restore: somebody copies the backup over it.
    Overwritten,
}

async fn back_up(game: &Game) -> Location {
    let file = game.database().folder().join("backup.db").into();
    backup::back_up(&game.database(), &file).await.unwrap();
    file
}

async fn restore(game: &mut Game, file: &Location, fate: Fate) {
    let database = game.database();
    game.app.stop().await;
    match fate {
        Fate::Sound => {}
        Fate::Deleted => fs::remove_file(database.path()).unwrap(),
        Fate::Ruined => fs::write(database.path(), [b'?'; 8192]).unwrap(),
        Fate::Overwritten => drop(fs::copy(file.path(), database.path()).unwrap()),
    }
    if fate != Fate::Overwritten {
        backup::restore(&database, file).await.unwrap();
    }
    game.restart(std::time::Duration::ZERO).await;
}

fn records(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.filter(|path| path.extension().is_some_and(|it| it == "record")).collect()
}

#[tokio::test(start_paused = true)]
async fn the_erased_stay_erased_bans_stay_as_they_are_and_no_id_is_given_twice() {
    for fate in [Fate::Sound, Fate::Deleted, Fate::Ruined, Fate::Overwritten] {
        let (mut game, di, ed) = (veteran().await, member(4, "Di"), member(5, "Ed"));
        game.run(&meg(), ban(&ada())).await;
        game.send(&meg(), Unban(ada().account.id)).await;
        game.run(&meg(), ban(&cy())).await;
        trainer_battle(&game, &ada(), &bo()).await;
        let file = back_up(&game).await;
        game.press(&ada(), &game.run(&ada(), DELETE).await.card, "Delete").await;
        game.run(&meg(), ban(&di)).await;
        game.run(&meg(), ban(&bo())).await;
        game.send(&meg(), Unban(cy().account.id)).await;
        let lost_board = game.settle(&game.type_in(&ed, "start").await).await;
        let lost_id = game.number("SELECT max(id) FROM creatures").await;

        restore(&mut game, &file, fate).await;
        game.pass(Duration::from_hours(24)).await;
        game.app.tidy().await.unwrap();

        let dump = game.dump().await.to_lowercase();
        assert!(!dump.contains("adal") && !dump.contains("111001"), "{fate:?}: {dump}");
        game.type_in(&bo(), "bag").await.assert_refused("banned");
        game.type_in(&di, "bag").await.assert_refused("banned");
        game.settle(&game.type_in(&cy(), "start").await).await.assert_has("Round 1");
        game.settle(&game.type_in(&ed, "start").await).await.assert_has("Round 1");
        game.press(&ed, &lost_board, "1").await.assert_refused("over");
        let newcomers = "SELECT min(id) FROM creatures WHERE player_id <> 2";
        assert!(game.number(newcomers).await > lost_id, "{fate:?}");
    }
}

#[tokio::test(start_paused = true)]
async fn the_record_holds_nothing_about_somebody_who_is_erased_and_not_banned() {
    let game = veteran().await;
    let user = 0x1234_5678_9ABC_DEF0_u64;
    let di = member(user, "Di");
    enrol(&game, std::slice::from_ref(&di)).await;
    let holds_the_id = || {
        let bytes = fs::read(&records(&game.database().folder())[0]).unwrap();
        bytes.windows(8).any(|eight| eight == user.to_be_bytes())
    };
    game.run(&meg(), ban(&di)).await;
    assert!(holds_the_id());

    game.send(&meg(), Unban(di.account.id)).await;
    game.press(&di, &game.run(&di, DELETE).await.card, "Delete").await;

    assert!(!holds_the_id());
}

#[tokio::test(start_paused = true)]
async fn undoing_a_restore_brings_back_who_came_after_the_backup() {
    let mut game = veteran().await;
    let file = back_up(&game).await;
    enrol(&game, &[cy()]).await;
    restore(&mut game, &file, Fate::Sound).await;
    enrol(&game, &[meg()]).await;
    game.run(&meg(), ban(&bo())).await;

    let folder = fs::read_dir(game.database().folder()).unwrap().map(|it| it.unwrap().path());
    let replaced = folder.filter(|it| it.to_string_lossy().ends_with("-1")).last().unwrap();
    restore(&mut game, &replaced.into(), Fate::Sound).await;

    assert_eq!(game.player(&cy()).await.alias, "Cy");
    assert!(game.player(&bo()).await.banned);
}

#[tokio::test(start_paused = true)]
async fn an_erased_moderator_is_forgotten_on_time_after_a_restore() {
    let mut game = veteran().await;
    game.run(&meg(), admin::Command::Log).await;
    let file = back_up(&game).await;
    game.press(&meg(), &game.run(&meg(), DELETE).await.card, "Delete").await;

    restore(&mut game, &file, Fate::Deleted).await;

    assert!(game.dump().await.contains("111009"));
    game.pass(std::time::Duration::from_hours(24 * 90)).await;
    game.app.tidy().await.unwrap();
    assert!(!game.dump().await.contains("111009"));
}

#[tokio::test(start_paused = true)]
async fn trying_things_on_a_copy_never_reaches_the_game() {
    let mut game = veteran().await;
    let copy = Store::open(&back_up(&game).await).await.unwrap();

    inspect::execute(&copy, "DELETE FROM players").await;
    game.restart(std::time::Duration::ZERO).await;

    assert_eq!(game.number("SELECT count(*) FROM players").await, 2);
}

#[tokio::test]
async fn what_the_first_release_erased_and_banned_outlasts_a_restore_that_upgrades_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let [database, file] = ["game.db", "backup.db"].map(|name| folder.path().join(name));
    let fixture = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/0.1.0/game.sqlite");
    let connect = async || {
        sqlx::sqlite::SqliteConnectOptions::new().filename(&database).connect().await.unwrap()
    };
    for copy in [&database, &file] {
        fs::copy(fixture, copy).unwrap();
    }
    let mut old = connect().await;
    sqlx::raw_sql(
        "DELETE FROM players WHERE alias IN ('Ada', 'Ed');
         INSERT INTO bans VALUES (1, 2);
         INSERT INTO admin_log VALUES (NULL, 1, 0, 'player-ban', 9, 2, '')",
    )
    .execute(&mut old)
    .await
    .unwrap();
    old.close().await.unwrap();

    backup::restore(&database.clone().into(), &file.into()).await.unwrap();

    let found: (String, i64) = sqlx::query_as(
        "SELECT group_concat(alias || ' ' || banned, ', ' ORDER BY alias),
                (SELECT max(version) FROM _sqlx_migrations) FROM players",
    )
    .fetch_one(&mut connect().await)
    .await
    .unwrap();
    assert_eq!(found, ("Bo 1, Cy 0, Di 0".to_owned(), 6));
}

#[tokio::test(start_paused = true)]
async fn a_restore_under_another_name_in_the_same_folder_brings_back_nobody() {
    let game = veteran().await;
    let file = back_up(&game).await;
    game.press(&ada(), &game.run(&ada(), DELETE).await.card, "Delete").await;
    game.run(&meg(), ban(&bo())).await;
    game.app.stop().await;
    let misspelt = game.database().folder().join("gaem.db");

    backup::restore(&misspelt.clone().into(), &file).await.unwrap();

    let options = sqlx::sqlite::SqliteConnectOptions::new().filename(misspelt);
    let found = sqlx::query_as("SELECT sum(user_id = ?), sum(banned) FROM players");
    let found = found.bind(ada().account.id).fetch_one(&mut options.connect().await.unwrap()).await;
    assert_eq!(found.ok(), Some((0, 1)));
}
