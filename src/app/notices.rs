//! News that has waited for a player's next request.

use super::{Outcome, Visit, progress, records};
use crate::api::Card;
use crate::store::players;

/// The caller's news, which is given once.
pub async fn take(visit: &Visit<'_>) -> Outcome<Vec<Card>> {
    if !visit.player.has_news {
        return Ok(Vec::new());
    }
    let mut change = visit.change().await?;
    let duels = records::duel_news(&mut change, visit).await?;
    let quests = progress::quest_news(&mut change, visit).await?;
    players::set_has_news(&mut change, visit.player.id, false).await?;
    change.commit().await?;
    Ok(duels.into_iter().chain(quests).collect())
}
