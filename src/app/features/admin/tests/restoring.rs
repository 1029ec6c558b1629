//! Undoing what a moderator has deleted.

use std::time::Duration;

use super::{ada, bo, delete, enrol, meg};
use crate::app::rigs::harness::{Game, Shown};

const WEEK: Duration = Duration::from_hours(7 * 24);

/// Adalind and Bo, who have fought a solo duel and a team duel.
async fn after_duels() -> Game {
    let game = Game::new().await;
    enrol(&game, &[ada(), bo()]).await;
    game.type_in(&ada(), "creature edit Ember Fox name:Rex").await;
    game.type_in(&ada(), "team rename Starters name:Pack").await;
    for (who, line) in [(ada(), "duel solo Rex"), (ada(), "duel team"), (bo(), "duel team")] {
        game.settle(&game.type_in(&who, line).await).await;
    }
    game
}

async fn confirm(game: &Game, question: Shown) {
    game.press(&meg(), &question, "Delete").await.assert_has("undoes this for 7 days");
}

async fn restore(game: &Game, label: &str) -> Shown {
    let question =
        game.press(&meg(), &game.type_in(&meg(), "admin restore").await.card, label).await;
    game.press(&meg(), &question, "Restore").await
}

async fn screens(game: &Game, lines: &[&str]) -> String {
    let mut all = String::new();
    for line in lines {
        all += &game.type_in(&bo(), line).await.card.to_string();
    }
    all
}

const PUBLIC: &[&str] = &[
    "history",
    "ranking",
    "ranking teams",
    "ranking heroes",
    "list players",
    "creature search name:Re",
];

#[tokio::test(start_paused = true)]
async fn a_deleted_player_is_seen_nowhere_and_comes_back_whole_after_a_restart() {
    let mut game = after_duels().await;
    let (before, player) = (screens(&game, PUBLIC).await, game.player(&ada()).await);
    confirm(&game, game.run(&meg(), delete(&ada())).await).await;

    let meanwhile = screens(&game, PUBLIC).await
        + &game.type_in(&meg(), "admin player search").await.card.to_string();
    assert!(
        ["Adalind", "Rex", "Pack", "???"].iter().all(|it| !meanwhile.contains(it)),
        "{meanwhile}"
    );
    game.restart(Duration::ZERO).await;
    restore(&game, "👤 Adalind").await.assert_has("Restored");

    assert_eq!((screens(&game, PUBLIC).await, game.player(&ada()).await), (before, player));
}

#[tokio::test(start_paused = true)]
async fn a_player_who_has_begun_again_changes_places_with_the_restored_one() {
    let game = after_duels().await;
    confirm(&game, game.run(&meg(), delete(&ada())).await).await;
    game.type_in(&ada(), "settings alias:Anew").await;

    restore(&game, "👤 Adalind").await;

    assert_eq!(game.player(&ada()).await.alias, "Adalind");
    game.type_in(&meg(), "admin restore").await.assert_has("👤 Anew");
}

#[tokio::test(start_paused = true)]
async fn a_creature_and_a_team_leave_the_past_and_return_to_it_once() {
    let game = after_duels().await;
    confirm(&game, game.type_in(&meg(), "admin team delete Pack").await).await;
    confirm(&game, game.type_in(&meg(), "admin creature delete Rex").await).await;
    let meanwhile = screens(&game, PUBLIC).await;
    assert!(!meanwhile.contains("Rex") && !meanwhile.contains("Pack"), "{meanwhile}");
    game.type_in(&ada(), "creature create Rex").await;

    let question =
        game.press(&meg(), &game.type_in(&meg(), "admin restore").await.card, "🐾 Rex").await;
    game.press(&meg(), &question, "Restore").await;
    game.press(&meg(), &question, "Restore").await.assert_refused("");
    restore(&game, "🚩 Pack").await;

    game.type_in(&ada(), "team show").await.assert_has("Pack").assert_has("🦊 Rex 2");
    game.type_in(&bo(), "history").await.assert_has("Pack");
    assert_eq!(game.number("SELECT count(*) FROM players").await, 2);
}

#[tokio::test(start_paused = true)]
async fn what_was_deleted_is_gone_after_a_week_or_as_soon_as_its_owner_erases_it() {
    for erases in [false, true] {
        let game = after_duels().await;
        confirm(&game, game.type_in(&meg(), "admin creature delete Rex").await).await;
        confirm(&game, game.run(&meg(), delete(&ada())).await).await;
        restore(&game, "🐾 Rex").await.assert_refused("Restore them first");
        let export = game.type_in(&ada(), "data export").await.card.file.unwrap();
        assert!(String::from_utf8(export.bytes).unwrap().contains("Rex"));

        if erases {
            game.press(&ada(), &game.type_in(&ada(), "data delete").await.card, "Delete").await;
        } else {
            game.pass(WEEK).await;
        }
        game.app.tidy().await.unwrap();

        let dump = game.dump().await;
        assert!(["Adalind", "Rex", "Pack"].iter().all(|it| !dump.contains(it)));
        game.type_in(&meg(), "admin restore").await.assert_has("nothing");
    }
}

#[tokio::test(start_paused = true)]
async fn a_name_that_a_moderator_replaces_is_replaced_in_history_archives_and_replays() {
    let game = after_duels().await;
    game.settle(&game.type_in(&ada(), "duel solo Rex").await).await;
    game.press(&meg(), &game.type_in(&meg(), "admin season").await.card, "End").await;
    assert_eq!(
        game.number("SELECT count(*) FROM standings WHERE name IN ('Rex', 'Pack')").await,
        2
    );

    game.type_in(&meg(), "admin creature edit Rex name:Fido").await;
    game.type_in(&meg(), "admin team rename Pack name:Herd").await;

    let dump = game.dump().await;
    assert!(!dump.contains("Rex") && !dump.contains("Pack"));
    assert_eq!(
        game.number("SELECT count(*) FROM standings WHERE name IN ('Fido', 'Herd')").await,
        2
    );
}
