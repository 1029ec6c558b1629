//! Servers that have removed the bot. Their data goes once they have not been heard of for 30 days.

use crate::store::servers;
use std::collections::HashSet;
use std::sync::Mutex;
use std::time::Duration;

use crate::api::{FightId, ServerId};
use crate::app::runtime::{Change, Runtime};
use crate::store::jobs::{self, Job};
use crate::store::{self, Conn, departures};
use crate::sync::lock;

pub const GRACE: Duration = Duration::from_hours(30 * 24);

/// The servers that are stored as having left, so that a request can tell without a query.
#[derive(Default)]
pub struct Departed(Mutex<HashSet<ServerId>>);

impl Departed {
    pub async fn read(&self, conn: &mut Conn) -> store::Result<()> {
        let servers = departures::all(conn).await?.into_iter().map(|(server, _)| server).collect();
        *lock(&self.0) = servers;
        Ok(())
    }

    /// Takes Discord's word that the bot is in `present` and in no other server, and has those
    /// purged that it has been out of for long enough. Without a whole list, nothing goes.
    pub async fn note_servers(&self, runtime: &Runtime, present: &[ServerId]) -> store::Result<()> {
        let mut present = present.to_vec();
        present.sort_unstable();
        let is_present = |server: &ServerId| present.binary_search(server).is_ok();
        let mut changed = servers::all(&mut *runtime.store.read().await?).await?;
        changed.retain(|server| !is_present(server) || lock(&self.0).contains(server));
        for some in changed.chunks(departures::STEP as usize) {
            let (back, left): (Vec<_>, Vec<_>) = some.iter().copied().partition(is_present);
            let mut change = runtime.sessions.change().await?;
            let now = change.now;
            departures::note(&mut change, &back, &left, now).await?;
            for &server in &left {
                if departures::left_at(&mut change, server)
                    .await?
                    .is_some_and(|left| now.since(left) >= GRACE)
                {
                    jobs::add(&mut change, Job::Purge(server), now, now).await?;
                }
            }
            // Before the commit, so that no request from there can pass unnoticed.
            lock(&self.0).extend(left);
            change.commit().await?;
        }
        self.read(&mut *runtime.store.read().await?).await
    }

    /// Starts a server's 30 days afresh. Its members can play on without the bot as a member, if
    /// it has kept its commands.
    pub async fn note_request_from(
        &self,
        runtime: &Runtime,
        server: ServerId,
    ) -> store::Result<()> {
        if lock(&self.0).contains(&server) {
            let mut change = runtime.sessions.change().await?;
            departures::forget(&mut change, server).await?;
            change.commit().await?;
            lock(&self.0).remove(&server);
        }
        Ok(())
    }
}

/// Deletes a server a little at a time. If it is cut short, the next call goes on with it.
pub async fn purge(runtime: &Runtime, server: ServerId) -> store::Result<()> {
    let mut last = FightId(0);
    loop {
        let fights =
            departures::fights_after(&mut *runtime.store.read().await?, server, last).await?;
        let Some(&newest) = fights.last() else { break };
        let Some(mut change) = purging(runtime, server).await? else { return Ok(()) };
        departures::delete_fights(&mut change, &fights).await?;
        change.commit().await?;
        last = newest;
    }
    while let Some(mut change) = purging(runtime, server).await? {
        departures::delete_more(&mut change, server).await?;
        change.commit().await?;
    }
    tracing::info!(server = server.0, "deleted a server that removed the bot 30 days ago");
    Ok(())
}

/// A change for one more step, unless the server is gone or has been heard from.
async fn purging(runtime: &Runtime, server: ServerId) -> store::Result<Option<Change<'_>>> {
    let mut change = runtime.sessions.change().await?;
    Ok(departures::left_at(&mut change, server)
        .await?
        .filter(|&left| change.now.since(left) >= GRACE)
        .map(|_| change))
}
