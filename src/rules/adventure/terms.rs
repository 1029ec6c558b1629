//! What holds for a whole run: its tier, its twist, and whether it is somebody's first.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::boons::Totals;
use super::is_default;
use crate::content::adventure::tuning::TUNING;
use crate::content::adventure::{Hardship, Stat, Twist};
use crate::content::{Entry, Key};

/// How hard a run is, from 0 to [`Tier::MAX`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "i64")]
pub struct Tier(u8);

/// Why a tier cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadTier {
    #[error("there is no tier {asked}")]
    NoSuch { asked: i64 },
    #[error("tier {} is not open", asked.0)]
    Closed { asked: Tier, highest: Tier },
}

impl TryFrom<i64> for Tier {
    type Error = BadTier;

    fn try_from(asked: i64) -> Result<Self, BadTier> {
        let tier = u8::try_from(asked).ok().map(Self);
        tier.filter(|&tier| tier <= Self::MAX).ok_or(BadTier::NoSuch { asked })
    }
}

impl Tier {
    pub const MAX: Self = Self(20);

    /// The tier of that number, or the highest.
    pub fn at_most(number: u8) -> Self {
        Self(number).min(Self::MAX)
    }

    pub fn number(self) -> u8 {
        self.0
    }

    /// The highest tier that is open to someone whose best clear is `cleared`.
    pub fn highest_open(cleared: Option<Self>) -> Self {
        cleared.map_or(Self(0), |best| Self::at_most(best.0 + 1))
    }

    /// The tier that was asked for, if it is open to someone whose best clear is `cleared`.
    pub fn choose(asked: i64, cleared: Option<Self>) -> Result<Self, BadTier> {
        let (asked, highest) = (Self::try_from(asked)?, Self::highest_open(cleared));
        if asked <= highest { Ok(asked) } else { Err(BadTier::Closed { asked, highest }) }
    }

    /// Its own rule, if it adds one, and those of the tiers below.
    pub fn hardships(self) -> impl Iterator<Item = Key<Hardship>> {
        Hardship::all().filter(move |hardship| hardship.tier <= self.0)
    }

    /// Creatures' HP and STR, in percent of those at tier 0. Only odd tiers raise them.
    pub fn strength(self) -> u32 {
        100 + TUNING.tiers.strength.iter().take(self.0.div_ceil(2).into()).sum::<u32>()
    }

    /// EXP and coins, in percent of those at tier 0.
    pub fn pay(self) -> u32 {
        100 + u32::from(self.0) * TUNING.tiers.pay
    }
}

/// The rules that a run was begun under.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Terms {
    pub tier: Tier,
    #[serde(skip_serializing_if = "is_default")]
    pub twist: Option<Key<Twist>>,
    /// Whether companions, boons, paths and the rarer intents come one at a time.
    #[serde(skip_serializing_if = "is_default")]
    pub first_run: bool,
}

impl Terms {
    /// What the tier and the twist add to `stat`.
    pub(super) fn total(&self, stat: Stat) -> i32 {
        static BY_TIER: LazyLock<Vec<Totals>> = LazyLock::new(|| {
            let totals = |tier| Tier(tier).hardships().map(|it| it.modifier).collect();
            (0..=Tier::MAX.0).map(totals).collect()
        });

        let twisted = self.twist.iter().flat_map(|twist| &twist.modifiers);
        let twisted: i32 = twisted.filter(|it| it.stat == stat).map(|it| it.by).sum();
        BY_TIER[usize::from(self.tier.0)].of(stat) + twisted
    }

    /// Whether round `number` has something that a first run meets in round `introduced`.
    pub(super) fn has_met(&self, introduced: u32, number: u32) -> bool {
        !self.first_run || number >= introduced
    }
}
