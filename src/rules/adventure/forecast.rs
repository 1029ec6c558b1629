//! What the board tells before a choice: the creatures' intents, and how a move would fare.

use super::fighter::typical;
use super::{Action, Choice, Foe, HeroState, Round, Seat, share};
use crate::content::adventure::tuning::TUNING;
use crate::content::adventure::{Intent, ItemEffect, SpellEffect};
use crate::rules::trainer::MatchUp;

/// What a creature is about to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Threat {
    pub intent: Intent,
    /// The hero whom a jab, a smash or a sap is for. A blow is for all.
    pub target: Option<Seat>,
    /// About how much: damage as things stand, HP for a mend, a percentage for a rally, or 0.
    pub amount: u32,
}

/// How a move would fare against one creature.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outlook {
    /// About how much it does when it hits, before any talent or reaction.
    pub damage: u32,
    /// Only a companion's hit is ever anything but even.
    pub match_up: MatchUp,
    /// Whether it is sure to cancel the creature's intent.
    pub cancels: bool,
}

impl Round {
    /// The intent of a creature that is still fighting.
    pub fn threat(&self, foe: &Foe) -> Threat {
        let amount = match foe.intent {
            Intent::Mend => foe.mending(),
            Intent::Rally => TUNING.intents.rally,
            _ => self.living_heroes().map(|hero| self.threat_to(foe, hero)).max().unwrap_or(0),
        };
        Threat { intent: foe.intent, target: foe.target, amount }
    }

    /// About how much damage the intent of `foe` would do to `hero`, before their shield.
    pub fn threat_to(&self, foe: &Foe, hero: &HeroState) -> u32 {
        if foe.is_aimed_at(hero.seat) { typical(self.menace(foe, foe.attack(), hero)) } else { 0 }
    }

    /// How `choice` would fare against `foe`, whatever its own target. `None` if it does no harm.
    pub fn outlook(&self, hero: &HeroState, choice: Choice, foe: &Foe) -> Option<Outlook> {
        let force = |with| self.force(hero, with, foe);
        let even = |damage| Outlook { damage, match_up: MatchUp::Even, cancels: false };
        match choice {
            Choice::Attack { .. } => {
                let attacks = &TUNING.hero.attacks;
                let middling = attacks[attacks.len() / 2];
                Some(even(typical(force(Action::Attack(middling)))))
            }
            Choice::Cast { spell, .. } => {
                matches!(spell.effect, SpellEffect::Strike | SpellEffect::StrikeAll)
                    .then(|| even(share(force(Action::Spell(spell)), 115)))
            }
            Choice::Use { item, .. } => matches!(item.effect, ItemEffect::Blast { .. })
                .then(|| even(force(Action::Item(item)))),
            Choice::Call { companion, .. } => {
                let companion = hero.kit.companions.get(usize::from(companion))?.companion;
                let match_up = MatchUp::of(companion.element, foe.species.element);
                let cancels = match_up == MatchUp::Superior && foe.can_be_cancelled();
                Some(Outlook { damage: force(Action::Companion(companion)), match_up, cancels })
            }
            _ => None,
        }
    }
}
