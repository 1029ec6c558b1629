//! `/daily`, and the quests that it sets.

use crate::api::{Card, Timestamp};
use crate::app::sessions::Change;
use crate::app::{Outcome, Visit, player};
use crate::content::economy::Deed;
use crate::rules::economy::draw_quests;
use crate::store::players::{self, PlayerId};
use crate::store::{self, progress};
use crate::view::progress::daily::{self as view, Day};

/// Pays the day's reward if it is unclaimed, and shows the day either way.
pub async fn claim(visit: &Visit<'_>) -> Outcome<Card> {
    let (mut change, id) = (visit.change().await?, visit.player.id);
    let (mut before, today) = (progress::streak(&mut change, id).await?, change.now.day());
    let claimed = before.claim(today);
    if before.last_day > today {
        before.last_day = today;
        progress::redate(&mut change, id, today).await?;
    }
    if let Some(streak) = claimed {
        progress::begin_day(&mut change, id, streak, &draw_quests(&mut visit.app.dice())).await?;
        players::add_coins(&mut change, id, streak.pay()).await?;
    }
    let streak = claimed.unwrap_or(before);
    let day = Day {
        streak,
        paid_now: claimed.is_some(),
        ends: Timestamp::start_of_day(streak.last_day + 1),
        quests: progress::quests(&mut change, id).await?,
        coins: player::current(&mut change, &visit.player).await?.coins,
    };
    change.commit().await?;
    Ok(view::day(visit.language, &day))
}

/// Counts a deed towards the player's quests, and pays at once for one that it completes.
pub async fn count_deed(
    change: &mut Change<'_>,
    player: PlayerId,
    deed: Deed,
) -> store::Result<()> {
    let day = change.now.day();
    if let Some(reward) = progress::count_deed(change, player, deed, day).await? {
        players::add_coins(change, player, reward).await?;
        players::set_has_news(change, player, true).await?;
    }
    Ok(())
}

/// A notice of the quests completed since the last one.
pub async fn quest_news(change: &mut Change<'_>, visit: &Visit<'_>) -> store::Result<Option<Card>> {
    let quests = progress::take_untold(change, visit.player.id).await?;
    Ok((!quests.is_empty()).then(|| view::completed(visit.language, &quests)))
}
