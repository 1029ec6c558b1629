//! Seasons: what their end pays, and when one ends by itself.

use crate::content::economy::Economy;

/// A season that turns by itself lasts at least this many days.
pub const SHORTEST_DAYS: i64 = 7;

/// How many places of each ladder get a medal.
pub const MEDALS: u32 = 3;

/// The coins for a place, counted from 1.
pub fn prize(place: u32) -> u32 {
    let index = place.checked_sub(1).and_then(|it| usize::try_from(it).ok());
    index.and_then(|it| Economy::get().season_prizes.get(it)).copied().unwrap_or(0)
}
