//! Doing the stored jobs that are due.

use super::features::departures;
use super::handle::App;
use super::player_data::erase::erase;
use super::runtime::Runtime;
use crate::api::UserId;
use crate::app::features::channel;
use crate::app::shared::seasons;
use crate::store::jobs::{self, Job};
use crate::store::{self, privacy};

impl App {
    /// Does each job that is due, in order. One that fails or is cut short stays, and goes on at the
    /// next call, so every job must be safe to begin again. It holds up no other.
    pub async fn do_jobs(&self) -> store::Result<()> {
        let due = jobs::due(&mut *self.runtime.store.read().await?, self.runtime.now()).await?;
        let mut done = Ok(());
        for job in due.into_iter().filter(|it| it.is_terminals() == self.runtime.options.terminal) {
            done = done.and(self.do_job(job).await);
        }
        done
    }

    pub async fn do_job(&self, job: Job) -> store::Result<()> {
        let runtime = &self.runtime;
        match job {
            Job::Erase(user) => erase_everywhere(runtime, user).await?,
            Job::Purge(server) => departures::purge(runtime, server).await?,
            // These two remove themselves, and may set themselves again.
            Job::News(server) => return channel::post_news(runtime, server).await,
            Job::Sighting(server) => return channel::post_sighting(runtime, server).await,
            Job::Season(server, season) => {
                let mut change = runtime.sessions.change().await?;
                seasons::turn(&mut change, server, season).await?;
                change.commit().await?;
            }
        }
        let mut change = runtime.sessions.change().await?;
        jobs::remove(&mut change, job).await?;
        change.commit().await
    }
}

async fn erase_everywhere(runtime: &Runtime, user: UserId) -> store::Result<()> {
    let servers = privacy::servers_of(&mut *runtime.store.read().await?, user).await?;
    for server in servers {
        let mut change = runtime.sessions.change().await?;
        erase(&mut change, server, user).await?;
        change.commit().await?;
    }
    Ok(())
}
