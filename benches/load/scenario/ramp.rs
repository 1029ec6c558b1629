//! More and more battles: which figure breaks first, and how the bot behaves past that.

use std::time::Duration;

use anyhow::Result;
use tokio::time::sleep;

use super::{BATTLES, peak_memory};
use crate::crowd::{Crowd, Habits};
use crate::report::{Figure, Report};
use crate::rig::{Bench, Rig};
use crate::window::Window;
use crate::{battles, seconds};

#[derive(clap::Args)]
pub struct Arguments {
    /// Battles at the first step, which must hold
    #[arg(long, default_value_t = BATTLES, value_parser = battles)]
    battles: u32,
    /// Battles added at each step
    #[arg(long, default_value = "500", value_parser = battles)]
    step: u32,
    /// Stop here even if nothing has broken
    #[arg(long, default_value = "10000", value_parser = battles)]
    most: u32,
    /// Steps to take after the first that breaks
    #[arg(long, default_value_t = 2)]
    beyond: u32,
    /// How long each step is measured
    #[arg(long, default_value = "20", value_parser = seconds)]
    seconds: Duration,
    /// A player's mean pause before a move, in seconds
    #[arg(long, default_value = "3", value_parser = seconds)]
    think: Duration,
    /// Withhold Attach Files, which lets the share of the core be judged too
    #[arg(long)]
    no_pictures: bool,
}

pub async fn run(bench: &Bench, arguments: Arguments, report: &mut Report) -> Result<()> {
    let Arguments { battles, step, most, beyond, seconds, think, no_pictures } = arguments;
    let mut rig = bench.rig()?;
    rig.world.start_bot().await;
    let mut crowd = Crowd::new(Habits { pictures: !no_pictures, ..Habits::new(bench.seed, think) });

    let (mut held, mut broken, mut faults) = (0, None, 0);
    for size in (battles..=most).step_by(step as usize) {
        println!("{size} battles");
        crowd.grow(&rig, size).await;
        let window = Window::measure(&rig, &crowd, sleep(seconds)).await?;
        faults += window.tally.faults;
        let figures = figures(&rig, &window, no_pictures)?;
        figures.iter().for_each(|figure| println!("{figure}"));
        let misses: Vec<_> = figures.iter().filter(|it| it.misses()).map(|it| it.name).collect();
        match broken {
            None if misses.is_empty() => held = size,
            None => broken = Some((size, misses.join("; "))),
            Some(_) => {}
        }
        if broken.as_ref().is_some_and(|(at, _)| (size - at) / step >= beyond) {
            break;
        }
    }
    crowd.disperse().await?;

    match broken {
        Some((size, misses)) => println!("\nFirst to break, at {size} battles: {misses}"),
        None => println!("\nNothing broke: raise --most"),
    }
    report.add(rig.lapses());
    report.add([
        Figure::count("answers that admit a fault", faults).at_most(0),
        Figure::count("most battles that met every target", held.into()).at_least(battles),
        rig.close().await.at_most(0),
    ]);
    Ok(())
}

fn figures(rig: &Rig, window: &Window, no_pictures: bool) -> Result<Vec<Figure>> {
    let share = window.usage.cpu_share();
    let cpu = match no_pictures {
        true => Figure::percent("share of the core, pictures aside", share).at_most(60),
        false => Figure::percent("share of the core, in all", share),
    };
    let figures = window.load().chain(window.service()).chain(rig.lapses());
    Ok(figures.chain([cpu, peak_memory(rig)?]).collect())
}
