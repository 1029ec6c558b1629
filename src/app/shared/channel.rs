//! Gathering news for a server's channel, and setting the jobs that post there.
//!
//! Only play sets these jobs, and they lapse without it. So an idle server has none.

use std::time::Duration;

use crate::api::community::News;
use crate::api::{PlayerId, ServerId, Timestamp};
use crate::app::runtime::Change;
use crate::rules::Dice;
use crate::rules::raid::Raid;
use crate::rules::season::week_of;
use crate::rules::sightings;
use crate::store::channels::Posting;
use crate::store::jobs::{self, Job};
use crate::store::{self, in_server};

/// The channel falls silent on the third day on which nobody has played.
const QUIET_DAYS: i64 = 3;
/// News waits this long for more, and two messages of it are at least this far apart.
const GATHERING: Duration = Duration::from_mins(10);
const NEWS_APART: Duration = Duration::from_hours(2);
const NEWS_A_DAY: u32 = 3;

/// A server's first comes while whoever named the channel is still there.
const FIRST_SIGHTING: Duration = Duration::from_mins(5);

/// Keeps news for the channel's next message, if the server wants any.
pub async fn announce(
    change: &mut Change<'_>,
    server: ServerId,
    about: Option<PlayerId>,
    news: News,
) -> store::Result<()> {
    let (settings, now) = (in_server(change, server).settings().await?, change.now);
    if settings.channel.is_none() || !settings.news {
        return Ok(());
    }
    in_server(change, server).add_news(about, news).await?;
    let earliest = match in_server(change, server).last_post(Posting::News).await? {
        Some((at, count)) if count >= NEWS_A_DAY => {
            (at + NEWS_APART).max(Timestamp::start_of_day(at.day() + 1))
        }
        Some((at, _)) => at + NEWS_APART,
        None => now,
    };
    jobs::add(
        change,
        Job::News(server),
        now,
        earliest.clamp(now + GATHERING, now + Duration::from_hours(24)),
    )
    .await
}

/// Takes note of a member's first visit of the day. The server's first brings what the day has.
pub async fn note_visit(change: &mut Change<'_>, server: ServerId) -> store::Result<()> {
    let (now, last) = (change.now, in_server(change, server).played_on().await?);
    in_server(change, server).note_visit(now).await?;
    let today = now.day();
    if last.is_some_and(|last| last < today) {
        if let Some((player, record)) = in_server(change, server).best_try(today - 1).await? {
            announce(change, server, Some(player), News::Trail(record.score)).await?;
        }
        if last.map(week_of) != Some(week_of(today)) {
            announce(change, server, None, News::TitanCame(Raid::new(today, None).titan)).await?;
        }
    }
    plan_sighting(change, server).await
}

/// Sets the job of the next sighting, unless there is one, or none is wanted.
pub async fn plan_sighting(change: &mut Change<'_>, server: ServerId) -> store::Result<()> {
    let (settings, now) = (in_server(change, server).settings().await?, change.now);
    if settings.channel.is_none() || !settings.sightings || is_quiet(change, server).await? {
        return Ok(());
    }
    if in_server(change, server).last_post(Posting::Sighting).await?.is_none() {
        return jobs::add(change, Job::Sighting(server), now, now + FIRST_SIGHTING).await;
    }
    let hours = in_server(change, server).hours(now.day()).await?;
    let mut dice =
        change.seed.map_or_else(Dice::fresh, |seed| Dice::stream(seed, now.0.cast_unsigned()));
    match sightings::next_minute(&hours, now.seconds().div_euclid(60), &mut dice) {
        Some(minute) => {
            jobs::add(change, Job::Sighting(server), now, Timestamp(minute * 60_000)).await
        }
        None => Ok(()),
    }
}

pub async fn is_quiet(change: &mut Change<'_>, server: ServerId) -> store::Result<bool> {
    let today = change.now.day();
    Ok(in_server(change, server).played_on().await?.is_none_or(|day| today - day >= QUIET_DAYS))
}

/// Counts a message towards its kind's daily number. Returns whether it is within that.
pub async fn may_post(
    change: &mut Change<'_>,
    server: ServerId,
    kind: Posting,
) -> store::Result<bool> {
    let now = change.now;
    let last = in_server(change, server).last_post(kind).await?;
    // A clock that was put back over midnight begins no new day.
    let posted = last
        .filter(|(at, _)| (0..=1).contains(&(at.day() - now.day())))
        .map_or(0, |(_, count)| count);
    let most = match kind {
        Posting::News => NEWS_A_DAY,
        Posting::Sighting => sightings::A_DAY,
    };
    if posted < most {
        in_server(change, server).set_last_post(kind, (now, posted + 1)).await?;
    }
    Ok(posted < most)
}
