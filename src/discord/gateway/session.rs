//! One session of one shard, from its login until it can no longer be resumed.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use serenity::all::{
    GatewayError, GatewayIntents, Http, OnlineStatus, ShardId, ShardInfo, ShardManager,
    ShardManagerOptions, ShardMessenger, ShardRunner, ShardRunnerMessage, ShardRunnerOptions,
};
use tokio::runtime::{Builder, Handle};
use tokio::sync::{Mutex, mpsc};
use tokio::time::{Instant, sleep_until, timeout};
use tokio_util::sync::CancellationToken;

use super::events::{Commands, Router};
use super::signs::{SESSION, Sign};
use super::turns::Turn;
use crate::api::Shard;
use crate::discord::{Error, Login};

/// How long a login or a resume may go unanswered.
const PATIENCE: Duration = Duration::from_secs(20);

/// Interactions arrive whatever the intents, so the bot asks for none.
const INTENTS: GatewayIntents = GatewayIntents::empty();

pub enum End {
    /// For this reason, which a new login may cure.
    Lost(String),
    Fatal(Error),
    Stopped,
}

pub struct Session<'a> {
    pub login: &'a Login,
    pub commands: &'a Arc<Commands>,
    pub http: &'a Arc<Http>,
    pub shard: Shard,
    pub is_up: &'a AtomicBool,
    pub stop: &'a CancellationToken,
}

/// serenity's runner and poise both need a manager. Its own task would log shards in again at its own
/// pace and with no budget, so that is started on a runtime that never runs.
pub fn idle_manager(http: &Arc<Http>) -> std::io::Result<Arc<ShardManager>> {
    let (idle, options) = (
        Builder::new_current_thread().build()?,
        ShardManagerOptions {
            data: Arc::default(),
            event_handlers: Vec::new(),
            raw_event_handlers: Vec::new(),
            framework: Arc::new(OnceLock::new()),
            shard_index: 0,
            shard_init: 0,
            shard_total: 1,
            ws_url: Arc::default(),
            http: Arc::clone(http),
            intents: INTENTS,
            presence: None,
        },
    );
    let (manager, _) = {
        let _there = idle.enter();
        ShardManager::new(options)
    };
    idle.shutdown_background();
    Ok(manager)
}

impl Session<'_> {
    pub async fn run(&self, turn: Turn<'_>) -> End {
        let (signs, heard) = mpsc::unbounded_channel();
        let mut runner = match self.stop.run_until_cancelled(self.connect(signs.clone())).await {
            Some(Ok(runner)) => runner,
            Some(Err(why)) => return End::Lost(why),
            None => return End::Stopped,
        };
        let (messenger, cancel, runtime) =
            (ShardMessenger::new(&runner), CancellationToken::new(), Handle::current());
        let _abandon = cancel.clone().drop_guard();
        // On a thread of its own, since a runner that spins would hold up every other task.
        let mut running = tokio::task::spawn_blocking(move || {
            SESSION.set(Some(signs));
            runtime.block_on(cancel.run_until_cancelled(runner.run()))
        });
        let end = tokio::select! {
            end = self.watch(heard, turn) => end,
            ended = &mut running => match ended {
                Ok(Some(Err(serenity::Error::Gateway(GatewayError::InvalidAuthentication)))) => End::Fatal(Error::Rejected),
                Ok(Some(Err(error))) => End::Fatal(Error::Disconnected(error.to_string())),
                _ => End::Lost("it has ended, or gone silent".into()),
            },
            () = self.stop.cancelled() => {
                messenger.send_to_shard(ShardRunnerMessage::Shutdown(ShardId(self.shard.number), 1000));
                let _ = (&mut running).await;
                End::Stopped
            }
        };
        self.is_up.store(false, Ordering::Relaxed);
        // A runner that spins hears no cancellation. It ends once it fails to send something.
        if !running.is_finished() {
            messenger.set_status(OnlineStatus::Online);
        }
        end
    }

    async fn connect(&self, signs: mpsc::UnboundedSender<Sign>) -> Result<ShardRunner, String> {
        let (url, id) =
            (Arc::new(Mutex::new(self.login.gateway.url.clone())), ShardId(self.shard.number));
        let info = ShardInfo { id, total: self.shard.total };
        let connecting = timeout(
            PATIENCE,
            serenity::all::Shard::new(url, self.http.token(), info, INTENTS, None),
        );
        let shard = connecting
            .await
            .map_err(|_| "no connection could be made")?
            .map_err(|it| it.to_string())?;
        let manager = idle_manager(self.http).map_err(|it| it.to_string())?;
        // A runner that gives up would first wait five seconds to hear that it has.
        manager.shutdown_finished(id);
        Ok(ShardRunner::new(ShardRunnerOptions {
            data: Arc::default(),
            event_handlers: Vec::new(),
            raw_event_handlers: vec![Arc::new(Router {
                commands: Arc::clone(self.commands),
                signs,
            })],
            framework: None,
            manager,
            shard,
            http: Arc::clone(self.http),
        }))
    }

    async fn watch(&self, mut signs: mpsc::UnboundedReceiver<Sign>, turn: Turn<'_>) -> End {
        let (mut turn, mut deadline) = (Some(turn), Some(Instant::now() + PATIENCE));
        loop {
            let sign = tokio::select! {
                Some(sign) = signs.recv() => sign,
                () = sleep_until(deadline.unwrap_or_else(Instant::now)), if deadline.is_some() => {
                    return End::Lost(format!("Discord has not answered for {} s", PATIENCE.as_secs()));
                }
                else => std::future::pending().await,
            };
            self.is_up.store(sign == Sign::Up, Ordering::Relaxed);
            deadline = match sign {
                Sign::Up => None,
                Sign::Resuming => deadline.or(Some(Instant::now() + PATIENCE)),
                Sign::Closed(code) => return self.after_close(code),
            };
            if turn.take().is_some() && sign == Sign::Up {
                tracing::info!(shard = self.shard.number, "connected to Discord");
            }
        }
    }

    fn after_close(&self, code: u16) -> End {
        match code {
            4003 => End::Lost("close code 4003".into()),
            4011 if self.login.config.shards.is_some() => {
                End::Fatal(Error::TooFewShards(self.login.gateway.shards.max(self.shard.total + 1)))
            }
            _ => End::Fatal(Error::Disconnected(format!("close code {code}"))),
        }
    }
}
