//! The numbers that balance an adventure. Chances and shares are in percent.

use std::sync::LazyLock;

use serde::Deserialize;

use super::{Attack, Bag};
use crate::content::Key;

/// The contents of `content/adventure.toml`.
pub static TUNING: LazyLock<Tuning> = LazyLock::new(|| {
    toml::from_str(include_str!("../../../content/adventure.toml"))
        .unwrap_or_else(|error| panic!("the adventure's tuning is malformed: {error}"))
});

#[derive(Debug, Deserialize)]
pub struct Tuning {
    pub hero: Hero,
    pub bag: Baggage,
    pub combat: Combat,
    pub run: Run,
    pub rewards: Rewards,
    pub taming: Taming,
    pub foes: Foes,
}

/// A hero at level 1.
#[derive(Debug, Deserialize)]
pub struct Hero {
    pub hp: u32,
    pub mp: u32,
    pub str: u32,
    pub def: u32,
    /// What each level adds to every stat.
    pub growth: u32,
    pub attacks: Vec<Key<Attack>>,
}

#[derive(Debug, Deserialize)]
pub struct Baggage {
    pub limit: u32,
    pub starting: Bag,
}

#[derive(Debug, Deserialize)]
pub struct Combat {
    pub miss: u32,
    pub critical: u32,
    /// The least that a hit does, as a share of its normal maximum.
    pub weakest_hit: u32,
    /// The share of damage that reaches a guarding hero.
    pub through_guard: u32,
    /// The plain attacks that a boss makes before each warning.
    pub turns_between_blows: u8,
}

#[derive(Debug, Deserialize)]
pub struct Run {
    pub boss_every: u32,
    /// How fast creatures pull ahead of the party's level.
    pub levels_per_ten_rounds: u32,
    /// The most levels by which they lead it.
    pub greatest_lead: u32,
    pub golden: u32,
}

#[derive(Debug, Deserialize)]
pub struct Rewards {
    /// What the first round of a level 1 hero is worth.
    pub exp: u32,
    pub exp_per_level: u32,
    pub exp_per_round: u32,
    /// The round after which pay stops rising.
    pub last_raise: u32,
    /// A boss's EXP, as a share of a whole plain round's.
    pub boss_worth: u32,
    pub drop: u32,
    pub coins: u32,
    pub coins_per_round: u32,
    pub coins_per_boss: u32,
    pub coins_per_golden: u32,
    /// What each boss of a run adds to the chance of +2 gear.
    pub fine_gear_per_boss: u32,
}

/// The two ends of the chance that a snare holds.
#[derive(Debug, Deserialize)]
pub struct Taming {
    pub barely_hurt: u32,
    pub nearly_dead: u32,
}

#[derive(Debug, Deserialize)]
pub struct Foes {
    /// Every creature's MP, as a share of a hero's.
    pub mp: u32,
    /// How much a sturdy or fierce build trades between HP and STR.
    pub tilt: u32,
    pub groups: Vec<Group>,
    pub escort: Shares,
    pub bosses: Vec<BossGroup>,
}

/// What a party of `heroes` may meet in a plain round.
#[derive(Debug, Deserialize)]
pub struct Group {
    pub heroes: u32,
    pub size: u32,
    pub each: Shares,
}

/// What a party of `heroes` meets in a boss's round.
#[derive(Debug, Deserialize)]
pub struct BossGroup {
    pub heroes: u32,
    pub escorts: u32,
    pub boss: Shares,
}

/// A creature's stats, as shares of a hero's at the same level.
#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Shares {
    pub hp: u32,
    pub str: u32,
    pub def: u32,
}
