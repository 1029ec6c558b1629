//! What beating a creature and winning a round bring: EXP, levels, items, gear, coins, bond and boons.

use serde::{Deserialize, Serialize};

use super::levels::level_at;
use super::turn::Turn;
use super::{Event, Fighter, Foe, Hero, Rank, Round, Seat, Unlock, Way, scaled, share};
use crate::content::adventure::tuning::TUNING;
use crate::content::adventure::{Item, Prize, Spell, Stat, bag_limit, snare};
use crate::content::{Entry, Gear, Key};
use crate::rules::bond;

/// What a round may give.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Spoils {
    All,
    /// No drops, gear, coins, bond or taming: the run was resumed from a save, and could be again.
    ExpOnly,
    /// The hero is lent, and nothing that happens touches what the player owns.
    Nothing,
}

impl Spoils {
    /// Those of `heroes` whose belongings count: all, or none.
    pub(super) fn owners(self, heroes: &[Hero]) -> &[Hero] {
        if self == Self::Nothing { &[] } else { heroes }
    }

    pub(super) fn allows(self, prize: Prize) -> bool {
        match prize {
            Prize::Boon | Prize::Redraw => true,
            Prize::Item(item) if item == snare() => self == Self::All,
            Prize::Item(_) => self != Self::ExpOnly,
            Prize::Coins(_) | Prize::Bond(_) | Prize::Rare(_) => self == Self::All,
        }
    }
}

impl Round {
    /// The EXP that `foe` gives to a killer whose own level is `level`.
    pub fn exp_of(&self, foe: &Foe, level: u32) -> u64 {
        let rewards = &TUNING.rewards;
        let by_level = 100 + rewards.exp_per_level * level.saturating_sub(1);
        let by_round = 100 + rewards.exp_per_round * self.raises();
        scaled(rewards.exp, [by_level, by_round, foe.worth, self.pay()]).into()
    }

    /// EXP and coins, in percent of those of a plain round at tier 0.
    fn pay(&self) -> u32 {
        share(
            self.terms.tier.pay(),
            if self.way == Way::Elite { TUNING.paths.elite_pay } else { 100 },
        )
    }

    /// What winning pays each hero.
    fn purse(&self) -> u32 {
        let rewards = &TUNING.rewards;
        let bonuses = self.foes.iter().map(|foe| match foe.rank {
            Rank::Boss => rewards.coins_per_boss,
            _ if foe.golden && !foe.fled => rewards.coins_per_golden,
            _ => 0,
        });
        let usual = rewards.coins + rewards.coins_per_round * self.raises() + bonuses.sum::<u32>();
        let times = if let Some(Prize::Coins(times)) = self.way.prize() { times } else { 1 };
        share(usual, self.pay()) * times
    }

    /// How many times pay has risen in this run.
    fn raises(&self) -> u32 {
        self.number().clamp(1, TUNING.rewards.last_raise) - 1
    }

    /// Follows the lowest hero up, by one level at a time: a party whose lowest
    /// hero has left must not leap above foes that were drawn for that hero.
    fn raise_level(&mut self) {
        let lowest = self.heroes.iter().map(|hero| hero.own_level).min().unwrap_or(self.level);
        self.level = lowest.clamp(self.level, self.level + 1);
        for hero in &mut self.heroes {
            let Fighter { hp, mp, .. } = hero.fighter;
            let rested = Fighter::hero(self.level);
            hero.fighter = if hp == 0 {
                Fighter { hp, mp, ..rested }
            } else {
                let hp = hp + (rested.max_hp - hero.fighter.max_hp);
                let mp = mp + (rested.max_mp - hero.fighter.max_mp);
                Fighter { hp, mp, ..rested }
            };
        }
    }
}

impl Turn<'_> {
    /// Gives a beaten foe's EXP to `victor`, and half to each ally, fallen or not.
    pub(super) fn share_exp(&mut self, victor: Seat, foe: u8) {
        for index in 0..self.round.heroes.len() {
            let hero = self.round.heroes[index].seat;
            let Some(total) = self.exp_now(hero) else { continue };
            let before = level_at(total);
            let whole = self.round.exp_of(self.round.numbered(foe), before);
            let exp = if hero == victor { whole } else { whole.div_ceil(2) };
            let after = level_at(total.saturating_add(exp));
            self.events.push(Event::Earned { hero, exp });
            for level in before + 1..=after {
                self.level_up(hero, level);
            }
        }
    }

    /// A player's EXP, with what this move has earned so far.
    fn exp_now(&self, seat: Seat) -> Option<u64> {
        let owner = self.owners.iter().find(|owner| owner.seat == seat)?;
        Some(self.events.iter().fold(owner.exp, |total, event| match *event {
            Event::Earned { hero, exp } if hero == seat => total.saturating_add(exp),
            _ => total,
        }))
    }

    /// How many of `item` a player owns, after what this move has used and dropped so far.
    fn owned_now(&self, seat: Seat, wanted: Key<Item>) -> Option<u32> {
        let owner = self.owners.iter().find(|owner| owner.seat == seat)?;
        Some(self.events.iter().fold(owner.count(wanted), |count, event| match *event {
            Event::Dropped { hero, item } if (hero, item) == (seat, wanted) => count + 1,
            Event::Used { hero, item } if (hero, item) == (seat, wanted) => count - 1,
            _ => count,
        }))
    }

    fn level_up(&mut self, hero: Seat, level: u32) {
        self.events.push(Event::Levelled { hero, level });
        let spells = Spell::all().filter(|spell| spell.level == level);
        self.events.extend(spells.map(|spell| Event::Learned { hero, spell }));
        self.events
            .extend(Unlock::at(level).into_iter().map(|unlock| Event::Opened { hero, unlock }));

        self.round.hero_mut(hero).own_level = level;
        self.round.raise_level();
        let fighter = &mut self.round.hero_mut(hero).fighter;
        if fighter.is_alive() {
            *fighter = Fighter::hero(fighter.level);
        }
    }

    /// A kill may leave an item for the killer, and a boss leaves gear for everyone.
    pub(super) fn loot(&mut self, hero: Seat, foe: u8) {
        if self.round.spoils != Spoils::All {
            return;
        }
        let foe = self.round.foe_mut(foe);
        let (rank, wild) = (foe.rank, foe.wild());
        if self.round.dice.chance(TUNING.rewards.drop)
            && let Some(&item) = self.round.dice.pick(&wild.drops)
        {
            self.give(hero, item);
        }
        if rank == Rank::Boss {
            self.hand_out_gear();
        }
    }

    fn give(&mut self, hero: Seat, item: Key<Item>) {
        let kept = self.owned_now(hero, item).is_some_and(|count| count < bag_limit());
        let packed = self.hero(hero).kit.bag.as_mut().map(|bag| bag.entry(item).or_default());
        let packed = packed.filter(|count| **count < bag_limit()).map(|count| *count += 1);
        if kept {
            self.events.push(Event::Dropped { hero, item });
        } else if packed.is_some() {
            self.events.push(Event::Found { hero, item });
        }
    }

    fn hand_out_gear(&mut self) {
        let bosses = self.round.number() / TUNING.run.boss_every;
        let fine = bosses.saturating_mul(TUNING.rewards.fine_gear_per_boss);
        let dice = &mut self.round.dice;
        self.events.extend(self.round.heroes.iter().map(|hero| {
            let gear = match (dice.chance(fine), dice.chance(50)) {
                (false, false) => Gear::Dagger,
                (false, true) => Gear::Buckler,
                (true, false) => Gear::Sword,
                (true, true) => Gear::Breastplate,
            };
            Event::FoundGear { hero: hero.seat, gear }
        }));
    }

    /// Gives every hero, fallen or not, what the won round brings.
    pub(super) fn reward(&mut self) {
        for index in 0..self.round.heroes.len() {
            let hero = self.round.heroes[index].seat;
            if self.round.spoils == Spoils::All {
                self.events.push(Event::Paid { hero, coins: self.round.purse() });
                self.deepen_bonds(hero);
            }
            self.award_prizes(hero);
        }
        if let Way::Guardian(guardian) = self.round.way
            && self.round.number() == TUNING.run.length
        {
            self.events.push(Event::Cleared { tier: self.round.terms.tier, guardian });
        }
    }

    fn deepen_bonds(&mut self, hero: Seat) {
        let times = if let Some(Prize::Bond(times)) = self.round.way.prize() { times } else { 1 };
        let points = bond::per_round(self.round.terms.tier) * times;
        let owned = self.round.seated(hero).kit.companions.iter().filter_map(|it| it.companion.id);
        self.events.extend(owned.map(|creature| Event::Bonded { hero, creature, points }));
    }

    fn award_prizes(&mut self, hero: Seat) {
        match self.round.way.prize() {
            Some(Prize::Boon) => self.owe_boon(hero, false),
            Some(Prize::Item(item)) => self.give(hero, item),
            Some(Prize::Redraw) => {
                let kit = &mut self.hero(hero).kit;
                kit.redraws = kit.redraws.saturating_add(1);
                self.events.push(Event::EarnedRedraw { hero });
            }
            Some(Prize::Coins(_) | Prize::Bond(_) | Prize::Rare(_)) | None => {}
        }
        if self.round.terms.has_met(TUNING.first_run.boons, self.round.number())
            && self.hero(hero).health() >= self.consult(hero, Stat::BoonThreshold)
        {
            self.owe_boon(hero, true);
        }
    }

    fn owe_boon(&mut self, hero: Seat, for_health: bool) {
        let kit = &mut self.hero(hero).kit;
        kit.owed = kit.owed.saturating_add(1);
        self.events.push(Event::EarnedBoon { hero, for_health });
    }
}
