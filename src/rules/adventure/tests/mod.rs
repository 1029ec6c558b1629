//! The rulebook, one entry a test.

mod bosses;
mod choices;
mod combat;
mod encounters;
mod rewards;
mod taming;
mod turns;

use super::*;
use crate::content::adventure::{Item, Spell, bag_limit};
use crate::content::{Entry, Key};
use crate::rules::Dice;

const ANA: Seat = Seat(3);
const BEN: Seat = Seat(7);
const SEATS: [Seat; 4] = [ANA, BEN, Seat(8), Seat(20)];
const ATTACK: Choice = Choice::Attack { target: None };

/// A round, and the heroes that would be in the database.
#[derive(Clone)]
struct Fight {
    round: Round,
    heroes: Vec<Hero>,
}

/// Heroes of these levels, with one of every item.
fn party(levels: &[u32]) -> Vec<Hero> {
    let hero = |(seat, &level)| Hero {
        seat,
        exp: levels::exp_for(level),
        bag: Item::all().map(|item| (item, 1)).collect(),
    };
    SEATS.into_iter().zip(levels).map(hero).collect()
}

/// Every draw of that round, seed after seed.
fn draws(number: u32, levels: &[u32]) -> impl Iterator<Item = Fight> + use<> {
    let heroes = party(levels);
    (0..).map(move |seed| Fight {
        round: Round::new(number, &heroes, Spoils::All, Dice::seeded(seed)),
        heroes: heroes.clone(),
    })
}

/// First rounds against three foes, in which Ana goes first.
fn fights(levels: &[u32]) -> impl Iterator<Item = Fight> + use<> {
    draws(1, levels)
        .filter(|fight| fight.round.foes().len() == 3 && fight.round.state() == State::Hero(ANA))
}

fn fight(levels: &[u32]) -> Fight {
    fights(levels).next().unwrap()
}

fn spell(key: &str) -> Key<Spell> {
    key.parse().unwrap()
}

fn item(key: &str) -> Key<Item> {
    key.parse().unwrap()
}

fn cast(key: &str) -> Choice {
    Choice::Cast { spell: spell(key), target: None }
}

fn take(key: &str) -> Choice {
    Choice::Use { item: item(key), target: None }
}

impl Fight {
    fn hero(&mut self, seat: Seat) -> &mut Fighter {
        &mut self.round.hero_mut(seat).fighter
    }

    fn foe(&mut self, number: u8) -> &mut Fighter {
        &mut self.round.foe_mut(number).fighter
    }

    /// Plays a choice of the hero whose turn it is.
    #[track_caller]
    fn play(&mut self, choice: Choice) -> Vec<Event> {
        let State::Hero(seat) = self.round.state() else { panic!("no hero is awaited") };
        self.round.step(&self.heroes, seat, choice).unwrap()
    }

    /// Plays a creature's turn, or `choice` for a hero.
    fn advance(&mut self, choice: Choice) -> Vec<Event> {
        match self.round.state() {
            State::Foe(_) => self.round.foe_turn(),
            _ => self.play(choice),
        }
    }

    fn is_over(&self) -> bool {
        matches!(self.round.state(), State::Won | State::Lost)
    }

    /// Why Ana may not do this, which must have changed nothing.
    #[track_caller]
    fn refusal(&mut self, choice: Choice) -> Illegal {
        let before = self.round.clone();
        let why = self.round.step(&self.heroes, ANA, choice).unwrap_err();
        assert_eq!(self.round, before);
        assert_eq!(self.round.check(&self.heroes, ANA, choice), Err(why));
        why
    }

    /// Kills one foe with a spell, which cannot miss.
    fn kill(&mut self, number: u8) -> Vec<Event> {
        self.foe(number).hp = 1;
        self.play(Choice::Cast { spell: spell("spark"), target: Some(Who::Foe(number)) })
    }

    /// Kills every foe with a bomb.
    fn win(&mut self) -> Vec<Event> {
        for foe in &mut self.round.foes {
            foe.fighter.hp = 1;
        }
        self.play(take("bomb"))
    }

    /// The same position many times, each with other dice.
    fn retries(&self, count: u64) -> impl Iterator<Item = Self> {
        (0..count).map(|seed| {
            let mut fight = self.clone();
            fight.round.dice = Dice::seeded(seed);
            fight
        })
    }
}
