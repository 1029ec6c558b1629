mod designing;
mod owning;
mod searching;
mod typing;
mod upgrading;

use crate::api::creature::{Changes, Command, Traits};
use crate::api::{Caller, Language};
use crate::app::rigs::harness::{Game, member};
use crate::rules::look::Name;
use crate::store::creatures::{self, Creature};

pub fn ada() -> Caller {
    member(1, "Ada")
}

pub fn bob() -> Caller {
    member(2, "Bob")
}

pub fn create(name: &str, traits: Traits) -> Command {
    Command::Create { name: name.into(), traits: Box::new(traits) }
}

pub fn edit(creature: &str, changes: Changes) -> Command {
    Command::Edit { creature: creature.into(), changes: Box::new(changes) }
}

pub fn retrait(creature: &str, traits: Traits) -> Command {
    edit(creature, Changes { traits, ..Changes::default() })
}

pub fn show(creature: &str) -> Command {
    Command::Show { creature: creature.into() }
}

pub fn stats(attack: i64, defence: i64) -> Traits {
    Traits { attack: Some(attack), defence: Some(defence), ..Traits::default() }
}

/// The stored creature that goes by this English name.
pub async fn stored(game: &Game, caller: &Caller, name: &str) -> Creature {
    let owner = game.player(caller).await;
    let mut conn = game.app.runtime.store.read().await.unwrap();
    let goes_by =
        |creature: &Creature| match crate::app::shared::creatures::names::look(creature, &owner)
            .name
        {
            Name::Species(species) => crate::view::name(Language::En, species) == name,
            other => other == Name::Given(name.into()),
        };
    creatures::of_player(&mut conn, owner.id).await.unwrap().into_iter().find(goes_by).unwrap()
}
