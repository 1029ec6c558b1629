//! News that has waited for a player's next request.

use crate::api::Card;
use crate::app::shared::fights::reading;
use crate::app::shared::{Failure, Outcome, PlayerRequest, Request};
use crate::store::{fights, players, progress};
use crate::view::progress::daily;
use crate::view::records::history;

/// Of the duels that a player was drawn for, more than these are only counted.
const DUELS_TOLD: usize = 5;

/// The caller's news, which is given once. What cannot be read now is kept for the next request.
pub async fn take(request: &Request<'_>) -> Vec<Card> {
    let Some(request) = PlayerRequest::of_known(request).filter(|request| request.player.has_news)
    else {
        return Vec::new();
    };
    // Boxed, because it is large and seldom needed.
    Box::pin(read(&request)).await.inspect_err(Failure::log).unwrap_or_default()
}

async fn read(request: &PlayerRequest<'_>) -> Outcome<Vec<Card>> {
    let (mut change, player) = (request.change().await?, request.player.id);
    let (unseen, mut latest) = (fights::take_unseen(&mut change, player).await?, Vec::new());
    for &fight in unseen.iter().take(DUELS_TOLD) {
        latest.push(reading::summary(&mut change, request.server(), fight).await?);
    }
    let quests = progress::take_untold(&mut change, player).await?;
    players::set_has_news(&mut change, player, false).await?;
    change.commit().await?;
    let quests = (!quests.is_empty()).then(|| daily::completed(request.language, &quests));
    Ok(history::news(request.language, &latest, unseen.len()).into_iter().chain(quests).collect())
}
