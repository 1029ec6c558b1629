//! Asking Discord which servers the bot is in. With no intents, it is not told when it is removed.

use std::time::Duration;

use serde::Deserialize;
use serenity::all::{GuildId, Http, LightMethod, Request, Route};
use tokio::time::sleep;

use super::Never;
use crate::api::ServerId;
use crate::app::App;

const ASK_EVERY: Duration = Duration::from_hours(1);
/// The most that Discord lists at once.
const PAGE: usize = 200;

/// All that is read of a server, so that no other field can make the list fail.
#[derive(Deserialize)]
struct Listed {
    id: GuildId,
}

/// Tells the app at once, and then every hour. A list that could not be had whole is never passed on.
pub async fn keep_app_told(app: &App, http: Http) -> Never {
    loop {
        match list(&http).await {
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

async fn list(http: &Http) -> serenity::Result<Vec<ServerId>> {
    let mut servers: Vec<ServerId> = Vec::new();
    loop {
        let after = servers.iter().max().map_or(0, |server| server.0);
        let range = vec![("limit", PAGE.to_string()), ("after", after.to_string())];
        let request = Request::new(Route::UserMeGuilds, LightMethod::Get).params(Some(range));
        let page: Vec<Listed> = http.fire(request).await?;
        servers.extend(page.iter().map(|server| ServerId(server.id.get())));
        if page.len() < PAGE {
            return Ok(servers);
        }
    }
}
