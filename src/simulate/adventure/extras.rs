//! What a talent and boons add to a move, on average.

use std::ops::Index;

use crate::content::adventure::tuning::TUNING;
use crate::content::adventure::{Effect, Stat, Trigger};
use crate::rules::adventure::{Choice, HeroState, Round};

/// The amount of each effect, as a fraction.
pub(super) struct Extras([f64; Effect::ALL.len()]);

impl Extras {
    /// For a move that cancels an intent or not, and that blocks so many hits.
    pub fn of(round: &Round, hero: &HeroState, choice: Choice, cancels: bool, blocks: f64) -> Self {
        let (mut amounts, mut element) = ([0.0; Effect::ALL.len()], None);
        if let Choice::Call { companion, .. } = choice {
            let companion = hero.kit.companions[usize::from(companion)].companion;
            element = Some(companion.element);
            if let Some(talent) = companion.talent() {
                let amount = hero.talent_amount(&companion, &round.terms());
                amounts[talent.effect as usize] = f64::from(amount) / 100.0;
            }
        }
        for (boon, copies) in hero.kit.boons.iter() {
            let Some(it) = boon.reaction else { continue };
            let times = match (it.on, choice) {
                (Trigger::Call, Choice::Call { .. }) => {
                    f64::from(it.element.is_none() || it.element == element)
                }
                (Trigger::Cancel, _) => f64::from(cancels),
                (Trigger::Block, _) => blocks,
                (Trigger::Critical, Choice::Attack { .. }) => {
                    let chance = round.stat(hero, Stat::CriticalChance);
                    f64::from(chance.min(100 - TUNING.combat.miss)) / 100.0
                }
                (Trigger::Attack, Choice::Attack { .. })
                | (Trigger::Guard, Choice::Guard | Choice::Cover { .. })
                | (Trigger::AttackSpell, Choice::Cast { .. })
                | (Trigger::Item, Choice::Use { .. }) => 1.0,
                _ => continue,
            };
            amounts[it.effect as usize] += times * f64::from(it.amount * u32::from(copies)) / 100.0;
        }
        Self(amounts)
    }
}

impl Index<Effect> for Extras {
    type Output = f64;

    fn index(&self, effect: Effect) -> &f64 {
        &self.0[effect as usize]
    }
}
