//! Work that no request brings about.

#[cfg(test)]
mod tests;

use super::App;
use super::sessions::Alarm;
use crate::store::fights::events;
use crate::store::moderation::log;
use crate::store::{self, battles};

/// Replays that one change deletes, so that it is never a long pause.
const PRUNED_AT_ONCE: u32 = 200;

impl App {
    /// Deletes what has been kept for as long as the privacy policy says, and corrects the parties
    /// that a clock has left waiting. It is to be called every minute.
    pub async fn tidy(&self) -> store::Result<()> {
        let mut more = true;
        while more {
            let mut change = self.sessions.change().await?;
            let now = change.now;
            more = events::prune(&mut change, now, PRUNED_AT_ONCE).await?;
            log::forget_erased_moderators(&mut change, now).await?;
            change.commit().await?;
        }
        if self.options.terminal {
            return Ok(());
        }
        // Until its times are pulled back, which any save does, an idle party keeps its channel.
        let now = self.options.clock.now();
        let ahead = battles::parties_ahead_of(&mut *self.store.read().await?, now).await?;
        for battle in ahead {
            let alarm = Alarm { battle, revision: battles::RESUMED };
            super::recovery::wake_or_recover(self.clone(), alarm).await;
        }
        Ok(())
    }
}
