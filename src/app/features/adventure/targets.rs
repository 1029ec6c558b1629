//! From what a player typed to a choice: spells, companions, items and targets by name or number.

use crate::api::{Language, Line};
use crate::content::adventure::{Item, ItemEffect, Spell, SpellEffect, cure};
use crate::content::{Entry, Key};
use crate::rules::adventure::{Choice, Illegal, Round, Seat, Who};
use crate::rules::look::Name;
use crate::session::adventure::Denied;
use crate::text::{self, Found, Names, fold};
use crate::view::adventure::Run;
use crate::view::adventure::refusal::{self, Refused};
use crate::view::refusal::{Ambiguous, Meaning};
use crate::view::{Refusal, name, words};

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

/// What `/cast` can name.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Castable {
    Spell(Key<Spell>),
    /// The companion in this place.
    Companion(u8),
}

impl Order {
    pub fn resolve(self, run: Run, seat: Seat, target: Option<&str>) -> Result<Choice, Refused> {
        let denied = |denied| refusal::denied(run, Some(seat), &denied);
        let round = run.session.round().ok_or_else(|| denied(Denied::NoRound))?;
        let target = |aim| target.map(|typed| find_target(run, round, aim, typed)).transpose();
        let foe = || match target(Aim::Foes)? {
            None => Ok(None),
            Some(Who::Foe(number)) => Ok(Some(number)),
            Some(Who::Hero(_)) => Err(denied(Denied::Illegal(Illegal::NeedsFoe))),
        };
        Ok(match self {
            Self::Attack => Choice::Attack { target: foe()? },
            Self::Tame => Choice::Tame { target: foe()? },
            Self::Guard => match target(Aim::Heroes)? {
                Some(Who::Foe(_)) => return Err(denied(Denied::Illegal(Illegal::NeedsHero))),
                Some(Who::Hero(ally)) if ally != seat => Choice::Cover { target: Some(ally) },
                Some(Who::Hero(_)) | None => Choice::Guard,
            },
            Self::Cure => Choice::Cast { spell: cure(), target: target(Aim::Heroes)? },
            Self::Cast(typed) => match find_castable(run, seat, &typed)? {
                Castable::Companion(companion) => Choice::Call { companion, target: foe()? },
                Castable::Spell(spell) => {
                    let strikes =
                        matches!(spell.effect, SpellEffect::Strike | SpellEffect::StrikeAll);
                    Choice::Cast {
                        spell,
                        target: target(if strikes { Aim::Foes } else { Aim::Heroes })?,
                    }
                }
            },
            Self::Use(typed) => {
                let item = find_item(run.language, &typed)?;
                let thrown = matches!(item.effect, ItemEffect::Blast { .. } | ItemEffect::Snare);
                Choice::Use { item, target: target(if thrown { Aim::Foes } else { Aim::Heroes })? }
            }
        })
    }
}

/// What autocomplete sends for the companion in a place. Its name may be a spell's, or another's.
pub fn companion_reference(place: u8) -> String {
    format!("@{}", place + 1)
}

/// A spell or one of the hero's companions, by its name in any language. The reader's own is tried
/// first, and a spell's whole name always means the spell.
fn find_castable(run: Run, seat: Seat, typed: &str) -> Result<Castable, Refused> {
    let (language, wanted) = (run.language, text::value_in(typed));
    let hero = run.session.run().and_then(|it| it.hero(seat));
    let places = (0..).zip(hero.into_iter().flat_map(|hero| &hero.kit.companions));
    let referred =
        places.clone().find(|(it, _)| text::reference(wanted) == companion_reference(*it));
    if let Some((place, _)) = referred {
        return Ok(Castable::Companion(place));
    }
    if let Some(spell) = Spell::all().find(|&it| fold(&name(language, it)) == fold(wanted)) {
        return Ok(Castable::Spell(spell));
    }
    let own = (places.clone().map(|(it, _)| (Castable::Companion(it), run.companion(seat, it))))
        .chain(Spell::all().map(|it| (Castable::Spell(it), Line::from(name(language, it)))));
    let own = Vec::from_iter(own);
    let species = places.flat_map(|(index, place)| {
        let names = words::names(place.companion.species.into_iter());
        names.map(move |(_, name)| (Castable::Companion(index), name))
    });
    let spells = words::names(Spell::all()).map(|(spell, name)| (Castable::Spell(spell), name));
    let found = match text::find(wanted, own.iter().map(|(it, name)| (*it, name.to_string()))) {
        Found::None => text::find(wanted, spells.chain(species)),
        found => found,
    };
    let is_meant = |it: &Castable| !matches!(&found, Found::Several(some) if !some.contains(it));
    if let Found::One(castable) = found {
        return Ok(castable);
    }
    let named = |(castable, name): (Castable, Line)| match castable {
        Castable::Companion(place) => name + format!(" ({})", companion_reference(place)),
        Castable::Spell(_) => name,
    };
    let names = own.into_iter().filter(|(it, _)| is_meant(it)).map(named).collect();
    Err(refusal::unknown_name(language, Spell::KIND, typed, names))
}

/// An item, by its name in any language. The reader's own is tried first.
fn find_item(language: Language, typed: &str) -> Result<Key<Item>, Refused> {
    let wanted = text::value_in(typed);
    let found = match text::find(wanted, Item::all().map(|key| (key, name(language, key)))) {
        Found::None => text::find(wanted, words::names(Item::all())),
        found => found,
    };
    let choices = match found {
        Found::One(key) => return Ok(key),
        Found::Several(keys) => keys,
        Found::None => Item::all().collect(),
    };
    let names = choices.into_iter().map(|key| name(language, key).into()).collect();
    Err(refusal::unknown_name(language, Item::KIND, typed, names))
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

/// What a [`reference`] could be mistaken for.
pub fn aliases(run: Run) -> Names {
    run.personas.iter().map(|(_, persona)| &*persona.alias).collect()
}

/// The fighter whose [`reference`] this is, on either side: the rules refuse the wrong one. A
/// creature's may have its name behind it, as on the board.
fn referred_to(round: &Round, typed: &str) -> Option<Who> {
    let typed = text::reference(typed);
    let typed = typed.split_inclusive(')').next()?;
    let everyone = [Aim::Foes, Aim::Heroes].into_iter().flat_map(|aim| side(round, aim));
    everyone.map(|(who, _)| who).find(|&who| reference(round, who).as_deref() == Some(typed))
}

/// `2` or `#2`. A hero's alias may be a number, so only a single digit counts their place.
fn numbered(typed: &str, among: &[Who]) -> Option<Who> {
    let digits = text::reference(typed);
    let place = digits.parse::<usize>().ok().filter(|_| digits.len() == 1)?;
    among.get(place.checked_sub(1)?).copied()
}

fn find_target(run: Run, round: &Round, aim: Aim, typed: &str) -> Result<Who, Refused> {
    let side = side(round, aim);
    let living: Vec<Who> = side.iter().filter(|(_, alive)| *alive).map(|&(who, _)| who).collect();
    let everyone: Vec<Who> = side.iter().map(|&(who, _)| who).collect();
    let named = |among: &[Who]| text::find(typed, among.iter().flat_map(|&who| names(run, who)));
    let is_called = |&who: &Who| names(run, who).iter().any(|(_, name)| fold(name) == fold(typed));
    let called: Vec<Who> = everyone.iter().copied().filter(is_called).collect();

    // A reference to the side that the move is not for gives way to a whole alias.
    let referred = referred_to(round, typed).or_else(|| numbered(typed, &everyone));
    let referred = referred.filter(|who| everyone.contains(who) || called.is_empty());
    // The fallen are looked for last, so that the rules can say that they have fallen.
    let found = match (referred, named(&living)) {
        (Some(who), _) => [who].into_iter().chain(called).collect(),
        (None, Found::None) => named(&everyone),
        (None, found) => found,
    };
    match found {
        Found::One(who) => Ok(who),
        Found::Several(heroes) if aim == Aim::Heroes => Err(which_hero(run, round, typed, &heroes)),
        Found::Several(foes) => Err(refusal::several_targets(run, typed, &foes)),
        Found::None => Err(refusal::unknown_target(run, typed, &living)),
    }
}

/// The board shows no hero's reference, so this gives them.
fn which_hero(run: Run, round: &Round, typed: &str, heroes: &[Who]) -> Refused {
    let aliases = aliases(run);
    let meaning = |&who: &Who| {
        let name = Name::Given(run.name(who).to_string());
        Some(Meaning { name, reference: aliases.set_apart(&reference(round, who)?) })
    };
    let meanings = heroes.iter().filter_map(meaning).collect();
    Refused::Worded(Ambiguous { typed: typed.to_owned(), meanings }.reason(run.language))
}

fn names(run: Run, who: Who) -> Vec<(Who, String)> {
    match who {
        Who::Hero(seat) => {
            let known = run.persona(seat).into_iter();
            known
                .flat_map(|it| [(who, it.alias.to_string()), (who, format!("<@{}>", it.user.0))])
                .collect()
        }
        Who::Foe(number) => {
            let species =
                run.foe(number).filter(|foe| run.is_what_it_seems(foe)).map(|foe| foe.species);
            let names = words::names(species.into_iter()).map(|(_, name)| name);
            names.chain([run.name(who).to_string()]).map(|name| (who, name)).collect()
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::api::adventure::{Command, Lookup};
    use crate::api::{Caller, Flow};
    use crate::app::features::adventure::tests::{awaited, gather};
    use crate::app::rigs::harness::{Game, member};

    /// A party of hurt heroes with these aliases, and the one whose turn it is.
    async fn party(aliases: [&str; 2]) -> (Game, Caller) {
        let (game, heroes) = (Game::new().await, [member(1, aliases[0]), member(2, aliases[1])]);
        let board = gather(&game, &heroes).await;
        assert!(matches!(board.flow(), Flow::Waiting(_)));
        game.sql(
            "UPDATE battles SET snapshot = json_set(snapshot,
                 '$.stage.run.run.round.heroes[0].fighter.hp', 10,
                 '$.stage.run.run.round.heroes[1].fighter.hp', 10)",
        )
        .await;
        let mover = awaited(&board, &heroes).unwrap().clone();
        (game, mover)
    }

    fn potion(at: &str) -> Command {
        Command::Use { item: "potion".into(), target: Some(at.into()) }
    }

    #[tokio::test(start_paused = true)]
    async fn a_number_is_read_in_any_width_and_script() {
        for typed in ["２", "＃２", "＠２", "٢"] {
            let (game, hero) = party(["Ada", "Bo"]).await;
            game.run(&hero, potion(typed)).await.assert_has("Bo recovered");
        }
        for typed in ["１", "（１）", "#١"] {
            let (game, hero) = party(["Ada", "Bo"]).await;
            let attack = Command::Attack { target: Some(typed.into()) };
            game.run(&hero, attack).await.assert_has(&format!("{} attacked", hero.account.name));
        }
    }

    #[tokio::test(start_paused = true)]
    async fn an_alias_that_is_another_heros_place_or_alias_means_neither() {
        for (aliases, typed, cure) in [
            (["@2", "Bo"], "@2", "Type #@2 for Bo, @1 for @2."),
            (["#2", "Bo"], "#2", "Type @2 for Bo, @1 for #2."),
            (["Bo", "Bo"], "bo", "Type @1 for Bo, @2 for Bo."),
        ] {
            let (game, hero) = party(aliases).await;
            let before = game.dump().await;

            game.run(&hero, potion(typed)).await.assert_refused(cure);

            assert_eq!(game.dump().await, before);
        }
    }

    #[tokio::test(start_paused = true)]
    async fn a_pick_reaches_its_fighter_whatever_the_heroes_are_called() {
        let (game, hero) = party(["@2", "(1)"]).await;
        let offers = game.app.suggest(hero.clone(), Lookup::Fighters.into(), "").await;
        let [foe, .., first, second] = &offers[..] else { panic!("{offers:?}") };

        for picked in [&foe.value, &foe.label] {
            game.run(&hero, potion(picked)).await.assert_refused("That is for heroes");
        }
        assert!(!game.run(&hero, potion(&second.label)).await.has("@2 recovered"));
        game.run(&hero, potion(&first.value)).await.assert_has("@2 recovered");

        let (game, hero) = party(["@2", "(1)"]).await;
        game.run(&hero, potion("(1)")).await.assert_has("(1) recovered");
    }
}
