//! The command line: one file for each subcommand.

mod backup;
mod check;
mod play;
mod privacy;
mod samples;
mod serve;
mod server;
mod signal;
mod simulate;
mod upkeep;

use std::path::PathBuf;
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
    /// Test the settings, the database and the token, and print the invite link
    Check(check::Arguments),
    /// Copy the database to a new file; the bot may be running
    Backup(backup::Arguments),
    /// Replace the database with a backup, keeping the old one; the bot must be stopped
    Restore {
        /// The backup, which is checked first and left as it is
        file: PathBuf,
    },
    /// Begin with an empty database on purpose, where another game has been played
    NewGame,
    /// Write all that is stored about one Discord user, in every server; the bot may be running
    Export(privacy::Export),
    /// Erase one Discord user in every server; the bot may be running
    Erase(privacy::Erase),
    /// List, export, import or remove whole servers, to split a bot between processes
    #[command(subcommand)]
    Server(server::Arguments),
    /// Play in this terminal; no token is needed
    Play(play::Arguments),
    /// Play many games on the real rules, and print each balance figure beside its target
    Simulate(simulate::Arguments),
}

/// Runs the program. A failure is one line on standard error.
pub fn main() -> ExitCode {
    let task = Arguments::parse().task.unwrap_or(Task::Serve(serve::Arguments::default()));
    run(task).unwrap_or_else(|error| {
        eprintln!("wildclash: {}", one_line(&error));
        ExitCode::FAILURE
    })
}

fn one_line(error: &anyhow::Error) -> String {
    error.to_string().replace(text::is_control, " ")
}

fn run(task: Task) -> anyhow::Result<ExitCode> {
    let runtime = tokio::runtime::Runtime::new()?;
    let outcome = runtime.block_on(async {
        match task {
            Task::Serve(arguments) => return serve::run(arguments).await,
            Task::Check(arguments) => signal::or_interrupted(check::run(arguments)).await?,
            Task::Backup(arguments) => signal::or_interrupted(backup::back_up(arguments)).await?,
            Task::Restore { file } => signal::or_interrupted(backup::restore(file)).await?,
            Task::NewGame => backup::new_game().await?,
            Task::Export(arguments) => privacy::export(arguments).await?,
            Task::Erase(arguments) => privacy::erase(arguments).await?,
            Task::Server(arguments) => signal::or_interrupted(server::run(arguments)).await?,
            Task::Play(arguments) => play::run(arguments).await?,
            Task::Simulate(arguments) => simulate::run(&arguments)?,
        }
        Ok(ExitCode::SUCCESS)
    });
    // All that was promised is on disk by now, and a half-drawn picture is not worth waiting for.
    runtime.shutdown_background();
    outcome
}
