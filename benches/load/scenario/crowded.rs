//! Three times the usual load, at which answers may be slower but must all be real ones.

use std::time::Duration;

use anyhow::Result;
use tokio::time::sleep;

use crate::crowd::{Crowd, Habits};
use crate::report::{Figure, Report, percentile};
use crate::rig::Bench;
use crate::window::{IN_TIME, Window};
use crate::{battles, seconds};

#[derive(clap::Args)]
pub struct Arguments {
    /// Battles at once
    #[arg(long, default_value = "3000", value_parser = battles)]
    battles: u32,
    /// How long it is measured
    #[arg(long, default_value = "30", value_parser = seconds)]
    seconds: Duration,
    /// A player's mean pause before a move, in seconds
    #[arg(long, default_value = "3", value_parser = seconds)]
    think: Duration,
}

pub async fn run(bench: &Bench, arguments: Arguments, report: &mut Report) -> Result<()> {
    let mut rig = bench.rig()?;
    rig.world.start_bot().await;
    let mut crowd = Crowd::new(Habits::new(bench.seed, arguments.think));
    crowd.grow(&rig, arguments.battles).await;
    let window = Window::measure(&rig, &crowd, sleep(arguments.seconds)).await?;
    crowd.disperse().await?;

    let Window { tally, usage } = &window;
    report.add(window.load());
    report.add(rig.lapses());
    report.add([
        Figure::millis("our share of an answer, p50", percentile(&tally.latencies, 50)),
        Figure::millis("our share of an answer, p99", percentile(&tally.latencies, 99)),
        Figure::millis("our share of an answer, slowest", percentile(&tally.latencies, 100))
            .at_most(IN_TIME),
        Figure::millis("creature turns off 1 s, p99", percentile(&tally.drifts, 99)),
        Figure::count("answers that say \"busy\"", tally.busy).at_most(0),
        Figure::count("answers that admit a fault", tally.faults).at_most(0),
        Figure::percent(
            "adventure moves made with no picture",
            tally.pictureless as f64 / tally.moves as f64,
        ),
        Figure::percent("share of the core, in all", usage.cpu_share()),
        Figure::mib("resident memory, peak", rig.bot()?.peak_mib()?).at_most(128),
        rig.close().await.at_most(0),
    ]);
    Ok(())
}
