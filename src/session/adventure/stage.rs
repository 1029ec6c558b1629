//! What a session holds before its run and during it, and how version 0.1.0 stored that.

use serde::{Deserialize, Serialize};

use super::Entry;
use crate::rules::Dice;
use crate::rules::adventure::{Round, Run, Tier};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", from = "Stored")]
pub(super) enum Stage {
    /// Only a load by version 0.1.0 left one with rounds `cleared`.
    Camp {
        cleared: u32,
        tier: Tier,
        dice: Box<Dice>,
    },
    Run {
        run: Box<Run>,
        log: Vec<Entry>,
    },
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Stored {
    Camp {
        cleared: u32,
        #[serde(default)]
        tier: Tier,
        dice: Box<Dice>,
    },
    Run {
        run: Box<Run>,
        log: Vec<Entry>,
    },
    /// Version 0.1.0 kept the round alone.
    Round {
        round: Box<Round>,
        log: Vec<Entry>,
    },
}

impl From<Stored> for Stage {
    fn from(stored: Stored) -> Self {
        match stored {
            Stored::Camp { cleared, tier, dice } => Self::Camp { cleared, tier, dice },
            Stored::Run { run, log } => Self::Run { run, log },
            Stored::Round { round, log } => Self::Run { run: Run::from(*round).into(), log },
        }
    }
}
