//! The fighting, in words: a solo duel blow by blow, and a team duel clash by clash.

use super::{DuelScreens, Exchange, colour};
use crate::api::Line;
use crate::rules::Side;
use crate::rules::arena::{Pairing, Reason};
use crate::view::say;

impl DuelScreens {
    pub(super) fn beats(&self) -> Vec<Exchange> {
        match self.duel.pairings.first().filter(|_| self.members.home.len() == 1) {
            Some(pairing) => self.blows(pairing),
            None => self.clashes(),
        }
    }

    /// Why the duel ended as it did.
    pub(super) fn reason(&self) -> Line {
        let (language, verdict) = (self.language, self.duel.verdict);
        let (Some(side), Some(last)) = (verdict.winner, self.duel.pairings.last()) else {
            return say!(language, "duel-reason-draw");
        };
        // Points leave gear out.
        let fighter = |side: Side| self.line_ups[side][last.positions[side]];
        let bare = |with_gear: u8, gear: u8| i64::from(with_gear - gear);
        let figure = |side: Side| {
            let (showing, fighter) = (last.clash.showings[side], fighter(side));
            match verdict.reason {
                Reason::Margin => showing.margin.into(),
                Reason::Attack => bare(showing.attack, fighter.attack() - fighter.build.attack()),
                Reason::Defence => {
                    bare(showing.defence, fighter.defence() - fighter.build.defence())
                }
                Reason::Clashes => last.clashes_won[side] as i64,
                _ => last.survivors[side] as i64,
            }
        };
        say!(
            language,
            &format!("duel-reason-{}", verdict.reason.word()),
            creature = self.fighter(last, side),
            loser = self.who(side.rival()),
            most = figure(side),
            least = figure(side.rival()),
        )
    }

    fn blows(&self, pairing: &Pairing) -> Vec<Exchange> {
        let (language, clash) = (self.language, pairing.clash);
        let edges = Side::BOTH.into_iter().flat_map(|side| {
            let (creature, showing) = (self.fighter(pairing, side), clash.showings[side]);
            let at_home = showing
                .on_own_habitat
                .then(|| say!(language, "duel-at-home", creature = creature.clone()));
            let first = (clash.first == Some(side))
                .then(|| say!(language, "duel-first", creature = creature));
            at_home.into_iter().chain(self.kaito(pairing, side)).chain(first)
        });
        let together = clash.first.is_none().then(|| say!(language, "duel-together"));
        let mut beats = vec![Exchange { lines: edges.chain(together).collect(), fought: 0 }];

        let leader = clash.first.unwrap_or(Side::Home);
        for (side, fought) in [(leader, 0), (leader.rival(), 1)] {
            let (own, rival) = (clash.showings[side], clash.showings[side.rival()]);
            let key = match (own.struck, rival.survived) {
                (false, _) => "duel-too-slow",
                (true, false) => "duel-kills",
                (true, true) => "duel-held",
            };
            let line = say!(
                language,
                key,
                creature = self.fighter(pairing, side),
                target = self.fighter(pairing, side.rival()),
                attack = own.attack,
                defence = rival.defence,
            );
            beats.push(Exchange { lines: vec![line], fought });
        }
        beats
    }

    fn clashes(&self) -> Vec<Exchange> {
        let mut pass = 0;
        let beat = |(before, pairing): (usize, &Pairing)| {
            let heading = (std::mem::replace(&mut pass, pairing.pass) != pairing.pass)
                .then(|| say!(self.language, "duel-pass", pass = pairing.pass).strong());
            let kaito = Side::BOTH.into_iter().filter_map(|side| self.kaito(pairing, side));
            let lines = heading.into_iter().chain(kaito).chain([self.clash(pairing)]).collect();
            Exchange { lines, fought: before + 1 }
        };
        self.duel.pairings.iter().enumerate().map(beat).collect()
    }

    fn clash(&self, pairing: &Pairing) -> Line {
        let (clash, side) = (pairing.clash, pairing.clash.verdict.winner.unwrap_or(Side::Home));
        let (own, rival) = (clash.showings[side], clash.showings[side.rival()]);
        let key = match (clash.verdict.reason, own.survived) {
            (Reason::Knockout, _) if !rival.struck => "duel-clash-outsped",
            (Reason::Knockout, _) => "duel-clash-knockout",
            (Reason::Draw, true) => "duel-clash-both-stand-level",
            (Reason::Draw, false) => "duel-clash-both-fall-level",
            (_, true) => "duel-clash-both-stand",
            (_, false) => "duel-clash-both-fall",
        };
        say!(
            self.language,
            key,
            creature = self.fighter(pairing, side),
            target = self.fighter(pairing, side.rival()),
            attack = own.attack,
            defence = rival.defence,
        )
    }

    fn kaito(&self, pairing: &Pairing, side: Side) -> Option<Line> {
        let (creature, bonus) = (self.fighter(pairing, side), pairing.clash.showings[side].kaito);
        (bonus > 0).then(|| say!(self.language, "duel-kaito", creature = creature, bonus = bonus))
    }

    fn fighter(&self, pairing: &Pairing, side: Side) -> Line {
        let name = self.members[side][pairing.positions[side]].look.name(self.language);
        Line::from(colour(side)) + "\u{A0}" + name
    }
}
