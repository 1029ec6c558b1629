//! The sums that the fixed rule does on reading the board: what each move is worth, in HP.

use crate::content::Entry;
use crate::content::adventure::tuning::TUNING;
use crate::content::adventure::{Effect, Item, ItemEffect, Spell, SpellEffect, Stat};
use crate::rules::adventure::{Choice, Foe, Hero, HeroState, Round, Seat, Who};

// Each of these is a share of the hero's maximum HP.
const ALL_MP: f64 = 0.98;
const BOMB: f64 = 0.5;
const TALENT: f64 = 0.19;

/// What doing as much damage as the hero has HP is worth, in the creatures' STR, and how much less
/// each round.
const DAMAGE: (f64, f64) = (1.79, 0.037);
/// What a kill adds, and what wounding adds for a creature's whole HP, in the same unit.
const KILL: f64 = 0.16;
const WOUND: f64 = 0.077;
/// What each HP that a guard saves is worth.
const GUARD: f64 = 1.2;

/// A move that ends the turn, with its price.
pub(super) struct Priced {
    pub choice: Choice,
    pub gain: f64,
    /// The damage to the hero that it stops.
    pub spared: f64,
    /// Whether it may win the round.
    pub ends: bool,
}

/// A round, as the hero whose turn it is reads it.
pub(super) struct Board<'a> {
    round: &'a Round,
    pub hero: &'a HeroState,
    max_hp: f64,
    /// This hero's share of the creatures' STR. With only an even share, a party guards for ever.
    pressure: f64,
}

impl<'a> Board<'a> {
    pub fn new(round: &'a Round, seat: Seat) -> Self {
        let hero = round.hero(seat).expect("the hero is in the round");
        let force = |foe: &Foe| f64::from(foe.fighter.str) * f64::from(foe.might) / 100.0;
        let pressure = round.fighting_foes().map(force).sum::<f64>()
            / (round.living_heroes().count() as f64).sqrt();
        Self { round, hero, max_hp: hero.fighter.max_hp.into(), pressure }
    }

    /// Every attack, call, attack spell and bomb that the hero can pay for, and every guard.
    pub fn moves(&self, heroes: &[Hero]) -> impl Iterator<Item = Priced> {
        let (round, hero) = (self.round, self.hero);
        let bombs = Item::all().filter(move |&item| {
            matches!(item.effect, ItemEffect::Blast { .. }) && round.usable(heroes, hero, item) > 0
        });
        let bombs = bombs.map(|item| (Choice::Use { item, target: None }, BOMB * self.max_hp));
        let wide = self.spells(SpellEffect::StrikeAll, None).chain(bombs);
        (round.fighting_foes().flat_map(|foe| self.moves_at(foe.number)))
            .chain(wide.map(|(choice, cost)| self.price(choice, cost, None)))
            .chain(round.living_heroes().map(|ally| self.guard(ally)))
    }

    /// The damage that is aimed at a hero.
    pub fn danger(&self, hero: &HeroState) -> f64 {
        self.round.fighting_foes().map(|foe| f64::from(self.round.threat_to(foe, hero))).sum()
    }

    fn moves_at(&self, foe: u8) -> impl Iterator<Item = Priced> {
        let target = Some(foe);
        let cost = self.cost(self.round.call_cost(self.hero)).map(|it| it - TALENT * self.max_hp);
        let ready = (0..).zip(&self.hero.kit.companions).filter(|(_, place)| place.rest == 0);
        ([(Choice::Attack { target }, 0.0)].into_iter())
            .chain(ready.filter_map(move |(companion, _)| {
                Some((Choice::Call { companion, target }, cost?))
            }))
            .chain(self.spells(SpellEffect::Strike, Some(Who::Foe(foe))))
            .map(move |(choice, cost)| self.price(choice, cost, target))
    }

    fn spells(
        &self,
        effect: SpellEffect,
        target: Option<Who>,
    ) -> impl Iterator<Item = (Choice, f64)> {
        let known =
            Spell::all().filter(move |it| it.effect == effect && it.level <= self.hero.own_level);
        known.filter_map(move |spell| {
            Some((Choice::Cast { spell, target }, self.cost(self.hero.fighter.cost_of(spell))?))
        })
    }

    /// What that much MP is worth, if the hero has it.
    fn cost(&self, mp: u32) -> Option<f64> {
        let fighter = &self.hero.fighter;
        (mp <= fighter.mp).then(|| ALL_MP * self.max_hp * f64::from(mp) / f64::from(fighter.max_mp))
    }

    fn guard(&self, ally: &HeroState) -> Priced {
        let through = f64::from(self.round.stat(self.hero, Stat::ThroughGuard)) / 100.0;
        let saved = (1.0 - through) * self.danger(ally);
        let (choice, spared) = if ally.seat == self.hero.seat {
            (Choice::Guard, saved)
        } else {
            (Choice::Cover { target: Some(ally.seat) }, 0.0)
        };
        Priced { choice, gain: GUARD * saved, spared, ends: false }
    }

    /// The price of a harmful move at one creature, or at all.
    fn price(&self, choice: Choice, cost: f64, target: Option<u8>) -> Priced {
        let (round, hero) = (self.round, self.hero);
        let rate = DAMAGE.0 - DAMAGE.1 * f64::from(round.number().min(TUNING.run.length));
        let mut priced = Priced { choice, gain: -cost, spared: 0.0, ends: true };
        for foe in round.fighting_foes() {
            let aimed = target.is_none_or(|it| it == foe.number);
            let Some(outlook) = aimed.then(|| round.outlook(hero, choice, foe)).flatten() else {
                priced.ends = false;
                continue;
            };
            let (damage, hp) =
                (f64::from(outlook.damage) + self.talent_damage(choice), f64::from(foe.fighter.hp));
            // The chance of a kill: none at 85% of its HP, and certain at 145%.
            let kills = ((damage / hp - 0.85) / 0.6).clamp(0.0, 1.0);
            let dealt = damage.min(hp);
            priced.gain +=
                self.pressure * (rate * dealt / self.max_hp + WOUND * dealt / hp + KILL * kills);
            priced.ends &= kills > 0.0;

            let stops = if outlook.cancels { 1.0 } else { kills };
            for ally in round.living_heroes().filter(|_| stops > 0.0) {
                let spared = stops * f64::from(round.threat_to(foe, ally));
                priced.gain += spared;
                priced.spared += if ally.seat == hero.seat { spared } else { 0.0 };
            }
        }
        priced
    }

    /// About what a companion's talent adds to its hit.
    fn talent_damage(&self, choice: Choice) -> f64 {
        let Choice::Call { companion, .. } = choice else { return 0.0 };
        let companion = self.hero.kit.companions[usize::from(companion)].companion;
        match companion.talent().map(|talent| talent.effect) {
            Some(Effect::Strike | Effect::Finish | Effect::Burn) => {
                0.7 * self.max_hp * f64::from(companion.talent_amount()) / 100.0
            }
            _ => 0.0,
        }
    }
}
