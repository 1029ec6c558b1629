//! The log of the present round, and of the fork after it.

use serde::{Deserialize, Serialize};

use super::{Session, Stage};
use crate::rules::adventure::{Event, Seat};

/// The snapshot is written on every move, so a round that drags on forgets its oldest lines,
/// but for the few that tell of a gain: its last board adds those up.
pub(super) const LOG_MOST: usize = 400;

/// A line of a round's log.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Entry {
    Event(Event),
    Left(Seat),
    /// The hero was away in a round.
    Skipped(Seat),
    /// The hero was away at a fork.
    Abstained(Seat),
    /// The move that the hero chose ahead could no longer be made.
    AskedAgain(Seat),
}

impl Entry {
    pub fn event(&self) -> Option<&Event> {
        if let Self::Event(event) = self { Some(event) } else { None }
    }

    pub fn begins_round(&self) -> bool {
        matches!(self, Self::Event(Event::Began { .. }))
    }

    /// Whether it tells of something that a hero takes away from the round.
    fn is_gain(&self) -> bool {
        use Event::{Dropped, Earned, Found, FoundGear, Learned, Levelled, Opened, Paid, Tamed};
        matches!(
            self,
            Self::Event(
                Earned { .. }
                    | Paid { .. }
                    | Levelled { .. }
                    | Learned { .. }
                    | Opened { .. }
                    | Dropped { .. }
                    | Found { .. }
                    | FoundGear { .. }
                    | Tamed { .. }
            )
        )
    }
}

impl Session {
    pub fn log(&self) -> &[Entry] {
        match &self.stage {
            Stage::Camp { .. } => &[],
            Stage::Run { log, .. } => log,
        }
    }

    /// Whether the log is as long as it gets, so that it may lack its oldest lines.
    pub fn is_log_full(&self) -> bool {
        self.log().len() >= LOG_MOST
    }

    /// Adds to the log, which starts afresh with each round.
    pub(super) fn write_down(&mut self, entries: &[Entry]) {
        let Stage::Run { log, .. } = &mut self.stage else { return };
        log.extend_from_slice(entries);
        if let Some(begun) = entries.iter().position(Entry::begins_round) {
            log.drain(..log.len() - (entries.len() - begun));
        }
        let mut excess = log.len().saturating_sub(LOG_MOST);
        log.retain(|entry| {
            let forgotten = excess > 0 && !entry.is_gain();
            excess -= usize::from(forgotten);
            !forgotten
        });
    }
}
