//! What creatures and species are called, and suggesting those that fit what a player typed.
//!
//! A creature without a name of its own answers to its species' name in every language, and so
//! keeps all of those from its owner's other creatures.

use crate::api::{CreatureId, Language, Suggestion};
use crate::content::{Content, Key, Species};
use crate::rules::look::{Look, Name};
use crate::store::{Creature, Player};
use crate::text::{self, Found, NAME, Names, fold};
use crate::view::creature::Refused;
use crate::view::creature::lists::species_stats;
use crate::view::{self, words};

/// How a creature of `owner` is shown. What a banned owner wrote or chose is not.
pub fn look(creature: &Creature, owner: &Player) -> Look {
    let look = true_look(creature);
    if owner.banned { look.hidden() } else { look }
}

/// How it looks to a moderator, whatever its owner's standing.
pub fn true_look(creature: &Creature) -> Look {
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
pub fn names(creature: &Creature) -> Vec<String> {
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
pub fn claim(owned: &[Creature], name: String) -> Result<String, Refused> {
    match bearer(owned, &name) {
        Some(bearer) => Err(Refused::NameTaken(true_look(bearer))),
        None => Ok(name),
    }
}

/// A name for one more of a species: none if the species' own is free, else that with a number.
pub fn free_name(owned: &[Creature], species: Key<Species>, language: Language) -> Option<String> {
    let taken: Vec<String> = owned.iter().flat_map(names).map(|name| fold(&name)).collect();
    let is_free = |name: &String| !taken.contains(&fold(name));
    if words::names([species].into_iter()).all(|(_, name)| is_free(&name)) {
        return None;
    }
    let stem = stem(language, species);
    (2..).map(|number| format!("{stem} {number}")).find(is_free)
}

/// `wanted`, with a number behind it if one of `owned` answers to that.
pub fn unused(owned: &[Creature], wanted: &str) -> String {
    first_unused(wanted, &Vec::from_iter(owned.iter().flat_map(names)))
}

/// The same among any names.
pub fn first_unused(wanted: &str, taken: &[String]) -> String {
    let (taken, stem) = (
        Vec::from_iter(taken.iter().map(|it| fold(it))),
        text::shorten(wanted, NAME.most - " 999".len()),
    );
    let numbered = (2..).map(|number| format!("{stem} {number}"));
    [wanted.to_owned()]
        .into_iter()
        .chain(numbered)
        .find(|it| !taken.contains(&fold(it)))
        .unwrap_or_default()
}

/// Whether `name` is one that [`unused`] makes of `wanted`.
pub fn is_after(name: &str, wanted: &str) -> bool {
    let stem = text::shorten(wanted, NAME.most - " 999".len());
    name == wanted
        || name
            .rsplit_once(' ')
            .is_some_and(|(start, number)| start == stem && number.parse::<u32>().is_ok())
}

/// What a creature that changes hands is called among `owned`.
pub fn among(owned: &[Creature], creature: &Creature, language: Language) -> Option<String> {
    match (&creature.name, creature.species) {
        (_, Some(species)) if creature.name.is_none() || is_numbered(creature) => {
            free_name(owned, species, language)
        }
        (name, _) => name.as_ref().map(|name| unused(owned, name)),
    }
}

/// Whether a creature's name is one that [`free_name`] makes for its species.
pub fn is_numbered(creature: &Creature) -> bool {
    let parts = creature.name.as_ref().and_then(|name| name.rsplit_once(' '));
    parts.zip(creature.species).is_some_and(|((start, number), species)| {
        number.parse::<u32>().is_ok() && Language::ALL.iter().any(|&it| stem(it, species) == start)
    })
}

/// A species' name, with room behind it for a number of three digits.
fn stem(language: Language, species: Key<Species>) -> String {
    text::shorten(view::name(language, species), NAME.most - " 999".len())
}

pub fn given_names(owned: &[Creature]) -> Names {
    owned.iter().filter_map(|creature| creature.name.as_ref()).collect()
}

/// Whether its code, or its name in any language, holds what was typed.
pub fn holds(creature: &Creature, typed: &str) -> bool {
    let folded = fold(typed);
    CreatureId::of_code(typed) == Some(creature.id)
        || names(creature).iter().chain([&creature.id.code()]).any(|it| fold(it).contains(&folded))
}

/// Those of `owned` that match what was typed so far.
pub fn suggestions(
    language: Language,
    owner: &Player,
    owned: &[Creature],
    typed: &str,
) -> Vec<Suggestion> {
    let taken = given_names(owned);
    let offer = |creature: &Creature| {
        let label = look(creature, owner).label(language);
        Suggestion::described(creature.id.code(), label).apart_from(&taken)
    };
    owned.iter().filter(|it| holds(it, typed)).take(Suggestion::MOST).map(offer).collect()
}

/// The species with this name or start of a name, in any language. The catalogue's come first.
pub fn find_species(content: &Content, typed: &str) -> Result<Key<Species>, Refused> {
    let spaced = |name: &str| fold(name).replace('-', " ");
    let among = |all: Vec<Key<Species>>| {
        text::find(
            &spaced(text::value_in(typed)),
            words::names(all.into_iter()).map(|(key, name)| (key, spaced(&name))),
        )
    };
    let found = match among(content.catalogue().collect()) {
        Found::None => among(content.species().collect()),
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
pub fn species_named(content: &Content, typed: &str) -> Vec<Key<Species>> {
    let typed = fold(typed);
    let named = words::names(content.species()).filter(|(_, name)| fold(name) == typed);
    named.map(|(species, _)| species).collect()
}

pub fn suggest_species(
    language: Language,
    among: impl Iterator<Item = Key<Species>>,
    typed: &str,
) -> Vec<Suggestion> {
    let offer = |species: Key<Species>| {
        let description = view::marked(&species.emoji, species_stats(language, species));
        Suggestion::described(view::name(language, species), description)
    };
    species_holding(among, typed).into_iter().take(Suggestion::MOST).map(offer).collect()
}
