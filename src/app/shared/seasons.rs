//! Ending a season, by a moderator's hand or as a month begins.

use super::backlog;
use crate::api::admin::Ladder;
use crate::api::{ServerId, Timestamp};
use crate::app::runtime::Change;
use crate::rules::season::SHORTEST_DAYS;
use crate::store::backlog::Task;
use crate::store::closing::Placing;
use crate::store::jobs::{self, Job};
use crate::store::seasons::{self, Medal};
use crate::store::{self, Conn, in_server};
use crate::view::records::medals;

/// The number of the season under way.
pub async fn current(conn: &mut Conn, server: ServerId) -> store::Result<u32> {
    Ok(seasons::ended(conn, server).await?.len() as u32 + 1)
}

/// Ends the season under way, and has it archived and its best rewarded. The last must have been.
pub async fn end(change: &mut Change<'_>, server: ServerId) -> store::Result<()> {
    let (season, now) = (current(change, server).await?, change.now);
    in_server(change, server).begin_closing(season, now).await?;
    backlog::begin(change, server, Task::CloseSeason(Placing::of(Ladder::Players))).await?;
    jobs::remove(change, Job::Season(server, season)).await?;
    schedule(change, server).await
}

/// Ends a season that is due, unless a moderator has done so or has turned monthly seasons off.
pub async fn turn(change: &mut Change<'_>, server: ServerId, season: u32) -> store::Result<()> {
    let is_monthly = in_server(change, server).settings().await?.monthly_seasons;
    if is_monthly && current(change, server).await? == season {
        end(change, server).await?;
    }
    Ok(())
}

/// Sets or clears the job that ends the season, as the server's settings have it.
pub async fn schedule(change: &mut Change<'_>, server: ServerId) -> store::Result<()> {
    let (ended, now) = (seasons::ended(change, server).await?, change.now);
    let job = Job::Season(server, ended.len() as u32 + 1);
    if !in_server(change, server).settings().await?.monthly_seasons {
        return jobs::remove(change, job).await;
    }
    let earliest =
        ended.last().map(|began| Timestamp::start_of_day(began.day() + SHORTEST_DAYS - 1));
    jobs::add(change, job, now, earliest.unwrap_or(now).max(now).next_month()).await
}

/// When the season under way will end by itself, if it will.
pub async fn ends_at(
    conn: &mut Conn,
    server: ServerId,
    season: u32,
) -> store::Result<Option<Timestamp>> {
    jobs::due_at(conn, Job::Season(server, season)).await
}

pub fn shown(Medal { season, ladder, place, coins }: Medal) -> medals::Medal {
    medals::Medal { season, ladder, place, coins }
}
