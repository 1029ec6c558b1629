//! The gateway's close codes after which the bot must exit.
//!
//! serenity ends its client on 4004, 4013 and 4014. On 4003, 4010 and 4011 it spins on a dead shard
//! that it calls connected, and on 4012 it reconnects for ever. Its log is the only place where it
//! tells of those four, so that is where they are read.

use std::fmt;

use tokio::sync::watch;
use tracing::field::Field;
use tracing::{Event, Level, Subscriber};
use tracing_subscriber::filter::Targets;
use tracing_subscriber::layer::{Context, Layer};
use tracing_subscriber::registry::LookupSpan;

/// serenity's words for each, and ours.
const FATAL: [(&str, &str); 4] = [
    ("Sent no authentication", "close code 4003, not authenticated"),
    ("Sent invalid shard data", "close code 4010, invalid shard"),
    ("Shard has too many guilds", "close code 4011, more shards are needed"),
    ("Unknown unclean close 4012", "close code 4012, invalid API version"),
];

/// Hears of fatal closes through its [`layer`](Self::layer).
#[derive(Default)]
pub struct FatalCloses(watch::Sender<Option<&'static str>>);

struct Listener(watch::Sender<Option<&'static str>>);

impl FatalCloses {
    /// For the log's subscriber. It has its own filter, so that `RUST_LOG` cannot deafen it.
    pub fn layer<S: Subscriber + for<'a> LookupSpan<'a>>(&self) -> impl Layer<S> + use<S> {
        Listener(self.0.clone())
            .with_filter(Targets::new().with_target("serenity::gateway::shard", Level::WARN))
    }

    /// Waits for a fatal close, and says which it was.
    pub(super) async fn fatal(&self) -> &'static str {
        let mut closes = self.0.subscribe();
        // `self` is a sender, so the channel cannot close.
        let closed = closes.wait_for(Option::is_some).await;
        closed.ok().and_then(|reason| *reason).unwrap_or_default()
    }
}

impl<S: Subscriber> Layer<S> for Listener {
    fn on_event(&self, event: &Event<'_>, _: Context<'_, S>) {
        event.record(&mut |_: &Field, value: &dyn fmt::Debug| {
            let message = format!("{value:?}");
            if let Some((_, reason)) = FATAL.iter().find(|(words, _)| message.contains(words)) {
                self.0.send_replace(Some(reason));
            }
        });
    }
}
