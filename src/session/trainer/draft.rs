//! A draft under way. Its pace and its stakes go on into the battle that follows.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::battle::Session;
use super::clock::Moment;
use super::computer::{COMPUTER, Computer};
use super::pace::{Late, Pace, Tick};
use crate::api::Timestamp;
use crate::content::{Difficulty, Key, Species};
use crate::rules::rating::record::Stakes;
use crate::rules::trainer::draft::{BadPick, Draft};
use crate::rules::trainer::{Battle, Format, lent};
use crate::rules::{Dice, Side, Sides};
use crate::session::{Kind, Snapshot};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Drafting {
    draft: Draft,
    pub stakes: Stakes,
    pub pace: Pace,
    dice: Dice,
}

/// Who has picked what.
pub type Picked = (Side, Key<Species>);

/// What came of a trainer's running out of time.
pub enum Lapse {
    /// A pick was made for them, after their nth lapse in a row.
    Picked(Picked, u8),
    Forfeit(Side),
}

impl Drafting {
    pub fn new(draft: Draft, stakes: Stakes, pace: Pace, dice: Dice) -> Self {
        Self { draft, stakes, pace, dice }
    }

    pub fn draft(&self) -> &Draft {
        &self.draft
    }

    /// The computer, if it is to pick.
    pub fn thinking(&self) -> Option<Computer> {
        self.pace.computer().filter(|_| self.draft.turn() == Some(COMPUTER))
    }

    pub fn pick(&mut self, side: Side, place: usize, at: Moment) -> Result<Picked, BadPick> {
        let species = self.draft.pick(side, place)?;
        self.pace.note_choice(side, at.now);
        self.pace.next_prompt(at);
        Ok((side, species))
    }

    /// Lets the computer pick, if it is to.
    pub fn think(&mut self, now: Timestamp) -> Option<Picked> {
        let picked = self.draft.pick_as(self.thinking()?.difficulty(), &mut self.dice);
        self.pace.note_choice(COMPUTER, now);
        picked
    }

    /// Does what the clock has made [due](Snapshot::due).
    pub fn tick(&mut self, at: Moment) -> Option<Tick<Option<Lapse>>> {
        let tick = self.pace.ring(self.awaited(), at.now)?;
        Some(tick.map(|Late { sides, forfeits }| {
            if let Some(side) = forfeits {
                return Some(Lapse::Forfeit(side));
            }
            self.pace.next_prompt(at);
            Some(Lapse::Picked(
                self.draft.pick_as(Difficulty::Normal, &mut self.dice)?,
                sides.first()?.1,
            ))
        }))
    }

    /// The battle, and the species that it lends. Whatever is left to pick is picked for them.
    pub fn finish(mut self) -> (Session, Sides<Vec<Key<Species>>>) {
        while self.draft.pick_as(Difficulty::Normal, &mut self.dice).is_some() {}
        let teams = self.draft.teams();
        let battle = Battle::new(teams.as_ref().map(|team| lent(team)), self.dice);
        (Session::new(battle, Format::Draft, self.stakes, self.pace), teams)
    }

    fn awaited(&self) -> Sides<bool> {
        Sides::from_fn(|side| self.draft.turn() == Some(side))
    }
}

impl Snapshot for Drafting {
    const FORMAT: u32 = 1;

    fn kind(&self) -> Kind {
        Kind::Draft
    }

    fn due(&self, beat: Duration) -> Option<Timestamp> {
        self.pace.due(self.awaited(), beat)
    }

    fn pull_back_to(&mut self, now: Timestamp) {
        self.pace.pull_back_to(now);
    }
}
