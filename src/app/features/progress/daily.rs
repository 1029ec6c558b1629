//! `/daily`, and the day's quests.

use crate::api::{Card, Timestamp};
use crate::app::shared::progress::begin_day;
use crate::app::shared::{Outcome, PlayerRequest, profiles};
use crate::store::progress;
use crate::store::wallet::{self, Reason};
use crate::view::progress::daily::{self as view, Day};

/// Pays the day's reward if it is unclaimed, and shows the day either way.
pub async fn claim(request: &PlayerRequest<'_>) -> Outcome<Card> {
    let (mut change, id) = (request.change().await?, request.player.id);
    let (now, today) = (change.now, change.now.day());
    let mut before = progress::streak(&mut change, id).await?;
    let claimed = before.claim(today);
    if before.last_day > today {
        before.last_day = today;
        progress::redate(&mut change, id, today).await?;
    }
    begin_day(&mut change, &request.player).await?;
    if let Some(streak) = claimed {
        progress::set_streak(&mut change, id, streak).await?;
        wallet::add(&mut change, id, streak.pay().into(), Reason::Daily, now).await?;
    }
    let streak = claimed.unwrap_or(before);
    let day = Day {
        streak,
        paid_now: claimed.is_some(),
        ends: Timestamp::start_of_day(streak.last_day + 1),
        quests: progress::quests(&mut change, id).await?,
        coins: profiles::current(&mut change, &request.player).await?.coins,
    };
    change.commit().await?;
    Ok(view::day(request.language, &day))
}
