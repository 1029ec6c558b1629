//! What a whole server does together: raids, sightings and trades.

use serde::{Deserialize, Serialize};

use super::{BattleId, CreatureId, Person, PlayerId, Timestamp};
use crate::content::adventure::Titan;
use crate::content::{Key, Species};
use crate::rules::adventure::LocalId;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Event {
    Raid,
    /// Begins an attempt at the titan, or brings back the one that is under way.
    Attempt,
    ShareRaid,
    /// Tries to tame the creature that leaves at this time.
    Sighting(Timestamp),
}

#[derive(Clone, Debug, PartialEq, clap::Subcommand)]
pub enum Command {
    Raid,
    Trade { player: Person },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Trade {
    /// A page of the players to trade with.
    Partners(u32),
    Open(PlayerId),
    /// A page of the creatures that the presser could offer.
    Choose(BattleId, u32),
    /// Offers a creature or takes it back, and shows that page again.
    Offer(BattleId, CreatureId, bool, u32),
    /// Agrees to the offer, if it is still at this version.
    Confirm(BattleId, u32),
    Cancel(BattleId),
}

/// Something for the game's channel. It is stored until it is told, so its names never change.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum News {
    /// Nobody in the server had cleared this tier.
    FirstClear(u8),
    Golden(Key<Species>),
    GoldenLocal(LocalId),
    Champion,
    /// The best score at yesterday's trail.
    Trail(u32),
    SeasonEnd(u32),
    TitanCame(Key<Titan>),
    /// So many took part.
    TitanFell(Key<Titan>, u32),
}
