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
        foes: Vec<u8>,
    },
    Tame {
        foe: u8,
    },
    Call {
        place: usize,
        foe: u8,
    },
    Guard {
        ally: Option<Seat>,
    },
}

impl Plan {
    pub(super) fn ends_turn(&self) -> bool {
        !matches!(self, Self::Heal { .. } | Self::Refresh { .. })
    }
}

impl Round {
    /// Checks all but whose turn it is.
    pub(super) fn plan(
        &self,
        heroes: &[Hero],
        seat: Seat,
        choice: Choice,
    ) -> Result<Plan, Illegal> {
        if matches!(self.state(), State::Won | State::Lost) {
            return Err(Illegal::Over);
        }
        let actor = self.hero(seat).ok_or(Illegal::NotInRound)?;
        let owner = self.spoils.owners(heroes).iter().find(|hero| hero.seat == seat);
        if !actor.fighter.is_alive() {
            return Err(Illegal::Fallen);
        }

        match choice {
            Choice::Attack { target } => {
                Ok(Plan::Attack { foe: self.aim_at_foe(target.map(Who::Foe))?.number })
            }
            Choice::Cast { spell, .. }
                if spell.level > owner.map_or(actor.own_level, Hero::level) =>
            {
                Err(Illegal::NotLearned { spell })
            }
            Choice::Cast { spell, target } => self.plan_spell(actor, spell, target),
            Choice::Use { item, target } => self.plan_item(actor, heroes, item, target),
            Choice::Tame { target } => self.plan_item(actor, heroes, snare(), target.map(Who::Foe)),
            Choice::Guard => Ok(Plan::Guard { ally: None }),
            Choice::Cover { target } => {
                Ok(Plan::Guard { ally: Some(self.aim_cover(actor, target)?) })
            }
            Choice::Call { companion, target } => self.plan_call(actor, companion, target),
            Choice::Swap { .. } | Choice::Pick { .. } | Choice::Redraw | Choice::Path { .. } => {
                Err(Illegal::MidRound)
            }
        }
    }

    fn plan_call(
        &self,
        caller: &HeroState,
        companion: u8,
        target: Option<u8>,
    ) -> Result<Plan, Illegal> {
        let place = usize::from(companion);
        let turns = caller.kit.companions.get(place).ok_or(Illegal::NoSuchCompanion)?.rest;
        if turns > 0 {
            return Err(Illegal::Resting { companion, turns });
        }
        let (has, needs) = (caller.fighter.mp, self.call_cost(caller));
        if has < needs {
            return Err(Illegal::LowMp { has, needs });
        }
        let call = Choice::Call { companion, target };
        let target = target.or_else(|| {
            let cancels = |foe: &&Foe| self.outlook(caller, call, foe).is_some_and(|it| it.cancels);
            let hardest = self.fighting_foes().filter(cancels);
            hardest.min_by_key(|foe| Reverse(self.threat(foe).amount)).map(|foe| foe.number)
        });
        Ok(Plan::Call { place, foe: self.aim_at_foe(target.map(Who::Foe))?.number })
    }

    fn aim_cover(&self, guard: &HeroState, target: Option<Seat>) -> Result<Seat, Illegal> {
        let left = |ally: &&HeroState| {
            let damage = self.foes.iter().map(|foe| i64::from(self.threat_to(foe, ally)));
            i64::from(ally.fighter.hp) - damage.sum::<i64>()
        };
        let allies = self.living_heroes().filter(|ally| ally.seat != guard.seat);
        let ally = target.or_else(|| allies.min_by_key(left).map(|ally| ally.seat));
        let ally = ally.filter(|&ally| ally != guard.seat).ok_or(Illegal::NoAlly)?;
        Ok(self.aim_at_hero(guard, Some(Who::Hero(ally)))?.seat)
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
        heroes: &[Hero],
        item: Key<Item>,
        target: Option<Who>,
    ) -> Result<Plan, Illegal> {
        if item.effect == ItemEffect::Snare && self.spoils == Spoils::ExpOnly {
            return Err(Illegal::NoTamingAfterLoad);
        }
        if self.usable(heroes, user, item) == 0 {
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
            ItemEffect::Blast { .. } => Plan::Blast { item, foes: self.aim_at_foes(target)? },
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
