//! `wildclash backup`, `wildclash restore` and `wildclash new-game`

use std::io::{self, Write};
use std::path::PathBuf;

use tracing_subscriber::layer::Identity;

use crate::config::Settings;
use crate::logging;
use crate::store::copies::{self, Rotation};
use crate::store::{backup, game};

#[derive(clap::Args)]
pub struct Arguments {
    /// Where to write the copy; with --keep, the folder for it
    file: PathBuf,
    /// Name the copy by the time, and remove all but this game's newest N in that folder
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    keep: Option<u32>,
}

pub async fn back_up(Arguments { file, keep }: Arguments) -> anyhow::Result<()> {
    let database = Settings::load()?.database()?;
    let Rotation { backup, of_other_games } = match keep {
        Some(keep) => copies::rotate(&database, &file, keep as usize).await?,
        None => {
            let backup = file.into();
            backup::back_up(&database, &backup).await?;
            Rotation { backup, of_other_games: Vec::new() }
        }
    };
    writeln!(io::stdout(), "Backed up {database} to {backup}.")?;
    for copy in of_other_games {
        writeln!(io::stdout(), "{copy} is of another game, so it stays until you delete it.")?;
    }
    Ok(())
}

pub async fn restore(file: PathBuf) -> anyhow::Result<()> {
    logging::start(&Settings::default().log()?, None, Identity::new());
    let (database, file) = (Settings::load()?.database()?, file.into());
    let kept = backup::restore(&database, &file).await?;
    writeln!(io::stdout(), "Restored {database} from {file}.")?;
    if let Some(kept) = kept {
        writeln!(io::stdout(), "The database that it replaced is now {kept}.")?;
    }
    Ok(game::enlist(&database).await?)
}

pub async fn new_game() -> anyhow::Result<()> {
    let database = Settings::load()?.database()?;
    game::begin_afresh(&database).await?;
    Ok(writeln!(io::stdout(), "A new game is ready in {database}. Start the bot as usual.")?)
}
