//! From launch to the first move answered, with many idle battles stored.

use std::time::Instant;

use anyhow::{Result, ensure};

use crate::fill::{self, Original};
use crate::report::{Figure, Report};
use crate::rig::Bench;

#[derive(clap::Args)]
pub struct Arguments {
    /// Idle battles to store, each with its player
    #[arg(long, default_value_t = 100_000, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    battles: u32,
    /// Idle servers to spread them over
    #[arg(long, default_value_t = 10_000, value_parser = clap::value_parser!(u32).range(100..=100_000))]
    servers: u32,
}

/// Each has a channel, and was last played in the week before, with a raid.
const LAST_WEEK: &str = "
    UPDATE servers SET game_channel_id = id, played_on = unixepoch() / 86400 - 7;
    INSERT INTO raids SELECT id, (played_on + 3) / 7, '{}' FROM servers";

pub async fn run(bench: &Bench, arguments: Arguments, report: &mut Report) -> Result<()> {
    let mut rig = bench.rig()?;
    let more = (rig.servers.len()..arguments.servers as usize).map(|_| rig.world.other_server());
    rig.servers.extend(Vec::from_iter(more));
    let Original { player, board } = fill::players(&mut rig, arguments.battles).await?;
    rig.world.sql(LAST_WEEK).await;

    let launched = Instant::now();
    rig.world.start_bot().await;
    let online = launched.elapsed();
    let reply = player.press_on(&board, "Guard").answered().await;
    let answered = reply.as_ref().map(|_| launched.elapsed());
    ensure!(reply.as_ref().is_none_or(|it| !it.private), "the move was refused: {reply:?}");
    let resident = rig.bot()?.resident_mib()?;

    let idle = sqlx::query_scalar("SELECT count(*) FROM battles WHERE due_at IS NULL");
    let idle = idle.fetch_one(&mut rig.world.database().await).await?;
    let jobs = sqlx::query_scalar("SELECT count(*) FROM jobs")
        .fetch_one(&mut rig.world.database().await)
        .await?;
    report.add([
        Figure::count("idle servers", rig.servers.len() as u64),
        Figure::count("jobs that they have set", jobs).at_most(1),
        Figure::count("idle battles", idle).at_least(arguments.battles),
        Figure::millis("from launch to logging in", Some(online)),
        Figure::millis("from launch to the first move answered", answered).at_most(2000),
        Figure::mib("resident memory then", resident).at_most(25),
        rig.close().await.at_most(0),
    ]);
    Ok(())
}
