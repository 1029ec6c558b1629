//! The sums that the pricer does on reading the board: what each move is worth, in HP.

use super::extras::Extras;
use crate::content::Entry;
use crate::content::adventure::tuning::TUNING;
use crate::content::adventure::{Effect, Intent, Item, ItemEffect, Spell, SpellEffect, Stat};
use crate::rules::adventure::{Choice, Foe, Hero, HeroState, Outlook, Round, Seat, Who};

// Each of these is a share of the hero's maximum HP.
const ALL_MP: f64 = 0.719;
const BOMB: f64 = 0.295;
const CALL: f64 = 0.138;
const SAP: f64 = 0.115;
const GUARD_COST: f64 = 0.123;

/// What doing as much damage as the hero has HP is worth, in the creatures' STR, and how much less
/// each round.
const DAMAGE: f64 = 1.49;
const DAMAGE_PER_ROUND: f64 = 0.065;
/// What taking all of a creature's HP adds, in its own STR.
const WOUND: f64 = 0.32;
/// What each HP is worth that a guard saves, and each that a kill or a cancel does.
const GUARD: f64 = 1.25;
const SPARED: f64 = 1.05;

// What each effect is worth, for each point of its amount.
const HEAL: f64 = 0.467;
const SHIELD: f64 = 0.884;
const MANA: f64 = -0.015;
const FOCUS: f64 = 0.504;
const EXPOSE: f64 = 0.583;
/// How often a creature burns, and how much more often if it has as much HP as the hero.
const BURNS: f64 = 0.604;
const BURNS_PER_HP: f64 = 1.93;

/// A move that ends the turn, with its price.
pub(super) struct Priced {
    pub choice: Choice,
    pub gain: f64,
    /// The damage to the hero that it stops.
    pub spared: f64,
    /// Its chance of winning the round.
    pub wins: f64,
}

/// A round, as the hero whose turn it is reads it.
pub(super) struct Board<'a> {
    round: &'a Round,
    pub hero: &'a HeroState,
    max_hp: f64,
    /// The creatures' HP, in the hero's maximum.
    pub foes_hp: f64,
    /// This hero's share of the creatures' STR. With only an even share, a party guards for ever.
    share: f64,
    /// What each point of damage is worth.
    rate: f64,
}

impl<'a> Board<'a> {
    pub fn new(round: &'a Round, seat: Seat) -> Self {
        let hero = round.hero(seat).expect("the hero is in the round");
        let (foes, max_hp) = (|| round.fighting_foes(), f64::from(hero.fighter.max_hp));
        let foes_hp = foes().map(|foe| f64::from(foe.fighter.hp)).sum::<f64>() / max_hp;
        let share = (round.living_heroes().count() as f64).sqrt().recip();
        let rate = DAMAGE - DAMAGE_PER_ROUND * f64::from(round.number().min(TUNING.run.length));
        let rate = rate * share * foes().map(force).sum::<f64>() / max_hp;
        Self { round, hero, max_hp, foes_hp, share, rate }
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
        let cost = self.cost(self.round.call_cost(self.hero)).map(|it| it - CALL * self.max_hp);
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
        let blocked = || self.round.fighting_foes().filter(|foe| foe.is_aimed_at(ally.seat));
        let extras = Extras::of(self.round, self.hero, choice, false, blocked().count() as f64);
        let gain = GUARD * saved
            + blocked().map(|foe| self.sap(foe)).sum::<f64>()
            + self.aid(&extras)
            + self.max_hp * (self.rate * extras[Effect::Strike] - GUARD_COST);
        Priced { choice, gain, spared, wins: 0.0 }
    }

    /// What the MP that this creature is about to drain is worth.
    fn sap(&self, foe: &Foe) -> f64 {
        let has_mp = self.hero.fighter.mp * 8 > self.hero.fighter.max_mp;
        if foe.intent == Intent::Sap && has_mp { SAP * self.max_hp } else { 0.0 }
    }

    /// What a move's effects on the hero are worth.
    fn aid(&self, extras: &Extras) -> f64 {
        let HeroState { fighter, focus, .. } = self.hero;
        let hurt = 1.0 - f64::from(fighter.hp) / self.max_hp;
        let spent = 1.0 - f64::from(fighter.mp) / f64::from(fighter.max_mp);
        let healed = extras[Effect::Heal] + extras[Effect::HealAll] + 0.3 * extras[Effect::Drain];
        let focused = (extras[Effect::Focus] - f64::from(*focus) / 100.0).max(0.0);
        let share = HEAL * healed.min(hurt)
            + SHIELD * extras[Effect::Shield]
            + MANA * extras[Effect::Mana].min(spent + 0.15)
            + FOCUS * focused * self.foes_hp.min(1.0);
        share * self.max_hp
    }

    /// The price of a harmful move at one creature, or at all.
    fn price(&self, choice: Choice, cost: f64, target: Option<u8>) -> Priced {
        let (round, hero) = (self.round, self.hero);
        let aim = target.and_then(|it| round.outlook(hero, choice, round.foe(it)?));
        let extras = Extras::of(round, hero, choice, aim.is_some_and(|it| it.cancels), 0.0);
        let mut priced = Priced { choice, gain: self.aid(&extras) - cost, spared: 0.0, wins: 1.0 };
        for foe in round.fighting_foes() {
            let outlook = match target {
                Some(number) => aim.filter(|_| number == foe.number),
                None => round.outlook(hero, choice, foe),
            };
            let Harm { worth, kills, stops } = self.harm(choice, foe, outlook, &extras);
            priced.gain += worth;
            priced.wins *= kills;
            for ally in round.living_heroes().filter(|_| stops > 0.0) {
                let spared = stops * f64::from(round.threat_to(foe, ally));
                priced.gain += SPARED * spared;
                priced.spared += if ally.seat == hero.seat { spared } else { 0.0 };
            }
        }
        priced
    }

    /// What a move does to one creature. Without an outlook, the move is aimed at another.
    fn harm(&self, choice: Choice, foe: &Foe, outlook: Option<Outlook>, extras: &Extras) -> Harm {
        let own = |effect| if outlook.is_some() { extras[effect] } else { 0.0 };
        let (hp, hit) = (f64::from(foe.fighter.hp), outlook.map_or(0.0, |it| it.damage.into()));
        let is_low = hp - hit <= f64::from(foe.fighter.max_hp) / 2.0;
        let more = extras[Effect::Blast] + extras[Effect::Splash] - own(Effect::Splash)
            + own(Effect::Strike)
            + f64::from(is_low) * own(Effect::Finish);
        let damage = hit + more * self.max_hp * if foe.shelled { 0.5 } else { 1.0 };
        let (spread, hits) = match choice {
            Choice::Attack { .. } => (0.17, 0.92),
            Choice::Cast { .. } => (0.3, 1.0),
            Choice::Call { .. } => (0.1, 1.0),
            _ => (0.0, 1.0),
        };
        let kills = hits * (0.5 + (damage - hp) / (2.0 * spread * hit + 1.0)).clamp(0.0, 1.0);

        let rest = (hp - damage).max(0.0);
        let burnt = own(Effect::Burn) * (BURNS * self.max_hp + BURNS_PER_HP * rest);
        let dealt = hp - rest + burnt.min(rest) + EXPOSE * own(Effect::Expose) * rest;
        let stuns = if foe.can_be_cancelled() { own(Effect::Stun).min(1.0) } else { 0.0 };
        let cancels = if outlook.is_some_and(|it| it.cancels) { 1.0 } else { stuns };
        let acts = (1.0 - kills) * (1.0 - cancels);
        Harm {
            worth: dealt * (self.rate + WOUND * self.share * force(foe) / hp)
                + (1.0 - acts) * self.sap(foe),
            kills,
            stops: 1.0
                - acts * (1.0 - own(Effect::Weaken).min(0.8)) * (1.0 - extras[Effect::Shelter]),
        }
    }
}

struct Harm {
    /// Of the damage, now and later.
    worth: f64,
    /// The chance that the creature dies.
    kills: f64,
    /// The share of its intent's damage that will not come.
    stops: f64,
}

fn force(foe: &Foe) -> f64 {
    f64::from(foe.fighter.str) * f64::from(foe.might) / 100.0
}
