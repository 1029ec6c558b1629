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

/// The week of a day. Both count from 1 January 1970, and a week begins on Monday.
pub fn week_of(day: i64) -> i64 {
    day.saturating_add(3).div_euclid(7)
}

/// The Monday of a week.
pub fn first_day_of(week: i64) -> i64 {
    week.saturating_mul(7) - 3
}
