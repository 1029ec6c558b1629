//! A wild creature in a round.

use super::Local;
use serde::{Deserialize, Serialize};

use super::{Fighter, Seat, is_default, narrow, share};
use crate::content::adventure::tuning::TUNING;
use crate::content::adventure::{Attack, Intent, Wild};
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
    /// What it really is, if `species` is only the model of one of its server's own.
    #[serde(default, skip_serializing_if = "is_default")]
    pub local: Option<Local>,
    pub rank: Rank,
    pub golden: bool,
    pub tamed: bool,
    /// Whether it has bolted.
    #[serde(default, skip_serializing_if = "is_default")]
    pub fled: bool,
    pub fighter: Fighter,
    #[serde(default)]
    pub intent: Intent,
    /// The standing hero whom its intent is aimed at, if it is for one.
    #[serde(default, skip_serializing_if = "is_default")]
    pub target: Option<Seat>,
    /// Its damage, in percent of what its stats alone would do.
    #[serde(default = "whole")]
    pub might: u32,
    /// Whether it takes less damage until its next turn.
    #[serde(default, skip_serializing_if = "is_default")]
    pub shelled: bool,
    /// Whether it lost its last turn, so that its present intent cannot be cancelled.
    #[serde(default, skip_serializing_if = "is_default")]
    pub alert: bool,
    /// The damage that it takes after each of its turns.
    #[serde(default, skip_serializing_if = "is_default")]
    pub burn: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) burnt_by: Option<Seat>,
    /// The percentage that its next attack loses.
    #[serde(default, skip_serializing_if = "is_default")]
    pub weakened: u32,
    /// The percentage of extra damage that it takes.
    #[serde(default, skip_serializing_if = "is_default")]
    pub exposed: u32,
    /// The points that a snare's chance gains.
    #[serde(default, skip_serializing_if = "is_default")]
    pub lured: u32,
    /// Its EXP, in percent of a whole solo round's.
    pub(super) worth: u32,
    /// The turns that it has taken.
    #[serde(rename = "fury")]
    pub(super) turns: u32,
    /// How 0.1.0 stored that a boss's blow was coming.
    #[serde(default, skip_serializing)]
    pub(super) charging: bool,
}

fn whole() -> u32 {
    100
}

impl Foe {
    pub(super) fn new(
        number: u8,
        species: Key<Species>,
        rank: Rank,
        fighter: Fighter,
        worth: u32,
    ) -> Self {
        Self {
            number,
            species,
            rank,
            local: None,
            golden: false,
            tamed: false,
            fled: false,
            fighter,
            intent: Intent::default(),
            target: None,
            might: whole(),
            shelled: false,
            alert: false,
            burn: 0,
            burnt_by: None,
            weakened: 0,
            exposed: 0,
            lured: 0,
            worth,
            turns: 0,
            charging: false,
        }
    }

    /// Whether it is alive, not tamed, and still there.
    pub fn is_fighting(&self) -> bool {
        self.fighter.is_alive() && !self.tamed && !self.fled
    }

    /// Whether its intent is to hurt the hero in this seat.
    pub fn is_aimed_at(&self, seat: Seat) -> bool {
        self.is_fighting() && (self.intent == Intent::Blow || self.target == Some(seat))
    }

    pub fn can_be_cancelled(&self) -> bool {
        self.is_fighting() && !self.alert && self.intent != Intent::Dazed
    }

    /// The percentage of a hit's damage that it takes.
    pub(super) fn vulnerability(&self) -> u32 {
        let shell = if self.shelled { TUNING.intents.through_shell } else { 100 };
        share(100 + self.exposed, shell)
    }

    /// The attack that its intent is made with.
    pub(super) fn attack(&self) -> Key<Attack> {
        let Wild { attacks: [plain, heavy], blow, .. } = *self.wild();
        match self.intent {
            Intent::Blow => blow,
            Intent::Smash if self.fighter.price(heavy.mp) <= self.fighter.mp => heavy,
            _ => plain,
        }
    }

    /// The HP that its mend heals.
    pub(super) fn mending(&self) -> u32 {
        let intents = &TUNING.intents;
        share(
            self.fighter.max_hp,
            if self.rank == Rank::Boss { intents.boss_mend } else { intents.mend },
        )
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
        let wounds = narrow(span * u64::from(max_hp - hp) / u64::from(max_hp));
        (taming.barely_hurt + wounds + self.lured).min(100)
    }
}
