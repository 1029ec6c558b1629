//! An even load: with pictures, and then without them, in turns with the floor.

use crate::crowd::Service;
use anyhow::Context;
use std::time::Duration;

use anyhow::Result;
use tokio::time::sleep;

use super::{BATTLES, peak_memory};
use crate::crowd::{Crowd, Habits};
use crate::report::{Figure, Report};
use crate::rig::{Bench, Rig};
use crate::window::{Usage, Window};
use crate::{battles, fill, floor, seconds};

/// Long enough for the last timed turns, and for the allocator to give back what is free.
const REST: Duration = Duration::from_secs(15);

/// The machine's speed drifts, so the bot and the floor are measured in short turns.
const TURNS: u32 = 4;

#[derive(clap::Args)]
pub struct Arguments {
    /// Battles at once
    #[arg(long, default_value_t = BATTLES, value_parser = battles)]
    battles: u32,
    /// How long each of the two parts is measured
    #[arg(long, default_value = "60", value_parser = seconds)]
    seconds: Duration,
    /// A player's mean pause before a move, in seconds
    #[arg(long, default_value = "3", value_parser = seconds)]
    think: Duration,
    /// Players to store beforehand, in the same servers, each with an idle battle
    #[arg(long, default_value_t = 0, value_parser = clap::value_parser!(u32).range(..=1_000_000))]
    stored_players: u32,
}

pub async fn run(bench: &Bench, arguments: Arguments, report: &mut Report) -> Result<()> {
    let Arguments { battles, seconds, think, stored_players } = arguments;
    println!("{battles} battles for {seconds:?}, {think:?} of thought, {stored_players} stored");
    println!("\nWith pictures");
    with_pictures(bench, &arguments, report).await?;
    println!("\nWithout Attach Files, in {TURNS} turns with the floor");
    beside_the_floor(bench, &arguments, report).await
}

async fn with_pictures(bench: &Bench, arguments: &Arguments, report: &mut Report) -> Result<()> {
    let rig = start(bench, arguments).await?;
    let idle = Figure::mib("resident memory, idle", rig.bot()?.resident_mib()?).at_most(25);
    let mut crowd = Crowd::new(Habits::new(bench.seed, arguments.think));
    crowd.grow(&rig, arguments.battles).await;

    let before = rig.pictures().await;
    let window = Window::measure(&rig, &crowd, sleep(arguments.seconds)).await?;
    let dropped = before.zip(rig.pictures().await).map_or(f64::NAN, |(before, after)| {
        let (painted, dropped) = (after.painted - before.painted, after.dropped - before.dropped);
        dropped as f64 / (painted + dropped) as f64
    });
    let pictureless = window.tally.pictureless as f64 / window.tally.moves as f64;
    crowd.disperse().await?;
    sleep(REST).await;

    report.add(window.load());
    report.add(window.service());
    report.add(rig.lapses());
    report.add(window.requests());
    report.add([
        Figure::count("steps of routines refused", window.tally.steps_refused).at_most(0),
        idle,
        peak_memory(&rig)?,
        Figure::mib("resident memory, once play has stopped", rig.bot()?.resident_mib()?),
        Figure::percent("share of the core, in all", window.usage.cpu_share()),
        Figure::percent("pictures dropped, of those not cached", dropped).at_most(1),
        Figure::percent("adventure moves made with no picture", pictureless),
        rig.close().await.at_most(0),
    ]);
    Ok(())
}

/// The same play afresh, so that neither painting nor uploading is in the CPU time.
async fn beside_the_floor(bench: &Bench, arguments: &Arguments, report: &mut Report) -> Result<()> {
    let (rig, floor, turn) =
        (start(bench, arguments).await?, floor::start(bench).await?, arguments.seconds / TURNS);
    let mut crowd =
        Crowd::new(Habits { pictures: false, ..Habits::new(bench.seed, arguments.think) });
    crowd.grow(&rig, arguments.battles).await;
    let mut turns = Vec::new();
    for number in 0..TURNS {
        if number > 0 {
            crowd.announce(Service::Up(0));
            sleep(2 * arguments.think).await;
        }
        let ours = Window::measure(&rig, &crowd, sleep(turn)).await?.usage;
        crowd.announce(Service::Paused);
        sleep(arguments.think).await;
        turns.push((floor::measure(&floor, ours.request_rate(), turn / 2).await?, ours));
    }
    crowd.disperse().await?;

    let ratio = |floor: &Usage, ours: &Usage| ours.cpu_per_request() / floor.cpu_per_request();
    let each = turns.iter().map(|(floor, ours)| ratio(floor, ours));
    let (least, most) = (each.clone().fold(f64::NAN, f64::min), each.fold(f64::NAN, f64::max));
    let whole = turns.into_iter().reduce(|all, turn| (all.0.plus(turn.0), all.1.plus(turn.1)));
    let (floor, ours) = whole.context("there were no turns")?;
    report.add(rig.lapses());
    report.add(ours.conditions());
    report.add([
        Figure::rate("requests", ours.request_rate()),
        Figure::percent("share of the core, pictures aside", ours.cpu_share()).at_most(60),
        Figure::micros("CPU per request", ours.cpu_per_request()),
        Figure::micros("the floor's", floor.cpu_per_request()),
        Figure::ratio("our CPU per request, over the floor's", ratio(&floor, &ours)).at_most(2),
        Figure::ratio("in the best turn", least),
        Figure::ratio("in the worst turn", most),
        rig.close().await.at_most(0),
    ]);
    Ok(())
}

/// A bot that is online and has come to rest.
async fn start(bench: &Bench, arguments: &Arguments) -> Result<Rig> {
    let mut rig = bench.rig()?;
    if arguments.stored_players > 0 {
        fill::players(&mut rig, arguments.stored_players).await?;
    }
    rig.world.start_bot().await;
    sleep(Duration::from_secs(1)).await;
    Ok(rig)
}
