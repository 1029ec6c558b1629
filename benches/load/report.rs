//! Figures, their targets, and the verdict.

use std::fmt;
use std::time::Duration;

use anyhow::{Result, ensure};

pub struct Figure {
    pub name: &'static str,
    /// Not a number if there was nothing to measure, which misses any target.
    value: f64,
    unit: &'static str,
    decimals: usize,
    target: Option<Target>,
}

#[derive(Clone, Copy)]
enum Target {
    AtMost(f64),
    AtLeast(f64),
}

/// Prints figures as they come, and remembers the misses.
#[derive(Default)]
pub struct Report {
    misses: Vec<&'static str>,
}

impl Figure {
    fn new(name: &'static str, value: f64, unit: &'static str, decimals: usize) -> Self {
        Self { name, value, unit, decimals, target: None }
    }

    pub fn count(name: &'static str, count: u64) -> Self {
        Self::new(name, count as f64, "", 0)
    }

    pub fn millis(name: &'static str, time: Option<Duration>) -> Self {
        Self::new(name, time.map_or(f64::NAN, |time| time.as_secs_f64() * 1e3), "ms", 1)
    }

    pub fn micros(name: &'static str, seconds: f64) -> Self {
        Self::new(name, seconds * 1e6, "µs", 0)
    }

    pub fn mib(name: &'static str, mib: f64) -> Self {
        Self::new(name, mib, "MiB", 1)
    }

    pub fn percent(name: &'static str, share: f64) -> Self {
        Self::new(name, share * 100.0, "%", 1)
    }

    pub fn rate(name: &'static str, each_second: f64) -> Self {
        Self::new(name, each_second, "/s", 0)
    }

    pub fn ratio(name: &'static str, ratio: f64) -> Self {
        Self::new(name, ratio, "×", 2)
    }

    /// In the unit that is printed.
    pub fn at_most(self, limit: impl Into<f64>) -> Self {
        Self { target: Some(Target::AtMost(limit.into())), ..self }
    }

    pub fn at_least(self, limit: impl Into<f64>) -> Self {
        Self { target: Some(Target::AtLeast(limit.into())), ..self }
    }

    /// A figure is judged as it is printed.
    pub fn misses(&self) -> bool {
        let scale = 10_f64.powi(self.decimals as i32);
        let printed = (self.value * scale).round() / scale;
        self.target.is_some_and(|target| match target {
            _ if printed.is_nan() => true,
            Target::AtMost(limit) => printed > limit,
            Target::AtLeast(limit) => printed < limit,
        })
    }
}

impl fmt::Display for Figure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { name, value, unit, decimals, .. } = *self;
        let value = if value.is_nan() { "unknown".into() } else { format!("{value:.decimals$}") };
        let target = match self.target {
            Some(Target::AtMost(limit)) => format!("at most {limit} {unit}"),
            Some(Target::AtLeast(limit)) => format!("at least {limit} {unit}"),
            None => String::new(),
        };
        let mark = if self.misses() { "MISS" } else { "" };
        f.write_str(format!("  {name:<44}{value:>9} {unit:<5}{target:<18}{mark}").trim_end())
    }
}

impl Report {
    pub fn add(&mut self, figures: impl IntoIterator<Item = Figure>) {
        for figure in figures {
            println!("{figure}");
            self.misses.extend(figure.misses().then_some(figure.name));
        }
    }

    pub fn verdict(self) -> Result<()> {
        ensure!(self.misses.is_empty(), "missed: {}", self.misses.join("; "));
        println!("\nEvery target is met.");
        Ok(())
    }
}

/// The least sample that `percent` of them do not exceed.
pub fn percentile(samples: &[Duration], percent: usize) -> Option<Duration> {
    let rank = (samples.len() * percent).div_ceil(100).checked_sub(1)?;
    Some(*samples.to_vec().select_nth_unstable(rank).1)
}
