use super::*;
use crate::api::{Timestamp, UserId};
use crate::content::Entry;
use crate::store::{Store, players};

#[tokio::test]
async fn the_database_holds_the_rules_that_it_can() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(&folder.path().join("game.db").into()).await.unwrap();
    let mut conn = store.write().await.unwrap();
    // Player 1 has creatures 1 and 2 and teams 1 and 2. Player 2 has those numbered 3 and 4.
    for user in [UserId(1), UserId(2)] {
        let owner =
            players::create(&mut conn, ServerId(1), user, "Ada", Timestamp(0)).await.unwrap();
        for species in Species::all().take(2) {
            create(&mut conn, &owner, NewCreature::of(species)).await.unwrap();
            teams::create(&mut conn, &owner, species.as_str()).await.unwrap();
        }
    }
    teams::set_members(&mut conn, crate::api::TeamId(1), &[CreatureId(1)]).await.unwrap();

    for illegal in [
        "UPDATE creatures SET hp = 299",
        "UPDATE creatures SET attack = 8, defence = 4",
        "UPDATE creatures SET attack = 5, defence = 5, ability = 'extreme-speed'",
        "UPDATE creatures SET name = 'Rex', folded_name = 'rex'",
        "UPDATE creatures SET species = 'tide-crab'",
        "UPDATE teams SET active = 1",
        "INSERT INTO team_members (creature_id, team_id, player_id, position) VALUES (1, 2, 1, 1)",
        "INSERT INTO team_members (creature_id, team_id, player_id, position) VALUES (2, 1, 1, 7)",
        "INSERT INTO team_members (creature_id, team_id, player_id, position) VALUES (3, 1, 1, 2)",
    ] {
        let error = sqlx::query(illegal).execute(&mut *conn).await.unwrap_err();

        assert!(error.to_string().contains("constraint failed"), "{illegal}: {error}");
    }
}

#[tokio::test]
async fn a_creature_stored_under_other_rules_is_still_read() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(&folder.path().join("game.db").into()).await.unwrap();
    let mut conn = store.write().await.unwrap();
    let owner =
        players::create(&mut conn, ServerId(1), UserId(1), "Ada", Timestamp(0)).await.unwrap();
    let crab =
        create(&mut conn, &owner, NewCreature::of("tide-crab".parse().unwrap())).await.unwrap();

    let foreign_move = "UPDATE creatures SET moves = json_set(moves, '$[0]', 'embers')";
    sqlx::query(foreign_move).execute(&mut *conn).await.unwrap();

    let read =
        crate::store::in_server(&mut conn, crab.server).creature(crab.id).await.unwrap().unwrap();
    assert_eq!(read.build.moves()[0].as_str(), "embers");
}
