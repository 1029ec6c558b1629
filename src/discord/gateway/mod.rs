//! Keeping each shard connected to Discord's gateway, whatever becomes of the others.
//!
//! serenity's runner reads the socket, beats the heart and resumes. When to log in is decided here.

mod essentials;
mod events;
mod session;
mod signs;
mod turns;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use backon::{BackoffBuilder, ExponentialBuilder};
use futures_util::future::try_join_all;
use serenity::all::{HttpBuilder, UserId};
use tokio::time::{Instant, interval, sleep};
use tokio_util::sync::CancellationToken;

use super::{Bot, Error, Login, Never};
use crate::api::Shard;
use crate::metrics::METRICS;
use events::Commands;
use session::{End, Session};
pub use signs::listener;
use turns::Turns;

const WATCH_EVERY: Duration = Duration::from_millis(250);

/// In an outage Discord answers late, and still counts each login.
const PAUSES: ExponentialBuilder =
    ExponentialBuilder::new().with_max_delay(Duration::from_mins(5)).without_max_times();

/// After a session that has lasted this long, the pauses begin again.
const STEADY: Duration = Duration::from_mins(10);

/// Discord resets the token when none is left. These cover other shards that ask at the same time.
const LAST_LOGINS: u64 = 20;

/// Returns once `stop` is cancelled and every shard has said goodbye, or when the bot must exit.
pub async fn keep_connected(
    login: &Login,
    bot: &Arc<Bot>,
    stop: &CancellationToken,
) -> Result<(), Error> {
    // Only poise uses it, to answer autocomplete, which no rate limit covers.
    let http = HttpBuilder::new(login.config.token.expose()).client(login.line.wire.client.clone());
    let http = &Arc::new(http.application_id(login.application).ratelimiter_disabled(true).build());
    let manager =
        session::idle_manager(http).map_err(|error| Error::Disconnected(error.to_string()))?;
    let commands =
        &Arc::new(Commands::new(Arc::clone(bot), UserId::new(login.application.get()), manager));
    let turns = Turns::new(login.shards(), login.gateway.session_start_limit.max_concurrency);
    let shards = Vec::from_iter(login.shards().iter().map(|shard| (shard, AtomicBool::new(false))));
    let sessions = shards.iter().map(|(shard, is_up)| Session {
        login,
        commands,
        http,
        shard: *shard,
        is_up,
        stop,
    });
    tokio::select! {
        ended = try_join_all(sessions.map(|session| keep_up(session, &turns))) => ended.map(drop),
        never = report(bot, &shards) => match never {},
    }
}

async fn keep_up(session: Session<'_>, turns: &Turns) -> Result<(), Error> {
    let (mut pauses, shard, stop) = (PAUSES.build(), session.shard, session.stop);
    while let Some(turn) = stop.run_until_cancelled(turns.wait(shard)).await {
        let began = Instant::now();
        let why = match session.run(turn).await {
            End::Lost(why) => why,
            End::Fatal(error) => return Err(error),
            End::Stopped => break,
        };
        if began.elapsed() > STEADY {
            pauses = PAUSES.build();
        }
        let pause = pauses.next().unwrap_or_default();
        tracing::warn!(
            shard = shard.number,
            "lost the gateway ({why}), and will log in again in {} s",
            pause.as_secs()
        );
        stop.run_until_cancelled(wait_for_a_login(session.login, pause)).await.transpose()?;
    }
    Ok(())
}

async fn wait_for_a_login(login: &Login, mut pause: Duration) -> Result<(), Error> {
    loop {
        sleep(pause).await;
        let limit = login.line.gateway().await?.session_start_limit;
        if limit.remaining > LAST_LOGINS {
            return Ok(());
        }
        pause = Duration::from_millis(limit.reset_after)
            .clamp(Duration::from_secs(1), Duration::from_hours(24));
        tracing::warn!(
            "Discord's logins for the day are nearly used up, so the next waits for {} s",
            pause.as_secs()
        );
    }
}

/// Stops the clocks of the battles whose players cannot be heard.
async fn report(bot: &Bot, shards: &[(Shard, AtomicBool)]) -> Never {
    let mut looks = interval(WATCH_EVERY);
    loop {
        looks.tick().await;
        let down = shards.iter().filter(|(_, is_up)| !is_up.load(Ordering::Relaxed));
        let down = down.inspect(|(shard, _)| bot.app.note_outage(*shard)).count();
        METRICS.connected.set((down == 0).into());
    }
}
