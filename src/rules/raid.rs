//! A week's raid: one HP bar for a whole server, and what it pays.

use serde::{Deserialize, Serialize};

use super::season::{first_day_of, week_of};
use crate::content::adventure::Titan;
use crate::content::adventure::tuning::TUNING;
use crate::content::{Entry, Key};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Raid {
    pub titan: Key<Titan>,
    pub week: i64,
    pub hp: u32,
    pub max_hp: u32,
    /// How many have made an attempt.
    pub members: u32,
    /// How many its HP is meant for.
    expected: u32,
    /// The third that it had reached before it last grew.
    least_phase: u8,
    first_day: i64,
    /// The last day on which it was hurt.
    last_day: i64,
    damage: u64,
    damage_before_last_day: u64,
}

impl Raid {
    /// The raid that begins on `day`, after the server's `last`. It has the HP that last week's
    /// members would take in four and a half days, or in what is left of the week.
    pub fn new(day: i64, last: Option<&Self>) -> Self {
        let (week, tuning) = (week_of(day), &TUNING.raid);
        let last = last.filter(|it| it.week + 1 == week);
        // However few came, the next titan is no gift.
        let least = u64::from(tuning.usual_damage * tuning.attempts);
        let daily = last.map_or(least, |it| it.daily_damage().max(least * 3 / 4));
        let hp = narrow(daily * half_days_from(day) / 2);
        let titans = Vec::from_iter(Titan::all());
        Self {
            titan: titans[week.rem_euclid(titans.len() as i64) as usize],
            week,
            hp,
            max_hp: hp,
            members: 0,
            expected: last.map_or(1, |it| it.members.max(1)),
            least_phase: 0,
            first_day: day,
            last_day: day,
            damage: 0,
            damage_before_last_day: 0,
        }
    }

    /// The day on which a titan falls is cut short, so it tells nothing.
    fn daily_damage(&self) -> u64 {
        let (damage, days) = match (self.has_fallen(), self.last_day - self.first_day) {
            (true, 0) => (self.damage, 1),
            (true, days) => (self.damage_before_last_day, days),
            (false, _) => (self.damage, self.ends_on() - self.first_day),
        };
        damage / days.max(1).unsigned_abs()
    }

    /// The first day of the next week.
    pub fn ends_on(&self) -> i64 {
        first_day_of(self.week + 1)
    }

    pub fn has_fallen(&self) -> bool {
        self.hp == 0
    }

    pub fn is_over(&self, day: i64) -> bool {
        self.has_fallen() || day >= self.ends_on()
    }

    /// Which third of its HP it is in, from 0.
    pub fn phase(&self) -> u8 {
        let third = 3 * u64::from(self.max_hp - self.hp) / u64::from(self.max_hp.max(1));
        (third.min(2) as u8).max(self.least_phase)
    }

    /// Counts a member's first attempt. For each one more than it expected, the bar grows by a
    /// member's share, which is as full as the days that are left to them can empty.
    pub fn admit(&mut self, day: i64) {
        self.members += 1;
        if self.members > self.expected {
            let (share, planned) = (self.max_hp / self.expected, half_days_from(self.first_day));
            let left = planned.saturating_sub(2 * (day - self.first_day).max(0).unsigned_abs());
            self.least_phase = self.phase();
            self.hp = self.hp.saturating_add(narrow(u64::from(share) * left / planned));
            self.max_hp = self.max_hp.saturating_add(share);
            self.expected = self.members;
        }
    }

    /// Takes damage off the bar, and returns how much counted: none once the raid is over.
    pub fn strike(&mut self, damage: u32, day: i64) -> u32 {
        let damage = if self.is_over(day) { 0 } else { damage.min(self.hp) };
        if damage > 0 && day > self.last_day {
            (self.last_day, self.damage_before_last_day) = (day, self.damage);
        }
        self.hp -= damage;
        self.damage += u64::from(damage);
        damage
    }

    /// A member's coins once it is over. Damage adds less than the attempts pay, however great.
    pub fn pay(&self, attempts: u32, damage: u64) -> u32 {
        let tuning = &TUNING.raid;
        let for_attempts = tuning.coins_per_attempt * attempts;
        let for_damage =
            narrow(damage * u64::from(tuning.coins_for_damage) / u64::from(tuning.usual_damage));
        for_attempts
            + for_damage.min(for_attempts / 2)
            + if self.has_fallen() { tuning.coins_for_victory } else { 0 }
    }
}

/// How long a raid that begins on `day` is meant to last.
fn half_days_from(day: i64) -> u64 {
    (2 * (first_day_of(week_of(day) + 1) - day) - 1)
        .min(TUNING.raid.half_days.into())
        .unsigned_abs()
}

fn narrow(wide: u64) -> u32 {
    u32::try_from(wide).unwrap_or(u32::MAX)
}

#[cfg(test)]
mod tests {
    use super::*;

    const MONDAY: i64 = 4;

    #[test]
    fn a_titan_changes_at_each_third_and_a_newcomer_moves_no_phase_back() {
        let mut raid = Raid::new(MONDAY, None);
        raid.admit(MONDAY);
        let phases = [0, 1, 2].map(|thirds| {
            raid.strike(raid.hp - raid.max_hp * (3 - thirds) / 3 + 1, MONDAY);
            let before = raid.max_hp;
            raid.admit(MONDAY);
            assert!(raid.max_hp > before);
            raid.phase()
        });
        assert_eq!(phases, [0, 1, 2]);
    }

    #[test]
    fn no_damage_counts_past_the_last_hp_or_after_the_week() {
        let mut raid = Raid::new(MONDAY, None);
        assert_eq!(raid.strike(5, MONDAY + 7), 0);
        assert_eq!(raid.strike(u32::MAX, MONDAY + 6), raid.max_hp);
        assert_eq!(raid.strike(5, MONDAY + 6), 0);
    }

    #[test]
    fn a_raid_that_begins_on_sunday_can_be_won_that_day() {
        assert!(Raid::new(MONDAY + 6, None).hp <= TUNING.raid.usual_damage * TUNING.raid.attempts);
    }

    #[test]
    fn two_feeble_attempts_pay_more_than_one_mighty() {
        let raid = Raid::new(MONDAY, None);
        assert!(raid.pay(2, 0) > raid.pay(1, 1_000_000));
    }

    #[test]
    fn a_crowd_that_was_not_expected_leaves_as_much_of_the_bar_as_one_member_would() {
        let mut raid = Raid::new(MONDAY, None);
        let share = raid.max_hp;

        for _ in 0..300 {
            raid.admit(MONDAY);
            raid.strike(share / 4, MONDAY);
        }

        assert_eq!(raid.hp, 300 * (share - share / 4));
    }
}
