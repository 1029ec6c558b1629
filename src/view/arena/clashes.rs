//! The fighting, in words: a solo duel blow by blow, and a team duel clash by clash.

use super::{Beat, Telling, colour};
use crate::api::Line;
use crate::rules::Side;
use crate::rules::arena::{Bout, Reason};
use crate::view::say;

impl Telling {
    pub(super) fn beats(&self) -> Vec<Beat> {
        match self.duel.bouts.first().filter(|_| self.members.home.len() == 1) {
            Some(bout) => self.blows(bout),
            None => self.clashes(),
        }
    }

    /// Why the duel ended as it did.
    pub(super) fn reason(&self) -> Line {
        let (language, verdict) = (self.language, self.duel.verdict);
        let (Some(side), Some(last)) = (verdict.winner, self.duel.bouts.last()) else {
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

    fn blows(&self, bout: &Bout) -> Vec<Beat> {
        let (language, clash) = (self.language, bout.clash);
        let edges = Side::BOTH.into_iter().flat_map(|side| {
            let (creature, showing) = (self.fighter(bout, side), clash.showings[side]);
            let at_home = showing
                .on_own_habitat
                .then(|| say!(language, "duel-at-home", creature = creature.clone()));
            let first = (clash.first == Some(side))
                .then(|| say!(language, "duel-first", creature = creature));
            at_home.into_iter().chain(self.kaito(bout, side)).chain(first)
        });
        let together = clash.first.is_none().then(|| say!(language, "duel-together"));
        let mut beats = vec![Beat { lines: edges.chain(together).collect(), fought: 0 }];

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
                creature = self.fighter(bout, side),
                target = self.fighter(bout, side.rival()),
                attack = own.attack,
                defence = rival.defence,
            );
            beats.push(Beat { lines: vec![line], fought });
        }
        beats
    }

    fn clashes(&self) -> Vec<Beat> {
        let mut pass = 0;
        let beat = |(before, bout): (usize, &Bout)| {
            let heading = (std::mem::replace(&mut pass, bout.pass) != bout.pass)
                .then(|| say!(self.language, "duel-pass", pass = bout.pass).strong());
            let kaito = Side::BOTH.into_iter().filter_map(|side| self.kaito(bout, side));
            let lines = heading.into_iter().chain(kaito).chain([self.clash(bout)]).collect();
            Beat { lines, fought: before + 1 }
        };
        self.duel.bouts.iter().enumerate().map(beat).collect()
    }

    fn clash(&self, bout: &Bout) -> Line {
        let (clash, side) = (bout.clash, bout.clash.verdict.winner.unwrap_or(Side::Home));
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
            creature = self.fighter(bout, side),
            target = self.fighter(bout, side.rival()),
            attack = own.attack,
            defence = rival.defence,
        )
    }

    fn kaito(&self, bout: &Bout, side: Side) -> Option<Line> {
        let (creature, bonus) = (self.fighter(bout, side), bout.clash.showings[side].kaito);
        (bonus > 0).then(|| say!(self.language, "duel-kaito", creature = creature, bonus = bonus))
    }

    fn fighter(&self, bout: &Bout, side: Side) -> Line {
        let name = self.members[side][bout.positions[side]].look.name(self.language);
        Line::from(colour(side)) + "\u{A0}" + name
    }
}
