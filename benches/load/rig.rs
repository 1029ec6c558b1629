//! The test rig: the bot on one core, and the stand-in and its players on another.

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

use crate::process::Process;
use crate::report::Figure;
use crate::standin::{Channel, Launch, Setup, World};

const SERVERS: usize = 100;

/// What every scenario can be told.
#[derive(clap::Args)]
#[command(next_help_heading = "For every scenario")]
pub struct Bench {
    /// The bot's program, instead of the one built with this benchmark
    #[arg(long, global = true, value_name = "PATH")]
    bot: Option<PathBuf>,
    /// Seeds the bot's dice and the players' choices
    #[arg(long, global = true, default_value_t = 1)]
    pub seed: u64,
    /// Let Discord answer at once, instead of in 100 to 400 ms
    #[arg(long, global = true)]
    no_delay: bool,
    /// The core that the bot runs on
    #[arg(long, global = true, default_value_t = 0, value_name = "CORE")]
    bot_core: u16,
    /// The core that the stand-in and the players run on
    #[arg(long, global = true, default_value_t = 1, value_name = "CORE")]
    generator_core: u16,
}

pub struct Rig {
    pub world: World,
    /// A channel in each server.
    pub servers: Vec<Channel>,
    pub bot_core: u16,
}

/// The bot's own count, since it started.
#[derive(Clone, Copy)]
pub struct Pictures {
    pub painted: u64,
    pub dropped: u64,
}

impl Bench {
    /// Runs a scenario on the generator's core.
    pub fn run(&self, scenario: impl Future<Output = Result<()>>) -> Result<()> {
        // The bot's core is tried first, since a bot that cannot be pinned only fails to start.
        Process::own().pin(self.bot_core)?;
        Process::own().pin(self.generator_core)?;
        if cfg!(debug_assertions) {
            println!("This build is not optimised, so its times say nothing of a release.");
        }
        tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(scenario)
    }

    /// A rig with no database yet, whose bot has not been started.
    pub fn rig(&self) -> Result<Rig> {
        let mut launch = Launch::seeded(self.seed);
        if let Some(bot) = &self.bot {
            ensure!(bot.is_file(), "--bot {} is not a file: name a program", bot.display());
            launch.program = bot.canonicalize()?;
        }
        launch.wrapper = ["taskset", "-c", &self.bot_core.to_string()].map(Into::into).into();
        launch.set("METRICS_ADDR", "127.0.0.1:0");
        // The system's temporary folder may be in memory, where a sync costs nothing.
        let parent_folder = PathBuf::from(env!("CARGO_TARGET_TMPDIR"));
        std::fs::create_dir_all(&parent_folder)?;
        let world = World::new(Setup { launch, history: false, parent_folder });
        if !self.no_delay {
            world.slow_down(self.seed);
        }
        let servers = (0..SERVERS).map(|_| world.other_server()).collect();
        Ok(Rig { world, servers, bot_core: self.bot_core })
    }
}

impl Rig {
    pub fn bot(&self) -> Result<Process> {
        self.world.process_id().map(Process).context("the bot is not running")
    }

    /// None if the bot serves no metrics.
    pub async fn pictures(&self) -> Option<Pictures> {
        let log = self.world.log();
        let (_, address) = log.rsplit_once("metrics are at http://127.0.0.1:")?;
        let port: u16 = address.split_once('/')?.0.parse().ok()?;
        let client = reqwest::Client::builder().no_proxy().timeout(crate::crowd::PATIENCE);
        let request = client.build().ok()?.get(format!("http://127.0.0.1:{port}/metrics"));
        let metrics = request.send().await.ok()?.text().await.ok()?;
        let total = |name| metrics.lines().find_map(|it| it.strip_prefix(name)?.parse().ok());
        Some(Pictures {
            painted: total("wildclash_pictures_painted_total ")?,
            dropped: total("wildclash_pictures_dropped_total ")?,
        })
    }

    /// What must never happen, counted from the start.
    pub fn lapses(&self) -> [Figure; 2] {
        let traffic = self.world.traffic();
        [
            Figure::count("interactions unanswered", traffic.unanswered).at_most(0),
            Figure::count("429s", traffic.rate_limited).at_most(0),
        ]
    }

    /// Stops the bot, and prints what it did that Discord forbids. Returns how often it did.
    pub async fn close(mut self) -> Figure {
        self.world.kill_bot().await;
        let mut problems = BTreeMap::<_, u64>::new();
        for problem in self.world.take_problems() {
            *problems.entry(problem).or_default() += 1;
        }
        for (problem, times) in &problems {
            println!("  {times} times: {problem}");
        }
        let log = self.world.log();
        let is_complaint = |line: &&str| line.contains("WARN") || line.contains("ERROR");
        for line in log.lines().filter(is_complaint).take(5) {
            println!("  The bot logged: {line}");
        }
        Figure::count("breaches of Discord's rules", problems.values().sum())
    }
}

impl Drop for Rig {
    /// A world that is dropped with problems panics, which would hide the error that dropped it.
    fn drop(&mut self) {
        self.world.take_problems();
    }
}
