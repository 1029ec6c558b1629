//! Balance figures, measured by playing the real rules many times.

mod adventure;
mod arena;
mod economy;
mod formats;
mod league;
mod raid;
mod starters;
mod tally;
mod trainer;

use std::fmt;

crate::word_enum! {
    /// A part of the game that has balance targets.
    #[derive(clap::ValueEnum)]
    pub enum Subject { Adventure, Arena, Trainer, Economy, Raid }
}

impl Subject {
    /// Measures each figure over about `games` games.
    pub fn measure(self, games: u32, seed: u64) -> Vec<Figure> {
        match self {
            Self::Adventure => adventure::figures(games, seed),
            Self::Arena => arena::figures(games, seed),
            Self::Economy => economy::figures(games, seed),
            Self::Raid => raid::figures(games, seed),
            Self::Trainer => trainer::figures(games, seed),
        }
    }
}

/// A measurement beside its target.
#[derive(Clone, Debug)]
pub struct Figure {
    pub what: String,
    pub value: f64,
    /// Printed right after each number: `"%"`, `" turns"`.
    pub unit: &'static str,
    pub target: Target,
}

/// The values that a figure may take, ends included.
#[derive(Clone, Copy, Debug)]
pub enum Target {
    AtLeast(f64),
    AtMost(f64),
    Between(f64, f64),
}

impl Figure {
    pub fn new(what: impl Into<String>, value: f64, unit: &'static str, target: Target) -> Self {
        Self { what: what.into(), value, unit, target }
    }

    pub fn holds(&self) -> bool {
        match self.target {
            Target::AtLeast(least) => self.value >= least,
            Target::AtMost(most) => self.value <= most,
            Target::Between(least, most) => (least..=most).contains(&self.value),
        }
    }
}

impl fmt::Display for Figure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { what, value, unit, target } = self;
        let target = match target {
            Target::AtLeast(least) => format!("at least {least}{unit}"),
            Target::AtMost(most) => format!("at most {most}{unit}"),
            Target::Between(least, most) => format!("{least} to {most}{unit}"),
        };
        let verdict = if self.holds() { "ok" } else { "MISS" };
        write!(f, "{verdict:<4} {what:<62} {:>12}  {target}", format!("{value:.1}{unit}"))
    }
}
