//! The EXP table, and how stats grow along it.

use std::iter::successors;
use std::sync::LazyLock;

use super::narrow;
use crate::content::adventure::tuning::TUNING;

/// A hero's highest level.
pub const MAX: u32 = 100;

/// The total EXP at which `level` begins: 0, 100, 300, 600 and so on, up to [`MAX`].
pub fn exp_for(level: u32) -> u64 {
    let level = u64::from(level.clamp(1, MAX));
    50 * level * (level - 1)
}

/// The level of a hero with this much EXP in all.
pub fn level_at(exp: u64) -> u32 {
    // The inverse of `exp_for`: 8 × exp / 100 + 1 is (2 × level - 1)² when a level begins.
    narrow((exp / 100 * 8 + 1).isqrt().div_ceil(2)).min(MAX)
}

/// What a stat that is `base` at level 1 comes to at `level`. Creatures may pass [`MAX`].
pub(super) fn grown(base: u32, level: u32) -> u32 {
    const ONE: u64 = 1_000_000;
    static FACTORS: LazyLock<Vec<u64>> = LazyLock::new(|| {
        successors(Some(ONE), |factor| Some(factor * u64::from(100 + TUNING.hero.growth) / 100))
            .take((MAX + TUNING.run.greatest_lead) as usize)
            .collect()
    });

    let factor = FACTORS[(level as usize).clamp(1, FACTORS.len()) - 1];
    narrow((u64::from(base) * factor + ONE / 2) / ONE)
}
