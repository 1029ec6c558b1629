//! Trainer.

use super::{Outcome, Visit};
use crate::api::trainer::{Command, Press};
use crate::view::refusal::General;

pub async fn command(_visit: &Visit<'_>, command: Command) -> Outcome {
    match command {}
}

pub async fn press(_visit: &Visit<'_>, press: Press) -> Outcome {
    match press {
        Press::Quick | Press::League | Press::Replay(_) => Err(General::UnknownControl.into()),
    }
}
