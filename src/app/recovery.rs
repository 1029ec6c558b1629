//! Battles that cannot go on. None may hold its players for ever.
//!
//! One that cannot be read, as after going back to an older version, is set aside until it can be.
//! One that breaks the rules' own invariants is cancelled.

#[cfg(test)]
mod tests;

use std::time::Duration;

use super::sessions::{Alarm, frame};
use super::stop::Stop;
use super::{App, Call, Outcome, Visit, routes};
use crate::api::{Answer, BattleId, Flow, ServerId};
use crate::store;
use crate::store::battles::{self, Kind};
use crate::view::Refusal;
use crate::view::recovery::{self as view, Refused};
use crate::view::refusal::General;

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
pub async fn wake_or_recover(app: App, alarm: Alarm) -> Woken {
    let mut woken = wake(&app, alarm).await;
    if woken == Woken::Broken {
        // The fault may have been that of another battle in the same commit.
        woken = wake(&app, alarm).await;
    }
    let settled = match woken {
        Woken::Well => true,
        Woken::Failed => false,
        Woken::Unreadable => logged(set_aside(&app, alarm.battle).await),
        Woken::Broken => logged(cancel(&app, alarm.battle).await),
    };
    if !settled {
        app.sessions.ring_again(alarm, RETRY);
        return Woken::Failed;
    }
    woken
}

async fn wake(app: &App, alarm: Alarm) -> Woken {
    let app = app.clone();
    let woken = tokio::spawn(async move { Box::pin(routes::wake(&app, alarm)).await }).await;
    match woken.map(|outcome| outcome.inspect_err(Stop::log)) {
        Ok(Ok(())) => Woken::Well,
        Ok(Err(Stop::Fault(error))) if error.is_unreadable() => Woken::Unreadable,
        Ok(Err(Stop::Fault(store::Error::Inconsistent(_)))) | Err(_) => Woken::Broken,
        Ok(Err(_)) => Woken::Failed,
    }
}

fn logged(done: store::Result<()>) -> bool {
    done.inspect_err(|error| tracing::error!(%error, "cannot free a battle's players")).is_ok()
}

/// After a request has panicked. If one of its player's battles is the cause, even fleeing from it
/// may panic, so each is woken to show its board again. Returns whether one was cancelled.
pub async fn after_panic(call: &Call<'_>) -> bool {
    let battles = battles_of(call).await.inspect_err(Stop::log).unwrap_or_default();
    let mut cancelled = false;
    for battle in battles {
        let alarm = Alarm { battle, revision: battles::RESUMED };
        cancelled |= wake_or_recover(call.app.clone(), alarm).await == Woken::Broken;
    }
    cancelled
}

async fn battles_of(call: &Call<'_>) -> Outcome<Vec<BattleId>> {
    let Some(visit) = Visit::of_known(call) else { return Ok(Vec::new()) };
    let (mut conn, mut found) = (visit.read().await?, Vec::new());
    for kind in [Kind::Solo, Kind::Party, Kind::Trainer] {
        let row = battles::of_player(&mut conn, visit.player.id, kind).await?;
        found.extend(row.map(|row| row.header.id));
    }
    Ok(found)
}

/// Ends a battle for nobody's gain or loss.
async fn cancel(app: &App, battle: BattleId) -> store::Result<()> {
    let mut change = app.sessions.change().await?;
    if let Some(battles::Row { mut header, .. }) = battles::get(&mut change, battle).await? {
        change.close(&mut header).await?;
        let card = General::BattleCancelled.card(header.language);
        change.publish(frame(&header, card, Flow::Ended));
    }
    change.commit().await
}

/// Frees a battle's players and keeps all the rest. Its board says so.
pub async fn set_aside(app: &App, battle: BattleId) -> store::Result<()> {
    let mut change = app.sessions.change().await?;
    // Even its row cannot be read if it is of a kind that only a newer version has.
    if battles::set_aside(&mut change, battle).await?
        && let Ok(Some(battles::Row { header, .. })) = battles::get(&mut change, battle).await
    {
        let card = Refused::SetAside(battle).card(header.language);
        change.publish(frame(&header, card, Flow::Waiting(Vec::new())));
    }
    change.commit().await
}

/// At start-up: lets each battle that can now be read play on, if its players are free.
pub async fn bring_back_all(app: App) {
    let found = async {
        battles::worth_bringing_back(&mut *app.store.read().await?, app.options.terminal).await
    };
    for battle in found.await.map_err(Stop::from).inspect_err(Stop::log).unwrap_or_default() {
        let _ = bring_back(&app, battle, None).await.inspect_err(Stop::log);
    }
}

/// **Play on**.
pub async fn bring_back_pressed(visit: &Visit<'_>, battle: BattleId) -> Outcome {
    bring_back(visit.app, battle, Some(visit.caller.server)).await?;

    Ok(Answer::Replace(view::brought_back(visit.language)))
}

async fn bring_back(app: &App, battle: BattleId, server: Option<ServerId>) -> Outcome<()> {
    let mut change = app.sessions.change().await?;
    let resumed = async {
        let row = battles::get(&mut change, battle).await?;
        let row = row.filter(|row| server.is_none_or(|server| server == row.header.server));
        let mut row = row.ok_or(Refused::Over)?;
        if !row.set_aside {
            return Ok(());
        }
        match battles::bring_back(&mut change, &mut row).await? {
            true => Box::pin(routes::resume(change, row)).await,
            false => Err(Refused::Taken(battle).into()),
        }
    };
    resumed.await.map_err(|stop| match stop {
        Stop::Fault(error) if error.is_unreadable() => Refused::SetAside(battle).into(),
        other => other,
    })
}
