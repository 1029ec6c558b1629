//! The adventure's balance: how parties of every size and level fare, by how they play.

mod basics;
mod career;
mod depth;
mod extras;
mod favourites;
mod offers;
pub(super) mod party;
pub(super) mod player;
mod pricer;
mod prices;
mod rule;
mod search;
mod trios;

use std::panic::resume_unwind;
use std::thread;

use super::Figure;

/// Each part has dice of its own, so they run side by side.
pub fn figures(games: u32, seed: u64) -> Vec<Figure> {
    let parts = [basics::figures, depth::figures, depth::parties, trios::figures, career::figures];
    thread::scope(|scope| {
        let running = parts.map(|figures| scope.spawn(move || figures(games, seed)));
        running
            .into_iter()
            .flat_map(|part| part.join().unwrap_or_else(|it| resume_unwind(it)))
            .collect()
    })
}

/// The mean of `values`, or 0 if there are none.
fn mean(values: impl IntoIterator<Item = impl Into<f64>>) -> f64 {
    let add = |(sum, count), value: f64| (sum + value, count + 1.0);
    let (sum, count) = values.into_iter().map(Into::into).fold((0.0, 0.0), add);
    sum / f64::max(count, 1.0)
}

/// The percentage of `answers` that are true.
fn percent(answers: impl IntoIterator<Item = bool>) -> f64 {
    100.0 * mean(answers)
}

#[cfg(test)]
#[track_caller]
fn assert_all_hold(figures: &[Figure]) {
    let misses: Vec<_> = figures.iter().filter(|it| !it.holds()).map(Figure::to_string).collect();
    assert!(!figures.is_empty());
    assert!(misses.is_empty(), "{}", misses.join("\n"));
}
