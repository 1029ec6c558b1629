//! One player floods the bot, and the others must not feel it.

use std::time::Duration;

use anyhow::Result;
use tokio::time::sleep;

use super::{BATTLES, peak_memory};
use crate::crowd::{Crowd, Habits, Tally, drum};
use crate::report::{Figure, Report};
use crate::rig::Bench;
use crate::window::Window;
use crate::{battles, seconds};

/// Two that write, and two that read.
const COMMANDS: [&str; 4] = ["start", "attack", "ranking", "stats"];

#[derive(clap::Args)]
pub struct Arguments {
    /// The flood's commands a second
    #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u16).range(1..=5000))]
    rate: u16,
    /// The others' battles
    #[arg(long, default_value_t = BATTLES, value_parser = battles)]
    battles: u32,
    /// How long the calm is measured, and then the flood
    #[arg(long, default_value = "20", value_parser = seconds)]
    seconds: Duration,
    /// A player's mean pause before a move, in seconds
    #[arg(long, default_value = "3", value_parser = seconds)]
    think: Duration,
}

pub async fn run(bench: &Bench, arguments: Arguments, report: &mut Report) -> Result<()> {
    let Arguments { rate, battles, seconds, think } = arguments;
    let mut rig = bench.rig()?;
    rig.world.start_bot().await;
    let mut crowd = Crowd::new(Habits::new(bench.seed, think));
    crowd.grow(&rig, battles).await;

    println!("{battles} battles, in the calm");
    report.add(Window::measure(&rig, &crowd, sleep(seconds)).await?.service());

    println!("\nThe same, while one player sends {rate} commands a second");
    let flooder = rig.world.player("Flooder").at(&rig.servers[0]);
    let command = |number: usize| flooder.run(COMMANDS[number % COMMANDS.len()]).send();
    let mut flood = Tally::default();
    let flooding = async { flood = drum(rate.into(), seconds, command).await };
    let window = Window::measure(&rig, &crowd, flooding).await?;
    crowd.disperse().await?;

    report.add(window.usage.conditions());
    report.add(window.service());
    report.add(rig.lapses());
    report.add([
        Figure::count("the flood's commands answered", flood.latencies.len() as u64),
        Figure::count("of those, told to slow down", flood.busy),
        Figure::count("of those, answers that admit a fault", flood.faults).at_most(0),
        Figure::percent("share of the core, in all", window.usage.cpu_share()),
        peak_memory(&rig)?,
        rig.close().await.at_most(0),
    ]);
    Ok(())
}
