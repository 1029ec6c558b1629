//! Reaching Discord, and learning from it who the bot is.

use std::net::SocketAddr;
use std::num::NonZeroU64;
use std::sync::Arc;
use std::time::Duration;

use backon::{ConstantBuilder, Retryable};
use reqwest::dns::{Addrs, Name, Resolve, Resolving};
use serenity::all::{
    ApplicationId, BotGateway, GuildId, Http, HttpBuilder, HttpError, Permissions,
};

use super::commands;
use super::in_flight::MOST_IN_FLIGHT;
use crate::config::{self, StandIn};

/// serenity has no time-out of its own.
const TIMEOUT: Duration = Duration::from_secs(8);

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

impl From<serenity::Error> for Error {
    fn from(error: serenity::Error) -> Self {
        use serenity::gateway::GatewayError;
        match error {
            serenity::Error::Http(http) if http.status_code().is_some_and(|it| it == 401) => {
                Self::Rejected
            }
            serenity::Error::Http(HttpError::Request(error)) => {
                Self::Unreachable(anyhow::Error::new(error.without_url()).root_cause().to_string())
            }
            serenity::Error::Gateway(GatewayError::InvalidAuthentication) => Self::Rejected,
            serenity::Error::Gateway(error) => Self::Disconnected(error.to_string()),
            other => Self::Unreachable(other.to_string()),
        }
    }
}

/// A token that Discord has accepted.
pub struct Login {
    pub(super) config: config::Discord,
    /// The one connection pool that every request goes through.
    pub(super) client: reqwest::Client,
    pub(super) application: ApplicationId,
    pub(super) gateway: BotGateway,
}

impl Login {
    pub async fn new(config: config::Discord) -> Result<Self, Error> {
        let client = client(config.stand_in.as_ref())?;
        let http = HttpBuilder::new(config.token.expose()).client(client.clone()).build();
        let gateway = patiently(|| http.get_bot_gateway()).await?;
        let application = patiently(|| http.get_current_application_info()).await?.id;
        Ok(Self { config, client, application, gateway })
    }

    /// The link that adds the bot to a server, with just the permissions that it uses.
    pub fn invite_link(&self) -> String {
        format!(
            "https://discord.com/oauth2/authorize?client_id={}&permissions={}&scope=bot+applications.commands",
            self.application,
            PERMISSIONS.bits()
        )
    }

    pub fn check_logins_left(&self) -> Result<(), Error> {
        let limit = &self.gateway.session_start_limit;
        if limit.remaining < SPARE_LOGINS + u64::from(self.gateway.shards) {
            return Err(Error::LoginsSpent { minutes: limit.reset_after.div_ceil(60_000) });
        }
        Ok(())
    }

    /// The one server that commands go to, if one is set, once Discord confirms the bot is in it.
    pub async fn check_server(&self) -> Result<Option<NonZeroU64>, Error> {
        if let Some(server) = self.config.server {
            let http = self.http();
            let listed = patiently(|| http.get_guild_commands(server.into())).await;
            listed.map_err(|error| self.about_commands(error))?;
        }
        Ok(self.config.server)
    }

    /// A client with rate-limit buckets of its own.
    pub(super) fn http(&self) -> Http {
        HttpBuilder::new(self.config.token.expose())
            .client(self.client.clone())
            .application_id(self.application)
            .build()
    }

    /// Done before connecting: a failure in poise's own set-up leaves a bot online and mute.
    pub async fn register_commands(&self) -> Result<(), Error> {
        let (http, commands) =
            (self.http(), poise::builtins::create_application_commands(&commands::all()));
        let register = || async {
            match self.config.server {
                Some(server) => http.create_guild_commands(GuildId::from(server), &commands).await,
                None => http.create_global_commands(&commands).await,
            }
        };
        patiently(register).await.map(drop).map_err(|error| self.about_commands(error))
    }

    fn about_commands(&self, error: serenity::Error) -> Error {
        match error {
            serenity::Error::Http(error)
                if self.config.server.is_some()
                    && error.status_code().is_some_and(|it| it == 403 || it == 404) =>
            {
                Error::NotInServer(self.invite_link())
            }
            error => error.into(),
        }
    }
}

/// Tries a few times while Discord is busy. A process that was killed a moment ago may have used
/// up the global rate limit, which serenity does not wait out on every route.
async fn patiently<T, F>(request: impl FnMut() -> F) -> serenity::Result<T>
where
    F: Future<Output = serenity::Result<T>>,
{
    let is_busy = |error: &serenity::Error| match error {
        serenity::Error::Http(error) => {
            error.status_code().is_some_and(|it| it == 429 || it.is_server_error())
        }
        _ => false,
    };
    let pauses = ConstantBuilder::new().with_delay(Duration::from_secs(1)).with_max_times(3);
    request.retry(pauses).when(is_busy).await
}

fn client(stand_in: Option<&StandIn>) -> Result<reqwest::Client, Error> {
    let builder = reqwest::Client::builder()
        .use_rustls_tls()
        .timeout(TIMEOUT)
        .pool_max_idle_per_host(MOST_IN_FLIGHT);
    let Some(StandIn { address, authority }) = stand_in else {
        return builder.build().map_err(|error| Error::Unreachable(error.to_string()));
    };
    let unusable = |error: &dyn std::error::Error| Error::Authority(error.to_string());
    let pem = std::fs::read(authority).map_err(|error| unusable(&error))?;
    builder
        .no_proxy()
        .dns_resolver(Arc::new(FixedAddress(*address)))
        .tls_built_in_root_certs(false)
        .add_root_certificate(
            reqwest::Certificate::from_pem(&pem).map_err(|error| unusable(&error))?,
        )
        .build()
        .map_err(|error| unusable(&error))
}

/// Answers every name with one address, so that a test takes the same path as production.
struct FixedAddress(SocketAddr);

impl Resolve for FixedAddress {
    fn resolve(&self, _: Name) -> Resolving {
        let addresses: Addrs = Box::new(std::iter::once(self.0));
        Box::pin(std::future::ready(Ok(addresses)))
    }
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
        Login {
            config: config::Discord { token: "t".parse().unwrap(), server: None, stand_in: None },
            client: reqwest::Client::new(),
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
