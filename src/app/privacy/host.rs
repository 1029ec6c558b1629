//! Exporting and erasing one Discord account in every server, for the host.

use std::collections::BTreeMap;

use serde::Serialize;

use super::erase;
use super::export::{Export, pretty};
use crate::api::{ServerId, UserId};
use crate::app::App;
use crate::store;
use crate::store::privacy::{Remains, Subject, requests};

/// What `wildclash export` writes. Each server's part is what `/data export` gives there.
#[derive(Serialize)]
struct Exports {
    wildclash_exports: u32,
    user: String,
    servers: BTreeMap<u64, Export>,
}

impl App {
    /// The servers in which anything is stored about the account.
    pub async fn servers_of(&self, user: UserId) -> store::Result<Vec<ServerId>> {
        requests::servers_of(&mut *self.store.read().await?, user).await
    }

    /// All that is stored about the account, however large, as JSON.
    pub async fn export_everywhere(&self, user: UserId) -> store::Result<Vec<u8>> {
        let (now, mut servers) = (self.options.clock.now(), BTreeMap::new());
        for server in self.servers_of(user).await? {
            let (mut conn, subject) = (self.store.read().await?, Subject { server, user });
            servers.insert(server.0, Export::read(&mut conn, subject, now, usize::MAX).await?);
        }
        pretty(&Exports { wildclash_exports: 1, user: user.0.to_string(), servers })
    }

    /// Asks for the account to be erased, by whichever process next calls
    /// [`erase_requested`](Self::erase_requested).
    pub async fn request_erasure(&self, user: UserId) -> store::Result<()> {
        let mut change = self.sessions.change().await?;
        requests::add(&mut change, user).await?;
        change.commit().await
    }

    pub async fn requested_erasures(&self) -> store::Result<Vec<UserId>> {
        requests::pending(&mut *self.store.read().await?).await
    }

    /// Does for each requested account, in each server, what `/data delete` does.
    pub async fn erase_requested(&self) -> store::Result<()> {
        for user in self.requested_erasures().await? {
            for server in self.servers_of(user).await? {
                let mut change = self.sessions.change().await?;
                erase(&mut change, server, user).await?;
                change.commit().await?;
            }
            let mut change = self.sessions.change().await?;
            requests::remove(&mut change, user).await?;
            change.commit().await?;
        }
        Ok(())
    }

    /// What an erasure has left of the account, in each server where it has left anything.
    pub async fn remains_of(&self, user: UserId) -> store::Result<Vec<(ServerId, Remains)>> {
        let mut all = Vec::new();
        for server in self.servers_of(user).await? {
            let mut conn = self.store.read().await?;
            all.push((server, Subject { server, user }.remains(&mut conn).await?));
        }
        Ok(all)
    }
}
