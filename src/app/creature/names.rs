//! What creatures are called, and finding one by what a player typed.
//!
//! A creature without a name of its own answers to its species' name in every language, and so
//! keeps all of those from its owner's other creatures.

use crate::api::{Language, Line, Suggestion};
use crate::app::{Outcome, Visit};
use crate::content::{Key, Species};
use crate::store::Conn;
use crate::store::creatures::{self, Creature, CreatureId};
use crate::store::players::Player;
use crate::text::{self, Found, NAME, fold};
use crate::view::creature::{Look, Name, Refused, element_emoji};
use crate::view::{self, words};

/// How a creature of `owner` is shown. What a banned owner wrote or chose is not.
pub fn look(creature: &Creature, owner: &Player) -> Look {
    let element = creature.build.element();
    let given = creature.name.clone().map(Name::Given);
    let emoji = creature.emoji.clone().or(creature.species.map(|it| it.emoji.clone()));
    let look = Look {
        name: given.or(creature.species.map(Name::Species)).unwrap_or(Name::Hidden),
        emoji: emoji.unwrap_or_else(|| element_emoji(element).to_owned()),
        element,
        golden: creature.golden,
    };
    if owner.banned { look.hidden() } else { look }
}

/// Every name that a creature answers to.
fn names(creature: &Creature) -> Vec<String> {
    match &creature.name {
        Some(name) => vec![name.clone()],
        None => words::names(creature.species.into_iter()).map(|(_, name)| name).collect(),
    }
}

/// The one of `owned` that answers to `name`.
pub(super) fn bearer<'a>(owned: &'a [Creature], name: &str) -> Option<&'a Creature> {
    let name = fold(name);
    owned.iter().find(|creature| names(creature).iter().any(|it| fold(it) == name))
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
    let stem = text::shorten(&view::name(language, species), NAME.most - " 100".len());
    (2..).map(|number| format!("{stem} {number}")).find(is_free)
}

/// The caller's creature with this code or name, or start of a name.
pub async fn find_own(conn: &mut Conn, visit: &Visit<'_>, typed: &str) -> Outcome<Creature> {
    find_of(conn, &visit.player, typed).await
}

/// The same, among any player's creatures.
pub async fn find_of(conn: &mut Conn, owner: &Player, typed: &str) -> Outcome<Creature> {
    let owned = creatures::of_player(conn, owner.id).await?;
    match find(&owned, typed) {
        Found::One(creature) => Ok(creature.clone()),
        Found::None => Err(Refused::NotOwned(typed.to_owned()).into()),
        Found::Several(alike) => {
            Err(Refused::Several(alike.iter().map(|it| look(it, owner)).collect()).into())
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

/// Those of `owner`'s creatures whose code, or name in any language, holds what was typed.
pub fn suggestions(
    language: Language,
    owner: &Player,
    owned: &[Creature],
    typed: &str,
) -> Vec<Suggestion> {
    let typed = fold(typed);
    let matches = |creature: &&Creature| {
        names(creature).iter().chain([&creature.id.code()]).any(|it| fold(it).contains(&typed))
    };
    let offer = |creature: &Creature| {
        let (label, code) = (look(creature, owner).label(language), creature.id.code());
        Suggestion {
            label: Line::join([label, code.clone().into()], " · ").to_string(),
            value: code,
        }
    };
    owned.iter().filter(matches).take(Suggestion::MOST).map(offer).collect()
}
