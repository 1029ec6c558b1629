//! One trainer battle: who the rival is, all that has happened, and the clock between people.

mod challenge;
pub mod clock;
pub mod replay;

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::clock::Timestamp;
use crate::content::{Difficulty, Key, Leader};
use crate::rules::rating::record::{Stakes, StandIn};
use crate::rules::trainer::{Battle, Choice, Event, Illegal, computer};
use crate::rules::{Dice, Side, Sides};
use crate::session::ending::Void;
use crate::session::{Kind, Snapshot};
pub use challenge::Challenge;
use clock::{Clock, Due, LAPSES_TO_FORFEIT, Moment};

/// The side that the computer plays.
pub const COMPUTER: Side = Side::Away;

/// A trainer whom the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Computer {
    Level(Difficulty),
    Leader(Key<Leader>),
}

impl Computer {
    pub fn difficulty(self) -> Difficulty {
        match self {
            Self::Level(difficulty) => difficulty,
            Self::Leader(leader) => leader.difficulty,
        }
    }
}

impl From<Computer> for StandIn {
    fn from(computer: Computer) -> Self {
        match computer {
            Computer::Level(difficulty) => Self::Computer(difficulty),
            Computer::Leader(leader) => Self::Leader(leader),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Session {
    battle: Battle,
    log: Vec<Entry>,
    /// As they were when it began.
    stakes: Stakes,
    pace: Pace,
}

/// What moves a battle on besides its people.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Pace {
    /// It chooses a beat after `since`, once its rival has.
    Computer {
        computer: Computer,
        since: Timestamp,
    },
    Clock(Clock),
    /// Two people at one keyboard hurry each other.
    Untimed,
}

/// A line of a battle's log.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Entry {
    Event(Event),
    /// This side ran out of time, for the nth time in a row.
    Lapsed(Side, u8),
}

/// What a timer brought about between people.
#[derive(Clone, Debug, PartialEq)]
pub enum Tick {
    Mention(clock::Reminder),
    /// Time ran out, and added these lines to the log.
    Played(Vec<Entry>),
    /// The board has not been delivered, and must be sent again.
    Resend,
    /// The battle must end for nobody.
    Void(Void),
}

impl Session {
    pub fn against(computer: Computer, battle: Battle, now: Timestamp) -> Self {
        let pace = Pace::Computer { computer, since: now };
        Self { battle, log: Vec::new(), stakes: Stakes::Computer, pace }
    }

    /// A battle between people, with a clock that waits for the board of `at`.
    pub fn timed(battle: Battle, stakes: Stakes, at: Moment) -> Self {
        Self { battle, log: Vec::new(), stakes, pace: Pace::Clock(Clock::new(at)) }
    }

    pub fn untimed(battle: Battle, stakes: Stakes) -> Self {
        Self { battle, log: Vec::new(), stakes, pace: Pace::Untimed }
    }

    pub fn battle(&self) -> &Battle {
        &self.battle
    }

    pub fn stakes(&self) -> Stakes {
        self.stakes
    }

    pub fn log(&self) -> &[Entry] {
        &self.log
    }

    pub fn events(&self) -> impl Iterator<Item = Event> {
        self.log.iter().filter_map(|entry| match entry {
            Entry::Event(event) => Some(*event),
            Entry::Lapsed(..) => None,
        })
    }

    pub fn computer(&self) -> Option<Computer> {
        match self.pace {
            Pace::Computer { computer, .. } => Some(computer),
            Pace::Clock(_) | Pace::Untimed => None,
        }
    }

    /// The computer, if nobody but it is awaited.
    pub fn thinking(&self) -> Option<Computer> {
        self.computer().filter(|_| self.battle.awaited().eq([COMPUTER]))
    }

    pub fn is_timed(&self) -> bool {
        matches!(self.pace, Pace::Clock(_))
    }

    /// Whether the clock waits to hear that the board was delivered.
    pub fn wants_receipt(&self) -> bool {
        self.battle.outcome().is_none() && matches!(&self.pace, Pace::Clock(it) if it.is_held())
    }

    /// Takes a trainer's own choice, and returns the lines that it added to the log.
    pub fn choose(
        &mut self,
        side: Side,
        choice: Choice,
        at: Moment,
    ) -> Result<Vec<Entry>, Illegal> {
        let events = self.battle.step(side, choice)?;
        match &mut self.pace {
            Pace::Computer { since, .. } => *since = at.now,
            Pace::Clock(clock) => clock.forgive(side),
            Pace::Untimed => {}
        }
        Ok(self.record(Vec::new(), events, at))
    }

    /// Lets a side take the board to another channel, once for each choice. Returns whether it may.
    ///
    /// If only its rival is awaited, their time begins again once the board has arrived. Otherwise
    /// the clock runs on, or moving the board would be a way to stall.
    pub fn move_board(&mut self, side: Side, at: Moment) -> bool {
        let Pace::Clock(clock) = &mut self.pace else { return true };
        let allowed = clock.spend_move(side);
        if allowed && !self.battle.awaits(side) {
            clock.hold(at);
        }
        allowed
    }

    /// Starts the clock if it waited for this board. Returns whether it did.
    pub fn delivered(&mut self, board: Moment) -> bool {
        match &mut self.pace {
            Pace::Clock(clock) => clock.start(board),
            Pace::Computer { .. } | Pace::Untimed => false,
        }
    }

    /// Whether the clock was already running for the present choice at `moment`.
    pub fn was_running_at(&self, moment: Timestamp) -> bool {
        matches!(&self.pace, Pace::Clock(clock) if clock.running_since().is_some_and(|it| it <= moment))
    }

    /// Takes back the time that the present choice has used, since the bot has been down.
    pub fn resume(&mut self, at: Moment) {
        if let Pace::Clock(clock) = &mut self.pace {
            clock.hold(at);
        }
    }

    /// Does what the clock has made [due](Snapshot::due). `dice` choose for whoever lapses.
    pub fn tick(&mut self, at: Moment, dice: &mut Dice) -> Option<Tick> {
        let awaited = self.awaited();
        let Pace::Clock(clock) = &mut self.pace else { return None };
        Some(match clock.ring(awaited, at.now) {
            Due::Resend => Tick::Resend,
            Due::GiveUp => Tick::Void(Void::Undelivered),
            Due::Mention(reminder) => Tick::Mention(reminder),
            Due::Lapse(counts) => self.lapse(counts, at, dice),
        })
    }

    /// `counts` has the lapses in a row of each side that was awaited.
    fn lapse(&mut self, counts: Sides<Option<u8>>, at: Moment, dice: &mut Dice) -> Tick {
        let late: Vec<_> =
            Side::BOTH.into_iter().filter_map(|side| Some((side, counts[side]?))).collect();
        let out: Vec<_> = late.iter().filter(|(_, count)| *count >= LAPSES_TO_FORFEIT).collect();
        let events = match out[..] {
            [] => late.iter().flat_map(|&(side, _)| self.play_for(side, dice)).collect(),
            [&(side, _)] => self.battle.forfeit(side).unwrap_or_default(),
            _ => return Tick::Void(Void::Deserted),
        };
        let entries = late.iter().map(|&(side, count)| Entry::Lapsed(side, count)).collect();
        Tick::Played(self.record(entries, events, at))
    }

    fn play_for(&mut self, side: Side, dice: &mut Dice) -> Vec<Event> {
        let choice = computer::choose(Difficulty::Normal, self.battle.field(), side, dice);
        choice.and_then(|choice| self.battle.step(side, choice).ok()).unwrap_or_default()
    }

    fn record(&mut self, mut entries: Vec<Entry>, events: Vec<Event>, at: Moment) -> Vec<Entry> {
        if let Pace::Clock(clock) = &mut self.pace
            && !events.is_empty()
        {
            clock.next_prompt(at);
        }
        entries.extend(events.into_iter().map(Entry::Event));
        self.log.extend(&entries);
        entries
    }

    fn awaited(&self) -> Sides<bool> {
        Sides::from_fn(|side| self.battle.awaits(side))
    }
}

impl Snapshot for Session {
    const FORMAT: u32 = 1;

    fn kind(&self) -> Kind {
        Kind::Trainer
    }

    fn due(&self, beat: Duration) -> Option<Timestamp> {
        match &self.pace {
            Pace::Computer { since, .. } => self.thinking().map(|_| *since + beat),
            Pace::Clock(clock) if self.battle.outcome().is_none() => {
                Some(clock.due(self.awaited()))
            }
            Pace::Clock(_) | Pace::Untimed => None,
        }
    }

    fn pull_back_to(&mut self, now: Timestamp) {
        match &mut self.pace {
            Pace::Computer { since, .. } => *since = now.min(*since),
            Pace::Clock(clock) => clock.pull_back_to(now),
            Pace::Untimed => {}
        }
    }
}
