//! What differs between the bot, the terminal and a test.

use std::time::Duration;

use crate::clock::Clock;
use crate::content::Content;
use crate::rules::newcomer::Starters;

/// How long a creature, or the computer, takes over its turn.
pub const BEAT: Duration = Duration::from_secs(1);

#[derive(Clone, Debug)]
pub struct Options {
    pub content: Content,
    pub clock: Clock,
    pub beat: Duration,
    /// Makes every roll repeatable.
    pub seed: Option<u64>,
    /// Gives every newcomer these, in place of a draw.
    pub starters: Option<Starters>,
    /// Whether this process runs the terminal's world, or else those of Discord's servers.
    pub terminal: bool,
    /// The address of the host's privacy policy.
    pub privacy_url: Option<String>,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            content: Content::default(),
            clock: Clock::System,
            beat: BEAT,
            seed: None,
            starters: None,
            terminal: false,
            privacy_url: None,
        }
    }
}
