//! What the process counts about itself, for Prometheus.
//!
//! Like the log, there is one set for the whole process. Counting is always on: it costs an atomic
//! addition or a brief lock, and nothing is formatted until somebody asks.

pub mod endpoint;

use std::sync::LazyLock;

use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::Histogram;
use prometheus_client::registry::Registry;

pub static METRICS: LazyLock<Metrics> = LazyLock::new(Metrics::new);

/// Each is described in [`Metrics::registry`].
pub struct Metrics {
    pub answer_seconds: Histogram,
    pub commit_seconds: Histogram,
    pub failed_commits: Counter,
    pub connected: Gauge,
    pub pictures_painted: Counter,
    pub pictures_dropped: Counter,
    discord_errors: Family<[(&'static str, &'static str); 1], Counter>,
    battles: Gauge,
    timed_battles: Gauge,
}

impl Metrics {
    fn new() -> Self {
        Self {
            // The bot defers an answer at two seconds, and Discord gives up on it at three.
            answer_seconds: Histogram::new([
                0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 2.0, 3.0,
            ]),
            commit_seconds: Histogram::new([
                0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.1, 0.5, 2.0,
            ]),
            failed_commits: Counter::default(),
            connected: Gauge::default(),
            pictures_painted: Counter::default(),
            pictures_dropped: Counter::default(),
            discord_errors: Family::default(),
            battles: Gauge::default(),
            timed_battles: Gauge::default(),
        }
    }

    pub fn discord_error(&self, kind: &'static str) {
        self.discord_errors.get_or_create(&[("kind", kind)]).inc();
    }

    fn registry(&self) -> Registry {
        let mut registry = Registry::with_prefix("wildclash");
        macro_rules! register {
            ($($metric:ident: $help:literal,)*) => {
                $(registry.register(stringify!($metric), $help, self.$metric.clone());)*
            };
        }
        register! {
            answer_seconds: "From a command or press arriving to Discord accepting its first response",
            commit_seconds: "How long the disk took over a commit",
            failed_commits: "Commits that failed, or could not begin",
            connected: "1 while every shard is connected to Discord",
            pictures_painted: "Pictures painted",
            pictures_dropped: "Pictures left out to keep the game quick",
            discord_errors: "Requests to Discord that failed, by kind",
            battles: "Battles that have not ended, idle ones included",
            timed_battles: "Battles with a clock running",
        }
        registry
    }
}
