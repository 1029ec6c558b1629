//! Moderating, as moderators and those whom they moderate meet it.

mod ambiguity;
mod bans;
mod lasting;
mod log;
mod restoring;
mod rights;
mod running;
mod species;
mod tools;

use crate::api::admin;
use crate::api::admin::{Battle, Command, Creature, Details, Player, Team};
use crate::api::creature::{Changes, Traits};
use crate::api::{Caller, Person, RoleId, ServerId, Upload, adventure, trainer};
use crate::app::features::creature::tests::create;
use crate::app::rigs::harness::{Game, Shown, member};

pub fn ada() -> Caller {
    member(111_001, "Adalind")
}

pub fn bo() -> Caller {
    member(111_002, "Bo")
}

pub fn cy() -> Caller {
    member(111_003, "Cy")
}

/// A member with Manage Server.
pub fn meg() -> Caller {
    Caller { manages_server: true, ..member(111_009, "Meg") }
}

pub fn abroad(caller: Caller) -> Caller {
    Caller { server: ServerId(2), ..caller }
}

pub fn picked(caller: &Caller) -> Person {
    Person::Picked(caller.account.clone())
}

pub fn ban(caller: &Caller) -> Command {
    Command::Player(Player::Ban { player: picked(caller), length: None, reason: None })
}

pub fn import(caller: &Caller, file: &[u8], replace: Option<bool>) -> Command {
    Command::Player(Player::Import {
        player: picked(caller),
        file: Upload::Bytes(file.to_vec()),
        replace,
    })
}

pub fn challenge(rival: &Caller) -> trainer::Command {
    trainer::Command::Battle(trainer::Battle {
        opponent: Some(picked(rival)),
        ..Default::default()
    })
}

pub async fn trainer_battle(game: &Game, home: &Caller, away: &Caller) -> Shown {
    game.press(away, &game.run(home, challenge(away)).await.card, "Accept").await
}

pub async fn enrol(game: &Game, callers: &[Caller]) {
    for caller in callers {
        game.run(caller, adventure::Command::Bag).await;
    }
}

fn unban(caller: &Caller) -> Command {
    Command::Player(Player::Unban { player: picked(caller) })
}

fn delete(caller: &Caller) -> Command {
    Command::Player(Player::Delete { player: picked(caller) })
}

fn search(name: Option<&str>, banned: Option<bool>) -> Command {
    Command::Player(Player::Search { name: name.map(String::from), banned })
}

fn edit(caller: &Caller, details: Details) -> Command {
    Command::Player(Player::Edit { player: picked(caller), details })
}

fn rename_creature(creature: &str, name: &str) -> Command {
    let changes = Box::new(Changes { name: Some(name.into()), ..Changes::default() });
    Command::Creature(Creature::Edit { creature: creature.into(), changes })
}

fn rename_team(team: &str, name: &str) -> Command {
    Command::Team(Team::Rename { team: team.into(), name: name.into() })
}

fn end_battle(battle: &str) -> Command {
    Command::Battle(Battle::End { battle: battle.into() })
}

fn name_role(role: u64) -> Command {
    Command::Settings(admin::Settings { moderator_role: Some(RoleId(role)), ..Default::default() })
}

const SEASON: Command = Command::Season { archive: None };

/// Adalind is player 1, with team 1, a creature called Rex that is number 11, and battle 1.
async fn scene() -> Game {
    let game = Game::new().await;
    game.run(&ada(), create("Rex", Traits::default())).await;
    game.settle(&game.run(&ada(), crate::app::features::adventure::tests::START).await).await;
    game
}
