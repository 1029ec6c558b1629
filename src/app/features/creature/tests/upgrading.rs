//! Names that version 0.1.0 stored, when it folded no punctuation and no digits.

use std::path::Path;

use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{ConnectOptions, Connection};
use tempfile::TempDir;

use super::{ada, create};
use crate::api::creature::{Press, Traits};
use crate::api::{Language, SearchId, Tone};
use crate::app::features::admin::tests::{cy, import, meg};
use crate::app::rigs::harness::Game;
use crate::store::Store;

/// In the released database Ada is player 3, and Rex her creature 31.
const TWINS: &str = r#"
    UPDATE players SET alias = 'D’Arcy ٢', folded_alias = 'd’arcy ٢' WHERE id = 3;
    UPDATE creatures SET name = 'O’Neil', folded_name = 'o’neil', race = 'X–Wolf',
        folded_race = 'x–wolf' WHERE id = 31;
    UPDATE creatures SET name = 'O''Neil', folded_name = 'o''neil' WHERE id = 30;
    UPDATE teams SET name = 'Ada’s', folded_name = 'ada’s' WHERE id = 3;
    UPDATE teams SET name = 'Ada''s', folded_name = 'ada''s' WHERE id = 4;
    INSERT INTO accounts (name, folded_name) VALUES ('O’Neil', 'o’neil'), ('O''Neil', 'o''neil');
    INSERT INTO searches (id, player_id, filters)
        VALUES (1, 3, '{"name":{"folded":"o’n","species":[]},"race":null}')"#;

async fn execute(database: &Path, statements: &'static str) {
    let mut conn = SqliteConnectOptions::new().filename(database).connect().await.unwrap();
    sqlx::raw_sql(statements).execute(&mut conn).await.unwrap();
    conn.close().await.unwrap();
}

async fn released() -> (TempDir, std::path::PathBuf) {
    let fixture = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/0.1.0/game.sqlite");
    let folder = tempfile::tempdir().unwrap();
    let database = folder.path().join("old.db");
    std::fs::copy(fixture, &database).unwrap();
    execute(&database, TWINS).await;
    (folder, database)
}

async fn upgraded() -> Game {
    Game::copy_of(&released().await.1).await
}

#[tokio::test(start_paused = true)]
async fn every_stored_name_is_found_by_its_new_fold() {
    let game = upgraded().await;

    game.type_in(&cy(), "profile d'arcy 2").await.assert_has("D’Arcy ٢");
    game.type_in(&cy(), "creature search race:x-wolf").await.assert_has("O’Neil");
    for found in [
        game.type_in(&cy(), "creature search name:o´neil").await,
        game.send(&ada(), Press::SearchPage(SearchId(1), 1)).await,
        game.type_in(&meg(), "admin creature delete o´neil").await,
    ] {
        found.assert_has("O’Neil").assert_has("O'Neil");
    }
}

#[tokio::test(start_paused = true)]
async fn names_that_now_fold_alike_can_each_be_reached_edited_exported_and_imported() {
    let game = upgraded().await;
    game.type_in(&ada(), "creature edit O’Neil hp:301").await.assert_has("301");
    game.type_in(&ada(), "creature edit o'neil hp:302").await.assert_has("302");
    let export = game.type_in(&ada(), "data export").await.card.file.unwrap().bytes;

    let imported = game.run(&meg(), import(&cy(), &export, Some(true))).await;

    assert_eq!(imported.tone, Tone::Victory, "{}", imported.card);
    for owner in [ada(), cy()] {
        game.type_in(&owner, "creature show O’Neil").await.assert_has("301");
        game.type_in(&owner, "creature show O'Neil").await.assert_has("302");
        game.type_in(&owner, "creature delete O´Neil").await.assert_refused("as it is written");
        game.run(&owner, create("O´Neil", Traits::default())).await.assert_refused("Neil");
        game.type_in(&owner, "team show Ada’s").await.assert_has("Ada’s");
        game.type_in(&owner, "team show Ada's").await.assert_has("🚩 Ada's");
        game.type_in(&owner, "team rename Ada's Pack").await.assert_has("Pack");
        game.type_in(&owner, "team show Ada's").await.assert_has("Ada’s");
    }
}

#[tokio::test(start_paused = true)]
async fn accounts_that_now_fold_alike_each_sign_in_as_they_were_typed() {
    let game = upgraded().await;
    let sign_in = async |login| game.app.sign_in(login, "", Language::En).await;

    assert_eq!(sign_in("o’neil").await.unwrap().name, "O’Neil");
    assert_eq!(sign_in("o'neil").await.unwrap().name, "O'Neil");
    assert!(sign_in("O´Neil").await.unwrap_err().to_string().contains("could be"));
}

#[tokio::test]
async fn folding_that_is_cut_short_is_done_at_the_next_start_and_never_again() {
    let (_folder, database) = released().await;
    let alias_is_folded = async || {
        let store = Store::open(&database.clone().into()).await.unwrap();
        let query = "SELECT folded_alias = 'd''arcy 2' FROM players WHERE id = 3";
        let folded = crate::store::inspect::number(&store, query).await;
        store.close().await;
        folded == 1
    };
    let fail = "CREATE TRIGGER fail BEFORE UPDATE OF folded_alias ON players
                BEGIN SELECT RAISE(ABORT, 'cut short'); END";
    execute(&database, fail).await;

    assert!(Store::open(&database.clone().into()).await.is_err());
    execute(&database, "DROP TRIGGER fail").await;
    assert!(alias_is_folded().await);

    execute(&database, "UPDATE players SET folded_alias = 'untouched'").await;
    assert!(!alias_is_folded().await);
}
