//! A hero's own creature, at their side.

use serde::{Deserialize, Serialize};

use super::is_default;
use crate::content::adventure::Talent;
use crate::content::adventure::tuning::TUNING;
use crate::content::{Element, Key, Species};
use crate::rules::bond;

/// Whatever number the store knows a creature by. The rules only hand it back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct CreatureId(#[serde(deserialize_with = "crate::renumber::creatures")] pub i64);

/// The copy of a creature that a run uses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Companion {
    /// A lent creature has none, and earns no bond.
    #[serde(default, skip_serializing_if = "is_default")]
    pub id: Option<CreatureId>,
    /// A designed creature has none.
    #[serde(default, skip_serializing_if = "is_default")]
    pub species: Option<Key<Species>>,
    /// Only a creature of a server's own species has one apart from its species.
    #[serde(default, skip_serializing_if = "is_default")]
    pub talent: Option<Key<Talent>>,
    pub element: Element,
    /// Its rank of bond.
    pub rank: u8,
}

impl Companion {
    /// A creature as its species has it, which is nobody's yet.
    pub fn of(species: Key<Species>, rank: u8) -> Self {
        Self { id: None, species: Some(species), talent: None, element: species.element, rank }
    }

    pub fn talent(&self) -> Option<Key<Talent>> {
        self.species.map(|species| species.talent).or(self.talent)
    }

    /// The amount of its talent's effect at its rank, before boons. It is 0 without a talent.
    pub fn talent_amount(&self) -> u32 {
        let Some(talent) = self.talent() else { return 0 };
        let (first, last) = talent.amount;
        let steps = u32::from(bond::highest_rank()) - 1;
        let taken = u32::from(self.rank.saturating_sub(1)).min(steps);
        first + ((last - first) * taken + steps / 2) / steps
    }

    /// Its hit, in percent of the usual one of its element.
    pub fn power(&self) -> u32 {
        self.talent().map_or(TUNING.companions.designed, |talent| talent.power)
    }

    /// The `count` that go along when their owner has chosen none: the first of `owned`, and then
    /// the next of each other element. `owned` has the partner first and then the best bonded.
    pub fn by_default(owned: &[Self], count: usize) -> Vec<Self> {
        let repeats =
            |index: usize| owned[..index].iter().any(|it| it.element == owned[index].element);
        let (again, first): (Vec<_>, Vec<_>) = (0..owned.len()).partition(|&index| repeats(index));
        first.into_iter().chain(again).take(count).map(|index| owned[index]).collect()
    }
}

/// A companion in a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    pub companion: Companion,
    /// The hero's turns that must end before it can be called.
    #[serde(default, skip_serializing_if = "is_default")]
    pub rest: u32,
}

impl From<Companion> for Place {
    fn from(companion: Companion) -> Self {
        Self { companion, rest: 0 }
    }
}
