//! A round's state, and whose turn it is.

use serde::{Deserialize, Serialize};

use super::effects::Cause;
use super::plan::Plan;
use super::turn::Turn;
use super::{
    Choice, Event, Fighter, Foe, Hero, HeroState, Illegal, Path, Rank, Seat, Spoils, Terms, Way,
    Who, encounter, is_default, share,
};
use crate::content::adventure::tuning::TUNING;
use crate::content::adventure::{Cost, Intent, Item, Trigger};
use crate::content::{Habitat, Key};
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
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) way: Way,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) terms: Terms,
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
    /// Rests the heroes, meets what waits on `path` and shuffles the turn order.
    pub(super) fn begin(
        number: u32,
        path: &Path,
        party: Vec<HeroState>,
        terms: Terms,
        spoils: Spoils,
        mut dice: Dice,
    ) -> (Self, Vec<Event>) {
        let level = party.iter().map(|hero| hero.own_level).min().unwrap_or(1);
        let foes = encounter::foes(path, number, party.len(), level, &terms, &mut dice);
        let mut order: Vec<_> = (party.iter().map(|hero| Who::Hero(hero.seat)))
            .chain(foes.iter().map(|foe| Who::Foe(foe.number)))
            .collect();
        dice.shuffle(&mut order);
        let rested =
            |hero: HeroState| HeroState::rested(hero.seat, hero.own_level, level, hero.kit);
        let heroes = party.into_iter().map(rested).collect();
        let Path { way, habitat, .. } = *path;
        let mut round =
            Self { number, habitat, way, terms, level, spoils, heroes, foes, order, turn: 0, dice };

        round.pay_for_event();
        round.draw_first_intents();
        let mut turn = Turn::new(&mut round, &[]);
        turn.events.push(Event::Began { number, way });
        for index in 0..turn.round.heroes.len() {
            turn.react(turn.round.heroes[index].seat, Trigger::RoundStart, Cause::default());
        }
        let events = turn.events;
        (round, events)
    }

    pub(super) fn let_heroes_begin(&mut self) {
        self.order.sort_by_key(|who| matches!(who, Who::Foe(_)));
    }

    fn pay_for_event(&mut self) {
        for HeroState { fighter, kit, .. } in &mut self.heroes {
            match self.way.cost() {
                Some(Cost::Hp(percent)) => fighter.hp -= share(fighter.hp, percent),
                Some(Cost::Mp(percent)) => fighter.mp -= share(fighter.mp, percent),
                Some(Cost::Rest(turns)) => kit.companions.iter_mut().for_each(|it| it.rest = turns),
                Some(Cost::Might(_)) | None => {}
            }
        }
    }

    /// A creature that goes before its target jabs where it would have smashed: nobody could
    /// have answered.
    fn draw_first_intents(&mut self) {
        for number in 1..=self.foes.len() as u8 {
            let intent = self.draw_intent(number);
            let place = |who| self.order.iter().position(|&it| it == who);
            let target = self.numbered(number).target.map(Who::Hero);
            if intent == Intent::Smash && place(Who::Foe(number)) < target.and_then(place) {
                self.foe_mut(number).intent = Intent::Jab;
            }
        }
    }

    /// Gives a round stored by 0.1.0 what it lacks: its kind, and the creatures' intents.
    pub(super) fn upgrade(&mut self) {
        if self.foes.iter().any(|foe| foe.rank == Rank::Boss) {
            self.way = Way::Boss;
        }
        for number in 1..=self.foes.len() as u8 {
            let foe = self.foe_mut(number);
            if std::mem::take(&mut foe.charging) {
                foe.turns = TUNING.combat.turns_between_blows.into();
            }
            self.draw_intent(number);
        }
    }

    /// This round as a player sees it, with other dice and no rewards, for thinking ahead.
    pub fn imagine(&self, dice: Dice) -> Self {
        Self { dice, spoils: Spoils::Nothing, ..self.clone() }
    }

    pub fn way(&self) -> Way {
        self.way
    }

    pub fn terms(&self) -> Terms {
        self.terms
    }

    /// Its place in the run, counted from 1.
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

    /// Whether a boss is about to strike every hero.
    pub fn is_blow_coming(&self) -> bool {
        self.fighting_foes().any(|foe| foe.intent == Intent::Blow)
    }

    /// The chance in percent that a snare holds `foe`: 0 if none may be thrown at it.
    pub fn tame_chance(&self, foe: u8) -> u32 {
        match self.spoils {
            Spoils::All => self.foe(foe).map_or(0, Foe::tame_chance),
            Spoils::ExpOnly | Spoils::Nothing => 0,
        }
    }

    /// How many of `item` a hero may use: what is both in the run's bag and in the player's own.
    pub fn usable(&self, heroes: &[Hero], hero: &HeroState, item: Key<Item>) -> u32 {
        let packed = hero.kit.bag.as_ref().map(|bag| bag.get(&item).copied().unwrap_or(0));
        let owner = self.spoils.owners(heroes).iter().find(|owner| owner.seat == hero.seat);
        packed.into_iter().chain(owner.map(|owner| owner.count(item))).min().unwrap_or(0)
    }

    /// Whether [`step`](Self::step) would take this move.
    pub fn check(&self, heroes: &[Hero], seat: Seat, choice: Choice) -> Result<(), Illegal> {
        self.plan_in_turn(heroes, seat, choice).map(drop)
    }

    /// Whether this move could be made if it were the hero's turn, for one who chooses ahead.
    /// The rests that it finds are those that their turn will find.
    pub fn check_ahead(&self, heroes: &[Hero], seat: Seat, choice: Choice) -> Result<(), Illegal> {
        self.plan(heroes, seat, choice).map(drop)
    }

    fn plan_in_turn(&self, heroes: &[Hero], seat: Seat, choice: Choice) -> Result<Plan, Illegal> {
        match self.plan(heroes, seat, choice) {
            Err(why @ (Illegal::Over | Illegal::NotInRound | Illegal::Fallen)) => Err(why),
            _ if self.state() != State::Hero(seat) => Err(Illegal::OutOfTurn),
            plan => plan,
        }
    }

    /// Plays a hero's move. An illegal one changes nothing, not even the dice.
    pub fn step(
        &mut self,
        heroes: &[Hero],
        seat: Seat,
        choice: Choice,
    ) -> Result<Vec<Event>, Illegal> {
        let plan = self.plan_in_turn(heroes, seat, choice)?;
        let ends_turn = plan.ends_turn();
        let events = Turn::new(self, heroes).play_hero(seat, plan);
        if ends_turn {
            self.give_turn_from(self.turn + 1);
        }
        Ok(events)
    }

    /// Plays a creature's turn. Does nothing when it is not one.
    pub fn foe_turn(&mut self, heroes: &[Hero]) -> Vec<Event> {
        let State::Foe(number) = self.state() else { return Vec::new() };
        let events = Turn::new(self, heroes).play_foe(number);
        self.give_turn_from(self.turn + 1);
        events
    }

    /// Takes a hero out of the round, which is lost if nobody else is standing.
    pub(super) fn leave(&mut self, seat: Seat) -> Vec<Event> {
        let Some(place) = self.order.iter().position(|&who| who == Who::Hero(seat)) else {
            return Vec::new();
        };
        let before = self.state();
        self.heroes.retain(|hero| hero.seat != seat);
        self.order.remove(place);
        self.retarget(seat);
        self.give_turn_from(self.turn - usize::from(place < self.turn));
        let lost = before != State::Lost && self.state() == State::Lost;
        Vec::from_iter(lost.then_some(Event::Lost))
    }

    pub fn living_heroes(&self) -> impl Iterator<Item = &HeroState> {
        self.heroes.iter().filter(|hero| hero.fighter.is_alive())
    }

    pub fn fighting_foes(&self) -> impl Iterator<Item = &Foe> {
        self.foes.iter().filter(|foe| foe.is_fighting())
    }

    /// # Panics
    /// If nobody has that seat. A choice is checked before it is played.
    pub(super) fn seated(&self, seat: Seat) -> &HeroState {
        self.hero(seat).expect("the seat was checked")
    }

    pub(super) fn hero_mut(&mut self, seat: Seat) -> &mut HeroState {
        self.heroes.iter_mut().find(|hero| hero.seat == seat).expect("the seat was checked")
    }

    /// # Panics
    /// If no foe has that number. A choice is checked before it is played.
    pub(super) fn numbered(&self, number: u8) -> &Foe {
        &self.foes[usize::from(number) - 1]
    }

    pub(super) fn foe_mut(&mut self, number: u8) -> &mut Foe {
        &mut self.foes[usize::from(number) - 1]
    }

    fn give_turn_from(&mut self, first: usize) {
        let count = self.order.len();
        self.turn = (first..first + count)
            .map(|place| place % count)
            .find(|&place| self.is_standing(self.order[place]))
            .unwrap_or(0);
        if let Some(&Who::Hero(seat)) = self.order.get(self.turn) {
            self.hero_mut(seat).lower_guard();
        }
    }

    fn is_standing(&self, who: Who) -> bool {
        match who {
            Who::Hero(seat) => self.hero(seat).is_some_and(|hero| hero.fighter.is_alive()),
            Who::Foe(number) => self.foe(number).is_some_and(Foe::is_fighting),
        }
    }
}
