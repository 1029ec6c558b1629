//! Companions, bond, evolution and errands, as a player meets them.

mod choosing;
mod collecting;
mod errands;
mod evolving;

use crate::api::Caller;
use crate::app::features::adventure::tests::set_level;
use crate::app::features::creature::tests::{ada, bob, stored};
use crate::app::rigs::harness::{Game, Shown};
use crate::app::shared::creatures::companions;
use crate::app::shared::outcomes::{self, Fact};
use crate::content::{Key, Species};

fn species(key: &str) -> Key<Species> {
    key.parse().unwrap()
}

/// Ada is player 1, and has her starters.
async fn game_at(level: u32) -> Game {
    let game = Game::new().await;
    game.type_in(&ada(), "companions").await;
    set_level(&game, &ada(), level).await;
    game
}

async fn hear(game: &Game, caller: &Caller, fact: Fact) {
    let player = game.player(caller).await;
    let mut change = game.app.runtime.sessions.change().await.unwrap();
    outcomes::hear(&mut change, &player, fact).await.unwrap();
    change.commit().await.unwrap();
}

async fn add_bond(game: &Game, name: &str, points: u32) {
    let creature = stored(game, &ada(), name).await.id;
    hear(game, &ada(), Fact::Bonded { creature, points }).await;
}

async fn tame(game: &Game, key: &str) {
    hear(game, &ada(), Fact::Tamed { species: species(key), golden: false }).await;
}

/// The species of the companions that a run of Ada's would have.
async fn going(game: &Game) -> Vec<&'static str> {
    let (player, mut conn) =
        (game.player(&ada()).await, game.app.runtime.store.read().await.unwrap());
    let companions = companions::of_player(&mut conn, &player).await.unwrap();
    companions.iter().map(|it| it.species.map_or("designed", Key::as_str)).collect()
}

/// Gives Ada designed creatures until she has `count`.
async fn fill_to(game: &Game, count: u32) {
    game.sql(&format!(
        "WITH RECURSIVE n (i) AS (
             SELECT count(*) + 1 FROM creatures WHERE player_id = 1
             UNION ALL SELECT i + 1 FROM n WHERE i < {count})
         INSERT INTO creatures (server_id, player_id, name, folded_name, element, habitat, hp,
             attack, defence, ability, moves)
         SELECT 1, 1, 'Pet ' || i, 'pet ' || i, element, habitat, hp, attack, defence, ability, moves
         FROM n, creatures WHERE id = 1"
    ))
    .await;
}

async fn delete(game: &Game, name: &str) -> Shown {
    let question = game.type_in(&ada(), &format!("creature delete {name}")).await;
    game.press(&ada(), &question, "Delete").await
}
