//! Playing a creature's turn, and drawing its next intent.

use super::effects::Cause;
use super::fighter::{Hit, swing};
use super::turn::Turn;
use super::{Action, Event, Foe, Rank, Round, Seat, Way, Who, share};
use crate::content::Key;
use crate::content::adventure::tuning::TUNING;
use crate::content::adventure::{Attack, Intent, Stat, Trigger};

impl Turn<'_> {
    pub fn play_foe(mut self, number: u8) -> Vec<Event> {
        let foe = self.round.foe_mut(number);
        (foe.shelled, foe.alert) = (foe.intent == Intent::Shell, foe.intent == Intent::Dazed);
        foe.turns = foe.turns.saturating_add(1);
        match foe.intent {
            Intent::Jab | Intent::Smash | Intent::Sap | Intent::Blow => self.assail(number),
            Intent::Shell => self.events.push(Event::Shelled { foe: number }),
            Intent::Mend => self.mend(number),
            Intent::Rally => self.rally(number),
            Intent::Bolt => {
                foe.fled = true;
                self.events.push(Event::Bolted { foe: number });
            }
            Intent::Dazed => self.events.push(Event::LostTurn { foe: number }),
        }
        self.burn(number);
        if self.round.numbered(number).is_fighting() && self.round.living_heroes().next().is_some()
        {
            self.grow(number);
            if self.round.draw_intent(number) == Intent::Blow {
                self.events.push(Event::Charging { foe: number });
            }
        }
        self.finish()
    }

    fn assail(&mut self, number: u8) {
        let foe = self.round.numbered(number);
        let (attack, target, weakened) = (foe.attack(), foe.target, foe.weakened);
        let heroes = self.round.living_heroes().map(|hero| hero.seat);
        for hero in Vec::from_iter(heroes.filter(|&seat| target.is_none_or(|it| it == seat))) {
            // A guard's reaction may kill a boss before its blow has reached everyone.
            if self.round.numbered(number).is_fighting() {
                self.hit_hero(number, attack, hero);
            }
        }
        let foe = self.round.foe_mut(number);
        foe.fighter.mp -= foe.fighter.price(attack.mp);
        // What a guard has just added is for its next attack.
        foe.weakened -= weakened;
    }

    fn hit_hero(&mut self, number: u8, attack: Key<Attack>, seat: Seat) {
        let (by, with, target) = (Who::Foe(number), Action::Attack(attack), Who::Hero(seat));
        let foe = self.round.numbered(number);
        let (intent, most) = (foe.intent, self.round.menace(foe, attack, self.round.seated(seat)));
        let Some(Hit { damage, critical }) =
            swing(most, TUNING.combat.critical, &mut self.round.dice)
        else {
            self.events.push(Event::Missed { by, with, target });
            return;
        };

        let guard = self.round.guard_of(seat).map(|guard| guard.seat);
        self.consult(seat, Stat::DamageTaken);
        if intent.is_heavy() {
            self.consult(seat, Stat::SmashDamage);
        }
        if let Some(guard) = guard {
            self.consult(guard, Stat::ThroughGuard);
        }
        self.events.push(Event::Hit { by, with, target, damage, critical });
        self.hurt(seat, damage);
        match guard {
            Some(guard) => self.react(guard, Trigger::Block, Cause::hit(number, damage)),
            None if intent == Intent::Sap => self.sap(number, seat),
            None => {}
        }
    }

    fn hurt(&mut self, seat: Seat, damage: u32) {
        let hero = self.round.hero_mut(seat);
        let absorbed = damage.min(hero.shield);
        if absorbed > 0 {
            hero.shield -= absorbed;
            self.events.push(Event::Absorbed { hero: seat, damage: absorbed });
        }
        hero.fighter.hp = hero.fighter.hp.saturating_sub(damage - absorbed);
        if !hero.fighter.is_alive() {
            hero.lower_guard();
            self.events.push(Event::Died { hero: seat });
            self.round.retarget(seat);
        }
    }

    fn sap(&mut self, foe: u8, hero: Seat) {
        let fighter = &mut self.hero(hero).fighter;
        let mp = share(fighter.max_mp, TUNING.intents.sapped).min(fighter.mp);
        if mp > 0 && fighter.is_alive() {
            fighter.mp -= mp;
            self.events.push(Event::Sapped { foe, hero, mp });
        }
    }

    fn mend(&mut self, foe: u8) {
        let hp = self.round.numbered(foe).mending();
        let neediest =
            self.round.fighting_foes().max_by_key(|it| it.fighter.max_hp - it.fighter.hp);
        let target = neediest.map_or(foe, |it| it.number);
        let (hp, _) = self.round.foe_mut(target).fighter.recover(hp, 0);
        self.events.push(Event::Mended { foe, target, hp });
    }

    fn rally(&mut self, foe: u8) {
        let percent = TUNING.intents.rally;
        for ally in &mut self.round.foes {
            ally.might = share(ally.might, 100 + percent);
        }
        self.events.push(Event::Rallied { foe, percent });
    }

    /// If whoever lit the fire has left, a kill is the first hero's.
    fn burn(&mut self, number: u8) {
        let foe = self.round.numbered(number);
        let lighter = foe.burnt_by.and_then(|seat| self.round.hero(seat));
        let hero = lighter.or(self.round.heroes.first()).map(|hero| hero.seat);
        let under_way = foe.is_fighting() && self.round.living_heroes().next().is_some();
        if let Some(hero) = hero.filter(|_| under_way && foe.burn > 0) {
            let damage = foe.burn;
            self.events.push(Event::Burned { foe: number, damage });
            self.wound(hero, number, damage);
        }
    }

    fn grow(&mut self, number: u8) {
        let (patience, percent) = (self.round.terms.stat(Stat::Patience), TUNING.combat.rage);
        let foe = self.round.foe_mut(number);
        if foe.turns >= patience {
            foe.might = share(foe.might, 100 + percent);
            self.events.push(Event::Enraged { foe: number, percent });
        }
    }
}

impl Round {
    pub(super) fn draw_intent(&mut self, number: u8) -> Intent {
        let foe = self.numbered(number);
        let may_bolt = foe.golden && foe.turns >= TUNING.intents.stays;
        let intent = match self.scripted(foe) {
            Some(intent) => intent,
            None if may_bolt && self.dice.chance(TUNING.intents.bolt) => Intent::Bolt,
            None => self.by_odds(number),
        };
        self.intend(number, intent);
        intent
    }

    pub(super) fn intend(&mut self, number: u8, intent: Intent) {
        let target = if intent.is_aimed() { self.any_hero() } else { None };
        let foe = self.foe_mut(number);
        (foe.intent, foe.target) = (intent, target);
    }

    /// Turns what was aimed at a hero who has fallen or left on somebody else.
    pub(super) fn retarget(&mut self, gone: Seat) {
        for index in 0..self.foes.len() {
            if self.foes[index].target == Some(gone) {
                self.foes[index].target = self.any_hero();
            }
        }
    }

    /// A guardian's pattern, or a boss's blow when it is due.
    fn scripted(&self, foe: &Foe) -> Option<Intent> {
        let in_turn = |pattern: &[Intent]| Some(pattern[foe.turns as usize % pattern.len()]);
        let cycle = u32::from(TUNING.combat.turns_between_blows) + 1;
        match self.way {
            _ if foe.rank != Rank::Boss => None,
            Way::Guardian(it) => in_turn(&it.pattern),
            Way::Titan(it, phase) => in_turn(&it.phases.get(usize::from(phase))?.pattern),
            _ => (foe.turns % cycle == cycle - 1).then_some(Intent::Blow),
        }
    }

    fn by_odds(&mut self, number: u8) -> Intent {
        let has_company = self.fighting_foes().nth(1).is_some();
        let any = self.terms.has_met(TUNING.first_run.every_intent, self.number());
        let foe = self.numbered(number);
        let shelled = foe.shelled;
        let odds = foe.wild().intents.iter().filter(|(intent, _)| match intent {
            Intent::Jab | Intent::Smash => true,
            Intent::Mend | Intent::Rally => any && has_company,
            Intent::Shell => any && !shelled,
            _ => any,
        });
        let lots: u32 = odds.clone().map(|(_, lots)| lots).sum();
        let mut lot = self.dice.roll(1..=lots.max(1));
        for (&intent, &lots) in odds {
            if lot <= lots {
                return intent;
            }
            lot -= lots;
        }
        Intent::Jab
    }

    fn any_hero(&mut self) -> Option<Seat> {
        let last = self.living_heroes().count().checked_sub(1)?;
        let drawn = self.dice.roll(0..=last as u32);
        self.living_heroes().nth(drawn as usize).map(|hero| hero.seat)
    }
}
