//! What the players saw.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use crate::standin::{Message, Reply};

#[derive(Default)]
pub struct Tally {
    /// From each interaction to its first response.
    pub latencies: Vec<Duration>,
    pub unanswered: u64,
    pub busy: u64,
    pub faults: u64,
    /// Moves that a board offered and the bot turned down.
    pub refused: u64,
    /// Steps of a routine that it turned down.
    pub steps_refused: u64,
    pub first_refusal: Option<Message>,
    /// How far from a second each creature's turn took.
    pub drifts: Vec<Duration>,
    /// Boards that should have moved by themselves, and did not.
    pub stalls: u64,
    pub first_stall: Option<Message>,
    /// Moves in an adventure's round, and those of them made on a board with no picture.
    pub moves: u64,
    pub pictureless: u64,
    /// Fights begun with a creature that was sighted.
    pub sightings: u64,

    /// Edits that a timer brought: a creature's turn, the computer's, or a step of a duel.
    pub beats: u64,
    /// Edits that changed nothing.
    pub repeats: u64,
    /// Edits that only added a picture.
    pub pictures: u64,
    /// Edits that only took the controls off an old board.
    pub retirements: u64,
    /// Edits of a trade or a cup that follow a press on a private card.
    pub by_others: u64,
    pub mentions: u64,
    /// Private messages that follow an answer.
    pub notices: u64,
    /// A server's news and sightings, and the copies of its moderators' log.
    pub posts: u64,

    pub audits: u64,
    /// Audits of a round that a restart had interrupted.
    pub audits_after_restart: u64,
    /// Where the bot contradicted what it had shown.
    pub discrepancies: Vec<String>,
    /// Each hero's EXP, by the logs of their rounds.
    pub earnings: BTreeMap<String, u64>,
    pub partygoers: BTreeSet<String>,
    /// The trainer battles that a board has shown under way.
    pub trainer_battles: BTreeSet<u64>,
}

impl Tally {
    /// Counts an answer, or the lack of one. Returns whether the bot dealt with the request.
    pub fn hear(&mut self, reply: Option<&Reply>) -> bool {
        self.latencies.extend(reply.map(|reply| reply.latency));
        let failures = match reply {
            None => &mut self.unanswered,
            Some(reply) if !reply.private => return true,
            Some(reply) if holds(reply, "too busy") || holds(reply, "too fast") => &mut self.busy,
            Some(reply) if holds(reply, "went wrong on our side") => &mut self.faults,
            Some(_) => return true,
        };
        *failures += 1;
        false
    }
}

/// Like [`Message::says`] for words with no markup among them, at a fraction of the cost.
pub fn holds(message: &Message, words: &str) -> bool {
    message.markdown().any(|text| text.contains(words))
}
