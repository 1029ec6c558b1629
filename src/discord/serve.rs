//! Running the bot, and stopping it cleanly.

use super::rest::Rest;
use super::{Bot, Error, Login, Never, gateway, servers};
use futures_util::FutureExt;
use futures_util::future::{FusedFuture, OptionFuture};
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::mpsc;
use tokio::time::{interval, sleep};
use tokio_util::sync::CancellationToken;

use crate::api::Dispatch;
use crate::app::App;
use crate::deadline::within;
use crate::metrics::METRICS;
use crate::picture::Painter;

const SWEEP_EVERY: Duration = Duration::from_secs(1);
const CHORES_EVERY: Duration = Duration::from_secs(5);

/// How long a stop waits for answers that are on their way.
const GRACE: Duration = Duration::from_secs(2);

/// Serves Discord until `stop` is cancelled, or Discord will no longer have the bot.
pub async fn serve(
    login: &Login,
    app: App,
    mut dispatches: mpsc::Receiver<Dispatch>,
    stop: &CancellationToken,
) -> Result<(), Error> {
    tracing::info!("invite the bot with {}", login.invite_link());
    let bot = Arc::new(Bot {
        app,
        rest: Rest::new(login)?,
        painter: Painter::new(),
        boards: Default::default(),
        late_pictures: Default::default(),
        under_way: Default::default(),
        work: Default::default(),
    });
    let courier = Arc::clone(&bot);
    tokio::spawn(async move {
        while let Some(dispatch) = dispatches.recv().await {
            courier.dispatch(dispatch);
        }
    });

    let mut connected = Box::pin(gateway::keep_connected(login, &bot, stop).fuse());
    let outcome = tokio::select! {
        ended = &mut connected => ended,
        never = do_chores(&bot) => match never {},
        never = sweep_boards(&bot) => match never {},
        never = servers::keep_app_told(&bot.app, &login.line) => match never {},
        () = stop.cancelled() => Ok(()),
    };
    METRICS.connected.set(0);
    bot.work.close();
    let goodbyes = OptionFuture::from((!connected.is_terminated()).then_some(connected));
    within(GRACE, async { tokio::join!(goodbyes, bot.work.wait()) }).await;
    outcome
}

async fn sweep_boards(bot: &Bot) -> Never {
    loop {
        sleep(SWEEP_EVERY).await;
        bot.boards.sweep().await;
    }
}

/// Keeps memory flat and the count of pictures fresh.
async fn do_chores(bot: &Bot) -> Never {
    let mut chores = interval(CHORES_EVERY);
    loop {
        let now = chores.tick().await;
        bot.late_pictures.sweep();
        bot.boards.channels.sweep(now);
        bot.rest.sweep(now);

        let tally = bot.painter.tally();
        METRICS.pictures_painted.inc_by(tally.painted - METRICS.pictures_painted.get());
        METRICS.pictures_dropped.inc_by(tally.dropped - METRICS.pictures_dropped.get());
    }
}
