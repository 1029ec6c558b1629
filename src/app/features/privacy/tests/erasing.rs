//! An export leaves nothing out, and an erasure nothing behind.

use std::collections::BTreeSet;
use std::time::Duration;

use super::*;
use crate::api::admin::Press::EndSeason;
use crate::api::{Language, ServerId, admin, creature, records};
use crate::app::Newcomer;
use crate::app::features::admin::tests::{challenge, trainer_battle};
use crate::store::inspect::personal_tables;
use crate::store::moderation::log::NAMED_DAYS;
use crate::store::privacy::PERSONAL_TABLES;

/// These are about nobody. A new table goes here or in [`PERSONAL_TABLES`].
const IMPERSONAL: [&str; 15] = [
    "backlog",
    "closings",
    "registrations",
    "lost_channels",
    "play_hours",
    "post_counts",
    "public_sightings",
    "raids",
    "own_species",
    "cups",
    "cup_matches",
    "servers",
    "trails",
    "seasons",
    "departures",
];
/// This names somebody only while they are being erased.
const PASSING: &str = "jobs";
/// These keep rows after an erasure, which must then name nobody.
const ANONYMISED: [&str; 4] = ["admin_log", "fights", "fight_events", "corners"];

async fn erase(game: &Game, caller: &Caller) {
    let question = game.run(caller, DELETE).await;
    game.press(caller, &question, "Delete").await.assert_has("has been erased");
}

/// Lets the time pass for which the moderators' log names the erased.
async fn outlive_the_log(game: &Game) {
    game.pass(Duration::from_hours(24 * NAMED_DAYS)).await;
    game.app.tidy().await.unwrap();
}

fn table_of(row: &str) -> &str {
    row.split(':').next().unwrap()
}

/// Adalind has a row in every table that has any for a player on Discord.
async fn everywhere() -> Game {
    let game = veteran().await;
    game.sql("UPDATE creatures SET season_wins = 1").await;
    game.send(&Caller { manages_server: true, ..ada() }, EndSeason(1)).await;
    game.run(&ada(), creature::Command::Search(Box::default())).await;
    game.type_in(&ada(), "start mode:daily").await;
    game.run(&meg(), ban(&ada())).await;
    game.send(&meg(), admin::Press::Unban(ada().account.id)).await;

    let host = Caller { manages_server: true, ..ada() };
    game.press(&ada(), &game.type_in(&host, "cup create Adalcup starts:9d").await.card, "Join")
        .await;
    game.type_in(&host, "cup create Adalplan starts:tomorrow 9:00").await;
    for line in [
        "admin species add Gloop fire sea",
        "admin settings channel:5",
        "admin player grant Adalind creature:Gloop",
        "admin team delete Adalteam",
    ] {
        let answer = game.type_in(&meg(), line).await;
        if answer.has("[Delete]") {
            game.press(&meg(), &answer, "Delete").await;
        }
    }
    game.run(&meg(), import(&ada(), &export(&game, &ada()).await, None)).await;
    game.send(&ada(), crate::api::community::Event::Attempt).await;
    game.sql(r#"INSERT INTO news VALUES (99, 1, 1, '"champion"')"#).await;
    trainer_battle(&game, &ada(), &bo()).await;
    game.run(&cy(), challenge(&meg())).await;
    game.sql(
        "UPDATE guests SET user_id = 111001; INSERT INTO bans VALUES (1, 111001, NULL, 'Adalrude')",
    )
    .await;
    game.sql("INSERT INTO partners SELECT player_id, min(id) FROM creatures WHERE player_id = 1")
        .await;
    game
}

#[tokio::test(start_paused = true)]
async fn every_table_in_the_schema_is_exported_unless_it_is_about_nobody() {
    let game = everywhere().await;
    let all: Vec<String> = sqlx::query_scalar(
        "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT GLOB '*sql*' AND name <> ?",
    )
    .bind(PASSING)
    .fetch_all(&mut *game.app.runtime.store.read().await.unwrap())
    .await
    .unwrap();
    let expected: BTreeSet<&str> =
        all.iter().map(String::as_str).filter(|table| !IMPERSONAL.contains(table)).collect();
    let personal = personal_tables(&game.app.runtime.store).await;

    let file = json(&export(&game, &ada()).await);

    // Only the terminal has accounts, and another test exports one. Arrivals are told, and so gone,
    // by the time that their player exports.
    let stored = file["stored"]
        .as_object()
        .unwrap()
        .keys()
        .map(String::as_str)
        .chain(["accounts", "arrivals"]);
    assert_eq!(BTreeSet::from_iter(stored), expected);
    assert_eq!(BTreeSet::from_iter(PERSONAL_TABLES.iter().map(|it| it.table)), expected);
    assert!(
        personal.len() > 20
            && personal.iter().all(|it| it == PASSING || expected.contains(it.as_str()))
    );
    assert!(["111002", "111009", "snapshot"].iter().all(|it| !file.to_string().contains(it)));
}

#[tokio::test(start_paused = true)]
async fn erasure_leaves_the_id_the_words_and_the_pictures_in_no_table() {
    let game = everywhere().await;
    game.sql("DELETE FROM bans").await;
    let is_trace = |row: &&str| {
        row.contains("111001") || row.to_lowercase().contains("adal") || row.contains("X'89504E47")
    };
    assert!(game.dump().await.lines().filter(is_trace).count() > 10);

    erase(&game, &ada()).await;
    let is_kept_a_while = |row: &str| {
        ["'season-end', 111001", "'cup-create', 111001", "daily_counts"]
            .iter()
            .any(|it| row.contains(it))
    };
    assert!(game.dump().await.lines().filter(is_trace).all(is_kept_a_while));
    outlive_the_log(&game).await;

    assert_eq!(game.dump().await.lines().filter(is_trace).collect::<Vec<_>>(), [""; 0]);
    game.run(&ada(), EXPORT).await.assert_refused("Nothing is stored about you");
    let history = records::Command::History {
        player: None,
        creature: None,
        against: None,
        against_creature: None,
    };
    game.run(&bo(), history).await.assert_has("Someone");
    game.send(&meg(), admin::Press::LogPage(2)).await.assert_has("Someone ended a season");
}

#[tokio::test(start_paused = true)]
async fn once_everyone_is_erased_no_table_with_personal_data_has_a_row_that_names_anyone() {
    let game = everywhere().await;

    for caller in [ada(), bo(), cy(), meg()] {
        erase(&game, &caller).await;
    }
    outlive_the_log(&game).await;

    let dump = game.dump().await;
    let kept = [&IMPERSONAL[..], &ANONYMISED, &["sqlite_sequence", PASSING]].concat();
    let left: Vec<_> = dump.lines().filter(|row| !kept.contains(&table_of(row))).collect();
    assert_eq!(left, ["bans: 1, 111001, NULL, NULL"]);
    assert_eq!(dump.matches("11100").count(), 1, "{dump}");
}

#[tokio::test(start_paused = true)]
async fn asking_about_data_registers_nobody_and_touches_no_other_server() {
    let game = Game::new().await;
    game.run(&ada(), EXPORT).await.assert_refused("Nothing is stored");
    game.run(&ada(), DELETE).await.assert_refused("Nothing is stored");
    assert_eq!(game.dump().await, "");
    enrol(&game, &[ada(), abroad(ada())]).await;
    let question = game.run(&ada(), DELETE).await;

    game.press(&ada(), &question, "Delete").await;
    game.press(&ada(), &question, "Delete").await.assert_refused("Nothing is stored");
    game.press(&ada(), &question, "Cancel").await;

    assert_eq!(game.dump().await.matches("players: ").count(), 1);
    assert_eq!(game.player(&abroad(ada())).await.alias, "Adalind");
    enrol(&game, &[ada()]).await;
    game.press(&ada(), &question, "Delete").await.assert_refused("an earlier player");
}

#[tokio::test(start_paused = true)]
async fn a_terminal_account_is_exported_without_its_password_and_erased_with_its_player() {
    let (game, en) = (Game::new().await, Language::En);
    let mut newcomer = Newcomer::named("Adalind", en).unwrap();
    newcomer.set_password("open sesame", en).unwrap();
    newcomer.set_email("adalind@example.com", en).unwrap();
    let account = game.app.sign_up(&newcomer, en).await.unwrap();
    let on_discord = Caller { account: account.clone(), ..bo() };
    let caller = Caller { server: ServerId::TERMINAL, account, ..ada() };
    enrol(&game, std::slice::from_ref(&on_discord)).await;
    erase(&game, &on_discord).await;

    let file = String::from_utf8(export(&game, &caller).await).unwrap();
    erase(&game, &caller).await;

    assert!(file.contains("adalind@example.com") && !file.contains("argon2"));
    assert!(!game.dump().await.to_lowercase().contains("adalind"));
}
