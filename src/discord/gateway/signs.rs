//! What a shard's session lets us know of itself.
//!
//! serenity tells of a resume, and of four close codes, only in its log. After three of those it spins
//! on a dead socket, and after 4012 it reconnects for ever. So its log is where they are read.

use std::cell::RefCell;
use std::fmt;

use tokio::sync::mpsc::UnboundedSender;
use tracing::field::Field;
use tracing::level_filters::LevelFilter;
use tracing::span::{Attributes, Id};
use tracing::{Event, Level, Metadata, Subscriber};
use tracing_subscriber::Layer;
use tracing_subscriber::filter::filter_fn;
use tracing_subscriber::layer::Context;
use tracing_subscriber::registry::LookupSpan;

/// serenity's words for each.
const CLOSES: [(&str, u16); 4] = [
    ("Sent no authentication", 4003),
    ("Sent invalid shard data", 4010),
    ("Shard has too many guilds", 4011),
    ("Unknown unclean close 4012", 4012),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    /// Discord has answered a login or a resume.
    Up,
    Resuming,
    Closed(u16),
}

thread_local! {
    /// Where the signs go of the session that this thread runs.
    pub static SESSION: RefCell<Option<UnboundedSender<Sign>>> = const { RefCell::new(None) };
}

struct Listener;

/// For the log's subscriber. It has its own filter, so that `RUST_LOG` cannot deafen it.
pub fn listener<S: Subscriber + for<'a> LookupSpan<'a>>() -> impl Layer<S> + use<S> {
    let is_sign = |it: &Metadata<'_>| {
        it.target() == "serenity::gateway::shard"
            && if it.is_span() { it.name() == "resume" } else { *it.level() <= Level::WARN }
    };
    Listener.with_filter(filter_fn(is_sign).with_max_level_hint(LevelFilter::INFO))
}

impl<S: Subscriber> Layer<S> for Listener {
    fn on_new_span(&self, _: &Attributes<'_>, _: &Id, _: Context<'_, S>) {
        tell(Sign::Resuming);
    }

    fn on_event(&self, event: &Event<'_>, _: Context<'_, S>) {
        event.record(&mut |_: &Field, value: &dyn fmt::Debug| {
            let message = format!("{value:?}");
            if let Some(&(_, code)) = CLOSES.iter().find(|(words, _)| message.contains(words)) {
                tell(Sign::Closed(code));
            }
        });
    }
}

fn tell(sign: Sign) {
    SESSION.with_borrow(|session| session.as_ref().map(|it| it.send(sign)));
}
