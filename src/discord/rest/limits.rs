//! Waiting for a request's turn under Discord's rate limits, and heeding those that it announces.

use std::collections::HashMap;
use std::sync::Mutex;
use std::time::Duration;

use serenity::all::{ChannelId, LightMethod};
use tokio::time::{Instant, sleep_until};

use super::pace::Pace;
use super::{Failure, Target};
use crate::config::Shards;
use crate::discord::wire::Scope;
use crate::sync::lock;

/// A limit that lasts longer than this is not waited for: the request fails without being sent.
pub const LONGEST_WAIT: Duration = Duration::from_secs(5);

/// Discord allows a bot 50 a second, apart from what goes through interactions' tokens.
const A_SECOND: u32 = 45;

pub struct Limits {
    global: Mutex<Pace>,
    channels: Mutex<HashMap<(ChannelId, LightMethod), Pace>>,
    /// Until when Cloudflare turns this machine away.
    shut_out: Mutex<Option<Instant>>,
}

/// A token commonly takes 5 requests in 2 seconds.
pub fn token_pace() -> Pace {
    Pace::new(5, Duration::from_millis(2250))
}

/// A channel commonly takes 5 of a kind in 5 seconds.
fn channel_pace() -> Pace {
    Pace::new(5, Duration::from_millis(5250))
}

impl Limits {
    /// Processes share the bot's limit as they share its shards.
    pub fn new(shards: Shards) -> Self {
        let own = A_SECOND * shards.count();
        let limit = own.div_ceil(shards.total);
        let pace =
            Pace::new(limit as usize, Duration::from_millis(1100) * limit * shards.total / own);
        Self { global: Mutex::new(pace), channels: Mutex::default(), shut_out: Mutex::default() }
    }

    pub async fn wait_for_turn(
        &self,
        target: Target<'_>,
        method: LightMethod,
    ) -> Result<(), Failure> {
        let reserve = |pace: &mut Pace| {
            let now = Instant::now();
            if pace.held_until > now + LONGEST_WAIT {
                Err(Failure::Limited)
            } else {
                Ok(pace.reserve(now))
            }
        };
        let is_shut_out = lock(&self.shut_out).is_some_and(|until| until > Instant::now());
        // A first response is always tried. It has three seconds, and tells when a ban is over.
        if is_shut_out && !matches!(target, Target::Callback(..)) {
            return Err(Failure::Limited);
        }
        wait_until(self.on_route(target, method, reserve)?).await;
        if let Target::Message(..) | Target::Channel(..) = target {
            let turn = reserve(&mut lock(&self.global))?;
            wait_until(turn).await;
        }
        Ok(())
    }

    /// Whether a post in the channel would go at once.
    pub fn is_free(&self, channel: ChannelId) -> bool {
        let now = Instant::now();
        let own = lock(&self.channels).get(&(channel, LightMethod::Post)).map(|it| it.next(now));
        own.is_none_or(|turn| turn <= now) && lock(&self.global).next(now) <= now
    }

    pub fn hold(&self, target: Target<'_>, method: LightMethod, scope: Scope, wait: Duration) {
        let until = Instant::now() + wait;
        let hold = |pace: &mut Pace| pace.held_until = pace.held_until.max(until);
        self.on_route(target, method, hold);
        match scope {
            Scope::Route => {}
            Scope::Bot => hold(&mut lock(&self.global)),
            Scope::Address => *lock(&self.shut_out) = Some(until).filter(|_| wait > LONGEST_WAIT),
        }
    }

    /// Takes note that a request has got past Cloudflare.
    pub fn note_taken(&self) {
        *lock(&self.shut_out) = None;
    }

    /// Forgets the channels that have been quiet.
    pub fn sweep(&self, now: Instant) {
        lock(&self.channels).retain(|_, pace| !pace.is_rested(now));
    }

    fn on_route<T>(
        &self,
        target: Target<'_>,
        method: LightMethod,
        with: impl FnOnce(&mut Pace) -> T,
    ) -> T {
        match target {
            Target::Callback(hook, _) | Target::Token(hook, _) | Target::FollowUp(hook) => {
                with(&mut lock(&hook.0.pace))
            }
            Target::Message(channel, _) | Target::Channel(channel, _) => {
                with(lock(&self.channels).entry((channel, method)).or_insert_with(channel_pace))
            }
        }
    }
}

/// A timer would add a millisecond, even for a moment that has passed.
async fn wait_until(turn: Instant) {
    if turn > Instant::now() {
        sleep_until(turn).await;
    }
}
