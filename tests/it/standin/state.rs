//! All that the stand-in knows, behind one lock, and waiting for it to change.

use super::fault::Latency;
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use serde_json::Value;
use tokio::sync::Notify;

use super::channel::Room;
use super::fault::{Fault, Refusal};
use super::gateway::Gateway;
use super::interaction::Interaction;
use super::model::{File, Id};
use super::rate::Windows;

/// How long a wait lasts before its test fails. Generous, since the machine may be busy.
pub const PATIENCE: Duration = Duration::from_secs(30);

#[derive(Clone, Default)]
pub struct Discord {
    state: Arc<Mutex<State>>,
    /// Rung after each request, and each change in the gateway.
    pub changed: Arc<Notify>,
}

#[derive(Default)]
pub struct State {
    pub keeps_history: bool,
    pub gateway: Gateway,
    pub commands: HashMap<String, Arc<Value>>,
    /// How many commands the global list has, and each server's own.
    pub listed: HashMap<Option<Id>, usize>,
    pub latency: Option<Latency>,
    /// The servers that the bot is in.
    pub servers: BTreeSet<Id>,
    pub rooms: HashMap<Id, Room>,
    /// Oldest first.
    pub interactions: BTreeMap<Id, Interaction>,
    pub uploads: HashMap<Id, File>,
    pub windows: Windows,
    pub faults: Vec<Fault>,
    pub traffic: Traffic,
    pub problems: Vec<String>,
    /// The line of every request, if history is kept.
    pub requests: Vec<String>,
}

/// Counts since the world began.
#[derive(Clone, Debug, Default)]
pub struct Traffic {
    pub interactions: u64,
    /// Interactions that had no response within three seconds, or a deferral and nothing after it.
    pub unanswered: u64,
    pub requests: u64,
    /// The requests that fetched a message.
    pub reads: u64,
    /// The requests that deleted a message.
    pub deletions: u64,
    /// Files that the bot sent.
    pub uploads: u64,
    /// The 429s that the bot brought on itself.
    pub rate_limited: u64,
    /// Refusals by Discord's error code, or by status where there is none.
    pub refusals: BTreeMap<u32, u64>,
    pub logins: u64,
    pub resumes: u64,
}

impl Discord {
    pub fn lock(&self) -> MutexGuard<'_, State> {
        // A failed assertion must not hide the report that follows it.
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn change<T>(&self, change: impl FnOnce(&mut State) -> T) -> T {
        let outcome = change(&mut self.lock());
        self.changed.notify_waiters();
        outcome
    }

    pub async fn until(&self, what: &str, holds: impl Fn(&State) -> bool) {
        wait(&self.changed, what, || holds(&self.lock()).then_some(())).await;
    }
}

impl State {
    /// Refuses a request that breaks Discord's rules, and notes how.
    pub fn require_valid(&mut self, faults: Vec<String>) -> Result<(), Refusal> {
        if faults.is_empty() {
            return Ok(());
        }
        self.problems.extend(faults);
        Err(Refusal::MALFORMED)
    }
}

/// Looks each time that `bell` rings, until there is something to find.
pub async fn wait<T>(bell: &Notify, what: &str, mut look: impl FnMut() -> Option<T>) -> T {
    let search = async {
        loop {
            let rung = bell.notified();
            if let Some(found) = look() {
                return found;
            }
            rung.await;
        }
    };
    let found = tokio::time::timeout(PATIENCE, search).await;
    found.unwrap_or_else(|_| panic!("waited in vain for {what}"))
}
