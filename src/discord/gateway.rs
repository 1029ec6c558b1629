//! Running the bot: the gateway connection, its watchdog, and a clean stop.

use std::sync::Arc;
use std::time::Duration;

use serenity::all::{ClientBuilder, ConnectionStage, GatewayIntents, Http, ShardManager};
use tokio::sync::mpsc;
use tokio::time::{Instant, interval, sleep};
use tokio_util::sync::CancellationToken;

use super::events::Router;
use super::{Bot, Error, FatalCloses, Login, Never, Rest, servers};
use crate::api::Dispatch;
use crate::app::App;
use crate::deadline::within;
use crate::metrics::METRICS;
use crate::picture::Painter;

const WATCH_EVERY: Duration = Duration::from_millis(500);
const SWEEP_EVERY: Duration = Duration::from_secs(1);
const CHORES_EVERY: Duration = Duration::from_secs(5);
/// serenity reconnects by itself, but after some closes it stays down. Then the process exits, for
/// its supervisor to start it again.
const GIVE_UP_AFTER: Duration = Duration::from_secs(3 * 60);
/// How long a stop waits for answers that are on their way.
const GRACE: Duration = Duration::from_secs(2);

/// Serves Discord until `stop` is cancelled, or the connection is lost for good.
pub async fn serve(
    login: Login,
    app: App,
    mut dispatches: mpsc::Receiver<Dispatch>,
    closes: &FatalCloses,
    stop: &CancellationToken,
) -> Result<(), Error> {
    tracing::info!("invite the bot with {}", login.invite_link());

    let bot = Arc::new(Bot {
        app,
        rest: Rest::new(&login),
        painter: Painter::new(),
        boards: Default::default(),
        late_pictures: Default::default(),
        work: Default::default(),
    });
    // Interactions arrive whatever the intents, so the bot asks for none.
    let builder = ClientBuilder::new_with_http(login.http(), GatewayIntents::empty());
    let building = builder.framework(Router::new(&bot)).into_future();
    let Some(mut client) = stop.run_until_cancelled(building).await.transpose()? else {
        return Ok(());
    };
    // serenity falls back on the real gateway if its own look-up fails.
    client.ws_url.lock().await.clone_from(&login.gateway.url);
    let (shards, http) = (Arc::clone(&client.shard_manager), Arc::clone(&client.http));

    let courier = Arc::clone(&bot);
    tokio::spawn(async move {
        while let Some(dispatch) = dispatches.recv().await {
            courier.dispatch(dispatch);
        }
    });
    let outcome = tokio::select! {
        ended = client.start_shards(login.gateway.shards) => ended.map_err(Error::from),
        error = watch(&bot.app, &shards, login.gateway.shards) => Err(error),
        reason = closes.fatal() => Err(Error::Disconnected(reason.into())),
        never = do_chores(&bot, &http) => match never {},
        never = sweep_boards(&bot) => match never {},
        never = servers::keep_app_told(&bot.app, login.http()) => match never {},
        () = stop.cancelled() => Ok(()),
    };
    METRICS.connected.set(0);
    bot.work.close();
    within(GRACE, async { tokio::join!(shards.shutdown_all(), bot.work.wait()) }).await;
    outcome
}

async fn sweep_boards(bot: &Bot) -> Never {
    loop {
        sleep(SWEEP_EVERY).await;
        bot.boards.sweep().await;
    }
}

/// Keeps memory flat and the count of pictures fresh.
async fn do_chores(bot: &Bot, http: &Http) -> Never {
    let mut chores = interval(CHORES_EVERY);
    loop {
        let now = chores.tick().await;
        bot.late_pictures.sweep();
        bot.boards.channels.sweep(now);
        bot.rest.sweep(now).await;
        // poise answers autocomplete through this client, which keeps a bucket per interaction.
        if let Some(limiter) = &http.ratelimiter {
            limiter.routes().write().await.clear();
        }

        let tally = bot.painter.tally();
        METRICS.pictures_painted.inc_by(tally.painted - METRICS.pictures_painted.get());
        METRICS.pictures_dropped.inc_by(tally.dropped - METRICS.pictures_dropped.get());
    }
}

/// Returns when a shard has been down for too long.
async fn watch(app: &App, shards: &ShardManager, wanted: u32) -> Error {
    // Discord lets one shard log in every five seconds.
    let patience = GIVE_UP_AFTER + Duration::from_secs(5) * wanted;
    let (mut looks, mut last_whole) = (interval(WATCH_EVERY), Instant::now());
    loop {
        let now = looks.tick().await;
        let runners = shards.runners.lock().await;
        let connected = runners.values().filter(|it| it.stage == ConnectionStage::Connected);
        let whole = connected.count() >= wanted as usize;
        METRICS.connected.set(whole.into());
        if whole {
            last_whole = now;
            continue;
        }
        app.note_outage();
        if now - last_whole > patience {
            return Error::Unreachable(format!("no connection for {} s", patience.as_secs()));
        }
    }
}
