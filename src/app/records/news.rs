//! Telling a defender of the duels that were fought in their absence.

use super::stored;
use crate::api::Card;
use crate::app::sessions::Change;
use crate::app::{Outcome, Visit};
use crate::store::fights;
use crate::view::records::history;

/// More than these are only counted.
const TOLD: usize = 5;

/// A notice of the duels that the caller has been drawn for since the last one.
pub async fn duel_news(change: &mut Change<'_>, visit: &Visit<'_>) -> Outcome<Option<Card>> {
    let unseen = fights::take_unseen(change, visit.player.id).await?;
    let mut latest = Vec::new();
    for &fight in unseen.iter().take(TOLD) {
        latest.push(stored::summary(change, visit.caller.server, fight).await?);
    }
    Ok(history::news(visit.language, &latest, unseen.len()))
}
