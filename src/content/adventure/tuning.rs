//! The numbers that balance an adventure. Chances and shares are in percent.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use super::{Attack, Bag, Family};
use crate::content::{Element, Key};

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
    pub intents: Intents,
    pub companions: Companions,
    pub run: Run,
    pub paths: Paths,
    pub tiers: Tiers,
    pub first_run: FirstRun,
    pub opens: Opens,
    pub bond: Bond,
    pub errands: Errands,
    pub trail: Trail,
    pub raid: Raid,
    pub sightings: Sightings,
    pub own_species: OwnSpecies,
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
    /// From the weakest to the strongest.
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
    /// The turns that a boss takes between two blows.
    pub turns_between_blows: u8,
    /// The turns after which a creature grows stronger with each one.
    pub patience: u32,
    /// What each of those turns adds to its damage.
    pub rage: u32,
}

#[derive(Debug, Deserialize)]
pub struct Intents {
    /// The damage of a jab, a smash and a sap, as shares of their attack's.
    pub jab: u32,
    pub smash: u32,
    pub sap: u32,
    /// The share of a hero's MP that a sap drains.
    pub sapped: u32,
    /// The share of damage that passes a shell.
    pub through_shell: u32,
    /// The share of the mender's maximum HP that a mend heals, and of a boss's.
    pub mend: u32,
    pub boss_mend: u32,
    /// What a rally adds to every creature's damage.
    pub rally: u32,
    /// The turns that a golden creature is sure to stay, and its chance to bolt after each other.
    pub stays: u32,
    pub bolt: u32,
}

#[derive(Debug, Deserialize)]
pub struct Companions {
    /// What a call costs at level 1.
    pub mp: u32,
    pub rest: u32,
    /// A hit, as a share of the hero's maximum HP. An element that beats fewer others hits harder.
    pub power: BTreeMap<Element, u32>,
    /// A hit of a creature without a talent, as a share of a usual one.
    pub designed: u32,
    pub superior: u32,
    pub inferior: u32,
    /// How far a hit may fall on either side of its nominal value.
    pub spread: u32,
}

#[derive(Debug, Deserialize)]
pub struct Paths {
    /// The chance of three paths rather than two.
    pub third: u32,
    /// The chance that a den is among them, where one could be.
    pub den: u32,
    /// The HP and STR of elites, and of a den's creatures, as shares of the usual.
    pub elite_strength: u32,
    pub den_strength: u32,
    /// What elites give in EXP and coins, as a share of the usual.
    pub elite_pay: u32,
}

#[derive(Debug, Deserialize)]
pub struct Tiers {
    /// What each odd tier adds to creatures' HP and STR.
    pub strength: [u32; 10],
    /// How much of that each size of party meets: more heroes have more answers to an intent.
    pub for_party: [u32; 4],
    /// What each tier adds to EXP and coins.
    pub pay: u32,
}

/// The round in which a first run meets each idea.
#[derive(Debug, Deserialize)]
pub struct FirstRun {
    pub companions: u32,
    /// The first round that can earn one.
    pub boons: u32,
    /// The first round that several lead to.
    pub paths: u32,
    /// Before this, creatures only jab and smash.
    pub every_intent: u32,
    /// Creatures' damage before the first boss, as a share of the usual.
    pub might: u32,
}

/// The levels at which choices open. A list has a level for each one more.
#[derive(Debug, Deserialize)]
pub struct Opens {
    pub families: BTreeMap<Family, u32>,
    pub companions: Vec<u32>,
    pub errands: Vec<u32>,
    pub redraws: Vec<u32>,
    pub starting_boons: Vec<u32>,
    pub third_path: u32,
}

#[derive(Debug, Deserialize)]
pub struct Bond {
    /// The points at which each rank begins.
    pub ranks: Vec<u32>,
    pub per_round: u32,
    pub per_tier: u32,
    /// What a release gives, and the share of the released creature's own points on top.
    pub release: u32,
    pub inherited: u32,
}

#[derive(Debug, Deserialize)]
pub struct Errands {
    /// The lengths to choose from.
    pub hours: Vec<u32>,
    pub bond_per_hour: u32,
    pub coins_per_hour: u32,
    /// What each hour adds to the chance of a lead.
    pub lead_per_hour: u32,
    /// What a creature brings from its own habitat, as a share of the usual.
    pub at_home: u32,
}

/// What the daily trail lends, and how it is scored.
#[derive(Debug, Deserialize)]
pub struct Trail {
    pub level: u32,
    pub tier: u8,
    pub rank: u8,
    pub bag: Bag,
    pub per_round: u32,
    pub per_elite: u32,
    pub per_clear: u32,
    /// What each item that is left adds to a clear.
    pub per_item: u32,
}

#[derive(Debug, Deserialize)]
pub struct Run {
    pub boss_every: u32,
    /// The round of the guardian.
    pub length: u32,
    /// The share of their HP with which a hero must end a round to earn a boon.
    pub boon_threshold: u32,
    /// How fast creatures pull ahead of the party's level.
    pub levels_per_ten_rounds: u32,
    /// The same, once the guardian is beaten.
    pub levels_past_guardian: u32,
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
    /// What each round from the first boss to the guardian adds to creatures' damage, for each
    /// size of party.
    pub might_per_round: [u32; 4],
    /// After the guardian that is gone, so that going on is worth trying, and each round adds this.
    pub might_past_guardian: u32,
    pub groups: Vec<Group>,
    pub bosses: Vec<BossGroup>,
}

/// What a party of `heroes` may meet in a plain round.
#[derive(Debug, Deserialize)]
pub struct Group {
    pub heroes: u32,
    pub size: u32,
    /// How many lots it has in the draw.
    pub frequency: usize,
    pub each: Shares,
}

/// What a party of `heroes` meets in a boss's round.
#[derive(Debug, Deserialize)]
pub struct BossGroup {
    pub heroes: u32,
    pub escorts: u32,
    pub boss: Shares,
    pub escort: Shares,
}

/// A creature's stats, as shares of a hero's at the same level.
#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Shares {
    pub hp: u32,
    pub str: u32,
    pub def: u32,
}

#[derive(Debug, Deserialize)]
pub struct Raid {
    /// The level at which every hero fights, and what they are lent.
    pub level: u32,
    pub bag: Bag,
    /// A hero's turns in an attempt, and a member's attempts in a day.
    pub turns: u32,
    pub attempts: u32,
    /// A titan's STR, as a share of a boss's.
    pub str: u32,
    /// What an opening adds to an attempt's damage.
    pub opening: u32,
    /// About what an attempt does.
    pub usual_damage: u32,
    /// How long a titan stands if its server keeps coming.
    pub half_days: u32,
    pub coins_per_attempt: u32,
    /// What an attempt of the usual damage adds to that.
    pub coins_for_damage: u32,
    pub coins_for_victory: u32,
}

/// How long a sighting lasts, and the chance of each kind.
#[derive(Debug, Deserialize)]
pub struct Sightings {
    pub minutes: u64,
    pub rare: u32,
    pub golden: u32,
    pub own: u32,
}

#[derive(Debug, Deserialize)]
pub struct OwnSpecies {
    /// How many of a server's species roam one run.
    pub per_run: usize,
    /// The chance that a path through their habitat has one.
    pub chance: u32,
}
