//! `wildclash server`: moving a server from one database to another.

use std::io::{self, Write};
use std::path::PathBuf;

use super::privacy::{confirm, open};
use crate::api::{ServerId, Shard};
use crate::app::App;
use crate::config::{Settings, Shards};
use crate::store::{Store, game, servers, transfer};

#[derive(clap::Subcommand)]
pub enum Arguments {
    /// List the database's servers, and with DISCORD_SHARDS their shards; the bot may be running
    List,
    /// Write one server, whole, to a new file; the bot must be stopped
    Export {
        /// Its Discord id
        #[arg(value_parser = server_id)]
        server: ServerId,
        file: PathBuf,
    },
    /// Add the server in a file to the database; the bot must be stopped
    Import { file: PathBuf },
    /// Delete one server from the database, once it has moved: no backup brings it back; the bot must be stopped
    Remove {
        /// Its Discord id
        #[arg(value_parser = server_id)]
        server: ServerId,
        /// Do not ask first
        #[arg(long)]
        yes: bool,
    },
}

fn server_id(typed: &str) -> Result<ServerId, &'static str> {
    typed.trim().parse().map_err(|_| "an id is all digits: `wildclash server list` names them")
}

pub async fn run(arguments: Arguments) -> anyhow::Result<()> {
    let done = match arguments {
        Arguments::List => return list().await,
        Arguments::Export { server, file } => {
            let ((database, store), file) = (open().await?, file.into());
            let app = App::without_timers(store);
            app.work_off().await?;
            app.stop().await;
            transfer::export(&database, server, &file).await?;
            format!(
                "Exported server {0} to {file}. Once it is imported elsewhere, run `wildclash server remove {0}` here.",
                server.0
            )
        }
        Arguments::Import { file } => {
            let database = Settings::load()?.database()?;
            game::check_not_lost(&database).await?;
            let transfer::Arrival { server, is_renumbered } =
                transfer::import(&database, &file.into()).await?;
            game::enlist(&database).await?;
            let numbers = match is_renumbered {
                true => {
                    "Its numbers were taken here, so its codes may have changed, and its boards get new buttons at the next start."
                }
                false => "Its codes and buttons are as they were.",
            };
            format!("Imported server {} into {database}. {numbers}", server.0)
        }
        Arguments::Remove { server, yes } => {
            let (database, store) = open().await?;
            store.close().await;
            let players = transfer::players_of(&database, server).await?;
            if !yes {
                confirm(&format!(
                    "Delete server {} (players: {players}) from {database}? No backup brings it back, so export it first.",
                    server.0
                ))?;
            }
            transfer::remove(&database, server).await?;
            format!("Removed server {} from {database}.", server.0)
        }
    };
    Ok(writeln!(io::stdout(), "{done}")?)
}

/// A bot that kept a server of another process would play its players' turns, and never hear them.
pub(super) async fn refuse_strays(store: &Store, shards: Shards) -> anyhow::Result<()> {
    if shards.is_part() {
        let stored = servers::all(&mut *store.read().await?).await?;
        if let Some(ServerId(stray)) = stored.into_iter().find(|&it| !shards.has(it)) {
            anyhow::bail!(
                "server {stray} belongs to another process under DISCORD_SHARDS={shards}: correct that, or export and remove each server that `wildclash server list` marks \"elsewhere\""
            );
        }
    }
    Ok(())
}

async fn list() -> anyhow::Result<()> {
    let (shards, (_, store)) = (Settings::load()?.shards()?, open().await?);
    let mut conn = store.read().await?;
    for server in servers::all(&mut conn).await? {
        let (players, battles) = servers::size(&mut conn, server).await?;
        let shard = shards.map(|own| {
            let whose = if own.has(server) { "here" } else { "elsewhere" };
            format!("\tshard {}\t{whose}", Shard::of(server, own.total).number)
        });
        writeln!(
            io::stdout(),
            "{}\tplayers: {players}\tbattles: {battles}{}",
            server.0,
            shard.unwrap_or_default()
        )?;
    }
    drop(conn);
    store.close().await;
    Ok(())
}
