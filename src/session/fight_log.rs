//! What is stored of a finished fight, to play it back. It names sides, never people.

use serde::{Deserialize, Serialize};

use crate::rules::Sides;
use crate::rules::arena::Duel;
use crate::rules::creature::Fighter;
use crate::rules::trainer::{Event, LineUp};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct DuelLog {
    pub line_ups: Sides<Vec<Fighter>>,
    pub duel: Duel,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct TrainerLog {
    pub line_ups: Sides<LineUp>,
    pub events: Vec<Event>,
}
