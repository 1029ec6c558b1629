//! Work that no request brings about.

#[cfg(test)]
mod tests;

use super::shared::backlog;
use crate::app::features::admin;
use crate::rules::rating::record::DAYS_IN_ARENA;
use crate::store::daily_counts;
use crate::store::fights::matchmaking;
use std::time::Duration;

use super::battles::recovery;
use super::handle::App;
use super::runtime::Alarm;
use crate::store::fights::events;
use crate::store::moderation::log;
use crate::store::{self, battles, errands, jobs, trails};

/// Rows of a kind that one change deletes, so that it is never a long pause.
const PRUNED_AT_ONCE: u32 = 100;
/// How long an ended battle is kept for a last board that cannot be delivered.
const LAST_BOARD_LIFE: Duration = Duration::from_hours(30 * 24);

impl App {
    /// Does all the work that was too long for one change, a step at a time.
    pub async fn work_off(&self) -> store::Result<()> {
        backlog::work_off(&self.runtime, usize::MAX).await
    }

    /// Sends again the last boards that the front end has given up on.
    pub async fn show_endings_older_than(&self, age: Duration) -> store::Result<()> {
        let before = self.runtime.now() - age;
        let ended = battles::ended_unshown(&mut *self.runtime.store.read().await?, before).await?;
        for battle in ended {
            recovery::wake_or_recover(&self.runtime, Alarm::resume(battle)).await;
        }
        Ok(())
    }

    /// Deletes what has been kept for as long as the privacy policy says, and corrects the parties
    /// and jobs that a clock has left waiting. It is to be called every minute.
    pub async fn tidy(&self) -> store::Result<()> {
        let mut more = true;
        while more {
            let mut change = self.runtime.sessions.change().await?;
            let now = change.now;
            more = events::prune(&mut change, now, PRUNED_AT_ONCE).await?;
            more |=
                matchmaking::dismiss_unseen_since(&mut change, now.day() - DAYS_IN_ARENA).await?;
            more |= admin::tidy(&mut change, self.runtime.options.terminal).await?;
            more |= daily_counts::forget_before(&mut change, now.day(), PRUNED_AT_ONCE).await?;
            log::forget_erased_moderators(&mut change, now).await?;
            more |=
                battles::forget_ended(&mut change, now - LAST_BOARD_LIFE, PRUNED_AT_ONCE).await?;
            more |= trails::forget_old(&mut change, now.day(), PRUNED_AT_ONCE).await?;
            jobs::pull_back_to(&mut change, now).await?;
            errands::pull_back_to(&mut change, None, now).await?;
            change.commit().await?;
        }
        if self.runtime.options.terminal {
            return Ok(());
        }
        // Until its times are pulled back, which any save does, an idle party keeps its channel.
        let now = self.runtime.options.clock.now();
        let ahead = battles::parties_ahead_of(&mut *self.runtime.store.read().await?, now).await?;
        for battle in ahead {
            recovery::wake_or_recover(&self.runtime, Alarm::resume(battle)).await;
        }
        Ok(())
    }
}
