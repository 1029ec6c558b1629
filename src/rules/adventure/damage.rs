//! What a hit comes to before the dice. The moves and the board's forecasts share these sums.

use super::{Action, Foe, HeroState, Round, Seat, scaled};
use crate::content::Key;
use crate::content::adventure::tuning::TUNING;
use crate::content::adventure::{Attack, Intent, ItemEffect, Stat};
use crate::rules::trainer::MatchUp;

impl Round {
    /// What `stat` comes to for this hero, with their boons, the tier and the twist.
    pub fn stat(&self, hero: &HeroState, stat: Stat) -> u32 {
        hero.kit.boons.stat(stat, &self.terms)
    }

    /// The MP that this hero pays to call a companion.
    pub fn call_cost(&self, hero: &HeroState) -> u32 {
        hero.fighter.price_in_percent(TUNING.companions.mp * self.stat(hero, Stat::CallCost))
    }

    /// The normal maximum of an attack at `foe`, or the nominal value of anything else.
    /// `Action::Talent` and `Action::Boon` have amounts of their own, and give 0.
    pub(super) fn force(&self, hero: &HeroState, with: Action, foe: &Foe) -> u32 {
        let fighter = &hero.fighter;
        let (base, stat) = match with {
            Action::Attack(attack) => {
                (fighter.max_damage(attack, &foe.fighter), Stat::AttackDamage)
            }
            Action::Spell(spell) => (fighter.nominal(spell), Stat::SpellDamage),
            Action::Item(item) => match item.effect {
                ItemEffect::Blast { percent } => {
                    (scaled(fighter.max_hp, [percent]), Stat::ItemPower)
                }
                _ => return 0,
            },
            Action::Companion(companion) => {
                let tuning = &TUNING.companions;
                let power = tuning.power.get(&companion.element).copied().unwrap_or(0);
                let (chart, bonus) = match MatchUp::of(companion.element, foe.species.element) {
                    MatchUp::Superior => (tuning.superior, self.stat(hero, Stat::SuperiorDamage)),
                    MatchUp::Even => (100, 100),
                    MatchUp::Inferior => (tuning.inferior, 100),
                };
                let percents = [power, companion.power(), chart, bonus];
                (scaled(fighter.max_hp, percents), Stat::CompanionDamage)
            }
            Action::Talent(_) | Action::Boon(_) => return 0,
        };
        let focus = hero.focus.saturating_add(100);
        scaled(base, [self.stat(hero, stat), focus, foe.vulnerability()]).max(1)
    }

    /// The normal maximum of the intent of `foe`, made with `attack` at `hero`, before a shield.
    pub(super) fn menace(&self, foe: &Foe, attack: Key<Attack>, hero: &HeroState) -> u32 {
        let intents = &TUNING.intents;
        let weight = match foe.intent {
            Intent::Jab => intents.jab,
            Intent::Sap => intents.sap,
            Intent::Smash => intents.smash,
            _ => 100,
        };
        let stat_if = |applies, stat| if applies { self.stat(hero, stat) } else { 100 };
        let guard = self.guard_of(hero.seat).map_or(100, |it| self.stat(it, Stat::ThroughGuard));
        let percents = [
            weight,
            foe.might,
            100 - foe.weakened,
            self.stat(hero, Stat::DamageTaken),
            stat_if(foe.intent.is_heavy(), Stat::SmashDamage),
            guard,
            100 - hero.shelter,
        ];
        scaled(foe.fighter.max_damage(attack, &hero.fighter), percents).max(1)
    }

    /// Who guards the hero in that seat: they themselves, or else an ally who covers them.
    pub fn guard_of(&self, seat: Seat) -> Option<&HeroState> {
        (self.heroes.iter().find(|hero| hero.seat == seat && hero.guarding))
            .or_else(|| self.heroes.iter().find(|hero| hero.covering == Some(seat)))
    }
}
