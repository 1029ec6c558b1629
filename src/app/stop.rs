//! The one place where refusals become cards, and faults are logged and apologised for.

use std::time::Duration;

use super::sessions::Alarm;
use super::{App, Call, Visit, routes};
use crate::api::{Answer, BattleId, Card, Flow, Language};
use crate::store::battles::Kind;
use crate::store::{self, battles};
use crate::view::Refusal;
use crate::view::refusal::General;

/// How long a battle waits to be woken again after the database failed it.
const RETRY: Duration = Duration::from_secs(2);

pub type Outcome<T = Answer> = Result<T, Stop>;

/// Why a request went no further. Either way its change, if it had begun one, is undone.
pub enum Stop {
    Refused(Box<dyn Refusal + Sync>),
    /// The machine's fault, not the player's.
    Fault(store::Error),
}

impl<R: Refusal + Sync> From<R> for Stop {
    fn from(refusal: R) -> Self {
        Self::Refused(Box::new(refusal))
    }
}

impl From<store::Error> for Stop {
    fn from(error: store::Error) -> Self {
        Self::Fault(error)
    }
}

impl Stop {
    pub fn log(&self) {
        if let Self::Fault(error) = self {
            tracing::error!(%error, "the database failed a request");
        }
    }

    /// What to tell the player. A battle that cannot be read is cancelled, to free its players.
    pub async fn explain(self, app: &App, language: Language) -> Card {
        self.log();
        match self {
            Self::Refused(refusal) => refusal.card(language),
            Self::Fault(store::Error::Unreadable { battle, .. }) if cancel(app, battle).await => {
                General::BattleCancelled.card(language)
            }
            Self::Fault(_) => General::Fault.card(language),
        }
    }
}

/// What to tell a player whose request panicked. If one of their battles is the cause, even
/// fleeing from it may panic, so each is woken to show its board again, or else be cancelled.
pub async fn explain_panic(call: &Call<'_>) -> Card {
    let battles = battles_of(call).await.inspect_err(Stop::log).unwrap_or_default();
    let mut cancelled = false;
    for battle in battles {
        let alarm = Alarm { battle, revision: battles::RESUMED };
        cancelled |= wake_or_recover(call.app.clone(), alarm).await;
    }
    if cancelled { General::BattleCancelled } else { General::Fault }.card(call.language)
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

/// Wakes a battle. If the database fails, it is tried again; if the battle itself is broken,
/// trying again would fail alike and hold its players for ever, so it is cancelled.
/// Returns whether it was.
pub async fn wake_or_recover(app: App, alarm: Alarm) -> bool {
    let mut woken = wake(&app, alarm).await;
    if woken == Woken::Broken {
        // The fault may have been that of another battle in the same commit.
        woken = wake(&app, alarm).await;
    }
    let cancelled = woken == Woken::Broken && cancel(&app, alarm.battle).await;
    if woken != Woken::Well && !cancelled {
        app.sessions.ring_again(alarm, RETRY);
    }
    cancelled
}

#[derive(PartialEq)]
enum Woken {
    Well,
    Failed,
    Broken,
}

async fn wake(app: &App, alarm: Alarm) -> Woken {
    let app = app.clone();
    let woken = tokio::spawn(async move { Box::pin(routes::wake(&app, alarm)).await }).await;
    match woken.map(|outcome| outcome.inspect_err(Stop::log)) {
        Ok(Ok(())) => Woken::Well,
        Ok(Err(Stop::Fault(error))) if error.is_in_the_data() => Woken::Broken,
        Ok(Err(_)) => Woken::Failed,
        Err(_panicked) => Woken::Broken,
    }
}

/// Ends a battle for nobody's gain or loss. Returns whether it is gone.
async fn cancel(app: &App, battle: BattleId) -> bool {
    let cancelled = async {
        let mut change = app.sessions.change().await?;
        if let Some(battles::Row { mut header, .. }) = battles::get(&mut change, battle).await? {
            change.close(&mut header).await?;
            let card = General::BattleCancelled.card(header.language);
            change.publish(super::sessions::frame(&header, card, Flow::Ended));
        }
        change.commit().await
    };
    cancelled.await.inspect_err(|error| tracing::error!(%error, "cannot cancel a battle")).is_ok()
}
