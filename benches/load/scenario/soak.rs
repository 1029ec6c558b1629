//! Memory, sampled over many interactions.

use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use tokio::time::sleep;

use super::{BATTLES, peak_memory};
use crate::crowd::{Crowd, Habits};
use crate::report::{Figure, Report};
use crate::rig::{Bench, Rig};
use crate::window::Window;
use crate::{battles, seconds};

const SAMPLES: usize = 20;

#[derive(clap::Args)]
pub struct Arguments {
    /// Interactions in all
    #[arg(long, default_value_t = 500_000)]
    interactions: u32,
    /// Battles at once
    #[arg(long, default_value_t = BATTLES, value_parser = battles)]
    battles: u32,
    /// A player's mean pause before a move, in seconds
    #[arg(long, default_value = "3", value_parser = seconds)]
    think: Duration,
    /// Give up after this many seconds
    #[arg(long, default_value = "3600", value_parser = seconds)]
    limit: Duration,
}

pub async fn run(bench: &Bench, arguments: Arguments, report: &mut Report) -> Result<()> {
    let Arguments { interactions, battles, think, limit } = arguments;
    println!("{interactions} interactions in {battles} battles, {think:?} of thought\n");
    let mut rig = bench.rig()?;
    rig.world.start_bot().await;
    let mut crowd = Crowd::new(Habits::new(bench.seed, think));
    crowd.grow(&rig, battles).await;

    let mut samples = Ok(Vec::new());
    let sampling = async { samples = sample(&rig, interactions, limit).await };
    let window = Window::measure(&rig, &crowd, sampling).await?;
    let samples = samples?;
    crowd.disperse().await?;

    let quarters: Vec<f64> = samples.chunks(SAMPLES / 4).map(|it| it.iter().sum()).collect();
    let growth = quarters[3] / quarters[2] - 1.0;
    println!();
    report.add(window.load());
    report.add(window.service());
    report.add(rig.lapses());
    report.add([
        Figure::count("sightings fought", window.tally.sightings).at_least(1),
        Figure::count("steps of routines refused", window.tally.steps_refused),
        Figure::percent("share of the core, in all", window.usage.cpu_share()),
        Figure::percent("growth from the third quarter to the last", growth).at_most(2),
        peak_memory(&rig)?,
        rig.close().await.at_most(0),
    ]);
    Ok(())
}

/// Resident memory in MiB, at even steps up to `interactions`.
async fn sample(rig: &Rig, interactions: u32, limit: Duration) -> Result<Vec<f64>> {
    let began = Instant::now();
    println!("{:>14}{:>10}{:>14}", "interactions", "seconds", "resident MiB");
    let mut samples = Vec::new();
    while samples.len() < SAMPLES {
        let (done, resident) = (rig.world.traffic().interactions, rig.bot()?.resident_mib()?);
        ensure!(began.elapsed() < limit, "only {done} interactions in {limit:?}: raise --limit");
        if done * SAMPLES as u64 >= u64::from(interactions) * (samples.len() as u64 + 1) {
            println!("{done:>14}{:>10}{resident:>14.1}", began.elapsed().as_secs());
            samples.push(resident);
        }
        sleep(Duration::from_millis(100)).await;
    }
    Ok(samples)
}
