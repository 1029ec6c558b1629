//! The clock between two people. It runs only while they have a board to choose from.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::clock::Timestamp;
use crate::rules::{Side, Sides};

pub const CHOICE_TIME: Duration = Duration::from_secs(90);
pub const MENTION_AFTER: Duration = Duration::from_secs(30);
pub const LAPSES_TO_FORFEIT: u8 = 3;
/// A board that has not been delivered is sent again this often.
pub const RESEND_AFTER: Duration = Duration::from_secs(15 * 60);
/// A battle is void once the bot has tried for this long to deliver its board.
pub const VOID_AFTER: Duration = Duration::from_secs(24 * 60 * 60);

/// A time, and the revision of the board that belongs to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Moment {
    pub now: Timestamp,
    pub revision: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Clock {
    state: State,
    /// Who has been mentioned for the present choice.
    mentioned: Sides<bool>,
    /// Who has taken the board to another channel during the present choice.
    #[serde(default)]
    moved: Sides<bool>,
    /// How many choices in a row each side has let pass.
    lapses: Sides<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum State {
    /// Waits for the board of `revision`, or a later one. Counting the `tries` that failed, and
    /// not the time, leaves out any time that the bot was down.
    Held {
        revision: u64,
        sent: Timestamp,
        tries: u32,
    },
    Running {
        since: Timestamp,
    },
}

/// Who has kept a battle waiting, and what happens to them at the deadline.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reminder {
    pub late: Sides<Option<Lapse>>,
    pub deadline: Timestamp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lapse {
    /// A choice is made for them.
    Played,
    Forfeit,
}

/// What was due.
pub(super) enum Due {
    Resend,
    GiveUp,
    Mention(Reminder),
    /// The lapses in a row of each side that was awaited.
    Lapse(Sides<Option<u8>>),
}

impl Clock {
    pub fn new(at: Moment) -> Self {
        let state = State::Held { revision: at.revision, sent: at.now, tries: 0 };
        Self {
            state,
            mentioned: Sides::default(),
            moved: Sides::default(),
            lapses: Sides::default(),
        }
    }

    pub fn next_prompt(&mut self, at: Moment) {
        *self = Self { lapses: self.lapses, ..Self::new(at) };
    }

    /// Stops the clock, to start afresh once the board of `at` is delivered.
    pub fn hold(&mut self, at: Moment) {
        let tries = match self.state {
            State::Held { tries, .. } => tries,
            State::Running { .. } => 0,
        };
        self.state = State::Held { revision: at.revision, sent: at.now, tries };
    }

    pub fn pull_back_to(&mut self, now: Timestamp) {
        let (State::Held { sent: since, .. } | State::Running { since }) = &mut self.state;
        *since = now.min(*since);
    }

    pub fn is_held(&self) -> bool {
        matches!(self.state, State::Held { .. })
    }

    pub fn running_since(&self) -> Option<Timestamp> {
        match self.state {
            State::Running { since } => Some(since),
            State::Held { .. } => None,
        }
    }

    /// Starts the clock if it waited for this board. Returns whether it did.
    pub fn start(&mut self, board: Moment) -> bool {
        let waited =
            matches!(self.state, State::Held { revision, .. } if revision <= board.revision);
        if waited {
            self.state = State::Running { since: board.now };
        }
        waited
    }

    /// Uses up a side's one move of the board for this choice. Returns whether it was left.
    pub fn spend_move(&mut self, side: Side) -> bool {
        !std::mem::replace(&mut self.moved[side], true)
    }

    pub fn forgive(&mut self, side: Side) {
        self.lapses[side] = 0;
    }

    pub fn due(&self, awaited: Sides<bool>) -> Timestamp {
        match self.state {
            State::Held { sent, .. } => sent + RESEND_AFTER,
            State::Running { since } if self.owes_mention(awaited) => since + MENTION_AFTER,
            State::Running { since } => since + CHOICE_TIME,
        }
    }

    pub(super) fn ring(&mut self, awaited: Sides<bool>, now: Timestamp) -> Due {
        match self.state {
            State::Held { tries, .. } if RESEND_AFTER * (tries + 1) >= VOID_AFTER => Due::GiveUp,
            State::Held { revision, tries, .. } => {
                self.state = State::Held { revision, sent: now, tries: tries + 1 };
                Due::Resend
            }
            State::Running { since } if self.owes_mention(awaited) => {
                self.mentioned = awaited;
                let lapse = |side| match self.lapses[side] + 1 < LAPSES_TO_FORFEIT {
                    true => Lapse::Played,
                    false => Lapse::Forfeit,
                };
                let late = Sides::from_fn(|side| awaited[side].then(|| lapse(side)));
                Due::Mention(Reminder { late, deadline: since + CHOICE_TIME })
            }
            State::Running { .. } => Due::Lapse(Sides::from_fn(|side| {
                self.lapses[side] += u8::from(awaited[side]);
                awaited[side].then_some(self.lapses[side])
            })),
        }
    }

    /// Whether somebody is awaited who has not been reminded of it.
    fn owes_mention(&self, awaited: Sides<bool>) -> bool {
        Side::BOTH.into_iter().any(|side| awaited[side] && !self.mentioned[side])
    }
}
