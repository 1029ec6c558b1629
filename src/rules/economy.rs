//! Streaks, quests and purchases.

use super::Dice;
use super::adventure::{Event, Rank, Round, Seat};
use crate::content::adventure::bag_limit;
use crate::content::economy::{Deed, Economy, Goal, Offer, Quest, Step, Ware};

/// The most pieces of one gear that the shop will fill a bag to.
const GEAR_LIMIT: u32 = 99;

/// The days on which a player has claimed the daily reward, less those that they have missed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    pub days: u32,
    pub last_day: i64,
}

impl Streak {
    /// The streak after a claim on `day`, unless that day has been claimed.
    ///
    /// A claim for tomorrow is today's, made before the clock was put back. One for a later day
    /// was made on a wrong clock, which costs the player neither a day nor their streak.
    pub fn claim(self, day: i64) -> Option<Self> {
        let days = match day - self.last_day {
            -1 | 0 => return None,
            ..=1 => self.days.saturating_add(1),
            since => self.days.saturating_sub((since - 1).try_into().unwrap_or(u32::MAX)) + 1,
        };
        Some(Self { days, last_day: day })
    }

    /// What its last day paid.
    pub fn pay(self) -> u32 {
        let daily = &Economy::get().daily;
        daily.base + daily.per_day * (self.days.clamp(1, daily.most_days) - 1)
    }
}

/// A day's quests.
pub fn draw_quests(dice: &mut Dice) -> Vec<Quest> {
    Economy::get()
        .quest_groups
        .iter()
        .filter_map(|group| dice.pick(&group.quests).copied())
        .collect()
}

/// The first step of the chain whose goal is not among those `reached`.
pub fn next_step(reached: &[Goal]) -> Option<Step> {
    Economy::get().goals.iter().copied().find(|step| !reached.contains(&step.goal))
}

/// The goal that an event of an adventure reaches, and for whom. A won round is a fact of its own.
pub fn goal(event: &Event) -> Option<(Seat, Goal)> {
    match *event {
        Event::Tamed { hero, .. } => Some((hero, Goal::Tame)),
        Event::Called { hero, .. } => Some((hero, Goal::Companion)),
        _ => None,
    }
}

/// What an event of `round` counts as in a quest, and for whom.
pub fn deeds(round: &Round, event: &Event) -> Vec<(Seat, Deed)> {
    let everyone = |deed| round.heroes().iter().map(move |hero| (hero.seat, deed));
    match *event {
        Event::Cast { hero, .. } => vec![(hero, Deed::Cast)],
        Event::Used { hero, .. } => vec![(hero, Deed::UseItem)],
        Event::Tamed { hero, .. } => vec![(hero, Deed::Tame)],
        Event::Killed { hero, foe } => {
            let boss = round.foe(foe).is_some_and(|foe| foe.rank == Rank::Boss);
            everyone(Deed::BeatBoss).filter(|_| boss).chain([(hero, Deed::Kill)]).collect()
        }
        Event::Won => everyone(Deed::WinRound).collect(),
        _ => Vec::new(),
    }
}

/// Why the shop will not sell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoSale {
    Quantity { asked: i64, most: u32 },
    NoRoom { owned: u32, most: u32 },
    TooDear { costs: u32, has: u64 },
}

/// A sale that the rules allow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sale {
    pub quantity: u32,
    pub costs: u32,
}

/// Checks a purchase by someone who has `owned` of the ware and `coins` to spend.
pub fn sale(offer: Offer, asked: i64, owned: u32, coins: u64) -> Result<Sale, NoSale> {
    let most = match offer.ware {
        Ware::Item(_) => bag_limit(),
        Ware::Gear(_) => GEAR_LIMIT,
    };
    let quantity = u32::try_from(asked).ok().filter(|quantity| (1..=most).contains(quantity));
    let quantity = quantity.ok_or(NoSale::Quantity { asked, most })?;
    if quantity > most.saturating_sub(owned) {
        return Err(NoSale::NoRoom { owned, most });
    }
    let costs = offer.price * quantity;
    if u64::from(costs) > coins {
        return Err(NoSale::TooDear { costs, has: coins });
    }
    Ok(Sale { quantity, costs })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::adventure::snare;

    #[test]
    fn a_streak_grows_day_by_day_and_each_missed_day_costs_it_one_step() {
        let claimed =
            |days: &[i64]| days.iter().try_fold(Streak::default(), |it, &day| it.claim(day));

        assert_eq!(claimed(&[100, 101, 102]).map(Streak::pay), Some(30));
        assert_eq!(claimed(&[100, 101, 102, 104]).map(|it| it.days), Some(3));
        assert_eq!(claimed(&[100, 101, 102, 105]).map(|it| it.days), Some(2));
        assert_eq!(claimed(&[100, 101, 102, 900]).map(|it| it.days), Some(1));
        assert_eq!(claimed(&Vec::from_iter(100..130)).map(Streak::pay), Some(50));
        assert_eq!(claimed(&[100, 100]), None);
        assert_eq!(claimed(&[100, 99]), None);
    }

    #[test]
    fn a_sale_needs_a_sane_quantity_room_and_coins() {
        let sale = |asked, owned, coins| {
            sale(Offer { ware: Ware::Item(snare()), price: 30 }, asked, owned, coins)
        };

        for asked in [0, -1, 6, 1 << 53] {
            assert_eq!(sale(asked, 0, u64::MAX), Err(NoSale::Quantity { asked, most: 5 }));
        }
        assert_eq!(sale(3, 3, 1000), Err(NoSale::NoRoom { owned: 3, most: 5 }));
        assert_eq!(sale(2, 3, 59), Err(NoSale::TooDear { costs: 60, has: 59 }));
        assert_eq!(sale(2, 3, 60), Ok(Sale { quantity: 2, costs: 60 }));
    }
}
