//! The daily trail: one run that is the same for everyone, and can be played again from its choices.

use crate::content::Source;
use crate::rules::season::week_of;
use serde::{Deserialize, Serialize};

use super::levels::exp_for;
use super::{Choice, Companion, Hero, Opened, Round, Run, Seat, Spoils};
use super::{State, Terms, Tier, Way};
use crate::content::adventure::tuning::TUNING;
use crate::content::adventure::{Stat, Twist};
use crate::content::{Element, Entry, Key, Species};
use crate::rules::Dice;

/// The dice that lend the companions. A run's own streams are numbered from 2^32.
const LENDING: u64 = 1;

/// One day's trail.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Trail {
    /// Drawn at random for the day, and kept from the players.
    pub seed: u64,
    pub twist: Key<Twist>,
}

impl Trail {
    /// The seat of its one hero.
    pub const SEAT: Seat = Seat(0);

    /// The trail of a day, counted from 1 January 1970. The twist changes on Mondays.
    pub fn new(seed: u64, day: i64) -> Self {
        let twists = Vec::from_iter(Twist::all());

        Self { seed, twist: twists[week_of(day).rem_euclid(twists.len() as i64) as usize] }
    }

    /// The hero that it lends, with a bag and companions of different elements.
    pub fn hero(&self) -> Hero {
        let (trail, mut dice) = (&TUNING.trail, Dice::stream(self.seed, LENDING));
        let mut elements = Element::ALL.to_vec();
        dice.shuffle(&mut elements);
        let companions = elements.into_iter().filter_map(|element| {
            let kinds = Vec::from_iter(
                Species::all().filter(|it| it.element == element && it.source != Source::Titan),
            );
            dice.pick(&kinds).map(|&species| Companion::of(species, trail.rank))
        });
        let companions = companions.take(Opened::at(trail.level).companions).collect();
        Hero { seat: Self::SEAT, exp: exp_for(trail.level), bag: trail.bag.clone(), companions }
    }

    /// A try at it. The run ignores the heroes that its steps are given.
    pub fn begin(&self) -> Run {
        let tier = Tier::at_most(TUNING.trail.tier);
        let terms = Terms { tier, twist: Some(self.twist), first_run: false };
        let mut run = Run::begin(terms, Spoils::Nothing, &[self.hero()], self.seed);
        run.record = Some(Record::default());
        for &boon in &self.twist.boons {
            run.waiting[0].kit.boons.add(boon);
        }
        run
    }
}

crate::word_enum! {
    /// How a round went. It tells nothing of what was met.
    pub enum Mark {
        /// It was won with enough HP for a boon.
        Clean,
        Won,
        Lost,
        /// The guardian was beaten.
        Cleared,
    }
}

impl Mark {
    /// Its sign in the line that is shared. The shapes differ as well as the colours.
    pub fn emoji(self) -> &'static str {
        match self {
            Self::Clean => "🟩",
            Self::Won => "🟡",
            Self::Lost => "❌",
            Self::Cleared => "👑",
        }
    }
}

/// How a try at the daily trail has gone so far.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    pub score: u32,
    /// One for each round that has ended.
    pub marks: Vec<Mark>,
    /// What [`Trail::replay`] needs.
    pub choices: Vec<Choice>,
}

impl Record {
    /// Scores a round that has just ended.
    pub(super) fn enter(&mut self, round: &Round) {
        let Some(hero) = round.heroes().first().filter(|_| round.state() == State::Won) else {
            self.marks.push(Mark::Lost);
            return;
        };
        let trail = &TUNING.trail;
        let items: u32 = hero.kit.bag.iter().flat_map(|bag| bag.values()).sum();
        let clean = hero.health() >= round.stat(hero, Stat::BoonThreshold);
        let mark = if clean { Mark::Clean } else { Mark::Won };
        let (mark, bonus) = match round.way() {
            Way::Guardian(_) => (Mark::Cleared, trail.per_clear + trail.per_item * items),
            Way::Elite => (mark, trail.per_elite),
            _ => (mark, 0),
        };
        self.score += trail.per_round + hero.health() + bonus;
        self.marks.push(mark);
    }
}

impl Run {
    /// The score, marks and choices of a daily trail. Other runs have none.
    pub fn record(&self) -> Option<&Record> {
        self.record.as_ref()
    }
}
