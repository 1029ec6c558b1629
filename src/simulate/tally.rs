//! Counts the results of two-sided fights.

use crate::rules::Side;

/// Results from the home side's point of view.
#[derive(Default)]
pub(super) struct Tally {
    wins: u32,
    draws: u32,
    games: u32,
}

impl Tally {
    /// The percentage won, a draw counting half.
    pub(super) fn score(&self) -> f64 {
        100.0 * f64::from(self.wins) / f64::from(self.games) + self.drawn() / 2.0
    }

    pub(super) fn drawn(&self) -> f64 {
        100.0 * f64::from(self.draws) / f64::from(self.games)
    }
}

impl FromIterator<Option<Side>> for Tally {
    fn from_iter<I: IntoIterator<Item = Option<Side>>>(winners: I) -> Self {
        winners.into_iter().fold(Self::default(), |tally, winner| Self {
            wins: tally.wins + u32::from(winner == Some(Side::Home)),
            draws: tally.draws + u32::from(winner.is_none()),
            games: tally.games + 1,
        })
    }
}
