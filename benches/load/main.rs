//! Measures the real bot under load, against the stand-in for Discord on loopback.
//!
//! Each scenario prints its figures beside their targets, and fails if one misses.
//! `docs/performance.md` gives the method. It needs Linux, for `/proc` and `taskset`.

mod crowd;
mod fill;
mod floor;
mod process;
mod report;
mod rig;
mod scenario;
#[path = "../../tests/it/standin/mod.rs"]
#[allow(dead_code, unused_imports, reason = "the tests use the rest, and are linted for it")]
mod standin;
mod window;

use std::process::ExitCode;
use std::time::Duration;

use anyhow::Result;
use clap::Parser;

use report::Report;
use rig::Bench;
use scenario::{crash, crowded, flood, ramp, soak, startup, steady};

/// The floor is this program, and has the bot's allocator.
#[cfg(target_os = "linux")]
#[global_allocator]
static ALLOCATOR: tikv_jemallocator::Jemalloc = tikv_jemallocator::Jemalloc;

/// Measures the bot under load. With no scenario, it runs `steady`.
#[derive(Parser)]
#[command(bin_name = "cargo bench --bench load --")]
struct Arguments {
    #[command(subcommand)]
    scenario: Option<Scenario>,
    #[command(flatten)]
    bench: Bench,
    /// Cargo passes this to every benchmark.
    #[arg(long = "bench", global = true, hide = true)]
    _from_cargo: bool,
}

#[derive(Parser)]
enum Scenario {
    /// Latency, pace, memory, CPU and requests under an even load, and the floor
    Steady(steady::Arguments),
    /// Three times the load: memory, and that no answer is late or busy
    Crowded(crowded::Arguments),
    /// Memory over many interactions
    Soak(soak::Arguments),
    /// Raise the load until a figure breaks, and then further
    Ramp(ramp::Arguments),
    /// Time to the first answer, with many idle battles stored
    Startup(startup::Arguments),
    /// kill -9 under load, again and again: no move may be lost or repeated
    Crash(crash::Arguments),
    /// One player floods the bot while the others play
    Flood(flood::Arguments),
    /// Be the bot that only replies
    #[command(hide = true)]
    Floor,
}

fn main() -> ExitCode {
    let Err(error) = run(Arguments::parse()) else { return ExitCode::SUCCESS };
    eprintln!("\nload: {error:#}");
    ExitCode::FAILURE
}

fn run(Arguments { scenario, bench, .. }: Arguments) -> Result<()> {
    let mut report = Report::default();
    match scenario.unwrap_or_else(|| Scenario::parse_from(["load", "steady"])) {
        Scenario::Steady(arguments) => bench.run(steady::run(&bench, arguments, &mut report)),
        Scenario::Crowded(arguments) => bench.run(crowded::run(&bench, arguments, &mut report)),
        Scenario::Soak(arguments) => bench.run(soak::run(&bench, arguments, &mut report)),
        Scenario::Ramp(arguments) => bench.run(ramp::run(&bench, arguments, &mut report)),
        Scenario::Startup(arguments) => bench.run(startup::run(&bench, arguments, &mut report)),
        Scenario::Crash(arguments) => bench.run(crash::run(&bench, arguments, &mut report)),
        Scenario::Flood(arguments) => bench.run(flood::run(&bench, arguments, &mut report)),
        Scenario::Floor => return floor::serve(),
    }?;
    report.verdict()
}

/// Reads a flag that is a time.
fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.01..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("give a number of seconds from 0.01 to 86400")
}

/// Reads a flag that is a number of battles in play.
fn battles(text: &str) -> Result<u32, &'static str> {
    let battles = text.parse().ok().filter(|battles| (1..=50_000).contains(battles));
    battles.ok_or("give a number of battles from 1 to 50000")
}
