//! Records.

use super::{Outcome, Visit};
use crate::api::records::{Command, Press};

pub async fn command(_visit: &Visit<'_>, command: Command) -> Outcome {
    match command {}
}

pub async fn press(_visit: &Visit<'_>, press: Press) -> Outcome {
    match press {}
}

pub async fn suggest(
    _visit: &Visit<'_>,
    lookup: crate::api::records::Lookup,
    _typed: &str,
) -> Outcome<Vec<crate::api::Suggestion>> {
    match lookup {}
}
