//! The ideas that a player is told about, each when it first matters.

use super::{Choice, Foe, HeroState, Phase, Round, Run, Seat, Way};
use crate::content::adventure::{Intent, Stat};

crate::word_enum! {
    /// Something that has one line of help. The more urgent come first.
    pub enum Idea {
        Intents,
        Guardian,
        Blow,
        Bolt,
        Guard,
        Companions,
        Cancel,
        Alert,
        Shell,
        Sap,
        Rage,
        Taming,
        Swap,
        Boons,
        Paths,
    }
}

impl Run {
    /// The one idea, if any, that matters to this hero now and that they have not been told.
    pub fn idea(&self, seat: Seat, is_known: impl Fn(Idea) -> bool) -> Option<Idea> {
        let hero = self.hero(seat)?;
        let round = self.round().filter(|_| self.phase() == Phase::Hero(seat));
        Idea::ALL.iter().copied().filter(|&idea| !is_known(idea)).find(|&idea| match idea {
            Idea::Swap => self.check(&[], seat, Choice::Swap { companion: 0 }).is_ok(),
            Idea::Boons => !self.offer(seat).is_empty(),
            Idea::Paths => self.offer(seat).is_empty() && self.paths().len() > 1,
            _ => round.is_some_and(|round| {
                round.fighting_foes().any(|foe| round.brings_up(idea, hero, foe))
            }),
        })
    }
}

impl Round {
    /// Whether facing `foe` makes an idea of the fight matter.
    fn brings_up(&self, idea: Idea, hero: &HeroState, foe: &Foe) -> bool {
        let places = || (0..).zip(&hero.kit.companions).filter(|(_, place)| place.rest == 0);
        match idea {
            Idea::Intents => true,
            Idea::Guardian => matches!(self.way, Way::Guardian(_)),
            Idea::Blow => foe.intent == Intent::Blow,
            Idea::Bolt => foe.intent == Intent::Bolt,
            Idea::Guard => foe.intent == Intent::Smash && foe.target == Some(hero.seat),
            Idea::Companions => places().next().is_some(),
            Idea::Cancel => places().any(|(companion, _)| {
                let call = Choice::Call { companion, target: None };
                self.outlook(hero, call, foe).is_some_and(|outlook| outlook.cancels)
            }),
            Idea::Alert => foe.alert,
            Idea::Shell => foe.shelled,
            Idea::Sap => foe.intent == Intent::Sap,
            Idea::Rage => foe.turns >= self.terms.stat(Stat::Patience),
            Idea::Taming => self.tame_chance(foe.number) > 50,
            Idea::Swap | Idea::Boons | Idea::Paths => false,
        }
    }
}
