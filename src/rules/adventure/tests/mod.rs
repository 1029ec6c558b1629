//! The rulebook, one entry a test.

mod boons;
mod bosses;
mod choices;
mod combat;
mod companions;
mod encounters;
mod intents;
mod paths;
mod rewards;
mod runs;
mod stored;
mod taming;
mod tiers;
mod trail;
mod turns;

use super::*;
use crate::content::adventure::{Boon, Intent, Item, Spell, bag_limit};
use crate::content::{Entry, Key, Species};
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

/// Heroes of these levels, with one of every item, and companions of water, fire and plant.
fn party(levels: &[u32]) -> Vec<Hero> {
    let hero = |(seat, &level)| Hero {
        seat,
        exp: levels::exp_for(level),
        bag: Item::all().map(|item| (item, 1)).collect(),
        companions: (1..)
            .zip(["puddle-frog", "ember-fox", "moss-turtle"])
            .map(|(id, key)| Companion {
                id: Some(CreatureId(id)),
                ..Companion::of(species(key), 1)
            })
            .collect(),
    };
    SEATS.into_iter().zip(levels).map(hero).collect()
}

/// A run at the fork before round `number`.
fn fork(number: u32, setup: Setup, heroes: &[Hero], seed: u64) -> Run {
    Run { head_start: number - 1, ..Run::new(setup, heroes, seed) }
}

/// Every draw of that round on the plain path, seed after seed.
fn draws(number: u32, levels: &[u32]) -> impl Iterator<Item = Fight> + use<> {
    draws_at(0, number, levels)
}

fn draws_at(tier: u8, number: u32, levels: &[u32]) -> impl Iterator<Item = Fight> + use<> {
    let (heroes, setup) = (party(levels), Setup { tier: Tier::at_most(tier), ..Setup::default() });
    (0..).map(move |seed| {
        let mut run = fork(number, setup, &heroes, seed);
        run.depart(&heroes).unwrap();
        Fight { round: run.round.unwrap(), heroes: heroes.clone() }
    })
}

/// Wins the round under way with plain attacks, and with `health` percent of every hero's HP.
fn win_round(run: &mut Run, heroes: &[Hero], health: u32) -> Vec<Event> {
    loop {
        let round = run.round.as_mut().unwrap();
        for hero in &mut round.heroes {
            hero.fighter.hp = (hero.fighter.max_hp * health).div_ceil(100);
        }
        for foe in &mut round.foes {
            (foe.fighter.hp, foe.intent) = (foe.fighter.hp.min(1), Intent::Dazed);
        }
        let events = match run.phase() {
            Phase::Hero(seat) => run.step(heroes, seat, ATTACK).unwrap(),
            _ => run.foe_turn(heroes),
        };
        if events.last() == Some(&Event::Won) {
            return events;
        }
    }
}

/// Why a run refuses a choice, which must have changed nothing.
#[track_caller]
fn refusal(run: &mut Run, heroes: &[Hero], seat: Seat, choice: Choice) -> Illegal {
    let before = run.clone();
    let why = run.step(heroes, seat, choice).unwrap_err();
    assert_eq!(*run, before);
    assert_eq!(run.check(heroes, seat, choice), Err(why));
    why
}

/// First rounds against three foes, in which Ana goes first.
fn fights(levels: &[u32]) -> impl Iterator<Item = Fight> + use<> {
    draws(1, levels)
        .filter(|fight| fight.round.foes().len() == 3 && fight.round.state() == State::Hero(ANA))
}

fn fight(levels: &[u32]) -> Fight {
    fights(levels).next().unwrap()
}

/// Ana, at level 50, against three plant creatures that will outlast any test and have not acted.
fn sparring() -> Fight {
    let mut fight = fight(&[50]);
    for foe in &mut fight.round.foes {
        (foe.species, foe.golden) = (species("thorn-hog"), false);
        (foe.fighter.hp, foe.fighter.max_hp) = (1_000_000, 1_000_000);
    }
    fight
}

fn species(key: &str) -> Key<Species> {
    key.parse().unwrap()
}

fn boon(key: &str) -> Key<Boon> {
    key.parse().unwrap()
}

fn call(companion: u8, foe: u8) -> Choice {
    Choice::Call { companion, target: Some(foe) }
}

/// The damage of the first hit among `events`.
fn first_hit(events: &[Event]) -> Option<u32> {
    events.iter().find_map(|event| match event {
        Event::Hit { damage, .. } => Some(*damage),
        _ => None,
    })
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

    fn foe_turn(&mut self) -> Vec<Event> {
        self.round.foe_turn(&self.heroes)
    }

    /// Lets a foe carry out `intent` at once, whoever's turn it is.
    fn provoke(&mut self, number: u8, intent: Intent) -> Vec<Event> {
        self.round.intend(number, intent);
        self.act(number)
    }

    /// Lets a foe carry out its intent at once, whoever's turn it is.
    fn act(&mut self, number: u8) -> Vec<Event> {
        turn::Turn::new(&mut self.round, &self.heroes).play_foe(number)
    }

    /// Lets the creatures act until it is a hero's turn, and heals what they did.
    fn wait(&mut self) {
        while matches!(self.round.state(), State::Foe(_)) {
            let before = Vec::from_iter(self.round.heroes.iter().map(|hero| hero.fighter));
            self.foe_turn();
            self.round.heroes.iter_mut().zip(before).for_each(|(hero, was)| hero.fighter = was);
        }
    }

    fn with_boon(mut self, key: &str) -> Self {
        self.round.hero_mut(ANA).kit.boons.add(boon(key));
        self
    }

    /// Plays a creature's turn, or `choice` for a hero.
    fn advance(&mut self, choice: Choice) -> Vec<Event> {
        match self.round.state() {
            State::Foe(_) => self.foe_turn(),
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
