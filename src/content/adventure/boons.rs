//! Boons, which last for a run.

use serde::Deserialize;

use super::{Effect, Modifier};
use crate::content::Element;
use crate::content::key::table;

/// A reward that changes how a hero fights. Its fields are all that it does, and copies add up.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Boon {
    key: String,
    pub family: Family,
    /// The level at which it opens, if not with its family.
    pub level: Option<u32>,
    #[serde(default)]
    pub modifiers: Vec<Modifier>,
    pub reaction: Option<Reaction>,
}

crate::word_enum! {
    /// Boons that work well together.
    pub enum Family { Guard, Companion, Item, Critical, Cancel, Element, Bargain, Spell }
}

impl Family {
    /// The mark of its boons.
    pub fn emoji(self) -> &'static str {
        match self {
            Self::Guard => "🛡️",
            Self::Companion => "🐾",
            Self::Item => "🎒",
            Self::Critical => "🎯",
            Self::Cancel => "✋",
            Self::Element => "🌈",
            Self::Bargain => "⚖️",
            Self::Spell => "🪄",
        }
    }
}

/// An effect that follows something the hero does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Reaction {
    pub on: Trigger,
    /// With [`Trigger::Call`]: only a companion of this element counts.
    pub element: Option<Element>,
    pub effect: Effect,
    pub amount: u32,
}

crate::word_enum! {
    /// What sets off a [`Reaction`].
    pub enum Trigger {
        RoundStart,
        /// The hero guards or covers.
        Guard,
        /// A creature hits the hero's guard.
        Block,
        /// The hero's plain attack hits.
        Attack,
        /// The hero's plain attack is a critical hit.
        Critical,
        /// The hero calls a companion.
        Call,
        /// The hero cancels an intent.
        Cancel,
        /// The hero kills a creature.
        Kill,
        /// The hero uses an item other than a snare.
        Item,
        /// The hero casts a healing spell.
        HealingSpell,
        /// The hero casts an attack spell.
        AttackSpell,
    }
}

table!(Boon, "boon", "boons.toml");

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::Entry;

    #[test]
    fn there_are_forty_boons_and_every_family_has_five() {
        assert!(Boon::table().len() >= 40);
        for &family in Family::ALL {
            assert!(Boon::all().filter(|boon| boon.family == family).count() >= 5, "{family:?}");
        }
    }

    #[test]
    fn every_boon_does_one_or_two_things_so_that_a_line_can_say_it() {
        for boon in Boon::all() {
            let parts = boon.modifiers.len() + usize::from(boon.reaction.is_some());
            assert!((1..=2).contains(&parts), "{boon:?}");
        }
    }

    #[test]
    fn an_effect_on_one_creature_follows_a_move_that_has_one() {
        use Effect::{Burn, Drain, Expose, Finish, Lure, Splash, Strike, Stun, Weaken};
        use Trigger::{Attack, AttackSpell, Block, Call, Cancel, Critical};

        for Reaction { on, element, effect, .. } in Boon::all().filter_map(|boon| boon.reaction) {
            if [Strike, Finish, Splash, Burn, Weaken, Expose, Stun, Lure].contains(&effect) {
                assert!([Block, Attack, Critical, Call, Cancel, AttackSpell].contains(&on));
            }
            assert!(effect != Drain || [Attack, Critical, Call, AttackSpell].contains(&on));
            assert!(element.is_none() || on == Call);
        }
    }
}
