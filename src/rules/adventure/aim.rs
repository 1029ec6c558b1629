//! The targets that a choice could have.

use super::{Choice, Hero, Round, Seat, Who};
use crate::content::adventure::{ItemEffect, SpellEffect};

impl Choice {
    /// This choice at `who`, unless it has a target already or is not for a single fighter.
    pub(super) fn at(self, who: Who) -> Option<Self> {
        match (self, who) {
            (Self::Attack { target: None }, Who::Foe(foe)) => {
                Some(Self::Attack { target: Some(foe) })
            }
            (Self::Tame { target: None }, Who::Foe(foe)) => Some(Self::Tame { target: Some(foe) }),
            (Self::Call { companion, target: None }, Who::Foe(foe)) => {
                Some(Self::Call { companion, target: Some(foe) })
            }
            (Self::Cover { target: None }, Who::Hero(ally)) => {
                Some(Self::Cover { target: Some(ally) })
            }
            (Self::Cast { spell, target: None }, _) => match spell.effect {
                SpellEffect::Heal | SpellEffect::Strike => {
                    Some(Self::Cast { spell, target: Some(who) })
                }
                SpellEffect::HealAll | SpellEffect::StrikeAll => None,
            },
            (Self::Use { item, target: None }, _) => match item.effect {
                ItemEffect::Heal { .. }
                | ItemEffect::Mana { .. }
                | ItemEffect::Restore
                | ItemEffect::Snare => Some(Self::Use { item, target: Some(who) }),
                ItemEffect::Blast { .. } => None,
            },
            _ => None,
        }
    }
}

impl Round {
    /// Each fighter on whom a choice that lacks its target would do something now, with the choice
    /// that aims it there.
    pub(super) fn targets(
        &self,
        heroes: &[Hero],
        seat: Seat,
        choice: Choice,
    ) -> Vec<(Who, Choice)> {
        let foes = self.foes.iter().map(|foe| Who::Foe(foe.number));
        foes.chain(self.heroes.iter().map(|hero| Who::Hero(hero.seat)))
            .filter_map(|who| Some((who, choice.at(who)?)))
            .filter(|&(_, aimed)| self.check(heroes, seat, aimed).is_ok())
            .collect()
    }
}
