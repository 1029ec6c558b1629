//! `wildclash serve`

use crate::app::{App, Options};
use crate::config::Settings;
use crate::discord::{self, Login};
use crate::logging;
use crate::store::Store;

#[derive(Default, clap::Args)]
pub struct Arguments {
    /// Make the dice repeatable, for tests: players could predict them
    #[arg(long)]
    seed: Option<u64>,
}

pub async fn run(arguments: Arguments) -> anyhow::Result<()> {
    let settings = Settings::load()?;
    let config = settings.discord()?;
    let store = Store::open(&settings.database()?).await?;
    logging::start(&settings, Some(config.token.clone()));

    let login = Login::new(config).await?;
    let (app, dispatches) =
        App::start(store, Options { seed: arguments.seed, ..Options::default() }).await?;
    let served = discord::serve(login, app.clone(), dispatches, interrupted()).await;
    app.stop().await;
    Ok(served?)
}

/// Waits for Ctrl-C, or for the SIGTERM that a service manager sends.
async fn interrupted() {
    #[cfg(unix)]
    if let Ok(mut terminate) =
        tokio::signal::unix::signal(tokio::signal::unix::SignalKind::terminate())
    {
        tokio::select! {
            _ = terminate.recv() => return,
            _ = tokio::signal::ctrl_c() => return,
        }
    }
    let _ = tokio::signal::ctrl_c().await;
}
