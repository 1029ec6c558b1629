//! Playing a hero's move.

use super::effects::Cause;
use super::fighter::{Hit, reach, swing};
use super::plan::Plan;
use super::{Action, Companion, Event, Hero, HeroState, Round, Seat, State, Who, scaled, share};
use crate::content::Key;
use crate::content::adventure::tuning::TUNING;
use crate::content::adventure::{Item, Spell, Stat, Trigger, snare};
use crate::rules::trainer::MatchUp;

/// A move under way.
pub(super) struct Turn<'a> {
    pub round: &'a mut Round,
    /// The players as they were before the move. `events` has what they have gained since.
    pub owners: &'a [Hero],
    pub events: Vec<Event>,
}

impl<'a> Turn<'a> {
    pub fn new(round: &'a mut Round, heroes: &'a [Hero]) -> Self {
        let owners = round.spoils.owners(heroes);
        for owner in owners {
            if let Some(hero) = round.heroes.iter_mut().find(|hero| hero.seat == owner.seat) {
                hero.own_level = owner.level();
            }
        }
        Self { round, owners, events: Vec::new() }
    }

    pub fn play_hero(mut self, seat: Seat, plan: Plan) -> Vec<Event> {
        if plan.ends_turn() {
            for place in &mut self.hero(seat).kit.companions {
                place.rest = place.rest.saturating_sub(1);
            }
        }
        match plan {
            Plan::Attack { foe } => self.attack(seat, foe),
            Plan::Heal { spell, heroes } => self.heal(seat, spell, &heroes),
            Plan::Strike { spell, foes } => self.cast_at(seat, spell, &foes),
            Plan::Refresh { item, hero, hp, mp } => self.refresh(seat, item, hero, [hp, mp]),
            Plan::Blast { item, foes } => {
                self.spend(seat, item);
                self.consult(seat, Stat::ItemPower);
                let hits = self.aim(seat, Action::Item(item), &foes);
                self.land_all(seat, Action::Item(item), &hits);
                self.react(seat, Trigger::Item, Cause::default());
            }
            Plan::Tame { foe } => self.tame(seat, foe),
            Plan::Call { place, foe } => self.call(seat, place, foe),
            Plan::Guard { ally } => self.guard(seat, ally),
        }
        self.finish()
    }

    /// Adds the ending, if the move brought one.
    pub fn finish(mut self) -> Vec<Event> {
        match self.round.state() {
            State::Won => {
                self.reward();
                self.events.push(Event::Won);
            }
            State::Lost => self.events.push(Event::Lost),
            State::Hero(_) | State::Foe(_) => {}
        }
        self.events
    }

    pub fn hero(&mut self, seat: Seat) -> &mut HeroState {
        self.round.hero_mut(seat)
    }

    fn attack(&mut self, seat: Seat, foe: u8) {
        let attack = *self.round.dice.pick(&TUNING.hero.attacks).expect("a hero has an attack");
        let with = Action::Attack(attack);
        self.consult(seat, Stat::AttackDamage);
        let most = self.round.force(self.round.seated(seat), with, self.round.numbered(foe));
        let critical = self.round.stat(self.round.seated(seat), Stat::CriticalChance);
        let Some(hit) = swing(most, critical, &mut self.round.dice) else {
            self.events.push(Event::Missed { by: Who::Hero(seat), with, target: Who::Foe(foe) });
            return;
        };
        self.hero(seat).focus = 0;
        self.land(seat, with, foe, hit);
        let cause = Cause::hit(foe, hit.damage);
        self.react(seat, Trigger::Attack, cause);
        if hit.critical {
            self.consult(seat, Stat::CriticalChance);
            self.react(seat, Trigger::Critical, cause);
        }
    }

    fn heal(&mut self, seat: Seat, spell: Key<Spell>, heroes: &[Seat]) {
        self.cast(seat, spell);
        let healing = self.consult(seat, Stat::Healing);
        let nominal = share(self.hero(seat).fighter.nominal(spell), healing);
        for &hero in heroes {
            let hp = self.round.dice.roll(reach(nominal));
            self.recover(hero, hp, 0);
        }
        self.react(seat, Trigger::HealingSpell, Cause::default());
    }

    fn cast_at(&mut self, seat: Seat, spell: Key<Spell>, foes: &[u8]) {
        self.cast(seat, spell);
        self.consult(seat, Stat::SpellDamage);
        let mut hits = self.aim(seat, Action::Spell(spell), foes);
        for (_, damage) in &mut hits {
            *damage = self.round.dice.roll(reach(*damage));
        }
        self.land_all(seat, Action::Spell(spell), &hits);
        let survivor = hits.iter().find(|&&(foe, _)| self.round.numbered(foe).is_fighting());
        let cause = survivor.or(hits.first()).map(|&(foe, damage)| Cause::hit(foe, damage));
        self.react(seat, Trigger::AttackSpell, cause.unwrap_or_default());
    }

    fn refresh(&mut self, seat: Seat, item: Key<Item>, hero: Seat, [hp, mp]: [u32; 2]) {
        self.spend(seat, item);
        let power = self.consult(seat, Stat::ItemPower);
        let fighter = self.hero(hero).fighter;
        self.recover(
            hero,
            scaled(fighter.max_hp, [hp, power]),
            scaled(fighter.max_mp, [mp, power]),
        );
        self.react(seat, Trigger::Item, Cause::default());
    }

    fn call(&mut self, seat: Seat, place: usize, foe: u8) {
        let companion = self.hero(seat).kit.companions[place].companion;
        self.events.push(Event::Called { hero: seat, companion });
        self.consult(seat, Stat::CallCost);
        self.hero(seat).fighter.mp -= self.round.call_cost(self.round.seated(seat));
        self.hero(seat).kit.companions[place].rest = self.consult(seat, Stat::Rest);

        let match_up = MatchUp::of(companion.element, self.round.numbered(foe).species.element);
        self.consult(seat, Stat::CompanionDamage);
        if match_up == MatchUp::Superior {
            self.consult(seat, Stat::SuperiorDamage);
        }
        let with = Action::Companion(companion);
        let nominal = self.round.force(self.round.seated(seat), with, self.round.numbered(foe));
        let spread = share(nominal, TUNING.companions.spread);
        let damage = self.round.dice.roll(nominal - spread..=nominal.saturating_add(spread));
        self.hero(seat).focus = 0;
        self.land(seat, with, foe, Hit::plain(damage));
        if match_up == MatchUp::Superior {
            self.cancel(seat, foe);
        }

        let cause = Cause { element: Some(companion.element), ..Cause::hit(foe, damage) };
        self.use_talent(seat, companion, cause);
        self.react(seat, Trigger::Call, cause);
    }

    fn guard(&mut self, seat: Seat, ally: Option<Seat>) {
        let hero = self.hero(seat);
        (hero.guarding, hero.covering) = (ally.is_none(), ally);
        self.events.push(match ally {
            Some(ally) => Event::Covered { hero: seat, ally },
            None => Event::Guarded { hero: seat },
        });
        self.react(seat, Trigger::Guard, Cause::default());
    }

    fn tame(&mut self, hero: Seat, foe: u8) {
        self.spend(hero, snare());
        let chance = self.round.tame_chance(foe);
        if self.round.dice.chance(chance) {
            let tamed = self.round.foe_mut(foe);
            tamed.tamed = true;
            let recruit =
                tamed.local.map_or_else(|| Companion::of(tamed.species, 1), |it| it.recruit());
            self.hero(hero).kit.recruit = Some(recruit);
            self.events.push(Event::Tamed { hero, foe });
            self.share_exp(hero, foe);
        } else {
            self.events.push(Event::BrokeFree { hero, foe });
        }
    }

    /// Spends the hero's focus, and settles the force at every foe before any is hit: a kill may
    /// bring a level in mid-move, which must not strengthen the rest of the move.
    fn aim(&mut self, seat: Seat, with: Action, foes: &[u8]) -> Vec<(u8, u32)> {
        let (round, hero) = (&*self.round, self.round.seated(seat));
        let hits = foes.iter().map(|&foe| (foe, round.force(hero, with, round.numbered(foe))));
        let hits = hits.collect();
        self.hero(seat).focus = 0;
        hits
    }

    fn land_all(&mut self, seat: Seat, with: Action, hits: &[(u8, u32)]) {
        for &(foe, damage) in hits {
            self.land(seat, with, foe, Hit::plain(damage));
        }
    }

    /// Hits a foe, unless it has already left the fight.
    pub fn land(&mut self, hero: Seat, with: Action, foe: u8, Hit { damage, critical }: Hit) {
        if self.round.numbered(foe).is_fighting() {
            let (by, target) = (Who::Hero(hero), Who::Foe(foe));
            self.events.push(Event::Hit { by, with, target, damage, critical });
            self.wound(hero, foe, damage);
        }
    }

    /// Takes HP from a foe that is fighting, and credits `hero` if that kills it.
    pub fn wound(&mut self, hero: Seat, foe: u8, damage: u32) {
        let victim = &mut self.round.foe_mut(foe).fighter;
        victim.hp = victim.hp.saturating_sub(damage);
        if !victim.is_alive() {
            self.events.push(Event::Killed { hero, foe });
            self.share_exp(hero, foe);
            self.loot(hero, foe);
            self.react(hero, Trigger::Kill, Cause::default());
        }
    }

    fn cast(&mut self, hero: Seat, spell: Key<Spell>) {
        let caster = &mut self.hero(hero).fighter;
        caster.mp -= caster.cost_of(spell);
        self.events.push(Event::Cast { hero, spell });
    }

    fn spend(&mut self, hero: Seat, item: Key<Item>) {
        if let Some(bag) = &mut self.hero(hero).kit.bag {
            bag.entry(item).and_modify(|count| *count -= 1);
        }
        self.events.push(Event::Used { hero, item });
    }

    fn recover(&mut self, hero: Seat, hp: u32, mp: u32) {
        let (hp, mp) = self.hero(hero).fighter.recover(hp, mp);
        self.events.push(Event::Recovered { hero, hp, mp });
    }
}
