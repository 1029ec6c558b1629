//! Work that is too long for one change looks done at once, and is finished after a restart.

use std::time::Duration;

use super::harness::{Game, member};
use crate::api::{Caller, admin};

fn meg() -> Caller {
    Caller { manages_server: true, ..member(9, "Meg") }
}
fn ada() -> Caller {
    member(1, "Ada")
}
fn bo() -> Caller {
    member(2, "Bo")
}

const NUMBERS: &str = "CREATE TEMP TABLE n AS WITH RECURSIVE n (i) AS (VALUES (101) UNION ALL SELECT i + 1 FROM n WHERE i < 2100) SELECT i FROM n";

/// Ada's Rex, of her first team, has fought Bo 2,000 times.
async fn veterans() -> Game {
    let game = Game::new().await;
    game.type_in(&ada(), "creature edit Puddle Frog name:Rex").await;
    game.type_in(&bo(), "bag").await;
    game.sql(&format!(r#"{NUMBERS};
        INSERT INTO fights SELECT i, 1, 'solo', 'rated', 'home', i, 'own', 0 FROM n;
        INSERT INTO corners (fight_id, side, player_id, rival_id, team_id, team_name)
        SELECT i, 'home', 1, 2, 1, 'Rude' FROM n UNION ALL SELECT i, 'away', 2, 1, NULL, NULL FROM n;
        INSERT INTO line_ups SELECT i, 'home', 0, 1, '{{"name":{{"given":"Rex"}},"emoji":"💧","element":"water","golden":false}}' FROM n"#)).await;
    game
}

async fn finish(game: &mut Game) {
    assert_ne!(game.number("SELECT count(*) FROM backlog").await, 0);
    game.restart(Duration::ZERO).await;
    game.app.work_off().await.unwrap();
    assert_eq!(game.number("SELECT (SELECT count(*) FROM backlog) + (SELECT count(*) FROM players WHERE user_id < 0)").await, 0);
}

#[tokio::test(start_paused = true)]
async fn a_veteran_who_is_erased_is_gone_at_once_and_may_begin_again_meanwhile() {
    let mut game = veterans().await;

    game.press(&ada(), &game.type_in(&ada(), "data delete").await.card, "Delete").await;

    let history = game.type_in(&bo(), "history").await;
    assert!(!history.has("Ada") && !history.has("Rex") && !game.dump().await.contains("Ada"));
    game.type_in(&ada(), "history").await.assert_has("No finished fights");
    finish(&mut game).await;
    assert!(!game.dump().await.contains("Rex"));
    assert_eq!(game.number("SELECT count(*) FROM corners WHERE rival_id IS NULL").await, 2000);
}

#[tokio::test(start_paused = true)]
async fn a_veteran_creature_and_team_are_deleted_at_once_and_their_fights_stay() {
    let mut game = veterans().await;

    for line in ["creature delete Rex", "team delete Starters"] {
        game.press(&ada(), &game.type_in(&ada(), line).await.card, "Delete").await;
    }

    game.type_in(&ada(), "creature show Rex").await.assert_refused("no creature");
    finish(&mut game).await;
    assert_eq!(game.number("SELECT count(*) FROM line_ups JOIN corners USING (fight_id, side) WHERE coalesce(creature_id, team_id) IS NULL").await, 2000);
}

#[tokio::test(start_paused = true)]
async fn a_moderators_new_name_reaches_the_latest_fights_first_and_then_all() {
    let mut game = veterans().await;

    game.type_in(&meg(), "admin creature edit Rex name:Tom").await;
    game.type_in(&meg(), "admin team rename #1 Polite").await;

    assert!(!game.type_in(&ada(), "history").await.has("Rex"));
    finish(&mut game).await;
    let dump = game.dump().await;
    assert!(!dump.contains("Rex") && !dump.contains("Rude"));
}

#[tokio::test(start_paused = true)]
async fn every_creature_follows_its_species_through_two_edits_in_a_row() {
    let mut game = Game::new().await;
    game.type_in(&meg(), "admin species add Gloop fire forest").await;
    game.type_in(&ada(), "bag").await;
    for _ in 0..40 {
        game.type_in(&meg(), "admin player grant Ada creature:Gloop").await;
    }

    game.type_in(&meg(), "admin species edit Gloop name:Blob").await;
    game.type_in(&meg(), "admin species edit Blob name:Ooze").await;

    finish(&mut game).await;
    assert_eq!(
        game.number("SELECT count(*) FROM creatures WHERE race = 'Ooze' AND name GLOB 'Ooze*'")
            .await,
        40
    );
}

#[tokio::test(start_paused = true)]
async fn a_season_ends_for_everybody_at_one_moment_and_a_fight_meanwhile_counts_for_the_next() {
    let mut game = Game::new().await;
    game.type_in(&meg(), "bag").await;
    game.sql(&format!("{NUMBERS}; INSERT INTO players (server_id, user_id, alias, folded_alias, registered_at, season_wins)
         SELECT 1, i, i, i, 0, i / 2 FROM n")).await;
    game.type_in(&bo(), "duel solo").await;
    game.type_in(&ada(), "bag").await;
    game.sql("UPDATE players SET season_wins = 5000 WHERE user_id = 1; UPDATE creatures SET rating = 1500, season_wins = 1").await;

    let ended = game.send(&meg(), admin::Press::EndSeason(1)).await;

    game.press(&meg(), &ended, "Season 1").await.assert_refused("will be ready");
    game.send(&meg(), admin::Press::EndSeason(2)).await.assert_refused("will be ready");
    game.type_in(&ada(), "ranking").await.assert_has("Nobody is ranked");
    game.type_in(&ada(), "duel solo").await;
    game.type_in(&ada(), "bag").await;
    let during = game.type_in(&ada(), "ranking creatures").await.card;
    finish(&mut game).await;
    assert_eq!(game.type_in(&ada(), "ranking creatures").await.body, during.body);
    assert_eq!(game.number("SELECT sum(rating - 1000) + 100 * sum(season_wins + season_losses + season_draws) FROM creatures").await, 200);
    game.press(&meg(), &ended, "Season 1")
        .await
        .assert_has("#1 Ada · +5000\n#2 2100 · +1050\n#3 2098 · +1049\n#3 2099 · +1049\n#5 ");
    let misplaced = "SELECT count(*) FROM (SELECT place, rank() OVER (PARTITION BY ladder ORDER BY rating DESC, tiebreak DESC) AS due FROM standings) WHERE place <> due";
    assert_eq!(
        (game.number(misplaced).await, game.number("SELECT count(*) FROM standings").await),
        (0, 2001 + 30)
    );
    assert_eq!(
        game.number("SELECT sum(place) FROM medals WHERE ladder = 'players'").await,
        1 + 2 + 3 + 3
    );
}
