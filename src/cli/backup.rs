//! `wildclash backup` and `wildclash restore`

use std::io::{self, Write};
use std::path::PathBuf;

use crate::config::Settings;
use crate::store::backup;

pub async fn back_up(file: PathBuf) -> anyhow::Result<()> {
    let (database, file) = (Settings::load()?.database()?, file.into());
    backup::back_up(&database, &file).await?;
    Ok(writeln!(io::stdout(), "Backed up {database} to {file}.")?)
}

pub async fn restore(file: PathBuf) -> anyhow::Result<()> {
    let (database, file) = (Settings::load()?.database()?, file.into());
    let kept = backup::restore(&database, &file).await?;
    writeln!(io::stdout(), "Restored {database} from {file}.")?;
    if let Some(kept) = kept {
        writeln!(io::stdout(), "The database that it replaced is now {kept}.")?;
    }
    Ok(())
}
