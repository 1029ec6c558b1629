//! What happens in a run.

use serde::{Deserialize, Serialize};

use super::{Companion, CreatureId, Seat, Tier, Unlock, Way, Who};
use crate::content::adventure::{Attack, Boon, Effect, Guardian, Intent, Item, Spell, Talent};
use crate::content::{Gear, Key};

/// What a hit was made with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Action {
    Attack(Key<Attack>),
    Spell(Key<Spell>),
    Item(Key<Item>),
    Companion(Companion),
    Talent(Key<Talent>),
    Boon(Key<Boon>),
}

/// One thing that happened.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Event {
    /// The first event of a round.
    Began {
        number: u32,
        way: Way,
    },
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
    /// One `item` entered the run's bag and the player's own, which had room for it.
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
    Covered {
        hero: Seat,
        ally: Seat,
    },
    Called {
        hero: Seat,
        companion: Companion,
    },
    Cancelled {
        hero: Seat,
        foe: u8,
        intent: Intent,
    },
    /// The events after it are what the talent did.
    TalentActed {
        hero: Seat,
        talent: Key<Talent>,
    },
    /// The events after it are what the boon's reaction did.
    BoonActed {
        hero: Seat,
        boon: Key<Boon>,
    },
    /// One of the boon's modifiers counted, for the first time in this round.
    BoonApplied {
        hero: Seat,
        boon: Key<Boon>,
    },
    /// A lasting effect. The amount of a shield or a burn is in HP, and any other is as its
    /// effect says.
    Affected {
        target: Who,
        effect: Effect,
        amount: u32,
    },
    /// A shield took this much of the last hit.
    Absorbed {
        hero: Seat,
        damage: u32,
    },
    Burned {
        foe: u8,
        damage: u32,
    },
    Sapped {
        foe: u8,
        hero: Seat,
        mp: u32,
    },
    Shelled {
        foe: u8,
    },
    /// `hp` may be 0, and `target` may be the mender.
    Mended {
        foe: u8,
        target: u8,
        hp: u32,
    },
    Rallied {
        foe: u8,
        percent: u32,
    },
    /// The fight has gone on so long that the creature hits harder.
    Enraged {
        foe: u8,
        percent: u32,
    },
    Bolted {
        foe: u8,
    },
    /// The creature did nothing, because its intent was cancelled.
    LostTurn {
        foe: u8,
    },
    Swapped {
        hero: Seat,
        left: Companion,
        joined: Companion,
    },
    Opened {
        hero: Seat,
        unlock: Unlock,
    },
    /// One `item` entered the run's bag only: the player's own is full, or is not in use.
    Found {
        hero: Seat,
        item: Key<Item>,
    },
    Bonded {
        hero: Seat,
        creature: CreatureId,
        points: u32,
    },
    /// An offer of boons, for the HP that was left or else as the path's prize.
    EarnedBoon {
        hero: Seat,
        for_health: bool,
    },
    EarnedRedraw {
        hero: Seat,
    },
    Picked {
        hero: Seat,
        boon: Key<Boon>,
    },
    Redrew {
        hero: Seat,
    },
    /// A vote that was not the last.
    Voted {
        hero: Seat,
        path: u8,
    },
    Cleared {
        tier: Tier,
        guardian: Key<Guardian>,
    },
    /// The last event of a won round.
    Won,
    Lost,
}
