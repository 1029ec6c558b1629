//! Exporting and erasing one Discord account in every server, for the host.

use std::collections::BTreeMap;

use serde::Serialize;

use super::handle::App;
use super::player_data::export::{Export, pretty};
use crate::api::{ServerId, UserId};
use crate::store;
use crate::store::jobs::{self, Job};
use crate::store::privacy::{Remains, Subject};

/// What `wildclash export` writes. Each server's part is what `/data export` gives there.
#[derive(Serialize)]
struct Exports {
    wildclash_exports: u32,
    user: String,
    servers: BTreeMap<ServerId, Export>,
}

impl App {
    /// The servers in which anything is stored about the account.
    pub async fn servers_of(&self, user: UserId) -> store::Result<Vec<ServerId>> {
        store::privacy::servers_of(&mut *self.runtime.store.read().await?, user).await
    }

    /// All that is stored about the account, however large, as JSON.
    pub async fn export_everywhere(&self, user: UserId) -> store::Result<Vec<u8>> {
        let (now, mut servers) = (self.runtime.now(), BTreeMap::new());
        for server in self.servers_of(user).await? {
            let (mut conn, subject) = (self.runtime.store.read().await?, Subject { server, user });
            servers.insert(server, Export::read(&mut conn, subject, now, usize::MAX).await?);
        }
        pretty(&Exports { wildclash_exports: 1, user: user.0.to_string(), servers })
    }

    /// Sets the job of erasing the account in every server, for whichever process next does jobs.
    pub async fn request_erasure(&self, user: UserId) -> store::Result<()> {
        let mut change = self.runtime.sessions.change().await?;
        let now = change.now;
        jobs::add(&mut change, Job::Erase(user), now, now).await?;
        change.commit().await
    }

    pub async fn is_erasure_pending(&self, user: UserId) -> store::Result<bool> {
        let due = jobs::due(&mut *self.runtime.store.read().await?, self.runtime.now()).await?;
        Ok(due.contains(&Job::Erase(user)))
    }

    /// What an erasure has left of the account, in each server where it has left anything.
    pub async fn remains_of(&self, user: UserId) -> store::Result<Vec<(ServerId, Remains)>> {
        let mut all = Vec::new();
        for server in self.servers_of(user).await? {
            let mut conn = self.runtime.store.read().await?;
            all.push((server, Subject { server, user }.remains(&mut conn).await?));
        }
        Ok(all)
    }
}
