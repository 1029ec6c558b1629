//! The part of an export that an import reads. Files outlive releases: these names never change.

use crate::content::adventure::Talent;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::api::{Language, Timestamp};
use crate::app::shared::json_file::unique_keys;
use crate::content::adventure::{Bag, Boon};
use crate::content::economy::Goal;
use crate::content::{Ability, Element, Gear, Habitat, Key, Leader, Move, Species};
use crate::rules::adventure::Idea;
use crate::rules::creature::Draft;
use crate::rules::milestone::Milestone;
use crate::rules::rating::record;

/// The value of `wildclash_export`. A file that an earlier build cannot read gets the next number.
/// Whatever has been added since the first has a default, so every earlier one is still read.
pub const VERSION: u32 = 4;

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Player {
    pub alias: String,
    pub motto: Option<String>,
    pub language: Option<Language>,
    pub hero: Hero,
    pub coins: u64,
    #[serde(deserialize_with = "unique_keys")]
    pub items: Bag,
    #[serde(deserialize_with = "unique_keys")]
    pub gear: BTreeMap<Gear, u32>,
    pub saves: Vec<Save>,
    pub duels: Score,
    pub trainer_battles: Score,
    pub trainer_rating: i64,
    #[serde(deserialize_with = "unique_keys")]
    pub badges: BTreeMap<Key<Leader>, Badge>,
    #[serde(deserialize_with = "unique_keys")]
    pub bestiary: BTreeMap<Key<Species>, Met>,
    pub teams: Vec<Team>,
    pub creatures: Vec<Creature>,
    #[serde(default)]
    pub runs: Runs,
    /// The numbers of the creatures that were chosen, in order.
    #[serde(default)]
    pub companions: Vec<u32>,
    /// The habitats to whose dens errands have found the way, oldest first.
    #[serde(default)]
    pub leads: Vec<Habitat>,
    /// The highest tier cleared beside each species.
    #[serde(default, deserialize_with = "unique_keys")]
    pub best_tiers: BTreeMap<Key<Species>, u8>,
    /// The guardians that wait for room.
    #[serde(default)]
    pub guardians_owed: Vec<Key<Species>>,
    /// The bestiary's rewards that have been claimed.
    #[serde(default)]
    pub milestones: Vec<Milestone>,
    /// The number of the creature that is their partner.
    #[serde(default)]
    pub partner: Option<u32>,
    /// The goals of the first half hour that have been reached.
    #[serde(default)]
    pub goals: Vec<Goal>,
    #[serde(default)]
    pub stock_motto: u8,
    #[serde(default)]
    pub private_runs: Option<bool>,
}

/// What a player's runs have opened and taught.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Runs {
    pub best_cleared: Option<u8>,
    pub last_tier: u8,
    pub ideas: Vec<Idea>,
}

/// The level follows from the EXP.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hero {
    pub exp: u64,
    pub rounds_won: u32,
    pub rounds_lost: u32,
    pub best_run: u32,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Save {
    pub slot: u8,
    pub exp: u64,
    pub round: u32,
    #[serde(default)]
    pub tier: u8,
    /// The copies of each boon.
    #[serde(default, deserialize_with = "unique_keys")]
    pub boons: BTreeMap<Key<Boon>, u8>,
    /// How many boons were earned and not yet picked.
    #[serde(default)]
    pub owed: u8,
    pub saved_at: Timestamp,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Score {
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Badge {
    pub won_at: Timestamp,
    pub prize_owed: bool,
}

crate::word_enum! {
    /// How well a player knows a species.
    pub enum Met { Seen, Tamed, Golden }
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Team {
    pub name: String,
    pub active: bool,
    /// The numbers of its creatures, in order.
    pub members: Vec<u32>,
    pub record: Score,
    pub rating: i64,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Creature {
    /// What the teams and companions in this file call it. Its code stays with its server.
    pub number: u32,
    pub name: Option<String>,
    pub species: Option<Key<Species>>,
    pub race: Option<String>,
    pub emoji: Option<String>,
    pub golden: bool,
    pub element: Element,
    pub habitat: Habitat,
    pub hp: i64,
    pub attack: i64,
    pub defence: i64,
    pub ability: Ability,
    pub moves: Vec<Key<Move>>,
    pub signature: Option<Key<Move>>,
    pub weapon: Option<Gear>,
    pub armour: Option<Gear>,
    pub ready: bool,
    pub record: Score,
    pub rating: i64,
    /// A PNG file, in Base64.
    pub image: Option<String>,
    #[serde(default)]
    pub bond: u32,
    #[serde(default)]
    pub errand: Option<Errand>,
    /// Only one of a server's own species has this. Its race is that species' name.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub talent: Option<Key<Talent>>,
}

/// An errand whose haul has not been collected.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Errand {
    pub habitat: Habitat,
    pub left_at: Timestamp,
    pub hours: u64,
    pub bond: u32,
    pub coins: u32,
    pub finds_den: bool,
}

impl Creature {
    pub fn draft(&self) -> Draft {
        Draft {
            element: Some(self.element),
            habitat: Some(self.habitat),
            hp: Some(self.hp),
            attack: Some(self.attack),
            defence: Some(self.defence),
            ability: Some(self.ability),
            moves: Some(self.moves.clone()),
            signature: self.signature,
        }
    }
}

impl From<record::Score> for Score {
    fn from(record::Score { wins, losses, draws }: record::Score) -> Self {
        Self { wins, losses, draws }
    }
}

impl From<Score> for record::Score {
    fn from(Score { wins, losses, draws }: Score) -> Self {
        Self { wins, losses, draws }
    }
}
