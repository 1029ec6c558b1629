//! `wildclash serve`

use std::net::SocketAddr;
use std::process::ExitCode;
use std::time::Duration;

use tokio::sync::mpsc;

use super::{signal, upkeep};
use crate::api::Dispatch;
use crate::app::{App, Options};
use crate::config::{self, LogFormat, Settings};
use crate::deadline::within;
use crate::discord::{self, Login, Patience};
use crate::logging;
use crate::metrics::endpoint::Endpoint;
use crate::store::{Location, Store, game, registrations};

/// How long a stop waits for the database. With the two seconds that answers get, it is within five.
const CLOSING: Duration = Duration::from_secs(2);

#[derive(Default, clap::Args)]
pub struct Arguments {
    /// Make the dice repeatable, for tests: players could predict them
    #[arg(long)]
    seed: Option<u64>,
}

/// Every setting, checked before anything is opened.
struct Plan {
    discord: config::Discord,
    database: Location,
    metrics: Option<SocketAddr>,
    privacy_url: Option<String>,
    seed: Option<u64>,
}

pub async fn run(Arguments { seed }: Arguments) -> anyhow::Result<ExitCode> {
    let settings = Settings::load()?;
    let plan = Plan {
        discord: settings.discord()?,
        database: settings.database()?,
        metrics: settings.metrics()?,
        privacy_url: settings.privacy_url()?,
        seed,
    };
    let log = settings.log()?;
    logging::start(&log, Some(plan.discord.token.clone()), discord::listener());
    if let Err(stray) = settings.check_names() {
        tracing::warn!("{stray}");
    }

    match serve(plan).await {
        // Whatever reads a JSON log would drop a plain line, and this one matters most.
        Err(error) if log.format == LogFormat::Json => {
            tracing::error!("{error}");
            Ok(ExitCode::FAILURE)
        }
        served => served.map(|()| ExitCode::SUCCESS),
    }
}

async fn serve(plan: Plan) -> anyhow::Result<()> {
    let stop = signal::listen()?;
    let database = plan.database.clone();
    let Some(started) = stop.run_until_cancelled(start(plan)).await else { return Ok(()) };
    let Started { login, store, app, dispatches } = started?;
    let stop_if_lost = async {
        store.until_lost().await;
        stop.cancel();
        std::future::pending().await
    };
    let served = tokio::select! {
        served = discord::serve(&login, app.clone(), dispatches, &stop) => served,
        never = upkeep::withdraw_old_commands(&login, &store) => match never {},
        never = stop_if_lost => never,
        never = upkeep::do_chores(&app, &store, &database) => match never {},
        never = upkeep::do_jobs(&app) => match never {},
        never = upkeep::work_off(&app) => match never {},
        never = upkeep::follow_deliveries(&app) => match never {},
    };
    store.rescue_if_lost().await?;
    // A move is shown only once it is on disk, so what is given up here was never promised.
    if within(CLOSING, app.stop()).await.is_none() {
        tracing::warn!("the database did not close in time: every move that was shown is safe");
    }
    served?;
    tracing::info!("stopped");
    Ok(())
}

struct Started {
    login: Login,
    store: Store,
    app: App,
    dispatches: mpsc::Receiver<Dispatch>,
}

async fn start(plan: Plan) -> anyhow::Result<Started> {
    let store = Store::open_as_bot(&plan.database).await?;
    let endpoint = match plan.metrics {
        Some(address) => Some(Endpoint::bind(address).await?),
        None => None,
    };
    let login = Login::new(plan.discord, Patience::Endless).await?;
    login.check_logins_left()?;
    super::server::refuse_strays(&store, login.shards()).await?;
    registrations::note(&store, login.server()).await?;
    login.register_commands().await?;

    game::enlist(&plan.database).await?;
    let options = Options { seed: plan.seed, privacy_url: plan.privacy_url, ..Options::default() };
    let (app, dispatches) = App::start(store.clone(), options).await?;
    if let Some(endpoint) = endpoint {
        endpoint.spawn(store.clone());
    }
    Ok(Started { login, store, app, dispatches })
}
