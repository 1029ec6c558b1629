//! Elo ratings, in integers, so that every machine agrees on them.

pub mod record;

use super::{Side, Sides};

/// The rating of somebody who has not fought.
pub const START: i64 = 1000;

/// The most that one fight moves a rating.
const K: i64 = 32;

/// The favourite's expected score in thousandths, at leads of 0, [`STEP`], twice that and so on.
const EXPECTED: [i64; 17] =
    [500, 571, 640, 703, 760, 808, 849, 882, 909, 930, 947, 960, 969, 977, 983, 987, 990];
const STEP: u64 = 50;

/// What a rated fight adds to each rating. One side gains what the other loses.
pub fn changes(ratings: Sides<i64>, winner: Option<Side>) -> Sides<i64> {
    let favourite = ratings.leader().unwrap_or(Side::Home);
    let score = winner.map_or(500, |side| if side == favourite { 1000 } else { 0 });
    let thousandths = K * (score - expected(ratings.home.abs_diff(ratings.away)));
    let gain = (thousandths + 500 * thousandths.signum()) / 1000;
    Sides::from_fn(|side| if side == favourite { gain } else { -gain })
}

fn expected(lead: u64) -> i64 {
    let row = |index: u64| EXPECTED[index.min(EXPECTED.len() as u64 - 1) as usize];
    let (below, above) = (row(lead / STEP), row(lead / STEP + 1));
    below + (above - below) * (lead % STEP) as i64 / STEP as i64
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn between_equals_a_win_is_worth_sixteen_and_a_draw_nothing() {
        let level = Sides::new(START, START);

        assert_eq!(changes(level, Some(Side::Home)), Sides::new(16, -16));
        assert_eq!(changes(level, Some(Side::Away)), Sides::new(-16, 16));
        assert_eq!(changes(level, None), Sides::new(0, 0));
    }

    #[test]
    fn changes_follow_the_elo_formula_and_add_up_to_nothing() {
        for lead in -1500..=1500 {
            let expected = 1.0 / (1.0 + 10_f64.powf(-f64::from(lead) / 400.0));
            for (winner, score) in [(Some(Side::Home), 1.0), (None, 0.5), (Some(Side::Away), 0.0)] {
                let change = changes(Sides::new(START + i64::from(lead), START), winner);

                assert!((change.home as f64 - 32.0 * (score - expected)).abs() < 0.6, "{lead}");
                assert_eq!(change.home + change.away, 0);
            }
        }
    }
}
