//! `wildclash play`

use std::env;
use std::time::Duration;

use tracing_subscriber::layer::Identity;

use super::upkeep;
use crate::api::Language;
use crate::app::{App, BEAT, Options};
use crate::config::Settings;
use crate::store::Store;
use crate::{logging, terminal};

const DATABASE: &str = "wildclash-play.db";

#[derive(clap::Args)]
pub struct Arguments {
    /// Play as NAME, who is created if missing; repeat it for a party
    #[arg(long = "player", value_name = "NAME")]
    players: Vec<String>,
    /// Make the dice repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Do not wait a second for each creature's turn
    #[arg(long)]
    fast: bool,
    /// Play with a moderator's rights
    #[arg(long)]
    admin: bool,
    /// The game's file [default: DATABASE_URL in the environment (never in .env), else wildclash-play.db]
    #[arg(long, value_name = "FILE")]
    database: Option<String>,
}

pub async fn run(arguments: Arguments) -> anyhow::Result<()> {
    let Arguments { players, seed, fast, admin, database } = arguments;
    logging::start(&Settings::default().log()?, None, Identity::new());
    let database = database.or_else(|| variable("DATABASE_URL"));
    let database = database.as_deref().unwrap_or(DATABASE).parse()?;
    let store = Store::open(&database).await?;

    let beat = if fast { Duration::ZERO } else { BEAT };
    let (app, dispatches) =
        App::start(store.clone(), Options { beat, seed, terminal: true, ..Options::default() })
            .await?;
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(variable);
    let locale = locale.as_deref().and_then(Language::of_locale);
    let options = terminal::Options { players, admin, locale };
    // Ending the game here would leave the terminal as its line editor has set it.
    let rescue_if_lost = async {
        store.until_lost().await;
        let _ = store.rescue_if_lost().await.inspect_err(|error| tracing::error!("{error}"));
        std::future::pending().await
    };
    let played = tokio::select! {
        played = terminal::play(app.clone(), dispatches, options) => played,
        never = rescue_if_lost => never,
        never = upkeep::do_jobs(&app) => match never {},
        never = upkeep::work_off(&app) => match never {},
        never = upkeep::do_chores(&app, &store, &database) => match never {},
    };
    store.rescue_if_lost().await?;
    app.stop().await;
    Ok(played?)
}

fn variable(name: &str) -> Option<String> {
    env::var(name).ok().filter(|value| !value.is_empty())
}
