//! A round's state, and whose turn it is.

use serde::{Deserialize, Serialize};

use super::turn::Turn;
use super::{Choice, Event, Fighter, Foe, Hero, HeroState, Illegal, Seat, Spoils, Who, encounter};
use crate::content::Habitat;
use crate::rules::Dice;

/// Who acts next, or how the round ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum State {
    Hero(Seat),
    Foe(u8),
    Won,
    Lost,
}

/// One fight of a run.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Round {
    number: u32,
    habitat: Habitat,
    pub(super) level: u32,
    pub(super) spoils: Spoils,
    pub(super) heroes: Vec<HeroState>,
    pub(super) foes: Vec<Foe>,
    order: Vec<Who>,
    /// An index into `order`, of someone who is standing unless the round is over.
    turn: usize,
    pub(super) dice: Dice,
}

impl Round {
    /// Rests the heroes, draws their foes and shuffles the turn order. Rounds count from 1.
    pub fn new(number: u32, heroes: &[Hero], spoils: Spoils, mut dice: Dice) -> Self {
        let level = heroes.iter().map(Hero::level).min().unwrap_or(1);
        let (habitat, foes) = encounter::draw(number, heroes.len(), level, &mut dice);
        let mut order: Vec<_> = (heroes.iter().map(|hero| Who::Hero(hero.seat)))
            .chain(foes.iter().map(|foe| Who::Foe(foe.number)))
            .collect();
        dice.shuffle(&mut order);
        let heroes = (heroes.iter())
            .map(|hero| HeroState {
                seat: hero.seat,
                own_level: hero.level(),
                fighter: Fighter::hero(level),
                guarding: false,
            })
            .collect();
        Self { number, habitat, level, spoils, heroes, foes, order, turn: 0, dice }
    }

    /// Its place in the run.
    pub fn number(&self) -> u32 {
        self.number
    }

    pub fn habitat(&self) -> Habitat {
        self.habitat
    }

    /// The level at which the party fights.
    #[cfg(test)]
    pub fn level(&self) -> u32 {
        self.level
    }

    pub fn spoils(&self) -> Spoils {
        self.spoils
    }

    pub fn heroes(&self) -> &[HeroState] {
        &self.heroes
    }

    pub fn foes(&self) -> &[Foe] {
        &self.foes
    }

    pub fn hero(&self, seat: Seat) -> Option<&HeroState> {
        self.heroes.iter().find(|hero| hero.seat == seat)
    }

    pub fn foe(&self, number: u8) -> Option<&Foe> {
        self.foes.iter().find(|foe| foe.number == number)
    }

    pub fn fighter(&self, who: Who) -> Option<&Fighter> {
        match who {
            Who::Hero(seat) => self.hero(seat).map(|hero| &hero.fighter),
            Who::Foe(number) => self.foe(number).map(|foe| &foe.fighter),
        }
    }

    /// The turn order, the fallen included.
    pub fn order(&self) -> &[Who] {
        &self.order
    }

    pub fn state(&self) -> State {
        if !self.foes.iter().any(Foe::is_fighting) {
            State::Won
        } else if self.living_heroes().next().is_none() {
            State::Lost
        } else {
            match self.order[self.turn] {
                Who::Hero(seat) => State::Hero(seat),
                Who::Foe(number) => State::Foe(number),
            }
        }
    }

    /// Whether a boss has given its warning, so that heroes may guard.
    pub fn is_blow_coming(&self) -> bool {
        self.foes.iter().any(|foe| foe.charging)
    }

    /// The chance in percent that a snare holds `foe`: 0 if none may be thrown at it.
    pub fn tame_chance(&self, foe: u8) -> u32 {
        match self.spoils {
            Spoils::All => self.foe(foe).map_or(0, Foe::tame_chance),
            Spoils::ExpOnly => 0,
        }
    }

    /// Dice for the next round.
    pub fn fork_dice(&mut self) -> Dice {
        self.dice.fork()
    }

    /// Whether [`step`](Self::step) would take this choice.
    pub fn check(&self, heroes: &[Hero], seat: Seat, choice: Choice) -> Result<(), Illegal> {
        self.plan(heroes, seat, choice).map(drop)
    }

    /// Plays a hero's choice. An illegal choice changes nothing, not even the dice.
    pub fn step(
        &mut self,
        heroes: &[Hero],
        seat: Seat,
        choice: Choice,
    ) -> Result<Vec<Event>, Illegal> {
        let plan = self.plan(heroes, seat, choice)?;
        let ends_turn = plan.ends_turn();
        let events = Turn::new(self, heroes).play_hero(seat, plan);
        if ends_turn {
            self.give_turn_from(self.turn + 1);
        }
        Ok(events)
    }

    /// Plays a creature's turn. Does nothing when it is not one.
    pub fn foe_turn(&mut self) -> Vec<Event> {
        let State::Foe(number) = self.state() else { return Vec::new() };
        let events = Turn::new(self, &[]).play_foe(number);
        self.give_turn_from(self.turn + 1);
        events
    }

    /// Takes a hero out of the round, which is lost if nobody else is standing.
    pub fn leave(&mut self, seat: Seat) -> Vec<Event> {
        let Some(place) = self.order.iter().position(|&who| who == Who::Hero(seat)) else {
            return Vec::new();
        };
        let before = self.state();
        self.heroes.retain(|hero| hero.seat != seat);
        self.order.remove(place);
        self.give_turn_from(self.turn - usize::from(place < self.turn));
        let lost = before != State::Lost && self.state() == State::Lost;
        Vec::from_iter(lost.then_some(Event::Lost))
    }

    pub(super) fn living_heroes(&self) -> impl Iterator<Item = &HeroState> {
        self.heroes.iter().filter(|hero| hero.fighter.is_alive())
    }

    pub(super) fn fighting_foes(&self) -> impl Iterator<Item = &Foe> {
        self.foes.iter().filter(|foe| foe.is_fighting())
    }

    /// # Panics
    /// If nobody has that seat. A choice is checked before it is played.
    pub(super) fn hero_mut(&mut self, seat: Seat) -> &mut HeroState {
        self.heroes.iter_mut().find(|hero| hero.seat == seat).expect("the seat was checked")
    }

    /// # Panics
    /// If no foe has that number. A choice is checked before it is played.
    pub(super) fn foe_mut(&mut self, number: u8) -> &mut Foe {
        &mut self.foes[usize::from(number) - 1]
    }

    fn give_turn_from(&mut self, first: usize) {
        let count = self.order.len();
        self.turn = (first..first + count)
            .map(|place| place % count)
            .find(|&place| self.is_standing(self.order[place]))
            .unwrap_or(0);
    }

    fn is_standing(&self, who: Who) -> bool {
        match who {
            Who::Hero(seat) => self.hero(seat).is_some_and(|hero| hero.fighter.is_alive()),
            Who::Foe(number) => self.foe(number).is_some_and(Foe::is_fighting),
        }
    }
}
