//! News that has waited for a player's next request.

use super::stop::Stop;
use super::{Call, Outcome, Visit, progress, records};
use crate::api::Card;
use crate::store::players;

/// The caller's news, which is given once. What cannot be read now is kept for the next request.
pub async fn take(call: &Call<'_>) -> Vec<Card> {
    let Some(visit) = Visit::of_known(call).filter(|visit| visit.player.has_news) else {
        return Vec::new();
    };
    // Boxed, because it is large and seldom needed.
    Box::pin(read(&visit)).await.inspect_err(Stop::log).unwrap_or_default()
}

async fn read(visit: &Visit<'_>) -> Outcome<Vec<Card>> {
    let mut change = visit.change().await?;
    let duels = records::duel_news(&mut change, visit).await?;
    let quests = progress::quest_news(&mut change, visit).await?;
    players::set_has_news(&mut change, visit.player.id, false).await?;
    change.commit().await?;
    Ok(duels.into_iter().chain(quests).collect())
}
