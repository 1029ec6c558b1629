//! A run: its heroes, its present round, and the one way to play them.

use super::Local;
use serde::{Deserialize, Serialize};

use super::fork::Vote;
use super::path::draw_guardian;
use super::{
    Boons, Choice, CreatureId, Event, Hero, HeroState, Illegal, Kit, Opened, Record, Round, Seat,
    Spoils, State, Terms, Tier, Who, is_default,
};
use crate::content::adventure::tuning::TUNING;
use crate::content::adventure::{Guardian, Stat, snare};
use crate::content::{Habitat, Key};
use crate::rules::Dice;
use crate::rules::adventure::Companion;

/// How a run is begun.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Setup {
    pub tier: Tier,
    /// Whether it meets one new idea at a time.
    pub first_run: bool,
    /// An errand's lead: that habitat's den is on offer for the second round.
    pub lead: Option<Habitat>,
}

/// What a save keeps of a run. One from 0.1.0 has only `rounds`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Save {
    /// How many were won.
    pub rounds: u32,
    pub tier: Tier,
    pub boons: Boons,
    /// The boons that were earned and not yet picked.
    pub owed: u8,
}

/// What a run waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// Boons and a path: before the first round, and after each won one.
    Fork,
    Hero(Seat),
    Foe(u8),
    Lost,
    /// The daily trail has been cleared. Other runs go on without end.
    Finished,
}

/// Rounds won in a row, and what their heroes carry through them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Run {
    /// Decides the paths, the offers and each round's dice.
    pub(super) seed: u64,
    pub(super) terms: Terms,
    pub(super) spoils: Spoils,
    pub(super) guardian: Key<Guardian>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) lead: Option<Habitat>,
    /// The rounds that were won before it was loaded.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) head_start: u32,
    pub(super) round: Option<Round>,
    /// Those who enter at the next round.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) waiting: Vec<HeroState>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) votes: Vec<Vote>,
    /// Only the daily trail keeps one.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) record: Option<Record>,
    /// The species of its server's own that roam it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) locals: Vec<Local>,
}

impl Run {
    /// A run at the fork before its first round. The seed must be kept from the players.
    pub fn new(setup: Setup, heroes: &[Hero], seed: u64) -> Self {
        let terms = Terms { tier: setup.tier, twist: None, first_run: setup.first_run };
        Self { lead: setup.lead, ..Self::begin(terms, Spoils::All, heroes, seed) }
    }

    /// A run that goes on from a save, and earns EXP only.
    pub fn load(save: Save, hero: &Hero, seed: u64) -> Self {
        let terms = Terms { tier: save.tier, ..Terms::default() };
        let mut run = Self::begin(terms, Spoils::ExpOnly, std::slice::from_ref(hero), seed);
        run.head_start = save.rounds;
        let kit = &mut run.waiting[0].kit;
        (kit.boons, kit.owed) = (save.boons, save.owed);
        run
    }

    pub(super) fn begin(terms: Terms, spoils: Spoils, heroes: &[Hero], seed: u64) -> Self {
        let level = heroes.iter().map(Hero::level).min().unwrap_or(1);
        let mut run = Self {
            seed,
            terms,
            spoils,
            guardian: draw_guardian(level, &mut Dice::seeded(seed)),
            lead: None,
            head_start: 0,
            round: None,
            waiting: Vec::new(),
            votes: Vec::new(),
            record: None,
            locals: Vec::new(),
        };
        heroes.iter().for_each(|hero| run.join(hero));
        run
    }

    /// What a save would keep for this hero.
    pub fn save(&self, seat: Seat) -> Option<Save> {
        let Kit { boons, owed, .. } = self.hero(seat)?.kit.clone();
        Some(Save { rounds: self.rounds_won(), tier: self.terms.tier, boons, owed })
    }

    pub fn terms(&self) -> Terms {
        self.terms
    }

    pub fn spoils(&self) -> Spoils {
        self.spoils
    }

    /// Who waits at its end. It is known from the start.
    pub fn guardian(&self) -> Key<Guardian> {
        self.guardian
    }

    /// The present round, or the one that just ended.
    pub fn round(&self) -> Option<&Round> {
        self.round.as_ref()
    }

    pub fn rounds_won(&self) -> u32 {
        match &self.round {
            None => self.head_start,
            Some(round) => round.number() - u32::from(round.state() != State::Won),
        }
    }

    /// Whether its guardian has been beaten.
    pub fn is_cleared(&self) -> bool {
        self.rounds_won() >= TUNING.run.length
    }

    pub fn phase(&self) -> Phase {
        match self.round.as_ref().map(Round::state) {
            Some(State::Won) if self.record.is_some() && self.is_cleared() => Phase::Finished,
            None | Some(State::Won) => Phase::Fork,
            Some(State::Hero(seat)) => Phase::Hero(seat),
            Some(State::Foe(number)) => Phase::Foe(number),
            Some(State::Lost) => Phase::Lost,
        }
    }

    /// Those in the round, and then those who enter at the next.
    pub fn heroes(&self) -> impl Iterator<Item = &HeroState> {
        self.round.iter().flat_map(Round::heroes).chain(&self.waiting)
    }

    pub fn hero(&self, seat: Seat) -> Option<&HeroState> {
        self.heroes().find(|hero| hero.seat == seat)
    }

    /// Plays a hero's choice, in a round or at a fork. `heroes` are all the members.
    ///
    /// An illegal choice changes nothing, not even the dice.
    pub fn step(
        &mut self,
        heroes: &[Hero],
        seat: Seat,
        choice: Choice,
    ) -> Result<Vec<Event>, Illegal> {
        let events = match &mut self.round {
            Some(round) if choice.is_move() => round.step(heroes, seat, choice)?,
            _ => self.decide(heroes, seat, choice)?,
        };
        // A path is recorded on departure, which does not always follow a vote.
        if !matches!(choice, Choice::Path { .. }) {
            self.remember(choice);
        }
        Ok(self.noted(events))
    }

    /// Whether [`step`](Self::step) would take this choice.
    pub fn check(&self, heroes: &[Hero], seat: Seat, choice: Choice) -> Result<(), Illegal> {
        match &self.round {
            Some(round) if choice.is_move() => round.check(heroes, seat, choice),
            _ => self.check_decision(seat, choice),
        }
    }

    /// Each fighter on whom a move that lacks its target would do something now, with the choice
    /// that aims it there.
    pub fn targets(&self, heroes: &[Hero], seat: Seat, choice: Choice) -> Vec<(Who, Choice)> {
        self.round().map(|round| round.targets(heroes, seat, choice)).unwrap_or_default()
    }

    /// Plays a creature's turn, which may end the round either way. Does nothing when it is not one.
    pub fn foe_turn(&mut self, heroes: &[Hero]) -> Vec<Event> {
        let events = self.round.as_mut().map(|round| round.foe_turn(heroes)).unwrap_or_default();
        self.noted(events)
    }

    /// Adds a hero, who enters at the next round with what their bag holds now.
    pub fn join(&mut self, hero: &Hero) {
        if self.hero(hero.seat).is_some() {
            return;
        }
        let (level, most) = (hero.level(), self.terms.stat(Stat::BagLimit));
        let packed = |(&item, &count): (_, &u32)| {
            (item, if item == snare() { count } else { count.min(most) })
        };
        let mut kit = Kit {
            bag: Some(hero.bag.iter().filter(|(_, count)| **count > 0).map(packed).collect()),
            owed: Opened::at(level).starting_boons,
            redraws: Opened::at(level).redraws,
            ..Kit::default()
        };
        if self.terms.has_met(TUNING.first_run.companions, self.rounds_won() + 1) {
            kit.fill_places(&hero.companions, level);
        }
        self.regroup(|run| run.waiting.push(HeroState::rested(hero.seat, level, level, kit)));
    }

    /// Takes a hero out. A round is lost if nobody else is standing, and at a fork the next one
    /// begins if all the others have voted.
    pub fn leave(&mut self, heroes: &[Hero], seat: Seat) -> Vec<Event> {
        let mut events = self.regroup(|run| {
            run.waiting.retain(|hero| hero.seat != seat);
            run.votes.retain(|vote| vote.hero != seat);
            run.round.as_mut().map(|round| round.leave(seat)).unwrap_or_default()
        });
        events.extend(self.depart_if_agreed(heroes));
        self.noted(events)
    }

    /// Tells the run what the creature that a hero has just tamed is stored as, so that it earns
    /// bond if it becomes a companion.
    pub fn identify_recruit(&mut self, seat: Seat, id: CreatureId) {
        if let Some(recruit) = self.kit_mut(seat).and_then(|kit| kit.recruit.as_mut()) {
            recruit.id = Some(id);
        }
    }

    /// Lets a creature take a companion's place, as one that was just tamed may.
    pub fn offer_recruit(&mut self, seat: Seat, recruit: Companion) {
        if let Some(kit) = self.kit_mut(seat) {
            kit.recruit = Some(recruit);
        }
    }

    pub(super) fn kit_mut(&mut self, seat: Seat) -> Option<&mut Kit> {
        let fighting = self.round.iter_mut().flat_map(|round| &mut round.heroes);
        fighting.chain(&mut self.waiting).find(|hero| hero.seat == seat).map(|hero| &mut hero.kit)
    }

    pub(super) fn remember(&mut self, choice: Choice) {
        if let Some(record) = &mut self.record {
            record.choices.push(choice);
        }
    }

    /// Enters a round that these events ended in the daily trail's record.
    fn noted(&mut self, events: Vec<Event>) -> Vec<Event> {
        if let (Some(record), Some(round)) = (&mut self.record, &self.round)
            && matches!(events.last(), Some(Event::Won | Event::Lost))
        {
            record.enter(round);
        }
        events
    }
}

/// The run that a round stored by 0.1.0 was part of. It goes on at tier 0, and its heroes'
/// companions join them at the next round.
impl From<Round> for Run {
    fn from(mut round: Round) -> Self {
        round.upgrade();
        let seed = round.dice.seed();
        let guardian = draw_guardian(round.level, &mut Dice::seeded(seed));
        let empty = Self::begin(round.terms, round.spoils, &[], seed);
        Self { guardian, round: Some(round), ..empty }
    }
}
