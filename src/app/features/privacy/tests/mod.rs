//! Exporting, importing and erasing.

mod erasing;
mod importing;
mod progress_kept;
mod restoring;

use std::io::Cursor;

use serde_json::Value;

use crate::api::arena::Duel;
use crate::api::creature::Traits;
use crate::api::privacy::{Command, Data};
use crate::api::{Caller, Upload, player, progress, team};
use crate::app::features::admin::tests::{abroad, ada, ban, bo, cy, enrol, import, meg};
use crate::app::features::creature::tests::create;
use crate::app::rigs::harness::Game;
use crate::app::shared::creatures::collection::adopt;
use crate::content::adventure::Boon;
use crate::content::{Entry, Species};

const EXPORT: Command = Command::Data(Data::Export { file: None });
const DELETE: Command = Command::Data(Data::Delete);

pub fn png() -> Vec<u8> {
    let mut png = Cursor::new(Vec::new());
    let image = image::RgbImage::from_fn(8, 8, |x, y| image::Rgb([x as u8 * 30, y as u8 * 30, 7]));
    image.write_to(&mut png, image::ImageFormat::Png).unwrap();
    png.into_inner()
}

async fn export(game: &Game, caller: &Caller) -> Vec<u8> {
    game.run(caller, EXPORT).await.card.file.unwrap().bytes
}

fn json(file: &[u8]) -> Value {
    serde_json::from_slice(file).unwrap()
}

/// Adalind, player 1, has some of everything, and has duelled Bo. Her creature 11 is designed and
/// has a picture, and 12 is tamed and golden. All her own words begin with "Adal".
async fn veteran() -> Game {
    let (game, ada) = (Game::new().await, ada());
    let motto = Some("Adalmotto".to_owned());
    game.run(&ada, player::Command::Settings { alias: None, motto, language: None }).await;
    let (race, image) = (Some("Adalrace".into()), Some(Upload::Bytes(png())));
    game.run(&ada, create("Adalpet", Traits { race, image, ..Traits::default() })).await;
    let (owner, species) = (game.player(&ada).await, Species::all().last().unwrap());
    let mut change = game.app.runtime.sessions.change().await.unwrap();
    adopt(&mut change, &owner, species, true).await.unwrap();
    change.commit().await.unwrap();
    enrol(&game, &[bo()]).await;

    let members = team::Members { first: Some("Adalpet".into()), ..team::Members::default() };
    let members = Box::new(members);
    game.run(&ada, team::Command::Create { name: "Adalteam".into(), members }).await;
    game.run(&ada, team::Command::Use { team: "Adalteam".into() }).await;
    game.run(&ada, progress::Command::Daily).await;
    game.settle(
        &game.run(&ada, Duel::Solo { creature: Some("Adalpet".into()), against: None }).await,
    )
    .await;
    game.type_in(&ada, "errands creature:Dusk Owl hours:20").await.assert_has("has set off");
    let boon = Boon::all().next().unwrap().as_str();
    game.sql(&format!(
        "UPDATE players SET exp = 650, level = 4, rounds_won = 5, best_run = 3 WHERE id = 1;
         INSERT INTO goals VALUES (1, 'round', 0, 1);
         UPDATE creatures SET weapon = 'sword', ready = 0, emoji = '🐙' WHERE id = 12;
         INSERT INTO gear VALUES (1, 'buckler', 2);
         INSERT INTO saves (player_id, slot, exp, round, ranked, saved_at, tier, boons, owed)
             VALUES (1, 2, 300, 4, 0, 5, 3, '{{\"{boon}\":2}}', 1);
         INSERT INTO badges VALUES (1, 'marina', 5, 0);
         REPLACE INTO sightings VALUES (1, 'tide-crab', 1, 1, 2, 0, 0);
         REPLACE INTO run_progress VALUES (1, 2, 3, '[\"intents\"]');
         UPDATE creatures SET bond = 450 WHERE id = 1;
         INSERT INTO companions VALUES (12, 1, 0), (2, 1, 1);
         INSERT INTO leads VALUES (1, 1, 'sea');
         INSERT INTO milestones VALUES (1, '{{\"tamed\":10}}')"
    ))
    .await;
    game
}
