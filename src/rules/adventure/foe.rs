//! A wild creature in a round.

use serde::{Deserialize, Serialize};

use super::{Fighter, narrow};
use crate::content::adventure::Wild;
use crate::content::adventure::tuning::TUNING;
use crate::content::{Key, Species};

/// How dangerous a creature is for its level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Rank {
    /// It has at most a third of a hero's HP, and half the STR and DEF.
    Ordinary,
    /// It is tougher than that, and still weaker than a hero.
    Elite,
    Boss,
}

/// A creature that the party faces.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Foe {
    pub number: u8,
    pub species: Key<Species>,
    pub rank: Rank,
    pub golden: bool,
    /// Whether it has given its warning, and strikes every hero on its next turn.
    pub charging: bool,
    pub tamed: bool,
    pub fighter: Fighter,
    /// Its EXP, in percent of a whole solo round's.
    pub(super) worth: u32,
    /// The plain attacks that a boss has made since its last blow.
    pub(super) fury: u8,
}

impl Foe {
    /// Whether it is alive and not tamed.
    pub fn is_fighting(&self) -> bool {
        self.fighter.is_alive() && !self.tamed
    }

    pub(super) fn wild(&self) -> &'static Wild {
        Wild::of(self.species).expect("a foe is drawn from the wild species")
    }

    pub(super) fn tame_chance(&self) -> u32 {
        if !self.is_fighting() || self.rank == Rank::Boss || !self.fighter.is_hurt() {
            return 0;
        }
        let Fighter { hp, max_hp, .. } = self.fighter;
        let taming = &TUNING.taming;
        let span = u64::from(taming.nearly_dead - taming.barely_hurt);
        taming.barely_hurt + narrow(span * u64::from(max_hp - hp) / u64::from(max_hp))
    }
}
