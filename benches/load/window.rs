//! A stretch of time under load, and the figures that come of it.

use std::time::{Duration, Instant};

use anyhow::Result;

use crate::crowd::{Crowd, Tally};
use crate::process::Process;
use crate::report::{Figure, percentile};
use crate::rig::Rig;
use crate::standin::Traffic;

/// The counters at one moment.
pub struct Reading {
    at: Instant,
    bot_cpu: Duration,
    generator_cpu: Duration,
    traffic: Traffic,
}

/// What the counters gained between two readings.
pub struct Usage {
    length: Duration,
    bot_cpu: Duration,
    generator_cpu: Duration,
    interactions: u64,
    requests: u64,
    /// Fetching a new board's id, and deleting an old board.
    upkeep: u64,
}

pub struct Window {
    pub usage: Usage,
    pub tally: Tally,
}

impl Reading {
    pub fn take(rig: &Rig) -> Result<Self> {
        Ok(Self {
            at: Instant::now(),
            bot_cpu: rig.bot()?.cpu()?,
            generator_cpu: Process::own().cpu()?,
            traffic: rig.world.traffic(),
        })
    }

    pub fn until_now(self, rig: &Rig) -> Result<Usage> {
        let now = Self::take(rig)?;
        let gain = |counter: fn(&Traffic) -> u64| counter(&now.traffic) - counter(&self.traffic);
        Ok(Usage {
            length: now.at - self.at,
            bot_cpu: now.bot_cpu - self.bot_cpu,
            generator_cpu: now.generator_cpu - self.generator_cpu,
            interactions: gain(|it| it.interactions),
            requests: gain(|it| it.requests),
            upkeep: gain(|it| it.reads + it.deletions),
        })
    }
}

impl Usage {
    /// The bot's share of its core.
    pub fn cpu_share(&self) -> f64 {
        self.bot_cpu.div_duration_f64(self.length)
    }

    /// In seconds.
    pub fn cpu_per_request(&self) -> f64 {
        self.bot_cpu.as_secs_f64() / self.requests as f64
    }

    pub fn request_rate(&self) -> f64 {
        self.requests as f64 / self.length.as_secs_f64()
    }

    /// Past its target, the times are partly the generator's own.
    pub fn generator(&self) -> Figure {
        let share = self.generator_cpu.div_duration_f64(self.length);
        Figure::percent("the generator's share of its own core", share).at_most(80)
    }
}

impl Window {
    /// Watches the crowd until `over` completes.
    pub async fn measure(rig: &Rig, crowd: &Crowd, over: impl Future<Output = ()>) -> Result<Self> {
        crowd.take_tally();
        let start = Reading::take(rig)?;
        over.await;
        Ok(Self { usage: start.until_now(rig)?, tally: crowd.take_tally() })
    }

    pub fn load(&self) -> [Figure; 4] {
        let Self { usage, tally } = self;
        let rate = |name, count| Figure::rate(name, count as f64 / usage.length.as_secs_f64());
        [
            rate("interactions", usage.interactions),
            rate("timed turns", tally.beats),
            rate("requests", usage.requests),
            usage.generator(),
        ]
    }

    /// What the players feel.
    pub fn service(&self) -> [Figure; 8] {
        let tally = &self.tally;
        let latency = |name, percent| Figure::millis(name, percentile(&tally.latencies, percent));
        let drift = percentile(&tally.drifts, 99);
        [
            latency("answer, p50", 50),
            latency("answer, p99", 99).at_most(50),
            latency("answer, slowest", 100).at_most(3000),
            Figure::millis("creature turns off 1 s, p99", drift).at_most(100),
            Figure::count("answers that say \"busy\"", tally.busy).at_most(0),
            Figure::count("answers that admit a fault", tally.faults).at_most(0),
            Figure::count("legal moves refused", tally.refused).at_most(0),
            Figure::count("boards that stood still", tally.stalls).at_most(0),
        ]
    }

    /// Whatever request has no other explanation is charged to the presses.
    pub fn requests(&self) -> [Figure; 6] {
        let Self { usage, tally } = self;
        let (turns, replaced) = (tally.beats + tally.repeats, usage.upkeep + tally.retirements);
        let others = turns + replaced + tally.pictures + tally.mentions + tally.notices;
        let per_press = usage.requests.saturating_sub(others) as f64 / usage.interactions as f64;
        [
            Figure::ratio("requests per press or command", per_press).at_most(1),
            Figure::ratio("requests per timed turn", turns as f64 / tally.beats as f64).at_most(1),
            Figure::count("requests for pictures", tally.pictures),
            Figure::count("requests for mentions", tally.mentions),
            Figure::count("requests for private news", tally.notices),
            Figure::count("requests for new and replaced boards", replaced),
        ]
    }
}
