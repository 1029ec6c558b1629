//! A hero, outside a run and inside it.

use serde::{Deserialize, Serialize};

use super::levels::level_at;
use super::{Boons, Companion, Fighter, Opened, Place, Seat, Terms, is_default, percent_of, share};
use crate::content::Key;
use crate::content::adventure::{Bag, Item, Stat};

/// What a player owns. It is passed to each step, and never kept.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Hero {
    pub seat: Seat,
    pub exp: u64,
    pub bag: Bag,
    /// Whom they would bring. It is read only as a round begins, to fill an empty place.
    #[serde(default)]
    pub companions: Vec<Companion>,
}

impl Hero {
    pub fn level(&self) -> u32 {
        level_at(self.exp)
    }

    /// How many of `item` are in the bag.
    pub fn count(&self, item: Key<Item>) -> u32 {
        self.bag.get(&item).copied().unwrap_or(0)
    }
}

/// What a hero carries from one round of a run to the next.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Kit {
    /// What the run may still spend. A run from 0.1.0 has none, and spends its owner's freely.
    pub(super) bag: Option<Bag>,
    pub companions: Vec<Place>,
    #[serde(skip_serializing_if = "Boons::is_empty")]
    pub boons: Boons,
    /// The creature that they last tamed in this round, which may take a companion's place.
    #[serde(skip_serializing_if = "is_default")]
    pub recruit: Option<Companion>,
    /// The boons that they have earned and not yet picked.
    #[serde(skip_serializing_if = "is_default")]
    pub owed: u8,
    #[serde(skip_serializing_if = "is_default")]
    pub redraws: u8,
    /// The offers that they have picked from or redrawn since the round began.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) draws: u8,
}

impl Kit {
    /// Takes on those of `chosen` for whom a hero of `level` has an empty place.
    pub(super) fn fill_places(&mut self, chosen: &[Companion], level: u32) {
        let places = Opened::at(level).companions;
        for &companion in chosen {
            let is_it = |Place { companion: there, .. }: &Place| {
                *there == companion || (there.id.is_some() && there.id == companion.id)
            };
            if self.companions.len() < places && !self.companions.iter().any(is_it) {
                self.companions.push(companion.into());
            }
        }
    }
}

/// A hero in a run.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct HeroState {
    pub seat: Seat,
    /// The level that decides their spells and their EXP.
    pub own_level: u32,
    /// Their stats, at the party's level.
    pub fighter: Fighter,
    /// Whether they guard themselves until their next turn.
    pub guarding: bool,
    /// The ally whom they guard until their next turn.
    #[serde(default, skip_serializing_if = "is_default")]
    pub covering: Option<Seat>,
    /// The damage that is taken in their place.
    #[serde(default, skip_serializing_if = "is_default")]
    pub shield: u32,
    /// The percentage that they are spared until their next turn.
    #[serde(default, skip_serializing_if = "is_default")]
    pub shelter: u32,
    /// The percentage that their next harmful move gains.
    #[serde(default, skip_serializing_if = "is_default")]
    pub focus: u32,
    #[serde(default)]
    pub kit: Kit,
    /// A bit for each stat whose boons the log has named in this round.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) told: u32,
}

impl HeroState {
    /// A hero as a round begins, at the party's `level`.
    pub(super) fn rested(seat: Seat, own_level: u32, level: u32, mut kit: Kit) -> Self {
        (kit.recruit, kit.draws) = (None, 0);
        for place in &mut kit.companions {
            place.rest = 0;
        }
        Self {
            seat,
            own_level,
            fighter: Fighter::hero(level),
            guarding: false,
            covering: None,
            shield: 0,
            shelter: 0,
            focus: 0,
            kit,
            told: 0,
        }
    }

    /// The percentage of their HP that is left, rounded down.
    pub fn health(&self) -> u32 {
        percent_of(self.fighter.hp, self.fighter.max_hp)
    }

    /// The amount of a companion's talent, with this hero's boons.
    pub fn talent_amount(&self, companion: &Companion, terms: &Terms) -> u32 {
        share(companion.talent_amount(), self.kit.boons.stat(Stat::TalentPower, terms))
    }

    /// Ends what lasts until their next turn.
    pub(super) fn lower_guard(&mut self) {
        (self.guarding, self.covering, self.shelter) = (false, None, 0);
    }
}
