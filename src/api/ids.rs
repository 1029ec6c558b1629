//! Ids, each of a type of its own, so that one cannot be passed for another.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident $(by $reader:literal)?),*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub struct $name($(#[serde(deserialize_with = $reader)])? pub u64);

        impl FromStr for $name {
            type Err = std::num::ParseIntError;

            fn from_str(digits: &str) -> Result<Self, Self::Err> {
                digits.parse().map(Self)
            }
        }
    )*};
}

ids! {
    /// A Discord server: a world of its own.
    ServerId,
    ChannelId,
    /// A Discord account, or one made in the terminal.
    UserId,
    RoleId,
    /// An adventure, a trainer battle or a challenge. It is never reused.
    BattleId,
    /// A finished duel or trainer battle.
    FightId by "crate::renumber::fights",
    /// One person in one server. It is never reused.
    PlayerId,
    /// It is never reused.
    CreatureId by "crate::renumber::creatures",
    /// It is never reused.
    TeamId by "crate::renumber::teams",
    /// A creature search whose filters are stored for its pages.
    SearchId,
    /// A cup that a player is about to create.
PlanId,
/// A file whose preview waits for an answer.
FileId,
/// One playback of a finished fight. It does not outlive the process.
    PlaybackId
}

impl ServerId {
    /// The terminal's world. No Discord server has this id.
    pub const TERMINAL: Self = Self(0);
}

/// One of the parts into which Discord splits a bot's servers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shard {
    pub number: u32,
    pub total: u32,
}

impl Shard {
    /// The one of `total` that has this server.
    pub fn of(server: ServerId, total: u32) -> Self {
        Self { number: ((server.0 >> 22) % u64::from(total.max(1))) as u32, total }
    }

    pub fn has(self, server: ServerId) -> bool {
        Self::of(server, self.total) == self
    }
}
