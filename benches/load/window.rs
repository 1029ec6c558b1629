//! A stretch of time under load, and the figures that come of it.

use std::time::{Duration, Instant};

use anyhow::Result;

use crate::crowd::{Crowd, Tally};
use crate::process::{Process, core_time};
use crate::report::{Figure, percentile};
use crate::rig::Rig;
use crate::standin::Traffic;

/// In milliseconds. After this long the bot only defers, which would pass for an answer.
pub const IN_TIME: u32 = 2000;

/// The counters at one moment.
pub struct Reading {
    at: Instant,
    bot_cpu: Duration,
    core_time: Duration,
    generator_cpu: Duration,
    traffic: Traffic,
}

/// What the counters gained between two readings.
pub struct Usage {
    length: Duration,
    bot_cpu: Duration,
    /// All use of the bot's core, by anything.
    core_time: Duration,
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
            core_time: core_time(rig.bot_core)?,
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
            core_time: now.core_time - self.core_time,
            generator_cpu: now.generator_cpu - self.generator_cpu,
            interactions: gain(|it| it.interactions),
            requests: gain(|it| it.requests),
            upkeep: gain(|it| it.reads + it.deletions),
        })
    }
}

impl Usage {
    /// Both stretches as one.
    pub fn plus(self, other: Self) -> Self {
        Self {
            length: self.length + other.length,
            bot_cpu: self.bot_cpu + other.bot_cpu,
            core_time: self.core_time + other.core_time,
            generator_cpu: self.generator_cpu + other.generator_cpu,
            interactions: self.interactions + other.interactions,
            requests: self.requests + other.requests,
            upkeep: self.upkeep + other.upkeep,
        }
    }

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

    /// What tells whether the times are the bot's own.
    pub fn conditions(&self) -> [Figure; 2] {
        let share =
            |name, time: Duration| Figure::percent(name, time.div_duration_f64(self.length));
        [
            share("the generator's share of its own core", self.generator_cpu).at_most(80),
            share("others' share of the bot's core", self.core_time.saturating_sub(self.bot_cpu)),
        ]
    }
}

impl Window {
    /// Watches the crowd until `over` completes.
    pub async fn measure(rig: &Rig, crowd: &Crowd, over: impl Future<Output = ()>) -> Result<Self> {
        crowd.take_tally();
        let start = Reading::take(rig)?;
        over.await;
        let (usage, tally) = (start.until_now(rig)?, crowd.take_tally());
        if let Some(refusal) = &tally.first_refusal {
            println!("  The first refusal: {:?}", refusal.text());
        }
        if let Some(board) = &tally.first_stall {
            println!("  The first board that stood still: {:?}", board.text());
        }
        Ok(Self { usage, tally })
    }

    pub fn load(&self) -> impl Iterator<Item = Figure> {
        let Self { usage, tally } = self;
        let rate = |name, count| Figure::rate(name, count as f64 / usage.length.as_secs_f64());
        let rates = [
            rate("interactions", usage.interactions),
            rate("timed turns", tally.beats),
            rate("requests", usage.requests),
        ];
        rates.into_iter().chain(usage.conditions())
    }

    /// What the players feel.
    pub fn service(&self) -> [Figure; 8] {
        let tally = &self.tally;
        let latency = |name, percent| Figure::millis(name, percentile(&tally.latencies, percent));
        let drift = percentile(&tally.drifts, 99);
        [
            latency("our share of an answer, p50", 50),
            latency("our share of an answer, p99", 99).at_most(50),
            latency("our share of an answer, slowest", 100).at_most(IN_TIME),
            Figure::millis("creature turns off 1 s, p99", drift).at_most(100),
            Figure::count("answers that say \"busy\"", tally.busy).at_most(0),
            Figure::count("answers that admit a fault", tally.faults).at_most(0),
            Figure::count("legal moves refused", tally.refused).at_most(0),
            Figure::count("boards that stood still", tally.stalls).at_most(0),
        ]
    }

    /// Whatever request has no other explanation is charged to the presses.
    pub fn requests(&self) -> [Figure; 7] {
        let Self { usage, tally } = self;
        let (turns, replaced) = (tally.beats + tally.repeats, usage.upkeep + tally.retirements);
        let unasked = tally.mentions + tally.notices + tally.posts + tally.by_others;
        let others = turns + replaced + tally.pictures + unasked;
        let per_press = usage.requests.saturating_sub(others) as f64 / usage.interactions as f64;
        [
            Figure::ratio("requests per press or command", per_press).at_most(1),
            Figure::ratio("requests per timed turn", turns as f64 / tally.beats as f64).at_most(1),
            Figure::count("requests for pictures", tally.pictures),
            Figure::count("requests for mentions", tally.mentions),
            Figure::count("requests for private news", tally.notices),
            Figure::count("requests for the bot's own posts", tally.posts),
            Figure::count("requests for new and replaced boards", replaced),
        ]
    }
}
