//! `wildclash check`: all that starting the bot would try, without starting it.

use super::samples;
use crate::config::Shards;
use crate::discord::Patience;
use crate::discord::trial::Trial;
use crate::store::Store;
use std::io::{self, Write};
use std::num::NonZeroU64;
use std::path::PathBuf;

use super::one_line;
use crate::config::Settings;
use crate::discord::Login;
use crate::metrics::endpoint::Endpoint;
use crate::store::health::{self, Condition, Schema};

#[derive(clap::Args)]
pub struct Arguments {
    /// A folder that the bot's sandbox lets it write to; repeat it for each [default: any]
    #[arg(long, value_name = "FOLDER")]
    writable: Vec<PathBuf>,
    /// Also post, edit and delete one of each kind of message in this channel
    #[arg(long, value_name = "ID", value_parser = channel_id)]
    channel: Option<NonZeroU64>,
}

/// An id, bare or at the end of a mention or a link.
fn channel_id(typed: &str) -> Result<NonZeroU64, &'static str> {
    let id = typed.trim().trim_end_matches(['>', '/']).trim_start_matches("<#");
    let id = id.split_once("/channels/").and_then(|(_, path)| path.split('/').nth(1)).unwrap_or(id);
    id.parse().map_err(|_| "an id is all digits: turn on Developer Mode in Discord, right-click the channel, and choose Copy Channel ID")
}

pub async fn run(Arguments { writable, channel }: Arguments) -> anyhow::Result<()> {
    let settings = Settings::load()?;
    let mut report = Report::default();

    report.line("settings", names(&settings))?;
    report.line("log", log(&settings))?;
    report.line("privacy", privacy(&settings))?;
    let examined = database(&settings, &writable).await;
    let bot_running = examined.as_ref().is_ok_and(|(_, condition)| condition.bot_running);
    let age = examined.as_ref().map(|(_, condition)| condition.age).map_err(drop);
    report.line("database", examined.map(|(finding, _)| finding))?;
    if let (Ok(Some(shards)), Ok(Schema::Current)) = (settings.shards(), age) {
        report.line("servers", servers(&settings, shards).await)?;
    }
    report.line("metrics", metrics(&settings, bot_running).await)?;
    match log_in(&settings).await {
        Ok(login) => {
            report.line("Discord", discord(&login).await)?;
            if let Some(channel) = channel {
                try_channel(&Trial::new(&login, channel)?, &mut report).await?;
            }
            writeln!(io::stdout(), "\nInvite the bot with {}", login.invite_link())?;
        }
        Err(error) => report.line("Discord", Err(error))?,
    }

    let failures = report.failures;
    anyhow::ensure!(failures == 0, "{failures} of the checks failed: each line says what to do");
    Ok(())
}

#[derive(Default)]
struct Report {
    failures: usize,
}

impl Report {
    fn line(&mut self, subject: &str, outcome: anyhow::Result<String>) -> io::Result<()> {
        self.failures += usize::from(outcome.is_err());
        let (verdict, finding) = match outcome {
            Ok(finding) => ("ok", finding),
            Err(error) => ("FAILED", one_line(&error)),
        };
        writeln!(io::stdout(), "{verdict:<7} {subject:<9} {finding}")
    }
}

fn names(settings: &Settings) -> anyhow::Result<String> {
    settings.check_names()?;
    Ok("no unknown names in .env".into())
}

fn log(settings: &Settings) -> anyhow::Result<String> {
    let log = settings.log()?;
    Ok(format!("{}, filtered by {}", log.format, log.filter))
}

fn privacy(settings: &Settings) -> anyhow::Result<String> {
    Ok(settings.privacy_url()?.unwrap_or_else(|| "no policy of the host's is set".into()))
}

async fn database(
    settings: &Settings,
    writable: &[PathBuf],
) -> anyhow::Result<(String, Condition)> {
    let location = settings.database()?;
    let holds_it =
        |it: &PathBuf| it.canonicalize().is_ok_and(|it| location.folder().starts_with(it));
    anyhow::ensure!(
        writable.is_empty() || writable.iter().any(holds_it),
        "the service can write only in {writable:?}, and {location} is not there: correct DATABASE_URL, or add its folder to the service's ReadWritePaths"
    );
    let condition = health::examine(&location).await?;
    let state = match condition.age {
        Schema::Blank => "will be created at the first start",
        Schema::Older { .. } => "is sound, and will be backed up and upgraded at the next start",
        Schema::Current => "is sound and up to date",
    };
    let running = if condition.bot_running { "; a bot is running on it" } else { "" };
    Ok((format!("{location} {state}{running}"), condition))
}

async fn servers(settings: &Settings, shards: Shards) -> anyhow::Result<String> {
    let store = Store::open(&settings.database()?).await?;
    let own = super::server::refuse_strays(&store, shards).await;
    store.close().await;
    own.map(|()| "all that are stored are on its shards".into())
}

async fn metrics(settings: &Settings, bot_running: bool) -> anyhow::Result<String> {
    let Some(address) = settings.metrics()? else { return Ok("off".into()) };
    if !bot_running {
        Endpoint::bind(address).await?;
    }
    let reach = if address.ip().is_loopback() { "" } else { ", open to other machines" };
    Ok(format!("http://{address}/metrics{reach}"))
}

async fn log_in(settings: &Settings) -> anyhow::Result<Login> {
    Ok(Login::new(settings.discord()?, Patience::Brief).await?)
}

async fn discord(login: &Login) -> anyhow::Result<String> {
    login.check_logins_left()?;
    let server =
        login.check_server().await?.map(|it| format!("; commands go to server {} alone", it.0));
    let shards = Some((login.shards(), login.recommended_shards()))
        .filter(|(own, advised)| own.total.max(*advised) > 1)
        .map(|(own, advised)| {
            format!("; it runs shards {own}, and Discord recommends {advised} in all")
        });
    Ok(format!("the token is accepted{}{}", server.unwrap_or_default(), shards.unwrap_or_default()))
}

async fn try_channel(trial: &Trial, report: &mut Report) -> anyhow::Result<()> {
    for (kind, card) in samples::cards().await? {
        match trial.run(card).await {
            Err(refusal) if refusal.covers_every_card() => {
                return Ok(report.line("channel", Err(refusal.into()))?);
            }
            tried => report.line(
                kind,
                tried.map(|()| "posted, edited and deleted".into()).map_err(Into::into),
            )?,
        }
    }
    Ok(())
}
