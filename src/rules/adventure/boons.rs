//! The boons that a hero holds, and what the stats come to with them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize, Serializer};

use super::Terms;
use crate::content::Key;
use crate::content::adventure::tuning::TUNING;
use crate::content::adventure::{Boon, Modifier, Stat, bag_limit};

/// A hero's boons, each with its number of copies.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(from = "BTreeMap<Key<Boon>, u8>")]
pub struct Boons {
    held: Vec<(Key<Boon>, u8)>,
    totals: Totals,
}

impl Boons {
    /// Each boon and its copies, in the order of the content.
    pub fn iter(&self) -> impl Iterator<Item = (Key<Boon>, u8)> + '_ {
        self.held.iter().copied()
    }

    pub fn is_empty(&self) -> bool {
        self.held.is_empty()
    }

    pub fn holds(&self, boon: Key<Boon>) -> bool {
        self.iter().any(|(held, _)| held == boon)
    }

    pub(super) fn add(&mut self, boon: Key<Boon>) {
        let mut held = BTreeMap::from_iter(self.iter());
        let copies = held.entry(boon).or_default();
        *copies = copies.saturating_add(1);
        *self = held.into();
    }

    /// Whether they change `stat`, taken together.
    pub(super) fn modify(&self, stat: Stat) -> bool {
        self.totals.of(stat) != 0
    }

    /// What `stat` comes to for the holder of these boons.
    pub(super) fn stat(&self, stat: Stat, terms: &Terms) -> u32 {
        value(stat, self.totals.of(stat) + terms.total(stat))
    }
}

impl From<BTreeMap<Key<Boon>, u8>> for Boons {
    fn from(held: BTreeMap<Key<Boon>, u8>) -> Self {
        let modifiers = held.iter().flat_map(|(boon, &copies)| {
            boon.modifiers.iter().map(move |&it| Modifier { by: it.by * i32::from(copies), ..it })
        });
        let totals = modifiers.collect();
        Self { held: held.into_iter().filter(|&(_, copies)| copies > 0).collect(), totals }
    }
}

impl Serialize for Boons {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.iter())
    }
}

/// The sum of some modifiers, for each stat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Totals([i32; Stat::ALL.len()]);

impl Totals {
    pub fn of(&self, stat: Stat) -> i32 {
        self.0[stat as usize]
    }
}

impl FromIterator<Modifier> for Totals {
    fn from_iter<I: IntoIterator<Item = Modifier>>(modifiers: I) -> Self {
        let mut totals = Self::default();
        for Modifier { stat, by } in modifiers {
            totals.0[stat as usize] += by;
        }
        totals
    }
}

impl Terms {
    /// What `stat` comes to without boons.
    pub fn stat(&self, stat: Stat) -> u32 {
        value(stat, self.total(stat))
    }
}

/// A stat's usual value plus `total`. Each has a least value, so that no pile of boons makes a
/// hero immortal or a call free.
fn value(stat: Stat, total: i32) -> u32 {
    let (usual, least) = match stat {
        Stat::AttackDamage
        | Stat::SpellDamage
        | Stat::CompanionDamage
        | Stat::SuperiorDamage
        | Stat::TalentPower
        | Stat::ItemPower
        | Stat::Healing
        | Stat::DamageTaken
        | Stat::SmashDamage
        | Stat::CallCost => (100, 25),
        Stat::CriticalChance => (TUNING.combat.critical, 0),
        Stat::ThroughGuard => (TUNING.combat.through_guard, 5),
        Stat::BoonThreshold => (TUNING.run.boon_threshold, 10),
        Stat::Rest => (TUNING.companions.rest, 1),
        Stat::Patience => (TUNING.combat.patience, 1),
        Stat::Escorts => (0, 0),
        Stat::BagLimit => (bag_limit(), 0),
    };
    usual.saturating_add_signed(total).max(least)
}
