//! Which creature is seen in a server's channel, and when.

use super::Dice;
use super::adventure::{Local, Sighting};
use crate::content::adventure::tuning::TUNING;
use crate::content::{Content, Source};

/// About how many a day has, and the most that it may.
pub const A_DAY: u32 = 3;

/// How often a server's members have lately come at each UTC hour.
pub type Hours = [u32; 24];

/// It is never of the catalogue, which anybody may take from.
pub fn draw(content: &Content, locals: &[Local], dice: &mut Dice) -> Option<Sighting> {
    let tuning = &TUNING.sightings;
    let local = dice.pick(locals).copied().filter(|_| dice.chance(tuning.own));
    let source = if dice.chance(tuning.rare) { Source::Rare } else { Source::Wild };
    let wild = Vec::from_iter(content.species().filter(|it| it.source == source));
    let species = local.map(|it| it.model()).or(dice.pick(&wild).copied())?;
    Some(Sighting { species, local, golden: dice.chance(tuning.golden) })
}

/// The minute of the next one, in some hour after that of `minute`. Both count from the epoch.
pub fn next_minute(hours: &Hours, minute: i64, dice: &mut Dice) -> Option<i64> {
    let visits = Some(hours.iter().sum::<u32>()).filter(|&it| it > 0)?;
    // Those who come in one hour are often still there in the next.
    let came = |hour: i64| hours[hour.rem_euclid(24) as usize];
    let weight = |hour: i64| 2 * came(hour) + came(hour - 1);
    let mut coming = (minute.div_euclid(60) + 1..).take(48).filter(|&hour| weight(hour) > 0);
    let hour = coming
        .clone()
        .find(|&hour| dice.roll(1..=3 * visits) <= A_DAY * weight(hour))
        .or(coming.next())?;
    // It is gone before the next hour's may come.
    Some(hour * 60 + i64::from(dice.roll(0..=59 - TUNING.sightings.minutes as u32)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sightings_come_about_three_times_a_day_and_only_in_or_just_after_the_hours_of_play() {
        let (mut hours, mut dice, mut minute) = ([0; 24], Dice::seeded(1), 0);
        assert_eq!(next_minute(&hours, 0, &mut dice), None);
        hours[17..23].fill(4);
        for _ in 0..300 {
            minute = next_minute(&hours, minute, &mut dice).unwrap();
            assert!((17..24).contains(&(minute / 60 % 24)));
        }
        assert!((85..115).contains(&(minute / 60 / 24)), "{minute}");
    }
}
