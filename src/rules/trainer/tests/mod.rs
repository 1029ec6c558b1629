use std::collections::BTreeSet;

use super::*;
use crate::content::Element::{self, Electric, Fire, Flying, Plant, Water};
use crate::content::{Ability, Difficulty, Entry, Gear, Key, Leader, Move};
use crate::rules::Side::{Away, Home};
use crate::rules::creature::{Draft, Fighter};

const HOME: Who = Who { side: Home, position: 0 };
const AWAY: Who = Who { side: Away, position: 0 };
/// Every test creature's first move: it has no effect, and at 300 HP it never misses.
const PLAIN: Choice = Choice::Move(0);

/// A creature of 300 HP, attack 5 and defence 4, unless `draft` says otherwise.
fn designed(element: Element, draft: Draft) -> Fighter {
    let usual = Draft { hp: Some(300), attack: Some(5), defence: Some(4), ..Draft::default() };
    let build = Draft { element: Some(element), ..usual }.create().unwrap();
    build.edit(&draft).unwrap().into()
}

fn creature(element: Element) -> Fighter {
    designed(element, Draft::default())
}

fn bulky(element: Element, hp: i64) -> Fighter {
    designed(element, Draft { hp: Some(hp), ..Draft::default() })
}

fn able(ability: Ability, hp: i64) -> Fighter {
    designed(Water, Draft { ability: Some(ability), hp: Some(hp), ..Draft::default() })
}

fn key(word: &str) -> Key<Move> {
    word.parse().unwrap()
}

/// A creature of the move's element that knows it, and the choice that uses it.
fn knowing(word: &str) -> (Fighter, Choice) {
    let (used, mut fighter) = (key(word), creature(key(word).element));
    let mut moves = fighter.build.moves();
    let index = moves.iter().position(|&known| known == used).unwrap_or(3);
    moves[index] = used;
    fighter.build = fighter.build.with_moves(&moves).unwrap();
    (fighter, Choice::Move(index))
}

fn clones(home: Fighter, away: Fighter, seed: u64) -> Battle {
    Battle::new(Sides::new([home; 6], [away; 6]), Dice::seeded(seed))
}

fn one_on_one(home: Fighter, away: Fighter) -> Battle {
    let mut battle = clones(home, away, 1);
    for side in Side::BOTH {
        battle.field.squads[side].members[1..].iter_mut().for_each(|member| member.hp = 0);
    }
    battle
}

impl Battle {
    fn both(&mut self, home: Choice, away: Choice) -> Vec<Event> {
        assert_eq!(self.step(Home, home), Ok(Vec::new()));
        self.step(Away, away).unwrap()
    }

    fn with_hp(mut self, side: Side, hp: u32) -> Self {
        self.field.active_mut(side).hp = hp;
        self
    }
}

fn movers(events: &[Event]) -> Vec<Side> {
    let mover = |event: &Event| match event {
        Event::Hit { who, .. } | Event::Missed { who, .. } | Event::Switched { who, .. } => {
            Some(who.side)
        }
        _ => None,
    };
    events.iter().filter_map(mover).collect()
}

fn damage_by(side: Side, events: &[Event]) -> Option<u32> {
    events.iter().find_map(|event| match event {
        Event::Hit { who, damage, .. } if who.side == side => Some(*damage),
        _ => None,
    })
}

/// The least and the most that the home side's plain move does, over enough turns to see both.
fn damage_range(home: Fighter, away: Fighter) -> (u32, u32) {
    let hit = |seed| damage_by(Home, &clones(home, away, seed).both(PLAIN, Choice::Switch(1)));
    let seen: BTreeSet<_> = (0..1500).filter_map(hit).collect();
    (*seen.first().unwrap(), *seen.last().unwrap())
}

mod choices;
mod computer;
mod damage;
mod effects;
