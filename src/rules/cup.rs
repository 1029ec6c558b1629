//! A knock-out bracket, in which each round ends before the next begins.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{Side, Sides, trainer};

/// How many play a cup.
pub const SIZE: RangeInclusive<usize> = 3..=32;
/// A match that has had no winner this many times goes to the higher seed.
pub const MOST_TRIES: u8 = 3;

crate::word_enum! {
    /// How a cup's matches are fought.
    #[derive(Default)]
    pub enum Format {
        /// As team duels, with nobody there.
        #[default]
        Arena,
        Draft,
        Random,
        Own,
    }
}

impl Format {
    /// The format of its trainer battles, if it is played live.
    pub fn live(self) -> Option<trainer::Format> {
        match self {
            Self::Arena => None,
            Self::Draft => Some(trainer::Format::Draft),
            Self::Random => Some(trainer::Format::Random),
            Self::Own => Some(trainer::Format::Own),
        }
    }
}

/// An entrant, by their rank at the start. The best is 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Seed(pub u8);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bracket {
    /// Those that have begun. There is at least one.
    rounds: Vec<Vec<Match>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Match {
    pub seeds: Sides<Option<Seed>>,
    pub verdict: Option<Verdict>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    Won(Side),
    /// This side was ready, and the other did not come.
    Waited(Side),
    /// Nothing else decided it, and this side is the higher seed.
    Seeded(Side),
    /// This side has no rival, or no longer.
    Bye(Side),
    /// Neither side is there.
    Empty,
}

impl Match {
    pub fn winning_side(self) -> Option<Side> {
        match self.verdict? {
            Verdict::Won(side)
            | Verdict::Waited(side)
            | Verdict::Seeded(side)
            | Verdict::Bye(side) => Some(side),
            Verdict::Empty => None,
        }
    }

    pub fn winner(self) -> Option<Seed> {
        self.seeds[self.winning_side()?]
    }

    pub fn side_of(self, seed: Seed) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.seeds[side] == Some(seed))
    }

    pub fn by_seeding(self) -> Verdict {
        Verdict::Seeded(if self.seeds.home < self.seeds.away { Side::Home } else { Side::Away })
    }
}

impl Bracket {
    /// The best two seeds can meet only in the final, and the best get the byes.
    pub fn new(entrants: u8) -> Self {
        let mut order = vec![1];
        while order.len() < entrants.max(2).into() {
            let sum = 2 * order.len() as u8 + 1;
            order = order.into_iter().flat_map(|seed| [seed, sum - seed]).collect();
        }
        let seeds =
            Vec::from_iter(order.into_iter().map(|seed| (seed <= entrants).then_some(Seed(seed))));
        Self { rounds: vec![pair(&seeds)] }
    }

    pub fn rounds(&self) -> &[Vec<Match>] {
        &self.rounds
    }

    /// The matches of the present round.
    pub fn round(&self) -> &[Match] {
        self.rounds.last().map_or(&[], Vec::as_slice)
    }

    /// The present round's matches that are undecided, each with its place.
    pub fn open(&self) -> impl Iterator<Item = (usize, Match)> {
        self.round().iter().copied().enumerate().filter(|(_, it)| it.verdict.is_none())
    }

    /// Decides a match of the present round, unless it has been.
    pub fn decide(&mut self, place: usize, verdict: Verdict) {
        if let Some(open) = self.rounds.last_mut().and_then(|round| round.get_mut(place)) {
            open.verdict.get_or_insert(verdict);
        }
    }

    /// Decides the matches that lack a side, and begins each round whose predecessor is over.
    /// Returns whether it began one.
    pub fn settle(&mut self, is_present: impl Fn(Seed) -> bool) -> bool {
        let before = self.rounds.len();
        loop {
            for (place, open) in Vec::from_iter(self.open()) {
                match open.seeds.map(|seed| seed.is_some_and(&is_present)) {
                    Sides { home: true, away: true } => {}
                    present => {
                        self.decide(place, present.leader().map_or(Verdict::Empty, Verdict::Bye))
                    }
                }
            }
            if self.open().next().is_some() || self.is_over() {
                return self.rounds.len() > before;
            }
            self.rounds.push(pair(&Vec::from_iter(self.round().iter().map(|it| it.winner()))));
        }
    }

    pub fn is_over(&self) -> bool {
        self.round().len() <= 1 && self.open().next().is_none()
    }

    /// The winner of the final, if it has one.
    pub fn champion(&self) -> Option<Seed> {
        self.round().first().filter(|_| self.is_over())?.winner()
    }
}

fn pair(seeds: &[Option<Seed>]) -> Vec<Match> {
    seeds
        .as_chunks()
        .0
        .iter()
        .map(|&[home, away]| Match { seeds: Sides::new(home, away), verdict: None })
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn at_every_size_the_best_have_the_byes_and_the_best_two_meet_in_the_final() {
        for size in SIZE {
            let mut bracket = Bracket::new(size as u8);
            bracket.settle(|_| true);

            let mut byes =
                Vec::from_iter(bracket.round().iter().filter_map(|it| Some(it.winner()?.0)));
            byes.sort_unstable();
            assert_eq!(byes, Vec::from_iter(1..=(size.next_power_of_two() - size) as u8));
            let mut played = 0;
            while !bracket.is_over() {
                for (place, open) in Vec::from_iter(bracket.open()) {
                    bracket.decide(place, open.by_seeding());
                    played += 1;
                }
                bracket.settle(|_| true);
            }
            assert_eq!(played, size - 1);
            assert_eq!(bracket.round()[0].seeds, Sides::new(Some(Seed(1)), Some(Seed(2))));
            assert_eq!(bracket.champion(), Some(Seed(1)));
        }
    }

    #[test]
    fn the_last_one_left_wins_and_with_nobody_left_nobody_does() {
        for (left, champion) in [(7, Some(Seed(7))), (0, None)] {
            let mut bracket = Bracket::new(9);

            bracket.settle(|seed| seed == Seed(left));

            assert!(bracket.is_over());
            assert_eq!(bracket.champion(), champion);
        }
    }
}
