//! Checking a choice and settling its targets, before anything changes.

use std::cmp::Reverse;

use super::{Choice, Foe, Hero, HeroState, Illegal, Rank, Round, Seat, Spoils, State, Who};
use crate::content::Key;
use crate::content::adventure::{Item, ItemEffect, Spell, SpellEffect, snare};

/// A legal choice, which can no longer fail.
pub(super) enum Plan {
    Attack {
        foe: u8,
    },
    Heal {
        spell: Key<Spell>,
        heroes: Vec<Seat>,
    },
    Strike {
        spell: Key<Spell>,
        foes: Vec<u8>,
    },
    /// `hp` and `mp` are in percent of the hero's maximum.
    Refresh {
        item: Key<Item>,
        hero: Seat,
        hp: u32,
        mp: u32,
    },
    Blast {
        item: Key<Item>,
        percent: u32,
        foes: Vec<u8>,
    },
    Tame {
        foe: u8,
    },
    Guard,
}

impl Plan {
    pub(super) fn ends_turn(&self) -> bool {
        !matches!(self, Self::Heal { .. } | Self::Refresh { .. })
    }
}

impl Round {
    pub(super) fn plan(
        &self,
        heroes: &[Hero],
        seat: Seat,
        choice: Choice,
    ) -> Result<Plan, Illegal> {
        let state = self.state();
        if matches!(state, State::Won | State::Lost) {
            return Err(Illegal::Over);
        }
        let actor = self.hero(seat).ok_or(Illegal::NotInRound)?;
        let owner = heroes.iter().find(|hero| hero.seat == seat).ok_or(Illegal::NotInRound)?;
        if !actor.fighter.is_alive() {
            return Err(Illegal::Fallen);
        }
        if state != State::Hero(seat) {
            return Err(Illegal::OutOfTurn);
        }

        match choice {
            Choice::Attack { target } => {
                Ok(Plan::Attack { foe: self.aim_at_foe(target.map(Who::Foe))?.number })
            }
            Choice::Cast { spell, .. } if spell.level > owner.level() => {
                Err(Illegal::NotLearned { spell })
            }
            Choice::Cast { spell, target } => self.plan_spell(actor, spell, target),
            Choice::Use { item, target } => self.plan_item(actor, owner, item, target),
            Choice::Tame { target } => self.plan_item(actor, owner, snare(), target.map(Who::Foe)),
            Choice::Guard if self.is_blow_coming() => Ok(Plan::Guard),
            Choice::Guard => Err(Illegal::NothingToGuard),
        }
    }

    fn plan_spell(
        &self,
        caster: &HeroState,
        spell: Key<Spell>,
        target: Option<Who>,
    ) -> Result<Plan, Illegal> {
        let (has, needs) = (caster.fighter.mp, caster.fighter.cost_of(spell));
        if has < needs {
            return Err(Illegal::LowMp { has, needs });
        }
        Ok(match spell.effect {
            SpellEffect::Heal => {
                Plan::Heal { spell, heroes: vec![self.aim_heal(caster, target)?.seat] }
            }
            SpellEffect::HealAll => Plan::Heal { spell, heroes: self.aim_at_hurt(caster, target)? },
            SpellEffect::Strike => {
                Plan::Strike { spell, foes: vec![self.aim_at_foe(target)?.number] }
            }
            SpellEffect::StrikeAll => Plan::Strike { spell, foes: self.aim_at_foes(target)? },
        })
    }

    fn plan_item(
        &self,
        user: &HeroState,
        owner: &Hero,
        item: Key<Item>,
        target: Option<Who>,
    ) -> Result<Plan, Illegal> {
        if item.effect == ItemEffect::Snare && self.spoils == Spoils::ExpOnly {
            return Err(Illegal::NoTamingAfterLoad);
        }
        if owner.count(item) == 0 {
            return Err(Illegal::NoneLeft { item });
        }
        let refresh = |hero: &HeroState, hp, mp| Plan::Refresh { item, hero: hero.seat, hp, mp };
        let is_drained = |hero: &HeroState| hero.fighter.mp < hero.fighter.max_mp;
        Ok(match item.effect {
            ItemEffect::Heal { percent } => refresh(self.aim_heal(user, target)?, percent, 0),
            ItemEffect::Mana { percent } => match self.aim_at_hero(user, target)? {
                hero if is_drained(hero) => refresh(hero, 0, percent),
                hero => return Err(Illegal::FullMp(hero.seat)),
            },
            ItemEffect::Restore => match self.aim_at_hero(user, target)? {
                hero if is_drained(hero) => refresh(hero, 100, 100),
                _ => refresh(self.aim_heal(user, target)?, 100, 100),
            },
            ItemEffect::Blast { percent } => {
                Plan::Blast { item, percent, foes: self.aim_at_foes(target)? }
            }
            ItemEffect::Snare => Plan::Tame { foe: self.aim_snare(target)?.number },
        })
    }

    fn aim_at_foe(&self, target: Option<Who>) -> Result<&Foe, Illegal> {
        match target {
            None => self.fighting_foes().next().ok_or(Illegal::Over),
            Some(Who::Hero(_)) => Err(Illegal::NeedsFoe),
            Some(who @ Who::Foe(number)) => {
                let foe = self.foe(number).ok_or(Illegal::NoSuchTarget)?;
                if foe.is_fighting() { Ok(foe) } else { Err(Illegal::TargetDown(who)) }
            }
        }
    }

    /// Every foe. A named target adds nothing, but a wrong one shows a mistake.
    fn aim_at_foes(&self, target: Option<Who>) -> Result<Vec<u8>, Illegal> {
        self.aim_at_foe(target)?;
        Ok(self.fighting_foes().map(|foe| foe.number).collect())
    }

    fn aim_snare(&self, target: Option<Who>) -> Result<&Foe, Illegal> {
        let likeliest = (self.fighting_foes())
            .min_by_key(|foe| (foe.rank == Rank::Boss, Reverse(foe.tame_chance())))
            .map(|foe| Who::Foe(foe.number));
        match self.aim_at_foe(target.or(likeliest))? {
            foe if foe.rank == Rank::Boss => Err(Illegal::Untameable(foe.number)),
            foe if !foe.fighter.is_hurt() => Err(Illegal::Unhurt(foe.number)),
            foe => Ok(foe),
        }
    }

    fn aim_at_hero(&self, actor: &HeroState, target: Option<Who>) -> Result<&HeroState, Illegal> {
        match target.unwrap_or(Who::Hero(actor.seat)) {
            Who::Foe(_) => Err(Illegal::NeedsHero),
            who @ Who::Hero(seat) => {
                let hero = self.hero(seat).ok_or(Illegal::NoSuchTarget)?;
                if hero.fighter.is_alive() { Ok(hero) } else { Err(Illegal::TargetDown(who)) }
            }
        }
    }

    fn aim_heal(&self, healer: &HeroState, target: Option<Who>) -> Result<&HeroState, Illegal> {
        let neediest = (self.hurt_heroes())
            .min_by_key(|hero| (hero.seat != healer.seat, hero.fighter.hp))
            .map(|hero| Who::Hero(hero.seat));
        let hero = self.aim_at_hero(healer, target.or(neediest))?;
        if hero.fighter.is_hurt() { Ok(hero) } else { Err(Illegal::FullHp(hero.seat)) }
    }

    fn aim_at_hurt(&self, healer: &HeroState, target: Option<Who>) -> Result<Vec<Seat>, Illegal> {
        let named = self.aim_at_hero(healer, target)?;
        let hurt: Vec<_> = self.hurt_heroes().map(|hero| hero.seat).collect();
        if hurt.is_empty() { Err(Illegal::FullHp(named.seat)) } else { Ok(hurt) }
    }

    fn hurt_heroes(&self) -> impl Iterator<Item = &HeroState> {
        self.living_heroes().filter(|hero| hero.fighter.is_hurt())
    }
}
