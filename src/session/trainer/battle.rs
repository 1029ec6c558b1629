//! One trainer battle: the rules' state, all that has happened, and its pace.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::clock::Moment;
use super::computer::{COMPUTER, Computer};
use super::pace::{Late, Pace, Tick};
use crate::api::Timestamp;
use crate::content::Difficulty;
use crate::rules::rating::record::Stakes;
use crate::rules::trainer::{Battle, Choice, Event, Format, Illegal, computer};
use crate::rules::{Dice, Side, Sides};
use crate::session::{Kind, Snapshot};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Session {
    battle: Battle,
    log: Vec<Entry>,
    /// As they were when it began.
    stakes: Stakes,
    #[serde(default)]
    pub format: Format,
    pub pace: Pace,
}

/// A line of a battle's log.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Entry {
    Event(Event),
    /// This side ran out of time, for the nth time in a row.
    Lapsed(Side, u8),
}

impl Session {
    pub fn new(battle: Battle, format: Format, stakes: Stakes, pace: Pace) -> Self {
        Self { battle, log: Vec::new(), stakes, format, pace }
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
        self.pace.computer()
    }

    /// The computer, if nobody but it is awaited.
    pub fn thinking(&self) -> Option<Computer> {
        self.computer().filter(|_| self.battle.awaited().eq([COMPUTER]))
    }

    /// Takes a trainer's own choice, and returns the lines that it added to the log.
    pub fn choose(
        &mut self,
        side: Side,
        choice: Choice,
        at: Moment,
    ) -> Result<Vec<Entry>, Illegal> {
        let events = self.battle.step(side, choice)?;
        self.pace.note_choice(side, at.now);
        Ok(self.record(Vec::new(), events, at))
    }

    /// Ends it against a side that has run out of time too often.
    pub fn forfeit(&mut self, side: Side, at: Moment) {
        let events = self.battle.forfeit(side).unwrap_or_default();
        self.record(Vec::new(), events, at);
    }

    /// Does what the clock has made [due](Snapshot::due). `dice` choose for whoever lapses.
    pub fn tick(&mut self, at: Moment, dice: &mut Dice) -> Option<Tick<Vec<Entry>>> {
        let tick = self.pace.ring(self.awaited(), at.now)?;
        Some(tick.map(|Late { sides, forfeits }| {
            let events = match forfeits {
                Some(side) => self.battle.forfeit(side).unwrap_or_default(),
                None => sides.iter().flat_map(|&(side, _)| self.play_for(side, dice)).collect(),
            };
            let entries = sides.iter().map(|&(side, count)| Entry::Lapsed(side, count)).collect();
            self.record(entries, events, at)
        }))
    }

    fn play_for(&mut self, side: Side, dice: &mut Dice) -> Vec<Event> {
        let choice = computer::choose(Difficulty::Normal, self.battle.field(), side, dice);
        choice.and_then(|choice| self.battle.step(side, choice).ok()).unwrap_or_default()
    }

    fn record(&mut self, mut entries: Vec<Entry>, events: Vec<Event>, at: Moment) -> Vec<Entry> {
        if !events.is_empty() {
            self.pace.next_prompt(at);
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
        self.pace.due(self.awaited(), beat)
    }

    fn pull_back_to(&mut self, now: Timestamp) {
        self.pace.pull_back_to(now);
    }
}
