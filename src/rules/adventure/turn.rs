//! Playing one move, of a hero or a creature.

use super::fighter::Hit;
use super::plan::Plan;
use super::{Action, Event, Fighter, Hero, Rank, Round, Seat, State, Who, share};
use crate::content::Key;
use crate::content::adventure::tuning::TUNING;
use crate::content::adventure::{Attack, Item, Spell, snare};

/// A move under way.
pub(super) struct Turn<'a> {
    pub round: &'a mut Round,
    /// A copy that follows the events, so that a second kill sees what the first one gave.
    pub owners: Vec<Hero>,
    pub events: Vec<Event>,
}

impl<'a> Turn<'a> {
    pub fn new(round: &'a mut Round, heroes: &[Hero]) -> Self {
        let mut owners = Vec::new();
        for state in &mut round.heroes {
            if let Some(owner) = heroes.iter().find(|hero| hero.seat == state.seat) {
                state.own_level = owner.level();
                owners.push(owner.clone());
            }
        }
        Self { round, owners, events: Vec::new() }
    }

    pub fn play_hero(mut self, seat: Seat, plan: Plan) -> Vec<Event> {
        // A kill may bring a level in mid-move, which must not strengthen the rest of the move.
        let actor = self.round.hero_mut(seat).fighter;
        match plan {
            Plan::Attack { foe } => {
                let attack = self.any_attack(Who::Hero(seat), &TUNING.hero.attacks);
                self.attack(Who::Hero(seat), attack, Who::Foe(foe));
            }
            Plan::Heal { spell, heroes } => {
                self.cast(seat, spell);
                for hero in heroes {
                    let hp = actor.conjure(spell, &mut self.round.dice);
                    self.recover(hero, hp, 0);
                }
            }
            Plan::Strike { spell, foes } => {
                self.cast(seat, spell);
                for foe in foes {
                    let damage = actor.conjure(spell, &mut self.round.dice);
                    self.sure_hit(seat, Action::Spell(spell), foe, damage);
                }
            }
            Plan::Refresh { item, hero, hp, mp } => {
                self.spend(seat, item);
                let Fighter { max_hp, max_mp, .. } = self.round.hero_mut(hero).fighter;
                self.recover(hero, share(max_hp, hp), share(max_mp, mp));
            }
            Plan::Blast { item, percent, foes } => {
                self.spend(seat, item);
                for foe in foes {
                    self.sure_hit(seat, Action::Item(item), foe, share(actor.max_hp, percent));
                }
            }
            Plan::Tame { foe } => self.tame(seat, foe),
            Plan::Guard => {
                self.round.hero_mut(seat).guarding = true;
                self.events.push(Event::Guarded { hero: seat });
            }
        }
        self.finish()
    }

    pub fn play_foe(mut self, number: u8) -> Vec<Event> {
        let by = Who::Foe(number);
        let targets: Vec<_> = self.round.living_heroes().map(|hero| Who::Hero(hero.seat)).collect();
        let foe = self.round.foe_mut(number);
        let wild = foe.wild();
        if foe.charging {
            for target in targets {
                self.attack(by, wild.blow, target);
            }
            self.end_charge(number);
        } else if foe.rank == Rank::Boss && foe.fury >= TUNING.combat.turns_between_blows {
            foe.charging = true;
            self.events.push(Event::Charging { foe: number });
        } else {
            foe.fury += u8::from(foe.rank == Rank::Boss);
            let attack = self.any_attack(by, &wild.attacks);
            let target = *self.round.dice.pick(&targets).expect("a round under way has a hero");
            self.attack(by, attack, target);
        }
        self.finish()
    }

    pub fn owner_mut(&mut self, seat: Seat) -> Option<&mut Hero> {
        self.owners.iter_mut().find(|owner| owner.seat == seat)
    }

    fn finish(mut self) -> Vec<Event> {
        match self.round.state() {
            State::Won => {
                self.pay();
                self.events.push(Event::Won);
            }
            State::Lost => self.events.push(Event::Lost),
            State::Hero(_) | State::Foe(_) => {}
        }
        self.events
    }

    fn fighter(&mut self, who: Who) -> &mut Fighter {
        match who {
            Who::Hero(seat) => &mut self.round.hero_mut(seat).fighter,
            Who::Foe(number) => &mut self.round.foe_mut(number).fighter,
        }
    }

    /// Picks one of the attacks that the fighter can afford, and pays for it.
    fn any_attack(&mut self, by: Who, known: &[Key<Attack>]) -> Key<Attack> {
        let fighter = *self.fighter(by);
        let affordable: Vec<_> =
            known.iter().filter(|attack| fighter.price(attack.mp) <= fighter.mp).collect();
        let attack = **self.round.dice.pick(&affordable).expect("everyone has a free attack");
        self.fighter(by).mp -= fighter.price(attack.mp);
        attack
    }

    fn attack(&mut self, by: Who, attack: Key<Attack>, target: Who) {
        let with = Action::Attack(attack);
        let (attacker, defender) = (*self.fighter(by), *self.fighter(target));
        match attacker.swing(attack, &defender, &mut self.round.dice) {
            Some(hit) => self.land(by, with, target, hit),
            None => self.events.push(Event::Missed { by, with, target }),
        }
    }

    /// A spell or a bomb, which neither misses nor is critical.
    fn sure_hit(&mut self, by: Seat, with: Action, foe: u8, damage: u32) {
        self.land(Who::Hero(by), with, Who::Foe(foe), Hit { damage, critical: false });
    }

    fn land(&mut self, by: Who, with: Action, target: Who, Hit { mut damage, critical }: Hit) {
        if matches!(target, Who::Hero(seat) if self.round.hero_mut(seat).guarding) {
            damage = share(damage, TUNING.combat.through_guard).max(1);
        }
        self.events.push(Event::Hit { by, with, target, damage, critical });
        let victim = self.fighter(target);
        victim.hp = victim.hp.saturating_sub(damage);
        if victim.is_alive() {
            return;
        }

        if let Who::Hero(hero) = target {
            self.round.hero_mut(hero).guarding = false;
            self.events.push(Event::Died { hero });
        } else if let (Who::Hero(hero), Who::Foe(foe)) = (by, target) {
            self.events.push(Event::Killed { hero, foe });
            self.end_charge(foe);
            self.share_exp(hero, foe);
            self.loot(hero, foe);
        }
    }

    /// Guards come down once the blow has landed, or never will.
    fn end_charge(&mut self, number: u8) {
        let foe = self.round.foe_mut(number);
        if foe.charging {
            (foe.charging, foe.fury) = (false, 0);
            for hero in &mut self.round.heroes {
                hero.guarding = false;
            }
        }
    }

    fn cast(&mut self, hero: Seat, spell: Key<Spell>) {
        let caster = &mut self.round.hero_mut(hero).fighter;
        caster.mp -= caster.cost_of(spell);
        self.events.push(Event::Cast { hero, spell });
    }

    fn spend(&mut self, hero: Seat, item: Key<Item>) {
        if let Some(owner) = self.owner_mut(hero) {
            owner.bag.entry(item).and_modify(|count| *count -= 1);
        }
        self.events.push(Event::Used { hero, item });
    }

    fn recover(&mut self, hero: Seat, hp: u32, mp: u32) {
        let (hp, mp) = self.round.hero_mut(hero).fighter.recover(hp, mp);
        self.events.push(Event::Recovered { hero, hp, mp });
    }

    fn tame(&mut self, hero: Seat, foe: u8) {
        self.spend(hero, snare());
        let chance = self.round.tame_chance(foe);
        if self.round.dice.chance(chance) {
            self.round.foe_mut(foe).tamed = true;
            self.events.push(Event::Tamed { hero, foe });
            self.share_exp(hero, foe);
        } else {
            self.events.push(Event::BrokeFree { hero, foe });
        }
    }
}
