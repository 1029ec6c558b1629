//! Reaching Discord, learning from it who the bot is, and registering its commands.

use std::num::NonZeroU64;
use std::time::Duration;

use backon::{BackoffBuilder, ExponentialBuilder};
use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};
use serenity::all::{ApplicationId, BotGateway, CreateCommand, GuildId, LightMethod, Permissions};
use serenity::http::{Request, Route};

use super::commands;
use super::wire::{Fault, Wire};
use crate::api::ServerId;
use crate::config::{self, Shards};

/// Discord resets the token of a bot that logs in 1,000 times in a day. Starting is refused this
/// far short of that, however fast a supervisor restarts the bot, and leaves these for reconnecting.
const SPARE_LOGINS: u64 = 100;

/// All that the bot ever does in a channel.
const PERMISSIONS: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::SEND_MESSAGES_IN_THREADS)
    .union(Permissions::EMBED_LINKS)
    .union(Permissions::ATTACH_FILES);

/// Why the bot cannot be on Discord. Each message is one line and ends with the cure.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("DISCORD_CA_FILE cannot be used ({0}): set it to a PEM certificate, or leave it out")]
    Authority(String),
    #[error("DISCORD_SHARDS has too few shards for this many servers: make its total at least {0}")]
    TooFewShards(u32),
    #[error("Discord refused a request ({0}): try again, and upgrade Wildclash if it recurs")]
    Refused(String),
    #[error(
        "Discord rejected the token: reset it on the Bot page of the developer portal, and put the new one in DISCORD_TOKEN"
    )]
    Rejected,
    #[error(
        "the bot is not in the server of DISCORD_GUILD_ID: correct the id, or invite it with {0}"
    )]
    NotInServer(String),
    #[error("cannot reach Discord ({0}): check the network and the system's clock, then try again")]
    Unreachable(String),
    #[error(
        "Discord's gateway dropped the bot for good ({0}): start it again, and upgrade Wildclash if it recurs"
    )]
    Disconnected(String),
    #[error(
        "the bot has nearly used up Discord's logins for the day: find in the log why it restarted so often, and start it again in {minutes} min"
    )]
    LoginsSpent { minutes: u64 },
}

/// How long a failure that may pass is put up with.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Patience {
    /// A few seconds, for a host who waits.
    Brief,
    Endless,
}

/// A token that Discord has accepted.
#[derive(Clone)]
pub struct Login {
    pub(super) config: config::Discord,
    pub(super) application: ApplicationId,
    pub(super) gateway: BotGateway,
    pub(super) line: Line,
}

/// For the few requests that no player waits for.
#[derive(Clone)]
pub(super) struct Line {
    pub wire: Wire,
    patience: Patience,
}

#[derive(Deserialize)]
struct Application {
    id: ApplicationId,
}

impl From<Fault> for Error {
    fn from(fault: Fault) -> Self {
        match fault {
            Fault::Refused { status: 401, .. } => Self::Rejected,
            Fault::Refused { status: ..500, .. } => Self::Refused(fault.to_string()),
            _ => Self::Unreachable(fault.to_string()),
        }
    }
}

impl Line {
    /// Tries again for as long as the failure may pass, and says so in the log.
    pub async fn ask<T: DeserializeOwned>(&self, request: Request<'_>) -> Result<T, Fault> {
        self.ask_until(request, |status| status < 500 && status != 408).await
    }

    async fn ask_until<T: DeserializeOwned>(
        &self,
        request: Request<'_>,
        is_final: fn(u16) -> bool,
    ) -> Result<T, Fault> {
        let mut pauses = ExponentialBuilder::new().without_max_times().build();
        loop {
            let read = |body: &[u8]| {
                serde_json::from_slice(body).map_err(|it| Fault::Unanswered(it.to_string()))
            };
            let fault =
                match self.wire.send(request.clone()).await.and_then(|taken| read(&taken.body)) {
                    Ok(answer) => return Ok(answer),
                    Err(fault @ Fault::Refused { status, .. }) if is_final(status) => {
                        return Err(fault);
                    }
                    Err(fault) => fault,
                };
            let pause = pauses.next().unwrap_or_default();
            let pause =
                if let Fault::Limited { wait, .. } = fault { wait.max(pause) } else { pause };
            if self.patience == Patience::Brief && pause > Duration::from_secs(2) {
                return Err(fault);
            }
            let cure = match fault {
                Fault::Limited { .. } => "see what else uses this token or this address",
                _ => "check the network and the system's clock",
            };
            tracing::warn!(
                "cannot reach Discord ({fault}), and will try again in {} s: if it lasts, {cure}",
                pause.as_secs()
            );
            tokio::time::sleep(pause).await;
        }
    }

    /// Any good token may ask this, so another refusal is a passing one, such as Cloudflare's.
    pub async fn gateway(&self) -> Result<BotGateway, Fault> {
        self.ask_until(Request::new(Route::GatewayBot, LightMethod::Get), |status| status == 401)
            .await
    }
}

impl Login {
    pub async fn new(config: config::Discord, patience: Patience) -> Result<Self, Error> {
        let line = Line { wire: wire(&config)?, patience };
        let gateway = line.gateway().await?;
        let Application { id } =
            line.ask(Request::new(Route::Oauth2ApplicationCurrent, LightMethod::Get)).await?;
        Ok(Self { config, application: id, gateway, line })
    }

    /// The link that adds the bot to a server, with just the permissions that it uses.
    pub fn invite_link(&self) -> String {
        format!(
            "https://discord.com/oauth2/authorize?client_id={}&permissions={}&scope=bot+applications.commands",
            self.application,
            PERMISSIONS.bits()
        )
    }

    /// Those that this process runs: by default all, and as many as Discord recommends.
    pub fn shards(&self) -> Shards {
        self.config.shards.unwrap_or(Shards::all(self.gateway.shards))
    }

    pub fn recommended_shards(&self) -> u32 {
        self.gateway.shards
    }

    /// The one server that commands go to, if one is set.
    pub fn server(&self) -> Option<ServerId> {
        self.config.server.map(|it| ServerId(it.get()))
    }

    pub fn check_logins_left(&self) -> Result<(), Error> {
        let limit = &self.gateway.session_start_limit;
        if limit.remaining < SPARE_LOGINS + u64::from(self.shards().count()) {
            return Err(Error::LoginsSpent { minutes: limit.reset_after.div_ceil(60_000) });
        }
        Ok(())
    }

    /// Like [`server`](Self::server), once Discord confirms that the bot is in it.
    pub async fn check_server(&self) -> Result<Option<ServerId>, Error> {
        if self.config.server.is_some() {
            let listed =
                self.line.ask(Request::new(self.list(self.config.server), LightMethod::Get)).await;
            let IgnoredAny = listed.map_err(|fault| self.about_commands(fault))?;
        }
        Ok(self.server())
    }

    /// Discord shows a command twice if it is in both a server's list and the global one.
    pub async fn register_commands(&self) -> Result<(), Error> {
        let commands = poise::builtins::create_application_commands(&commands::all());
        self.put(self.config.server, &commands)
            .await
            .map_err(|fault| self.about_commands(fault))?;
        if self.config.server.is_some() {
            self.put(None, &[]).await?;
        }
        Ok(())
    }

    /// Empties a server's own list. One that the bot has left has none.
    pub async fn withdraw_commands(&self, ServerId(server): ServerId) -> Result<(), Error> {
        let Some(server) = NonZeroU64::new(server) else { return Ok(()) };
        match self.put(Some(server), &[]).await {
            Ok(()) | Err(Fault::Refused { status: 403 | 404, .. }) => Ok(()),
            Err(fault) => Err(fault.into()),
        }
    }

    async fn put(
        &self,
        server: Option<NonZeroU64>,
        commands: &[CreateCommand],
    ) -> Result<(), Fault> {
        let request = Request::new(self.list(server), LightMethod::Put)
            .body(serde_json::to_vec(commands).ok());
        self.line.ask(request).await.map(|IgnoredAny| ())
    }

    fn list(&self, server: Option<NonZeroU64>) -> Route<'static> {
        let application_id = self.application;
        match server.map(GuildId::from) {
            Some(guild_id) => Route::GuildCommands { application_id, guild_id },
            None => Route::Commands { application_id },
        }
    }

    fn about_commands(&self, fault: Fault) -> Error {
        match fault {
            Fault::Refused { status: 403 | 404, .. } if self.config.server.is_some() => {
                Error::NotInServer(self.invite_link())
            }
            fault => fault.into(),
        }
    }
}

pub(super) fn wire(config: &config::Discord) -> Result<Wire, Error> {
    Wire::new(config).map_err(|error| Error::Authority(error.to_string()))
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn login(remaining: u32) -> Login {
        let limit = json!({
            "total": 1000, "remaining": remaining, "reset_after": 90_000, "max_concurrency": 1
        });
        let gateway = json!({ "url": "", "shards": 2, "session_start_limit": limit });
        let config = config::Discord {
            token: "t".parse().unwrap(),
            server: None,
            shards: None,
            stand_in: None,
        };
        Login {
            line: Line { wire: wire(&config).unwrap(), patience: Patience::Brief },
            config,
            application: ApplicationId::new(1),
            gateway: serde_json::from_value(gateway).unwrap(),
        }
    }

    #[test]
    fn a_bot_that_keeps_restarting_stops_short_of_losing_its_token() {
        assert!(login(102).check_logins_left().is_ok());
        assert!(matches!(login(101).check_logins_left(), Err(Error::LoginsSpent { minutes: 2 })));
    }
}
