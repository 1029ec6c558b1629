//! Talents and boons at work.

use super::fighter::Hit;
use super::turn::Turn;
use super::{Action, Companion, Event, Foe, Seat, Who, scaled, share};
use crate::content::Element;
use crate::content::adventure::{Effect, Intent, Stat, Trigger};

/// The most by which shelter or weakness lowers damage, in percent.
const MOST_SPARED: u32 = 80;

/// The move that an effect follows.
#[derive(Clone, Copy, Default)]
pub(super) struct Cause {
    pub foe: Option<u8>,
    pub damage: u32,
    /// The element of the companion that was called.
    pub element: Option<Element>,
}

impl Cause {
    pub fn hit(foe: u8, damage: u32) -> Self {
        Self { foe: Some(foe), damage, element: None }
    }
}

impl Turn<'_> {
    /// A hero's stat, for a move that uses it. The log names its boons once a round.
    pub fn consult(&mut self, seat: Seat, stat: Stat) -> u32 {
        let (hero, bit) = (self.round.hero_mut(seat), 1 << stat as u32);
        if hero.told & bit == 0 && hero.kit.boons.modify(stat) {
            hero.told |= bit;
            let boons = hero.kit.boons.iter().map(|(boon, _)| boon);
            let boons = boons.filter(|boon| boon.modifiers.iter().any(|it| it.stat == stat));
            self.events.extend(boons.map(|boon| Event::BoonApplied { hero: seat, boon }));
        }
        self.round.stat(self.round.seated(seat), stat)
    }

    /// Lets each boon of a standing hero that waits for `trigger` act.
    pub fn react(&mut self, hero: Seat, trigger: Trigger, cause: Cause) {
        let state = self.round.seated(hero);
        let due = state.kit.boons.iter().filter_map(|(boon, copies)| {
            let reaction = boon.reaction?;
            let element = reaction.element.is_none() || reaction.element == cause.element;
            let amount = reaction.amount * u32::from(copies);
            (reaction.on == trigger && element).then_some((boon, reaction.effect, amount))
        });
        for (boon, effect, amount) in Vec::from_iter(due.filter(|_| state.fighter.is_alive())) {
            self.announce(Event::BoonActed { hero, boon }, |turn| {
                turn.apply(hero, Action::Boon(boon), effect, amount, cause);
            });
        }
    }

    pub fn use_talent(&mut self, hero: Seat, companion: Companion, cause: Cause) {
        let Some(talent) = companion.talent() else { return };
        self.consult(hero, Stat::TalentPower);
        let amount = self.round.seated(hero).talent_amount(&companion, &self.round.terms);
        self.announce(Event::TalentActed { hero, talent }, |turn| {
            turn.apply(hero, Action::Talent(talent), talent.effect, amount, cause);
        });
    }

    /// Takes away a creature's next turn, unless it is alert.
    pub fn cancel(&mut self, hero: Seat, number: u8) {
        let foe = self.round.foe_mut(number);
        if foe.can_be_cancelled() {
            self.events.push(Event::Cancelled { hero, foe: number, intent: foe.intent });
            (foe.intent, foe.target) = (Intent::Dazed, None);
            self.react(hero, Trigger::Cancel, Cause::hit(number, 0));
        }
    }

    /// Puts `heading` before the events of `act`, if it has any.
    fn announce(&mut self, heading: Event, act: impl FnOnce(&mut Self)) {
        let before = self.events.len();
        act(self);
        if self.events.len() > before {
            self.events.insert(before, heading);
        }
    }

    fn apply(&mut self, seat: Seat, source: Action, effect: Effect, amount: u32, cause: Cause) {
        let amount = self.hero(seat).fighter.points(effect, amount).unwrap_or(amount);
        let is_it = |foe: &Foe| Some(foe.number) == cause.foe;
        match effect {
            Effect::Heal => self.restore(seat, amount, 0),
            Effect::HealAll => {
                for hero in Vec::from_iter(self.round.living_heroes().map(|hero| hero.seat)) {
                    self.restore(hero, amount, 0);
                }
            }
            Effect::Drain => self.restore(seat, share(cause.damage, amount), 0),
            Effect::Mana => self.restore(seat, 0, amount),
            Effect::Shield | Effect::Shelter | Effect::Focus | Effect::Rouse => {
                self.aid(seat, effect, amount);
            }
            Effect::Strike => self.strike(seat, source, amount, is_it),
            Effect::Finish => self.strike(seat, source, amount, |foe| {
                is_it(foe) && foe.fighter.hp <= foe.fighter.max_hp / 2
            }),
            Effect::Splash => self.strike(seat, source, amount, |foe| !is_it(foe)),
            Effect::Blast => self.strike(seat, source, amount, |_| true),
            Effect::Burn | Effect::Weaken | Effect::Expose | Effect::Lure => {
                self.afflict(seat, cause, effect, amount);
            }
            Effect::Stun => {
                if let Some(foe) = cause.foe.filter(|_| self.round.dice.chance(amount)) {
                    self.cancel(seat, foe);
                }
            }
        }
    }

    fn restore(&mut self, hero: Seat, hp: u32, mp: u32) {
        let (hp, mp) = self.hero(hero).fighter.recover(hp, mp);
        if hp > 0 || mp > 0 {
            self.events.push(Event::Recovered { hero, hp, mp });
        }
    }

    /// A lasting effect on a hero, while there is a fight for it to last in.
    fn aid(&mut self, seat: Seat, effect: Effect, amount: u32) {
        if self.round.fighting_foes().next().is_none() {
            return;
        }
        let hero = self.hero(seat);
        match effect {
            Effect::Shield => hero.shield = hero.shield.saturating_add(amount),
            Effect::Shelter => hero.shelter = (hero.shelter + amount).min(MOST_SPARED),
            Effect::Focus => hero.focus = hero.focus.max(amount),
            _ => {
                for place in &mut hero.kit.companions {
                    place.rest = place.rest.saturating_sub(amount);
                }
            }
        }
        self.events.push(Event::Affected { target: Who::Hero(seat), effect, amount });
    }

    /// A lasting effect on the creature that the move was about, if it is still fighting.
    fn afflict(&mut self, hero: Seat, cause: Cause, effect: Effect, amount: u32) {
        let foe = cause.foe.map(|number| self.round.foe_mut(number));
        let Some(foe) = foe.filter(|foe| foe.is_fighting()) else { return };
        match effect {
            Effect::Burn => {
                (foe.burn, foe.burnt_by) = (foe.burn.saturating_add(amount), Some(hero))
            }
            Effect::Weaken => foe.weakened = (foe.weakened + amount).min(MOST_SPARED),
            Effect::Expose => foe.exposed = foe.exposed.max(amount),
            _ => foe.lured = foe.lured.max(amount),
        }
        self.events.push(Event::Affected { target: Who::Foe(foe.number), effect, amount });
    }

    fn strike(&mut self, hero: Seat, with: Action, damage: u32, is_hit: impl Fn(&Foe) -> bool) {
        for index in 0..self.round.foes.len() {
            let foe = &self.round.foes[index];
            if is_hit(foe) {
                let hit = Hit::plain(scaled(damage, [foe.vulnerability()]).max(1));
                self.land(hero, with, foe.number, hit);
            }
        }
    }
}
