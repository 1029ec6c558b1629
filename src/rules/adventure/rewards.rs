//! What beating a creature and winning a round bring: EXP, levels, items, gear and coins.

use serde::{Deserialize, Serialize};

use super::turn::Turn;
use super::{Event, Fighter, Foe, Rank, Round, Seat, share};
use crate::content::adventure::tuning::TUNING;
use crate::content::adventure::{Spell, bag_limit};
use crate::content::{Entry, Gear};

/// What a round may give.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Spoils {
    All,
    /// No drops, gear, coins or taming: the run was resumed from a save, and could be again.
    ExpOnly,
}

impl Round {
    /// The EXP that `foe` gives to a killer whose own level is `level`.
    pub fn exp_of(&self, foe: &Foe, level: u32) -> u64 {
        let rewards = &TUNING.rewards;
        let by_level = 100 + rewards.exp_per_level * level.saturating_sub(1);
        let by_round = 100 + rewards.exp_per_round * self.raises();
        share(share(share(rewards.exp, by_level), by_round), foe.worth).into()
    }

    /// What winning pays each hero.
    fn purse(&self) -> u32 {
        let rewards = &TUNING.rewards;
        let bonuses = self.foes.iter().map(|foe| match foe.rank {
            Rank::Boss => rewards.coins_per_boss,
            _ if foe.golden => rewards.coins_per_golden,
            _ => 0,
        });
        rewards.coins + rewards.coins_per_round * self.raises() + bonuses.sum::<u32>()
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
        let foe = self.round.foe_mut(foe).clone();
        for index in 0..self.owners.len() {
            let owner = &mut self.owners[index];
            let (hero, before) = (owner.seat, owner.level());
            let whole = self.round.exp_of(&foe, before);
            let exp = if hero == victor { whole } else { whole.div_ceil(2) };
            owner.exp = owner.exp.saturating_add(exp);
            let after = owner.level();
            self.events.push(Event::Earned { hero, exp });
            for level in before + 1..=after {
                self.level_up(hero, level);
            }
        }
    }

    fn level_up(&mut self, hero: Seat, level: u32) {
        self.events.push(Event::Levelled { hero, level });
        let spells = Spell::all().filter(|spell| spell.level == level);
        self.events.extend(spells.map(|spell| Event::Learned { hero, spell }));

        self.round.hero_mut(hero).own_level = level;
        self.round.raise_level();
        let fighter = &mut self.round.hero_mut(hero).fighter;
        if fighter.is_alive() {
            *fighter = Fighter::hero(fighter.level);
        }
    }

    /// A kill may leave an item for the killer, and a boss leaves gear for everyone.
    pub(super) fn loot(&mut self, hero: Seat, foe: u8) {
        if self.round.spoils == Spoils::ExpOnly {
            return;
        }
        let foe = self.round.foe_mut(foe);
        let (rank, wild) = (foe.rank, foe.wild());
        if self.round.dice.chance(TUNING.rewards.drop)
            && let Some(&item) = self.round.dice.pick(&wild.drops)
            && let Some(owner) = self.owner_mut(hero)
            && owner.count(item) < bag_limit()
        {
            *owner.bag.entry(item).or_default() += 1;
            self.events.push(Event::Dropped { hero, item });
        }
        if rank == Rank::Boss {
            self.hand_out_gear();
        }
    }

    fn hand_out_gear(&mut self) {
        let bosses = self.round.number() / TUNING.run.boss_every;
        let fine = bosses.saturating_mul(TUNING.rewards.fine_gear_per_boss);
        let dice = &mut self.round.dice;
        self.events.extend(self.owners.iter().map(|owner| {
            let gear = match (dice.chance(fine), dice.chance(50)) {
                (false, false) => Gear::Dagger,
                (false, true) => Gear::Buckler,
                (true, false) => Gear::Sword,
                (true, true) => Gear::Breastplate,
            };
            Event::FoundGear { hero: owner.seat, gear }
        }));
    }

    pub(super) fn pay(&mut self) {
        if self.round.spoils == Spoils::All {
            let coins = self.round.purse();
            self.events
                .extend(self.owners.iter().map(|owner| Event::Paid { hero: owner.seat, coins }));
        }
    }
}
