//! News that has waited for a player's next request.

use crate::api::Card;
use crate::app::runtime::Change;
use crate::app::shared::creatures::companions::{at_home, member};
use crate::app::shared::creatures::errands::over;
use crate::app::shared::fights::reading;
use crate::app::shared::{Failure, Outcome, PlayerRequest, Request, profiles};
use crate::store::players::{self, Player};
use crate::store::{bestiary, errands, fights, progress};
use crate::view::progress::daily;
use crate::view::progress::news::{self, Waiting};
use crate::view::records::history;

/// Of the duels that a player was drawn for, more than these are only counted.
const DUELS_TOLD: usize = 5;
/// Someone who was last seen this many days ago is welcomed back.
const DAYS_AWAY: i64 = 3;

/// The caller's news, which is given once. What cannot be read now is kept for the next request.
pub async fn take(request: &Request<'_>) -> Vec<Card> {
    let now = request.runtime.now();
    let may_have_news = |player: &Player| {
        player.has_news
            || player.seen_on != Some(now.day())
            || player.errand_due_at.is_some_and(|due| due <= now)
    };
    let Some(request) = PlayerRequest::of_known(request).filter(|it| may_have_news(&it.player))
    else {
        return Vec::new();
    };
    // Boxed, because it is large and seldom needed.
    Box::pin(read(&request)).await.inspect_err(Failure::log).unwrap_or_default()
}

async fn read(request: &PlayerRequest<'_>) -> Outcome<Vec<Card>> {
    let (mut change, language) = (request.change().await?, request.language);
    let (player, today) =
        (profiles::current(&mut change, &request.player).await?, change.now.day());
    let mut cards = Vec::from_iter(since_last_seen(request, &mut change, &player).await?);

    let (unseen, mut latest) = (fights::take_unseen(&mut change, player.id).await?, Vec::new());
    for &fight in unseen.iter().take(DUELS_TOLD) {
        latest.push(reading::summary(&mut change, request.server(), fight).await?);
    }
    cards.extend(history::news(language, &latest, unseen.len()));
    let quests = progress::take_untold(&mut change, player.id).await?;
    cards.extend((!quests.is_empty()).then(|| daily::completed(language, &quests)));
    let guardians = bestiary::take_untold(&mut change, player.id).await?;
    cards.extend(guardians.into_iter().map(|(it, owed)| news::guardian(language, it, owed)));

    players::set_has_news(&mut change, player.id, false).await?;
    players::note_seen(&mut change, player.id, today).await?;
    change.commit().await?;
    Ok(cards)
}

/// What time alone has brought: a new version, a welcome, or creatures back from their errands.
async fn since_last_seen(
    request: &PlayerRequest<'_>,
    change: &mut Change<'_>,
    player: &Player,
) -> Outcome<Option<Card>> {
    let (language, now) = (request.language, change.now);
    let Some(seen_on) = player.seen_on else { return Ok(Some(news::new_in_the_game(language))) };
    let was_away = now.day() - seen_on >= DAYS_AWAY;
    if !was_away && player.errand_due_at.is_none_or(|due| due > now) {
        return Ok(None);
    }
    let back = Vec::from_iter(over(change, player).await?.into_iter().map(|(look, _)| look));
    if !was_away {
        return Ok(news::errands_over(language, &back));
    }
    let owned = at_home(change, player.id).await?;
    let ready = owned.iter().map(|it| member(it, player)).filter(|it| !it.forms().is_empty());
    let waiting = Waiting {
        streak: progress::streak(change, player.id).await?.claim(now.day()),
        back_from_errands: back,
        ready_to_evolve: ready.map(|it| it.look).collect(),
        leads: errands::leads(change, player.id).await?,
    };
    Ok(Some(news::welcome_back(language, &waiting)))
}
