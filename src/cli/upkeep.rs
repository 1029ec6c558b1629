//! What a running game does by itself, whichever front end it has.

use crate::discord::Login;
use crate::store::registrations;
use std::convert::Infallible;
use std::fmt::Display;
use std::time::Duration;

use tokio::time::sleep;

use crate::app::App;
use crate::store::{Location, Store, copies};

const CHORES_EVERY: Duration = Duration::from_secs(60);
const ENDINGS_EVERY: Duration = Duration::from_mins(15);
const SECOND: Duration = Duration::from_secs(1);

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

/// Stores which boards were delivered, and now and then tries the endings that were not.
pub async fn follow_deliveries(app: &App) -> Infallible {
    loop {
        for _ in 0..ENDINGS_EVERY.as_secs() {
            sleep(SECOND).await;
            warn("cannot store which boards were delivered", app.store_shown().await);
        }
        warn("cannot show endings again", app.show_endings_older_than(ENDINGS_EVERY).await);
    }
}

/// Does the jobs that are due, which another process may set.
pub async fn do_jobs(app: &App) -> Infallible {
    loop {
        let done = app.do_jobs().await;
        let pause = if done.is_ok() { SECOND } else { CHORES_EVERY };
        warn("cannot do a stored job", done);
        sleep(pause).await;
    }
}

/// Does the work that was too long for one change, beside the jobs, which must not wait for it.
pub async fn work_off(app: &App) -> Infallible {
    loop {
        let done = app.work_off().await;
        let pause = if done.is_ok() { SECOND } else { CHORES_EVERY };
        warn("cannot go on with long work", done);
        sleep(pause).await;
    }
}

/// Empties the lists of commands that an earlier `DISCORD_GUILD_ID` has left, once.
pub async fn withdraw_old_commands(login: &Login, store: &Store) -> Infallible {
    let withdraw = async {
        while let Some(server) = registrations::other_than(store, login.server()).await? {
            login.withdraw_commands(server).await?;
            registrations::forget(store, server).await?;
            sleep(SECOND / 2).await;
        }
        anyhow::Ok(())
    };
    warn("cannot withdraw the commands that are listed twice", withdraw.await);
    std::future::pending().await
}

fn warn(message: &str, done: Result<(), impl Display>) {
    if let Err(error) = done {
        tracing::warn!(%error, "{message}");
    }
}
