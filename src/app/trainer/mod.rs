//! Trainer.

use super::{Outcome, Visit};
use crate::api::trainer::{Command, Press};

pub async fn command(_visit: &Visit<'_>, command: Command) -> Outcome {
    match command {}
}

pub async fn press(_visit: &Visit<'_>, press: Press) -> Outcome {
    match press {}
}
