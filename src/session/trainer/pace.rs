//! What moves a draft or a battle on, besides its people.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::clock::{Clock, Due, LAPSES_TO_FORFEIT, Moment, Reminder};
use super::computer::{COMPUTER, Computer};
use crate::api::Timestamp;
use crate::rules::{Side, Sides};
use crate::session::ending::Void;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Pace {
    /// It chooses a beat after `since`, once its rival has.
    Computer {
        computer: Computer,
        since: Timestamp,
    },
    Clock(Clock),
    /// Two people at one keyboard hurry each other.
    Untimed,
}

/// What a timer brought about between people.
#[derive(Clone, Debug, PartialEq)]
pub enum Tick<Played> {
    Mention(Reminder),
    /// Time ran out.
    Played(Played),
    /// The board has not been delivered, and must be sent again.
    Resend,
    /// The battle must end for nobody.
    Void(Void),
}

/// Who has run out of time, each for the nth time in a row, and who has thereby lost.
pub(super) struct Late {
    pub sides: Vec<(Side, u8)>,
    pub forfeits: Option<Side>,
}

impl<T> Tick<T> {
    pub(super) fn map<U>(self, play: impl FnOnce(T) -> U) -> Tick<U> {
        match self {
            Self::Mention(reminder) => Tick::Mention(reminder),
            Self::Played(late) => Tick::Played(play(late)),
            Self::Resend => Tick::Resend,
            Self::Void(why) => Tick::Void(why),
        }
    }
}

impl Pace {
    /// A clock that waits for the board of `at`.
    pub fn timed(at: Moment) -> Self {
        Self::Clock(Clock::new(at))
    }

    pub fn computer(&self) -> Option<Computer> {
        match *self {
            Self::Computer { computer, .. } => Some(computer),
            Self::Clock(_) | Self::Untimed => None,
        }
    }

    pub fn is_timed(&self) -> bool {
        matches!(self, Self::Clock(_))
    }

    /// Whether the clock waits to hear that the board was delivered.
    pub fn is_held(&self) -> bool {
        matches!(self, Self::Clock(it) if it.is_held())
    }

    /// Starts the clock if it waited for this board. Returns whether it did.
    pub fn delivered(&mut self, board: Moment) -> bool {
        self.clock().is_some_and(|clock| clock.start(board))
    }

    /// Whether the clock was already running for the present choice at `moment`.
    pub fn was_running_at(&self, moment: Timestamp) -> bool {
        matches!(self, Self::Clock(clock) if clock.running_since().is_some_and(|it| it <= moment))
    }

    /// Takes back the time that the present choice has used, since the bot has been down.
    pub fn resume(&mut self, at: Moment) {
        if let Some(clock) = self.clock() {
            clock.hold(at);
        }
    }

    /// Lets a side take the board to another channel, once for each choice. Returns whether it may.
    ///
    /// If only its rival is awaited, their time begins again once the board has arrived. Otherwise
    /// the clock runs on, or moving the board would be a way to stall.
    pub fn move_board(&mut self, side: Side, is_awaited: bool, at: Moment) -> bool {
        let Some(clock) = self.clock() else { return true };
        let allowed = clock.spend_move(side);
        if allowed && !is_awaited {
            clock.hold(at);
        }
        allowed
    }

    pub(super) fn note_choice(&mut self, side: Side, now: Timestamp) {
        match self {
            Self::Computer { since, .. } => *since = now,
            Self::Clock(clock) => clock.forgive(side),
            Self::Untimed => {}
        }
    }

    pub(super) fn next_prompt(&mut self, at: Moment) {
        if let Some(clock) = self.clock() {
            clock.next_prompt(at);
        }
    }

    /// Does what the clock has made due, if there is one.
    pub(super) fn ring(&mut self, awaited: Sides<bool>, now: Timestamp) -> Option<Tick<Late>> {
        Some(match self.clock()?.ring(awaited, now) {
            Due::Resend => Tick::Resend,
            Due::GiveUp => Tick::Void(Void::Undelivered),
            Due::Mention(reminder) => Tick::Mention(reminder),
            Due::Lapse(counts) => {
                let sides = Vec::from_iter(
                    Side::BOTH.into_iter().filter_map(|side| Some((side, counts[side]?))),
                );
                let mut out = sides.iter().filter(|(_, count)| *count >= LAPSES_TO_FORFEIT);
                match (out.next().map(|&(side, _)| side), out.next()) {
                    (forfeits, None) => Tick::Played(Late { sides, forfeits }),
                    (_, Some(_)) => Tick::Void(Void::Deserted),
                }
            }
        })
    }

    pub(super) fn due(&self, awaited: Sides<bool>, beat: Duration) -> Option<Timestamp> {
        match self {
            Self::Computer { since, .. } => {
                (awaited[COMPUTER] && !awaited[COMPUTER.rival()]).then(|| *since + beat)
            }
            Self::Clock(clock) => (awaited.home || awaited.away).then(|| clock.due(awaited)),
            Self::Untimed => None,
        }
    }

    pub(super) fn pull_back_to(&mut self, now: Timestamp) {
        match self {
            Self::Computer { since, .. } => *since = now.min(*since),
            Self::Clock(clock) => clock.pull_back_to(now),
            Self::Untimed => {}
        }
    }

    fn clock(&mut self) -> Option<&mut Clock> {
        if let Self::Clock(clock) = self { Some(clock) } else { None }
    }
}
