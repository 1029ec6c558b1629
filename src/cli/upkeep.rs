//! What a running game does by itself, whichever front end it has.

use std::convert::Infallible;
use std::fmt::Display;
use std::time::Duration;

use tokio::time::sleep;

use crate::app::App;
use crate::store::{Location, Store, copies};

const CHORES_EVERY: Duration = Duration::from_secs(60);
const REQUESTS_EVERY: Duration = Duration::from_secs(1);

/// Deletes what has had its time, at once and then every minute.
pub async fn do_chores(app: &App, store: &Store, database: &Location) -> Infallible {
    loop {
        warn("cannot tidy the database", app.tidy().await);
        warn("cannot note the latest ids", store.note_ids().await);
        warn("cannot remove old copies of the database", copies::expire(database).await);
        sleep(CHORES_EVERY).await;
        warn("cannot empty the database's write-ahead log", store.scrub().await);
    }
}

/// Carries out what `wildclash erase` asks for. Only the bot can change the boards on Discord.
pub async fn take_requests(app: &App) -> Infallible {
    loop {
        let erased = app.erase_requested().await;
        let pause = if erased.is_ok() { REQUESTS_EVERY } else { CHORES_EVERY };
        warn("cannot erase an account for the host", erased);
        sleep(pause).await;
    }
}

fn warn(message: &str, done: Result<(), impl Display>) {
    if let Err(error) = done {
        tracing::warn!(%error, "{message}");
    }
}
