//! What happens in a round.

use serde::{Deserialize, Serialize};

use super::{Seat, Who};
use crate::content::adventure::{Attack, Item, Spell};
use crate::content::{Gear, Key};

/// What a hit was made with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Action {
    Attack(Key<Attack>),
    Spell(Key<Spell>),
    Item(Key<Item>),
}

/// One thing that happened.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Event {
    Cast {
        hero: Seat,
        spell: Key<Spell>,
    },
    /// One `item` left the bag.
    Used {
        hero: Seat,
        item: Key<Item>,
    },
    /// `damage` is the force of the hit, which may be more than the target had left.
    Hit {
        by: Who,
        with: Action,
        target: Who,
        damage: u32,
        critical: bool,
    },
    Missed {
        by: Who,
        with: Action,
        target: Who,
    },
    /// What the hero really gained. One of the two may be 0.
    Recovered {
        hero: Seat,
        hp: u32,
        mp: u32,
    },
    Killed {
        hero: Seat,
        foe: u8,
    },
    Died {
        hero: Seat,
    },
    Earned {
        hero: Seat,
        exp: u64,
    },
    Levelled {
        hero: Seat,
        level: u32,
    },
    Learned {
        hero: Seat,
        spell: Key<Spell>,
    },
    /// One `item` entered the bag, which had room for it.
    Dropped {
        hero: Seat,
        item: Key<Item>,
    },
    FoundGear {
        hero: Seat,
        gear: Gear,
    },
    Paid {
        hero: Seat,
        coins: u32,
    },
    Tamed {
        hero: Seat,
        foe: u8,
    },
    BrokeFree {
        hero: Seat,
        foe: u8,
    },
    /// A boss's warning: on its next turn it strikes every hero.
    Charging {
        foe: u8,
    },
    Guarded {
        hero: Seat,
    },
    Won,
    Lost,
}
