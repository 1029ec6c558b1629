//! Plays out the choices of one prompt. The battle and the computer's search share this code.

use std::cmp::Reverse;

use super::strike::{damage, precision};
use super::{Choice, Event, Field, MatchUp};
use crate::content::trainer::Tuning;
use crate::content::{Ability, Effect, Key, Move};
use crate::rules::creature::KAITO_BONUS;
use crate::rules::{Dice, Side, Sides};

impl Field {
    /// Plays a turn, or replaces the fainted. The choices must be legal.
    pub(super) fn play(
        &mut self,
        choices: Sides<Option<Choice>>,
        dice: &mut Dice,
        tell: &mut impl FnMut(Event),
    ) {
        let is_turn = !self.is_replacing();
        let mut moves = Sides::new(None, None);
        for side in Side::BOTH {
            match choices[side] {
                Some(Choice::Switch(to)) => self.switch(side, to, tell),
                Some(Choice::Move(index)) => {
                    moves[side] = Some(self[side].active().fighter.build.moves()[index]);
                }
                Some(Choice::Surrender) | None => {}
            }
        }
        if !is_turn {
            return;
        }
        let first = self.first_to_move(moves, dice);
        for side in [first, first.rival()] {
            if let Some(used) = moves[side]
                && !self.is_replacing()
            {
                self.strike(side, used, dice, tell);
            }
        }
        if self.knockout().is_none() {
            self.suffer(first, tell);
            self.suffer(first.rival(), tell);
        }
    }

    fn switch(&mut self, side: Side, to: usize, tell: &mut impl FnMut(Event)) {
        let (from, forced) = (self[side].out, self[side].active().has_fainted());
        self.active_mut(side).weakened = false;
        self.squads[side].out = to;
        let who = self.who(side);
        tell(if forced { Event::SentOut { who } } else { Event::Switched { who, from } });
    }

    fn first_to_move(&self, moves: Sides<Option<Key<Move>>>, dice: &mut Dice) -> Side {
        let haste = Sides::from_fn(|side| {
            let build = &self[side].active().fighter.build;
            let quick = moves[side].is_some_and(|used| matches!(used.effect, Some(Effect::Quick)));
            (quick, build.ability() == Ability::ExtremeSpeed, Reverse(build.hp()))
        });
        haste.leader().unwrap_or_else(|| if dice.chance(50) { Side::Home } else { Side::Away })
    }

    fn strike(
        &mut self,
        side: Side,
        used: Key<Move>,
        dice: &mut Dice,
        tell: &mut impl FnMut(Event),
    ) {
        let (who, target) = (self.who(side), self.who(side.rival()));
        let (user, victim) = (&self[who], &self[target]);
        if !dice.chance(precision(&user.fighter.build, &used)) {
            return tell(Event::Missed { who, used });
        }
        let Tuning { roll: (least, most), per_attack, .. } = *Tuning::get();
        let kaito = match user.fighter.build.ability() {
            Ability::KaitosAttack => dice.roll(KAITO_BONUS),
            Ability::None | Ability::ExtremeSpeed => 0,
        };
        let damage = damage(user, &used, victim, dice.roll(least..=most) + per_attack * kaito);
        let match_up = MatchUp::of(used.element, victim.fighter.build.element());
        let lost = damage.min(victim.hp);

        let hp = self.hurt(target.side, damage);
        tell(Event::Hit { who, used, target, match_up, kaito, damage, hp });
        self.tell_if_fainted(target.side, tell);
        if let Some(event) = used.effect.and_then(|effect| self.take_effect(side, effect, lost)) {
            tell(event);
            self.tell_if_fainted(side, tell);
        }
    }

    /// Applies the effect of a hit by `side` that took `lost` HP, unless it would change nothing.
    fn take_effect(&mut self, side: Side, effect: Effect, lost: u32) -> Option<Event> {
        let (who, target) = (self.who(side), self.who(side.rival()));
        let share = |percent: u32| (lost * percent).div_ceil(100);
        match effect {
            Effect::Drain => {
                let user = self.active_mut(side);
                let amount = share(Tuning::get().drain).min(user.max_hp() - user.hp);
                user.hp += amount;
                (amount > 0).then_some(Event::Drained { who, amount, hp: user.hp })
            }
            Effect::Recoil => {
                let damage = share(Tuning::get().recoil);
                Some(Event::Recoiled { who, damage, hp: self.hurt(side, damage) })
            }
            Effect::Weaken if !self[target].weakened && !self[target].has_fainted() => {
                self.active_mut(target.side).weakened = true;
                Some(Event::Weakened { who: target })
            }
            Effect::Ailment if !self[target].ailing && !self[target].has_fainted() => {
                self.active_mut(target.side).ailing = true;
                Some(Event::Afflicted { who: target })
            }
            Effect::Quick | Effect::Weaken | Effect::Ailment => None,
        }
    }

    fn suffer(&mut self, side: Side, tell: &mut impl FnMut(Event)) {
        let member = self[side].active();
        if member.ailing && !member.has_fainted() {
            let damage = Tuning::get().ailment;
            tell(Event::Suffered { who: self.who(side), damage, hp: self.hurt(side, damage) });
            self.tell_if_fainted(side, tell);
        }
    }

    /// Returns the HP that is left.
    fn hurt(&mut self, side: Side, damage: u32) -> u32 {
        let member = self.active_mut(side);
        member.hp = member.hp.saturating_sub(damage);
        member.hp
    }

    fn tell_if_fainted(&self, side: Side, tell: &mut impl FnMut(Event)) {
        if self[side].active().has_fainted() {
            tell(Event::Fainted { who: self.who(side) });
        }
    }
}
