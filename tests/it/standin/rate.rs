//! Discord's rate limits, as fixed windows.

use std::collections::HashMap;
use std::time::{Duration, Instant, SystemTime, UNIX_EPOCH};

use axum::http::{HeaderMap, HeaderValue, Method};

use super::model::Id;

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Bucket {
    Global,
    Channel(Id, Method),
    Token(Id),
}

#[derive(Default)]
pub struct Windows(HashMap<Bucket, (Instant, u32)>);

/// Where a bucket stands after a request.
pub struct Allowance {
    global: bool,
    limit: u32,
    used: u32,
    pub reset_after: Duration,
}

impl Windows {
    pub fn spend(&mut self, bucket: Bucket) -> Allowance {
        let (limit, seconds) = match bucket {
            Bucket::Global => (50, 1),
            Bucket::Channel(..) => (5, 5),
            Bucket::Token(_) => (5, 2),
        };
        let (now, global) = (Instant::now(), bucket == Bucket::Global);
        if self.0.len() == self.0.capacity() {
            // Sweeping only when the map would grow keeps the cost of a request constant.
            self.0.retain(|_, (ends, _)| *ends > now);
            self.0.reserve(self.0.len());
        }
        let (ends, used) = self.0.entry(bucket).or_insert((now, 0));
        if *ends <= now {
            (*ends, *used) = (now + Duration::from_secs(seconds), 0);
        }
        *used += 1;
        Allowance { global, limit, used: *used, reset_after: *ends - now }
    }
}

impl Allowance {
    /// A bucket that somebody else has used up.
    pub fn spent_for(reset_after: Duration, global: bool) -> Self {
        Self { global, limit: 5, used: 6, reset_after }
    }

    pub fn is_exceeded(&self) -> bool {
        self.used > self.limit
    }

    pub fn headers(&self) -> HeaderMap {
        let seconds = |time: Duration| {
            let rounded_up = time.as_secs_f64() + 0.001;
            HeaderValue::try_from(format!("{rounded_up:.3}")).expect("a number is a header")
        };
        let mut headers = HeaderMap::new();
        if self.is_exceeded() {
            headers
                .insert("retry-after", (self.reset_after.as_millis() as u64).div_ceil(1000).into());
        }
        if self.global {
            headers.insert("x-ratelimit-global", HeaderValue::from_static("true"));
        } else {
            let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
            headers.insert("x-ratelimit-limit", self.limit.into());
            headers.insert("x-ratelimit-remaining", self.limit.saturating_sub(self.used).into());
            headers.insert("x-ratelimit-reset", seconds(now + self.reset_after));
            headers.insert("x-ratelimit-reset-after", seconds(self.reset_after));
        }
        headers
    }
}
