//! What creatures are called, and finding one by what a player typed.
//!
//! A creature without a name of its own answers to its species' name in every language, and so
//! keeps all of those from its owner's other creatures.

use crate::api::{Language, Suggestion};
use crate::app::{Outcome, Visit};
use crate::content::{Entry, Key, Species};
use crate::store::Conn;
use crate::store::creatures::{self, Creature, CreatureId};
use crate::store::players::Player;
use crate::text::{self, Found, NAME, fold};
use crate::view::creature::lists::species_stats;
use crate::view::creature::{Look, Name, Refused};
use crate::view::{self, words};

/// How a creature of `owner` is shown. What a banned owner wrote or chose is not.
pub fn look(creature: &Creature, owner: &Player) -> Look {
    let look = true_look(creature);
    if owner.banned { look.hidden() } else { look }
}

fn true_look(creature: &Creature) -> Look {
    let element = creature.build.element();
    let given = creature.name.clone().map(Name::Given);
    let emoji = creature.emoji.clone().or(creature.species.map(|it| it.emoji.clone()));
    Look {
        name: given.or(creature.species.map(Name::Species)).unwrap_or(Name::Hidden),
        emoji: emoji.unwrap_or_else(|| element.emoji().to_owned()),
        element,
        golden: creature.golden,
    }
}

/// Every name that a creature answers to.
fn names(creature: &Creature) -> Vec<String> {
    match &creature.name {
        Some(name) => vec![name.clone()],
        None => words::names(creature.species.into_iter()).map(|(_, name)| name).collect(),
    }
}

/// Whether `name` is the whole of a name that the creature goes by.
pub fn answers_to(creature: &Creature, name: &str) -> bool {
    let name = fold(name);
    names(creature).iter().any(|it| fold(it) == name)
}

/// The one of `owned` that answers to `name`.
fn bearer<'a>(owned: &'a [Creature], name: &str) -> Option<&'a Creature> {
    owned.iter().find(|creature| answers_to(creature, name))
}

/// `name`, unless one of `owned` answers to it.
pub(super) fn claim(owned: &[Creature], name: String) -> Result<String, Refused> {
    match bearer(owned, &name) {
        Some(bearer) => Err(Refused::NameTaken(true_look(bearer))),
        None => Ok(name),
    }
}

/// A name for one more of a species: none if the species' own is free, else that with a number.
pub(super) fn free_name(
    owned: &[Creature],
    species: Key<Species>,
    language: Language,
) -> Option<String> {
    let taken: Vec<String> = owned.iter().flat_map(names).map(|name| fold(&name)).collect();
    let is_free = |name: &String| !taken.contains(&fold(name));
    if words::names([species].into_iter()).all(|(_, name)| is_free(&name)) {
        return None;
    }
    let stem = text::shorten(view::name(language, species), NAME.most - " 100".len());
    (2..).map(|number| format!("{stem} {number}")).find(is_free)
}

/// The caller's creature with this code or name, or start of a name.
pub async fn find_own(conn: &mut Conn, visit: &Visit<'_>, typed: &str) -> Outcome<Creature> {
    find_of(conn, &visit.player, typed).await
}

/// The same, among any player's creatures.
pub async fn find_of(conn: &mut Conn, owner: &Player, typed: &str) -> Outcome<Creature> {
    let owned = creatures::of_player(conn, owner.id).await?;
    Ok(only(find(&owned, typed), owner, typed)?.clone())
}

pub(super) fn only<'a>(
    found: Found<&'a Creature>,
    owner: &Player,
    typed: &str,
) -> Result<&'a Creature, Refused> {
    match found {
        Found::One(creature) => Ok(creature),
        Found::None => Err(Refused::NotOwned(typed.to_owned())),
        Found::Several(alike) => {
            Err(Refused::Several(alike.iter().map(|it| look(it, owner)).collect()))
        }
    }
}

/// A code with its `#` comes before any name, and one without it after a whole name.
pub(super) fn find<'a>(owned: &'a [Creature], typed: &str) -> Found<&'a Creature> {
    let code = CreatureId::of_code(typed);
    let coded = owned.iter().find(|creature| Some(creature.id) == code);
    match coded.filter(|_| typed.starts_with('#') || bearer(owned, typed).is_none()) {
        Some(creature) => Found::One(creature),
        None => {
            let named = |creature| names(creature).into_iter().map(move |name| (creature, name));
            text::find(typed, owned.iter().flat_map(named))
        }
    }
}

/// Whether its code, or its name in any language, holds what was typed.
pub(super) fn holds(creature: &Creature, typed: &str) -> bool {
    let typed = fold(typed);
    names(creature).iter().chain([&creature.id.code()]).any(|it| fold(it).contains(&typed))
}

pub(super) fn suggestion(language: Language, owner: &Player, creature: &Creature) -> Suggestion {
    let code = creature.id.code();
    Suggestion {
        label: format!("{} · {code}", look(creature, owner).label(language)), value: code
    }
}

/// Those of `owned` that match what was typed so far.
pub fn suggestions(
    language: Language,
    owner: &Player,
    owned: &[Creature],
    typed: &str,
) -> Vec<Suggestion> {
    let alike = owned.iter().filter(|creature| holds(creature, typed)).take(Suggestion::MOST);
    alike.map(|creature| suggestion(language, owner, creature)).collect()
}

/// The species with this name or start of a name, in any language. The catalogue's come first.
pub(super) fn find_species(typed: &str) -> Result<Key<Species>, Refused> {
    let spaced = typed.replace('-', " ");
    let among = |all: Vec<Key<Species>>| {
        text::find(
            &spaced,
            words::names(all.into_iter()).map(|(key, name)| (key, name.replace('-', " "))),
        )
    };
    let found = match among(Species::catalogue().collect()) {
        Found::None => among(Species::all().collect()),
        found => found,
    };
    match found {
        Found::One(species) => Ok(species),
        Found::None => Err(Refused::NoSpecies(typed.to_owned())),
        Found::Several(alike) => Err(Refused::SeveralSpecies(alike)),
    }
}

/// Those of `among` whose name, in any language, holds what was typed.
pub fn species_holding(
    among: impl Iterator<Item = Key<Species>>,
    typed: &str,
) -> Vec<Key<Species>> {
    let typed = fold(typed);
    let named = words::names(among).filter(|(_, name)| fold(name).contains(&typed));
    let mut found: Vec<_> = named.map(|(species, _)| species).collect();
    found.dedup();
    found
}

/// The species that have just this name, in any language.
pub fn species_named(typed: &str) -> Vec<Key<Species>> {
    let typed = fold(typed);
    let named = words::names(Species::all()).filter(|(_, name)| fold(name) == typed);
    named.map(|(species, _)| species).collect()
}

pub(super) fn suggest_species(
    language: Language,
    among: impl Iterator<Item = Key<Species>>,
    typed: &str,
) -> Vec<Suggestion> {
    let offer = |species| {
        let label = Look::of(species).label(language) + " · " + species_stats(language, species);
        Suggestion { label: label.to_string(), value: view::name(language, species) }
    };
    species_holding(among, typed).into_iter().take(Suggestion::MOST).map(offer).collect()
}
