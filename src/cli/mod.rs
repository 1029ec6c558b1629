//! The command line: one file for each subcommand.

mod play;
mod serve;
mod simulate;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::text;

/// A battle game for Discord and the terminal. With no command, it runs the bot.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    #[command(subcommand)]
    task: Option<Task>,
}

#[derive(Subcommand)]
enum Task {
    /// Run the Discord bot, with the settings in the environment or in .env
    Serve(serve::Arguments),
    /// Play in this terminal; no token is needed
    Play(play::Arguments),
    /// Play many games on the real rules, and print each balance figure beside its target
    Simulate(simulate::Arguments),
}

/// Runs the program. A failure is one line on standard error.
pub fn main() -> ExitCode {
    let task = Arguments::parse().task.unwrap_or(Task::Serve(serve::Arguments::default()));
    let Err(error) = run(task) else { return ExitCode::SUCCESS };
    eprintln!("wildclash: {}", error.to_string().replace(text::is_control, " "));
    ExitCode::FAILURE
}

fn run(task: Task) -> anyhow::Result<()> {
    let runtime = tokio::runtime::Runtime::new()?;
    let outcome = runtime.block_on(async {
        match task {
            Task::Serve(arguments) => serve::run(arguments).await,
            Task::Play(arguments) => play::run(arguments).await,
            Task::Simulate(arguments) => simulate::run(&arguments),
        }
    });
    // The database is closed by now, and a picture that is being drawn is not worth waiting for.
    runtime.shutdown_background();
    outcome
}
