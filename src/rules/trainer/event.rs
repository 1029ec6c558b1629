//! What happened in a battle. With the line-ups, the events are enough to tell it again.

use serde::{Deserialize, Serialize};

use super::MatchUp;
use crate::content::{Kept, Key, Move};
use crate::rules::Side;

/// A creature, by its side and its index in that side's line-up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Who {
    pub side: Side,
    pub position: usize,
}

/// One thing that happened. An `hp` is what the creature has left afterwards.
///
/// A battle begins with the first of each line-up out, which takes no event.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "event", rename_all = "kebab-case", rename_all_fields = "kebab-case")]
pub enum Event {
    TurnBegan {
        turn: u32,
    },
    /// `who` came in for the creature at position `from`, at the cost of the turn.
    Switched {
        who: Who,
        from: usize,
    },
    /// `who` came in for a creature that had fainted.
    SentOut {
        who: Who,
    },
    Missed {
        who: Who,
        #[serde(deserialize_with = "Kept::one")]
        used: Key<Move>,
    },
    /// `damage` may be more than the target had. `kaito` is what Kaito's attack added, or 0.
    Hit {
        who: Who,
        #[serde(deserialize_with = "Kept::one")]
        used: Key<Move>,
        target: Who,
        match_up: MatchUp,
        kaito: u32,
        damage: u32,
        hp: u32,
    },
    /// `who` recovered HP by draining.
    Drained {
        who: Who,
        amount: u32,
        hp: u32,
    },
    /// `who` was hurt by its own move.
    Recoiled {
        who: Who,
        damage: u32,
        hp: u32,
    },
    /// `who` hits less hard until it leaves the field.
    Weakened {
        who: Who,
    },
    /// `who` has an ailment for the rest of the battle.
    Afflicted {
        who: Who,
    },
    /// `who` was hurt by its ailment.
    Suffered {
        who: Who,
        damage: u32,
        hp: u32,
    },
    Fainted {
        who: Who,
    },
    Ended(Outcome),
}

/// How a battle ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    /// Nobody, in a draw.
    pub winner: Option<Side>,
    #[serde(rename = "ending")]
    pub cause: Cause,
}

crate::word_enum! {
    /// What ended a battle.
    pub enum Cause {
        /// A side's last creature fell. If both fell together, it is a draw.
        Knockout,
        Surrender,
        /// The loser ran out of time.
        Forfeit,
        /// The turns ran out, and the side with more HP left won.
        TurnLimit,
    }
}
