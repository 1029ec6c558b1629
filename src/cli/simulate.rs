//! `wildclash simulate`

use std::io::{self, Write};

use crate::simulate::Subject;

#[derive(clap::Args)]
pub struct Arguments {
    /// What to measure [default: everything]
    subjects: Vec<Subject>,
    /// About how many games to play for each figure
    #[arg(long, default_value_t = 2000, value_parser = clap::value_parser!(u32).range(100..=1_000_000))]
    games: u32,
    /// The seed of the dice
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(arguments: &Arguments) -> anyhow::Result<()> {
    let subjects = if arguments.subjects.is_empty() { Subject::ALL } else { &arguments.subjects };
    let (mut out, mut misses) = (io::stdout(), 0);
    for subject in subjects {
        writeln!(out, "== {}", subject.word())?;
        for figure in subject.measure(arguments.games, arguments.seed) {
            misses += usize::from(!figure.holds());
            writeln!(out, "{figure}")?;
        }
    }
    anyhow::ensure!(misses == 0, "{misses} of the figures miss their targets");
    Ok(())
}
