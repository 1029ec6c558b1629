//! The stats that heroes and creatures share, and the arithmetic of a hit.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::levels::grown;
use super::{narrow, share};
use crate::content::Key;
use crate::content::adventure::tuning::TUNING;
use crate::content::adventure::{Attack, Effect, Spell};
use crate::rules::Dice;

/// A critical hit, in percent of the normal maximum.
const CRITICAL: u32 = 110;

/// A hero's or a creature's stats.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Fighter {
    pub level: u32,
    pub hp: u32,
    pub max_hp: u32,
    pub mp: u32,
    pub max_mp: u32,
    pub str: u32,
    pub def: u32,
}

/// A hit that did not miss.
#[derive(Clone, Copy)]
pub(super) struct Hit {
    pub damage: u32,
    pub critical: bool,
}

impl Hit {
    pub fn plain(damage: u32) -> Self {
        Self { damage, critical: false }
    }
}

/// An attack whose normal maximum is `most`, with that chance of a critical hit. `None` is a miss.
pub(super) fn swing(most: u32, critical: u32, dice: &mut Dice) -> Option<Hit> {
    let combat = &TUNING.combat;
    let luck = dice.roll(1..=100);
    if luck <= combat.miss {
        None
    } else if luck <= combat.miss + critical {
        Some(Hit { damage: share(most, CRITICAL), critical: true })
    } else {
        Some(Hit::plain(dice.roll(share(most, combat.weakest_hit)..=most)))
    }
}

/// The middle of what an attack does when it hits.
pub(super) fn typical(most: u32) -> u32 {
    share(most, TUNING.combat.weakest_hit.midpoint(100))
}

/// What a spell can do: 80% to 150% of its nominal value.
pub(super) fn reach(nominal: u32) -> RangeInclusive<u32> {
    narrow((u64::from(nominal) * 4).div_ceil(5))..=nominal.saturating_add(nominal / 2)
}

impl Fighter {
    /// A rested hero.
    pub fn hero(level: u32) -> Self {
        let base = &TUNING.hero;
        let [hp, mp, str, def] =
            [base.hp, base.mp, base.str, base.def].map(|stat| grown(stat, level));
        Self { level, hp, max_hp: hp, mp, max_mp: mp, str, def }
    }

    pub fn is_alive(&self) -> bool {
        self.hp > 0
    }

    pub fn is_hurt(&self) -> bool {
        self.hp < self.max_hp
    }

    /// The MP that this fighter pays for `spell`.
    ///
    /// Costs grow as MP does. Healing does not end the turn, so at a fixed price a hero of a high
    /// level could never lose.
    pub fn cost_of(&self, spell: Key<Spell>) -> u32 {
        self.price(spell.mp)
    }

    /// Rounds down, so that MP which pays for three casts at level 1 does so at every level.
    pub(super) fn price(&self, at_level_one: u32) -> u32 {
        self.price_in_percent(100 * at_level_one)
    }

    /// The same, for a price in hundredths of an MP.
    pub(super) fn price_in_percent(&self, at_level_one: u32) -> u32 {
        let whole = u64::from(grown(TUNING.hero.mp, self.level));
        narrow(whole * u64::from(at_level_one) / u64::from(100 * TUNING.hero.mp))
    }

    /// The most that `attack` does to `target`, short of a critical hit.
    pub fn max_damage(&self, attack: Key<Attack>, target: &Self) -> u32 {
        let pierce = u64::from(grown(TUNING.hero.def, self.level));
        let force = u64::from(self.str) * u64::from(attack.power) * 2 * pierce;
        narrow((force / (pierce + u64::from(target.def)) + 50) / 100).max(1)
    }

    /// What `spell` nominally hurts or heals, when this fighter casts it.
    pub fn nominal(&self, spell: Key<Spell>) -> u32 {
        share(self.max_hp, spell.power)
    }

    /// The damage or healing that a spell can do, before boons.
    pub fn reach(&self, spell: Key<Spell>) -> RangeInclusive<u32> {
        reach(self.nominal(spell))
    }

    /// What the amount of an effect comes to, if it is a share of this hero's HP or MP.
    pub fn points(&self, effect: Effect, amount: u32) -> Option<u32> {
        use Effect::*;
        match effect {
            Heal | HealAll | Shield | Strike | Finish | Splash | Blast | Burn => {
                Some(share(self.max_hp, amount))
            }
            Mana => Some(share(self.max_mp, amount)),
            Drain | Shelter | Focus | Rouse | Weaken | Expose | Stun | Lure => None,
        }
    }

    /// Adds HP and MP up to their maximum, and returns how much of each fitted.
    pub(super) fn recover(&mut self, hp: u32, mp: u32) -> (u32, u32) {
        let (hp, mp) = (hp.min(self.max_hp - self.hp), mp.min(self.max_mp - self.mp));
        self.hp += hp;
        self.mp += mp;
        (hp, mp)
    }
}
