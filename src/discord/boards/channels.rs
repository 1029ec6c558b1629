//! The bot's newest messages in each channel, to tell when a board has been buried.

use std::collections::HashMap;
use std::sync::Mutex;
use std::time::Duration;

use serenity::all::{ChannelId, MessageId};
use tokio::time::Instant;

use crate::sync::lock;

/// A board is buried under this many. At one, two players would take turns to move theirs down.
const BURYING: usize = 2;
/// Some of a channel's messages may be deleted again, so more than those are kept.
const KEPT: usize = 6;
const FORGOTTEN_AFTER: Duration = Duration::from_hours(6);

#[derive(Default)]
pub struct Channels(Mutex<HashMap<ChannelId, Channel>>);

struct Channel {
    newest: Vec<MessageId>,
    written: Instant,
}

impl Channels {
    /// Takes note of a public message, other than a mention.
    pub fn note(&self, channel: ChannelId, message: MessageId) {
        let (mut channels, written) = (lock(&self.0), Instant::now());
        let known = channels.entry(channel).or_insert(Channel { newest: Vec::new(), written });
        known.written = written;
        known.newest.push(message);
        known.newest.drain(..known.newest.len().saturating_sub(KEPT));
    }

    pub fn forget(&self, channel: ChannelId, message: MessageId) {
        if let Some(known) = lock(&self.0).get_mut(&channel) {
            known.newest.retain(|&other| other != message);
        }
    }

    pub fn is_buried(&self, channel: ChannelId, message: MessageId) -> bool {
        let later = |known: &Channel| known.newest.iter().filter(|&&it| it > message).count();
        lock(&self.0).get(&channel).is_some_and(|known| later(known) >= BURYING)
    }

    pub fn sweep(&self, now: Instant) {
        lock(&self.0).retain(|_, known| now < known.written + FORGOTTEN_AFTER);
    }
}
