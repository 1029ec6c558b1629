//! From what a player typed to a choice: spells, items and targets by name or number.

use crate::api::Language;
use crate::content::adventure::{Item, ItemEffect, Spell, SpellEffect, cure};
use crate::content::{Entry, Key};
use crate::rules::adventure::{Choice, Illegal, Round, Who};
use crate::session::adventure::Denied;
use crate::text::{self, Found};
use crate::view::adventure::Run;
use crate::view::adventure::refusal::{self, Refused};
use crate::view::{name, words};

/// A typed move, less its target.
pub enum Order {
    Attack,
    Cure,
    Cast(String),
    Use(String),
    Tame,
    Guard,
}

/// Which side a move is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Aim {
    Foes,
    Heroes,
}

impl Order {
    pub fn resolve(self, run: Run, target: Option<&str>) -> Result<Choice, Refused> {
        let round = run.session.round().ok_or_else(|| refusal::denied(run, &Denied::NoRound))?;
        let target = |aim| target.map(|typed| find_target(run, round, aim, typed)).transpose();
        let foe = || match target(Aim::Foes)? {
            None => Ok(None),
            Some(Who::Foe(number)) => Ok(Some(number)),
            Some(Who::Hero(_)) => Err(refusal::denied(run, &Denied::Illegal(Illegal::NeedsFoe))),
        };
        Ok(match self {
            Self::Attack => Choice::Attack { target: foe()? },
            Self::Tame => Choice::Tame { target: foe()? },
            Self::Guard => Choice::Guard,
            Self::Cure => Choice::Cast { spell: cure(), target: target(Aim::Heroes)? },
            Self::Cast(typed) => {
                let spell: Key<Spell> = find_entry(run.language, &typed)?;
                let strikes = matches!(spell.effect, SpellEffect::Strike | SpellEffect::StrikeAll);
                Choice::Cast {
                    spell,
                    target: target(if strikes { Aim::Foes } else { Aim::Heroes })?,
                }
            }
            Self::Use(typed) => {
                let item: Key<Item> = find_entry(run.language, &typed)?;
                let thrown = matches!(item.effect, ItemEffect::Blast { .. } | ItemEffect::Snare);
                Choice::Use { item, target: target(if thrown { Aim::Foes } else { Aim::Heroes })? }
            }
        })
    }
}

/// A spell or an item, by its name in any language. The reader's own is tried first.
fn find_entry<T: Entry>(language: Language, typed: &str) -> Result<Key<T>, Refused> {
    let found = match text::find(typed, T::all().map(|key| (key, name(language, key)))) {
        Found::None => text::find(typed, words::names(T::all())),
        found => found,
    };
    let choices = match found {
        Found::One(key) => return Ok(key),
        Found::Several(keys) => keys,
        Found::None => T::all().collect(),
    };
    let names = choices.into_iter().map(|key| name(language, key)).collect();
    Err(refusal::unknown_name(language, T::KIND, typed, names))
}

/// One side's fighters, each with whether they are still fighting.
pub fn side(round: &Round, aim: Aim) -> Vec<(Who, bool)> {
    match aim {
        Aim::Foes => {
            round.foes().iter().map(|it| (Who::Foe(it.number), it.is_fighting())).collect()
        }
        Aim::Heroes => {
            round.heroes().iter().map(|it| (Who::Hero(it.seat), it.fighter.is_alive())).collect()
        }
    }
}

/// What autocomplete sends for a fighter: `(2)` for a foe, and `@2` for a hero. Two heroes can share
/// an alias, but not a place in the list.
pub fn reference(round: &Round, who: Who) -> Option<String> {
    match who {
        Who::Foe(number) => Some(format!("({number})")),
        Who::Hero(seat) => {
            let place = round.heroes().iter().position(|hero| hero.seat == seat)?;
            Some(format!("@{}", place + 1))
        }
    }
}

/// The fighter whose [`reference`] this is, on either side: the rules refuse the wrong one.
fn referred_to(round: &Round, typed: &str) -> Option<Who> {
    let everyone = [Aim::Foes, Aim::Heroes].into_iter().flat_map(|aim| side(round, aim));
    everyone.map(|(who, _)| who).find(|&who| reference(round, who).as_deref() == Some(typed.trim()))
}

fn find_target(run: Run, round: &Round, aim: Aim, typed: &str) -> Result<Who, Refused> {
    if let Some(picked) = referred_to(round, typed) {
        return Ok(picked);
    }
    let side = side(round, aim);
    let living: Vec<Who> = side.iter().filter(|(_, alive)| *alive).map(|&(who, _)| who).collect();
    let everyone: Vec<Who> = side.iter().map(|&(who, _)| who).collect();
    let named = |among: &[Who]| text::find(typed, among.iter().flat_map(|&who| names(run, who)));

    // The fallen are looked for last, so that the rules can say that they have fallen.
    let found = match (numbered(aim, typed, &everyone), named(&living)) {
        (Some(who), _) => Found::One(who),
        (None, Found::None) => named(&everyone),
        (None, found) => found,
    };
    match found {
        Found::One(who) => Ok(who),
        Found::Several(choices) => Err(refusal::several_targets(run, typed, &choices)),
        Found::None => Err(refusal::unknown_target(run, typed, &living)),
    }
}

/// `2`, `#2`, `(2)` or the board's `(2) Ember Fox`. A hero's alias may be a number, so only `#2`
/// and a single digit, which is too short for an alias, count their place.
fn numbered(aim: Aim, typed: &str, among: &[Who]) -> Option<Who> {
    let typed = typed.trim();
    let digits = match typed.strip_prefix('(').and_then(|rest| rest.split_once(')')) {
        Some((digits, _name)) if aim == Aim::Foes => digits,
        _ => typed.strip_prefix('#').unwrap_or(typed),
    };
    let place = digits.parse::<usize>().ok().filter(|_| digits.len() == 1)?;
    among.get(place.checked_sub(1)?).copied()
}

fn names(run: Run, who: Who) -> Vec<(Who, String)> {
    match who {
        Who::Hero(seat) => {
            let known = run.persona(seat).into_iter();
            known
                .flat_map(|it| [(who, it.alias.clone()), (who, format!("<@{}>", it.user.0))])
                .collect()
        }
        Who::Foe(number) => {
            let species = run.foe(number).map(|foe| foe.species);
            words::names(species.into_iter()).map(|(_, name)| (who, name)).collect()
        }
    }
}
