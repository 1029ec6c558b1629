//! Telling a defender of the duels that were fought in their absence.

use super::stored;
use crate::api::Card;
use crate::app::{Outcome, Visit};
use crate::store::{fights, players};
use crate::view::records::history;

/// More than these are only counted.
const TOLD: usize = 5;

/// The caller's news, which is given once.
pub async fn news(visit: &Visit<'_>) -> Outcome<Option<Card>> {
    if !visit.player.has_news {
        return Ok(None);
    }
    let mut change = visit.change().await?;
    let unseen = fights::take_unseen(&mut change, visit.player.id).await?;
    players::set_has_news(&mut change, visit.player.id, false).await?;
    let mut latest = Vec::new();
    for &fight in unseen.iter().take(TOLD) {
        latest.push(stored::summary(&mut change, visit.caller.server, fight).await?);
    }
    change.commit().await?;
    Ok(history::news(visit.language, &latest, unseen.len()))
}
