//! Discord's refusals, and the faults that a test makes it have.

use axum::response::Html;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use std::time::Duration;

use axum::Json;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use regex::Regex;
use serde_json::json;

use super::rate::Allowance;

pub enum Refusal {
    /// An HTTP status, and Discord's own error code.
    Error(u16, u32, &'static str),
    RateLimited(Allowance),
    /// A rate limit of this length that Cloudflare imposes, with a page of HTML.
    ShutOut(Duration),
}

impl Refusal {
    pub const UNAUTHORISED: Self = Self::Error(401, 0, "401: Unauthorized");
    pub const NO_ROUTE: Self = Self::Error(404, 0, "404: Not Found");
    pub const NO_CHANNEL: Self = Self::Error(404, 10003, "Unknown Channel");
    pub const NO_MESSAGE: Self = Self::Error(404, 10008, "Unknown Message");
    pub const NO_WEBHOOK: Self = Self::Error(404, 10015, "Unknown Webhook");
    pub const TOO_LATE: Self = Self::Error(404, 10062, "Unknown interaction");
    pub const ANSWERED: Self = Self::Error(400, 40060, "Already acknowledged");
    pub const NO_ACCESS: Self = Self::Error(403, 50001, "Missing Access");
    pub const NO_PERMISSION: Self = Self::Error(403, 50013, "Missing Permissions");
    pub const DEAD_TOKEN: Self = Self::Error(401, 50027, "Invalid Webhook Token");
    pub const MALFORMED: Self = Self::Error(400, 50035, "Invalid Form Body");
    pub const LOCKED: Self = Self::Error(403, 160_005, "Thread is locked");
    pub const BLOCKED: Self = Self::Error(400, 200_000, "Message was blocked by AutoMod");

    /// Discord's error code, or else the status.
    pub fn code(&self) -> u32 {
        match *self {
            Self::Error(status, 0, _) => status.into(),
            Self::Error(_, code, _) => code,
            Self::RateLimited(_) | Self::ShutOut(_) => 429,
        }
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        match self {
            Self::Error(status, code, message) => {
                let status = StatusCode::from_u16(status).expect("a fault has a real status");
                (status, Json(json!({ "code": code, "message": message }))).into_response()
            }
            Self::ShutOut(wait) => {
                let headers = [("retry-after", wait.as_secs().to_string())];
                (StatusCode::TOO_MANY_REQUESTS, headers, Html("<h1>Error 1015</h1>"))
                    .into_response()
            }
            Self::RateLimited(allowance) => {
                let wait = allowance.reset_after.as_secs_f64();
                let body = json!({ "code": 0, "message": "Rate limited", "retry_after": wait });
                (StatusCode::TOO_MANY_REQUESTS, allowance.headers(), Json(body)).into_response()
            }
        }
    }
}

/// Something that goes wrong with the next request of a kind.
#[derive(Clone, Debug)]
pub struct Fault {
    requests: Regex,
    times: usize,
    pub(super) stall: Duration,
    failure: Option<(u16, u32)>,
    limit: (Duration, Scope),
    pub(super) takes_effect: bool,
}

impl Fault {
    /// `requests` is a pattern for a request's line, such as `PATCH /webhooks/1/token/…`.
    pub fn on(requests: &str) -> Self {
        let requests = Regex::new(requests).expect("a fault's pattern is valid");
        Self {
            requests,
            times: 1,
            stall: Duration::ZERO,
            failure: None,
            limit: (Duration::from_secs(1), Scope::Route),
            takes_effect: true,
        }
    }

    pub fn status(self, status: u16) -> Self {
        self.error(status, 0)
    }

    /// Fails with one of Discord's own error codes.
    pub fn error(self, status: u16, code: u32) -> Self {
        Self { failure: Some((status, code)), takes_effect: false, ..self }
    }

    /// Carries the request out, and then reports `status` all the same.
    pub fn status_after_success(self, status: u16) -> Self {
        Self { takes_effect: true, ..self.status(status) }
    }

    /// Holds the request up first. If the bot hangs up meanwhile, it has no effect.
    pub fn stall(self, stall: Duration) -> Self {
        Self { stall, ..self }
    }

    /// Answers with a rate limit of this length.
    pub fn limit(self, wait: Duration, scope: Scope) -> Self {
        Self { limit: (wait, scope), ..self.status(429) }
    }

    pub fn times(self, times: usize) -> Self {
        Self { times, ..self }
    }

    pub(super) fn refusal(&self) -> Option<Refusal> {
        self.failure.map(|(status, code)| match (status, self.limit) {
            (429, (wait, Scope::Cloudflare)) => Refusal::ShutOut(wait),
            (429, (wait, scope)) => {
                Refusal::RateLimited(Allowance::spent_for(wait, scope == Scope::Global))
            }
            _ => Refusal::Error(status, code, "A fault that the test asked for"),
        })
    }

    /// Uses up one turn of the first fault that is waiting for this request.
    pub(super) fn strike(waiting: &mut Vec<Self>, line: &str) -> Option<Self> {
        let index = waiting.iter().position(|fault| fault.requests.is_match(line))?;
        waiting[index].times -= 1;
        Some(if waiting[index].times == 0 { waiting.remove(index) } else { waiting[index].clone() })
    }
}

/// What a rate limit covers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    Route,
    Global,
    Cloudflare,
}

/// The time that a real Discord takes over a request: half before it takes effect, and half after.
pub struct Latency(ChaCha8Rng);

impl Latency {
    pub fn seeded(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    /// Half of 100 to 400 ms.
    pub(super) fn one_way(&mut self) -> Duration {
        Duration::from_millis(self.0.random_range(50..=200))
    }
}
