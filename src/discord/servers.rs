//! Asking Discord which servers the bot is in. With no intents, it is not told when it is removed.

use super::login::Line;
use super::wire::Fault;
use std::time::Duration;

use serde::Deserialize;
use serenity::all::{GuildId, LightMethod, Request, Route};
use tokio::time::sleep;

use super::Never;
use crate::api::ServerId;
use crate::app::App;

const ASK_EVERY: Duration = Duration::from_hours(1);
/// The most that Discord lists at once.
const PAGE: usize = 200;

/// It leaves the global rate limit to the players.
const BETWEEN_PAGES: Duration = Duration::from_millis(500);

/// All that is read of a server, so that no other field can make the list fail.
#[derive(Deserialize)]
struct Listed {
    id: GuildId,
}

/// Tells the app at once, and then every hour. A list that could not be had whole is never passed on.
pub async fn keep_app_told(app: &App, line: &Line) -> Never {
    loop {
        match list(line).await {
            Ok(servers) => {
                if let Err(error) = app.note_servers(&servers).await {
                    tracing::warn!(%error, "cannot note which servers the bot is in");
                }
            }
            Err(error) => tracing::warn!(%error, "Discord did not list the bot's servers"),
        }
        sleep(ASK_EVERY).await;
    }
}

async fn list(line: &Line) -> Result<Vec<ServerId>, Fault> {
    let (mut servers, mut last) = (Vec::new(), 0);
    loop {
        let after = last;
        let range = vec![("limit", PAGE.to_string()), ("after", after.to_string())];
        let request = Request::new(Route::UserMeGuilds, LightMethod::Get).params(Some(range));
        let page: Vec<Listed> = line.ask(request).await?;
        servers.extend(page.iter().map(|server| ServerId(server.id.get())));
        if page.len() < PAGE {
            return Ok(servers);
        }
        last = page.iter().map(|server| server.id.get()).max().unwrap_or(last);
        sleep(BETWEEN_PAGES).await;
    }
}
