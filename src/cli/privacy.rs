//! `wildclash export` and `wildclash erase`

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{anyhow, bail, ensure};
use tokio::time::sleep;

use crate::api::UserId;
use crate::app::App;
use crate::config::Settings;
use crate::store::jobs::Job;
use crate::store::moderation::log::NAMED_DAYS;
use crate::store::{self, Location, Store, health, private};

/// How often, and how many times, to look whether the running bot has done an erasure.
const PAUSE: Duration = Duration::from_millis(100);
const LOOKS: u32 = 100;

#[derive(clap::Args)]
pub struct Export {
    /// Their Discord user id
    #[arg(value_parser = user_id)]
    user: UserId,
    /// A new file to write [default: standard output]
    file: Option<PathBuf>,
}

#[derive(clap::Args)]
pub struct Erase {
    /// Their Discord user id
    #[arg(value_parser = user_id)]
    user: UserId,
    /// Do not ask first
    #[arg(long)]
    yes: bool,
}

/// An id, bare or as Discord writes a mention.
fn user_id(typed: &str) -> Result<UserId, &'static str> {
    let digits = crate::text::fold(typed);
    digits.trim_matches(['<', '@', '!', '>']).parse().map_err(|_| {
        "an id is all digits: turn on Developer Mode in Discord, right-click the person, and choose Copy User ID"
    })
}

pub async fn export(Export { user, file }: Export) -> anyhow::Result<()> {
    let (_, store) = open().await?;
    let app = App::without_timers(store);
    let servers = count_servers(&app, user).await?;
    let json = app.export_everywhere(user).await?;
    app.stop().await;
    let Some(file) = file else { return Ok(io::stdout().write_all(&json)?) };
    private::create(&file).and_then(|mut it| it.write_all(&json)).map_err(|error| {
        anyhow!(
            "cannot write {file:?} ({error}): name a new file, in a folder that can be written to"
        )
    })?;
    Ok(writeln!(io::stdout(), "Exported user {} from {servers} to {file:?}.", user.0)?)
}

pub async fn erase(Erase { user, yes }: Erase) -> anyhow::Result<()> {
    let (database, store) = open().await?;
    let app = App::without_timers(store.clone());
    let servers = count_servers(&app, user).await?;
    if !yes {
        confirm(&format!("Erase user {} in {servers}, for good?", user.0))?;
    }

    app.request_erasure(user).await?;
    // A running bot does it itself, and so takes their name off the boards of their battles.
    for _ in 0..LOOKS {
        if !store::has_bot(&database)? || !app.is_erasure_pending(user).await? {
            break;
        }
        sleep(PAUSE).await;
    }
    app.do_job(Job::Erase(user)).await?;
    app.work_off().await?;
    store.scrub().await?;

    writeln!(io::stdout(), "Erased user {} in {servers}.", user.0)?;
    for (server, remains) in app.remains_of(user).await? {
        let reasons = [
            remains.today.then(|| "today's limits count it, until midnight UTC".to_owned()),
            remains.ban.then(|| "it is banned".to_owned()),
            remains.log.then(|| format!("it has used /admin in the last {NAMED_DAYS} days")),
        ];
        let reasons = Vec::from_iter(reasons.into_iter().flatten()).join(", and ");
        writeln!(io::stdout(), "Server {} keeps the id alone, because {reasons}.", server.0)?;
    }
    app.stop().await;
    Ok(())
}

pub(super) fn confirm(question: &str) -> anyhow::Result<()> {
    write!(io::stdout(), "{question} Type yes: ")?;
    io::stdout().flush()?;
    let answer = io::stdin().lines().next().transpose()?.unwrap_or_default();
    let agreed = matches!(crate::text::fold(&answer).as_str(), "yes" | "y");
    ensure!(agreed, "nothing has changed: answer yes, or add --yes");
    Ok(())
}

pub(super) async fn open() -> anyhow::Result<(Location, Store)> {
    let database = Settings::load()?.database()?;
    health::require(&database).await?;
    let store = Store::open(&database).await?;
    Ok((database, store))
}

/// In words. It refuses if there are none, since the id may be mistyped.
async fn count_servers(app: &App, user: UserId) -> anyhow::Result<String> {
    match app.servers_of(user).await?.len() {
        0 => bail!("nothing is stored about user {}: if that is news, check the id", user.0),
        1 => Ok("1 server".to_owned()),
        count => Ok(format!("{count} servers")),
    }
}
