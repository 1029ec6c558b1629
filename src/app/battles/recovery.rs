//! Battles that cannot go on. None may hold its players for ever.
//!
//! One that cannot be read, as after going back to an older version, is set aside until it can be.
//! One that breaks the rules' own invariants is cancelled.

#[cfg(test)]
mod tests;

use std::panic::AssertUnwindSafe;
use std::time::Duration;

use futures_util::FutureExt;

use super::live;
use crate::api::{BattleId, PlayerId, ServerId};
use crate::app::runtime::{Alarm, Runtime};
use crate::app::shared::{Failure, Outcome, outcomes};
use crate::session::Kind;
use crate::session::ending::Void;
use crate::store::{self, battles, in_server};
use crate::view::recovery::Refused;

/// How long a battle waits to be woken again after the database failed it.
const RETRY: Duration = Duration::from_secs(2);

/// What came of waking a battle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Woken {
    Well,
    /// The database failed, which may pass.
    Failed,
    Unreadable,
    Broken,
}

/// Wakes a battle, and tries again later if the database fails. If the fault is the battle's own,
/// that would fail alike, so it is set aside or cancelled.
pub async fn wake_or_recover(runtime: &Runtime, alarm: Alarm) -> Woken {
    let woken = wake(runtime, alarm).await;
    let settled = match woken {
        Woken::Well => true,
        Woken::Failed => false,
        Woken::Unreadable => logged(set_aside(runtime, alarm.battle).await),
        Woken::Broken => logged(cancel(runtime, alarm.battle).await),
    };
    if !settled {
        runtime.sessions.timers.set(alarm, Some(RETRY));
        return Woken::Failed;
    }
    woken
}

async fn wake(runtime: &Runtime, alarm: Alarm) -> Woken {
    let woken = AssertUnwindSafe(Box::pin(live::wake(runtime, alarm))).catch_unwind().await;
    match woken.map(|done| done.inspect_err(|error| Failure::from(error.clone()).log())) {
        Ok(Ok(())) => Woken::Well,
        Ok(Err(error)) if error.is_unreadable() => Woken::Unreadable,
        Ok(Err(store::Error::Inconsistent(_))) | Err(_) => Woken::Broken,
        Ok(Err(_)) => Woken::Failed,
    }
}

fn logged(done: store::Result<()>) -> bool {
    done.inspect_err(|error| tracing::error!(%error, "cannot free a battle's players")).is_ok()
}

/// After a player's request has panicked. If one of their battles is the cause, even fleeing from it
/// may panic, so each is woken to show its board again. Returns whether one was cancelled.
pub async fn after_panic(runtime: &Runtime, player: PlayerId) -> store::Result<bool> {
    let mut cancelled = false;
    for &kind in Kind::ALL {
        let row = battles::of_player(&mut *runtime.store.read().await?, player, kind).await?;
        if let Some(row) = row {
            cancelled |=
                wake_or_recover(runtime, Alarm::resume(row.header.id)).await == Woken::Broken;
        }
    }
    Ok(cancelled)
}

async fn cancel(runtime: &Runtime, battle: BattleId) -> store::Result<()> {
    let mut change = runtime.sessions.change().await?;
    if let Some(mut row) = battles::anywhere(&mut change, battle).await? {
        let last = outcomes::void(&mut change, &mut row.header, Void::Broken).await?;
        change.publish(last);
    }
    change.commit().await
}

/// Frees a battle's players and keeps all the rest. Its board says so.
pub async fn set_aside(runtime: &Runtime, battle: BattleId) -> store::Result<()> {
    let mut change = runtime.sessions.change().await?;
    // Even its row cannot be read if it is of a kind that only a newer version has.
    if battles::set_aside(&mut change, battle).await?
        && let Ok(Some(row)) = battles::anywhere(&mut change, battle).await
    {
        change.publish(live::set_aside_board(&row.header));
    }
    change.commit().await
}

/// At start-up: lets each battle that can now be read play on, if its players are free.
pub async fn bring_back_all(runtime: &Runtime) -> Outcome<()> {
    let terminal = runtime.options.terminal;
    let found = battles::all_set_aside(&mut *runtime.store.read().await?, terminal).await?;
    for battle in found {
        let _ = bring_back(runtime, battle, None).await.inspect_err(Failure::log);
    }
    Ok(())
}

/// Lets a battle play on that was set aside, in this server if one is named.
pub async fn bring_back(
    runtime: &Runtime,
    battle: BattleId,
    server: Option<ServerId>,
) -> Outcome<()> {
    let mut change = runtime.sessions.change().await?;
    let resumed = async {
        let row = match server {
            Some(server) => in_server(&mut change, server).battle(battle).await?,
            None => battles::anywhere(&mut change, battle).await?,
        };
        let mut row = row.ok_or(Refused::Over)?;
        if !row.set_aside {
            return Ok(());
        }
        if !battles::bring_back(&mut change, &mut row).await? {
            return Err(Refused::Taken(battle).into());
        }
        Box::pin(live::resume(&mut change, row)).await?;
        Ok(change.commit().await?)
    };
    resumed.await.map_err(|failure| match failure {
        Failure::Fault(error) if error.is_unreadable() => Refused::SetAside(battle).into(),
        other => other,
    })
}
