//! Whether one trio of companions is the answer.
//!
//! There are too many trios to try them all, and the best score of many is mostly luck. So the pricer
//! screens a sample and improves on its best, and the search then plays the finalists afresh.

use super::depth::GAMES_PER_SEARCH;
use super::party::{LONGEST_RUN, Party, companions};
use super::player::Player;
use super::{mean, percent};
use crate::content::adventure::tuning::TUNING;
use crate::content::{Entry, Species};
use crate::rules::Dice;
use crate::rules::adventure::Companion;
use crate::simulate::{Figure, Target};

const TIER: u8 = 10;
const RANK: u8 = 5;
const SAMPLE: usize = 100;
/// How many trios around the middle of the sample stand for the median.
const MIDDLE: usize = 20;
/// How many changes of one member are tried on the best trio.
const CHANGES: u32 = 100;

type Trio = Vec<Companion>;

pub fn figures(games: u32, seed: u64) -> Vec<Figure> {
    let mut dice = Dice::seeded(seed);
    let (screening, runs) = (dice.seed(), games.div_ceil(GAMES_PER_SEARCH));
    let screened = |trio: Trio| {
        let parties = parties(std::slice::from_ref(&trio), runs, screening);
        (mean(parties.map(|mut party| party.rounds_won(Player::Pricer, LONGEST_RUN))), trio)
    };
    let mut sample =
        Vec::from_iter((0..SAMPLE).map(|_| screened(companions(|_| true, RANK, &mut dice))));
    sample.sort_by(|a, b| a.0.total_cmp(&b.0));

    let species = Vec::from_iter(Species::all());
    let mut best = sample[SAMPLE - 1].clone();
    for change in 0..CHANGES as usize {
        let (mut trio, place) = (best.1.clone(), change % best.1.len());
        trio[place] = Companion::of(*dice.pick(&species).expect("there are species"), RANK);
        best = std::cmp::max_by(best, screened(trio), |a, b| a.0.total_cmp(&b.0));
    }

    let middle =
        Vec::from_iter(sample.into_iter().skip((SAMPLE - MIDDLE) / 2).take(MIDDLE).map(|it| it.1));
    let (fresh, length) = (dice.seed(), TUNING.run.length);
    let clears = |trios: &[Trio]| {
        let parties = parties(trios, games.div_ceil(GAMES_PER_SEARCH), fresh);
        percent(parties.map(|mut party| party.rounds_won(Player::Search, length) == length))
    };
    let names =
        Vec::from_iter(best.1.iter().filter_map(|it| Some(it.species?.as_str()))).join(", ");
    let lead = clears(&[best.1]) - clears(&middle);
    vec![Figure::new(
        format!("best trio over the median: {names}"),
        lead,
        " points",
        Target::AtMost(20.0),
    )]
}

/// Lone heroes who bring these trios in turn.
fn parties(trios: &[Trio], runs: u32, seed: u64) -> impl Iterator<Item = Party> {
    let mut dice = Dice::seeded(seed);
    trios.iter().cycle().take(runs as usize).map(move |trio| {
        let mut party = Party::at_tier(TIER, 1, dice.fork());
        party.heroes[0].companions.clone_from(trio);
        party
    })
}
