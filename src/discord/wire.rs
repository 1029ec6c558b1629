//! One request to Discord, and what came of it.
//!
//! serenity builds the request. Its own client would sleep out a rate limit of any length in silence,
//! so here a limit is an answer like any other, and every request ends within [`DEADLINE`].

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use reqwest::dns::{Addrs, Name, Resolve, Resolving};
use reqwest::header::HeaderMap;
use serde::Deserialize;
use serenity::http::Request;

use crate::config::{self, StandIn};

const DEADLINE: Duration = Duration::from_secs(8);

/// One HTTP/2 connection carries many requests, so it must not die unnoticed.
const PING_EVERY: Duration = Duration::from_secs(20);

/// A limit that does not say how long it lasts is taken to last this long, and none longer than a day.
const USUAL_LIMIT: Duration = Duration::from_secs(60);
const LONGEST_LIMIT: Duration = Duration::from_hours(24);

/// A connection to Discord, which is opened when it is needed.
#[derive(Clone)]
pub struct Wire {
    pub client: reqwest::Client,
    authorization: Arc<str>,
}

pub struct Taken {
    pub body: Vec<u8>,
    /// If this request was the last that its route allows, how long that lasts.
    pub spent_for: Option<Duration>,
}

/// None of these holds a token.
#[derive(Debug, thiserror::Error)]
pub enum Fault {
    #[error("{0}")]
    Unsent(String),
    /// It may have got through.
    #[error("{0}")]
    Unanswered(String),
    #[error("a rate limit of {} s, on {scope}", wait.as_secs())]
    Limited { wait: Duration, scope: Scope, code: u32 },
    #[error("{status} with code {code}: {message}")]
    Refused { status: u16, code: u32, message: String },
}

/// What a rate limit covers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub enum Scope {
    #[strum(to_string = "one route")]
    Route,
    #[strum(to_string = "all of the bot's own requests")]
    Bot,
    /// Cloudflare's, which comes as a page of HTML.
    #[strum(to_string = "this machine's address, by Cloudflare")]
    Address,
}

/// The body of a refusal.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Reason {
    code: u32,
    message: String,
    /// Which fields of a malformed request are at fault.
    errors: Option<serde_json::Value>,
    retry_after: Option<f64>,
    global: bool,
}

impl Wire {
    /// It fails only for a stand-in's authority.
    pub fn new(config: &config::Discord) -> Result<Self, Box<dyn std::error::Error>> {
        let mut builder = reqwest::Client::builder()
            .use_rustls_tls()
            .timeout(DEADLINE)
            .connect_timeout(DEADLINE / 2)
            .http2_keep_alive_interval(PING_EVERY)
            .http2_keep_alive_timeout(DEADLINE)
            .http2_keep_alive_while_idle(true);
        if let Some(StandIn { address, authority }) = &config.stand_in {
            builder = builder
                .no_proxy()
                .dns_resolver(Arc::new(FixedAddress(*address)))
                .tls_built_in_root_certs(false)
                .add_root_certificate(reqwest::Certificate::from_pem(&std::fs::read(authority)?)?);
        }
        Ok(Self {
            client: builder.build()?,
            authorization: format!("Bot {}", config.token.expose()).into(),
        })
    }

    pub async fn send(&self, request: Request<'_>) -> Result<Taken, Fault> {
        let built = request.build(&self.client, &self.authorization, None);
        let sent = built.map_err(|error| Fault::Unsent(error.to_string()))?.send().await;
        let response = sent.map_err(|error| {
            let fault = if error.is_connect() { Fault::Unsent } else { Fault::Unanswered };
            fault(anyhow::Error::new(error.without_url()).root_cause().to_string())
        })?;
        let (status, headers) = (response.status(), response.headers());
        let is_spent = headers.get("x-ratelimit-remaining").is_some_and(|it| it == "0");
        let spent_for = seconds(headers, "x-ratelimit-reset-after").filter(|_| is_spent).map(limit);
        let (retry_after, is_global) =
            (seconds(headers, "retry-after"), headers.contains_key("x-ratelimit-global"));
        let body = response.bytes().await.map(Vec::from).unwrap_or_default();
        if status.is_success() {
            return Ok(Taken { body, spent_for });
        }
        let reason = serde_json::from_slice::<Reason>(&body).ok();
        let scope = match &reason {
            None => Scope::Address,
            Some(reason) if reason.global || is_global => Scope::Bot,
            Some(_) => Scope::Route,
        };
        let reason = reason.unwrap_or_default();
        Err(match status.as_u16() {
            429 => Fault::Limited {
                wait: reason.retry_after.or(retry_after).map_or(USUAL_LIMIT, limit),
                scope,
                code: reason.code,
            },
            status => {
                let message = reason
                    .errors
                    .iter()
                    .fold(reason.message, |message, it| format!("{message} {it}"));
                Fault::Refused { status, code: reason.code, message }
            }
        })
    }
}

fn seconds(headers: &HeaderMap, name: &str) -> Option<f64> {
    headers.get(name)?.to_str().ok()?.parse().ok()
}

fn limit(seconds: f64) -> Duration {
    Duration::try_from_secs_f64(seconds).unwrap_or(USUAL_LIMIT).min(LONGEST_LIMIT)
}

/// Answers every name with one address, so that a test takes the same path as production.
struct FixedAddress(SocketAddr);

impl Resolve for FixedAddress {
    fn resolve(&self, _: Name) -> Resolving {
        let addresses: Addrs = Box::new(std::iter::once(self.0));
        Box::pin(std::future::ready(Ok(addresses)))
    }
}
