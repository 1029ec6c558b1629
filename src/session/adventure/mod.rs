//! One run of an adventure: who is in it, what it waits for, and its present round's log.

mod ahead;
mod aiming;
mod log;
mod members;
mod outing;
mod playing;
mod stage;
#[cfg(test)]
mod tests;
mod trail;
mod waiting;

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::clock::Timestamp;
use crate::rules::Dice;
use crate::rules::adventure::{Choice, Illegal, Round, Run, Seat, Spoils, State, Tier};
pub use log::Entry;
pub use members::{Member, PARTY_LEAST, PARTY_MOST};
pub use outing::{Assault, Outing, Start};
use stage::Stage;
pub use trail::Attempt;
pub use waiting::Tick;
use waiting::Wait;
#[cfg(test)]
pub use waiting::{MENTION_AFTER, OVERDUE_AFTER};

/// A party that nobody has touched for this long gives way to a new one.
pub const IDLE_AFTER: Duration = Duration::from_secs(10 * 60);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Session {
    party: bool,
    members: Vec<Member>,
    /// Seats are never given twice, so the log cannot credit a newcomer with a leaver's deeds.
    seats_given: u32,
    /// Counts heroes' moves. Creatures' turns leave it alone, so a board that was last delivered
    /// during one still has working buttons. So does what a party's members decide side by side.
    prompt: u32,
    stage: Stage,
    spoils: Spoils,
    greeted: Option<Seat>,
    /// When a member last did anything.
    touched: Timestamp,
    /// When the present turn began, or its hero last acted. At a fork, when the first vote came.
    awaited_since: Timestamp,
    patience: Wait,
    /// Whether the awaited heroes' time has run out.
    #[serde(default)]
    overdue: bool,
    /// The move for which the awaited hero is choosing a target.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    aim: Option<Choice>,
    /// Whether no hero has moved in this round yet.
    #[serde(default)]
    opening: bool,
    /// What makes it a try at the daily trail.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    attempt: Option<Attempt>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    outing: Option<Outing>,
}

/// Where a run stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// Before any round: a party's lobby, a run that was just loaded, or one with a boon to pick.
    Camp,
    Fighting,
    Won,
    Lost,
}

/// Why a session says no. It is then unchanged.
#[derive(Clone, Debug, PartialEq)]
pub enum Denied {
    Illegal(Illegal),
    Full,
    TooFew,
    NoRound,
    /// Nobody has been awaited for long enough.
    NotOverdue,
    OwnTurn,
}

impl Session {
    /// A hero who has yet to [set out](Self::set_out), and their seat.
    pub fn solo(tier: Tier, dice: Dice, now: Timestamp) -> (Self, Seat) {
        let mut session = Self::new(false, tier, dice, now);
        let seat = session.seat();
        (session, seat)
    }

    /// An empty lobby.
    pub fn party(tier: Tier, dice: Dice, now: Timestamp) -> Self {
        Self::new(true, tier, dice, now)
    }

    /// The same members in the same seats, before a new run.
    pub fn again(&self, tier: Tier, dice: Dice, now: Timestamp) -> Self {
        Self {
            members: self.members.iter().map(|member| Member::new(member.seat)).collect(),
            seats_given: self.seats_given,
            ..Self::new(self.party, tier, dice, now)
        }
    }

    fn new(party: bool, tier: Tier, dice: Dice, now: Timestamp) -> Self {
        Self {
            party,
            members: Vec::new(),
            seats_given: 0,
            prompt: 0,
            stage: Stage::Camp { cleared: 0, tier, dice: dice.into() },
            spoils: Spoils::All,
            greeted: None,
            touched: now,
            awaited_since: now,
            patience: Wait::Fresh,
            overdue: false,
            aim: None,
            opening: false,
            attempt: None,
            outing: None,
        }
    }

    pub fn is_party(&self) -> bool {
        self.party
    }

    /// Whether it is a party that has not set out.
    pub fn is_lobby(&self) -> bool {
        self.party && self.run().is_none()
    }

    pub fn prompt(&self) -> u32 {
        self.prompt
    }

    pub fn spoils(&self) -> Spoils {
        self.spoils
    }

    /// The hero whom the board welcomes, until the next move.
    pub fn greeted(&self) -> Option<Seat> {
        self.greeted
    }

    /// Whether no hero has moved in this round yet.
    pub fn is_opening(&self) -> bool {
        self.opening
    }

    /// The run, once its heroes have set out.
    pub fn run(&self) -> Option<&Run> {
        match &self.stage {
            Stage::Camp { .. } => None,
            Stage::Run { run, .. } => Some(run),
        }
    }

    fn run_mut(&mut self) -> Result<&mut Run, Denied> {
        match &mut self.stage {
            Stage::Camp { .. } => Err(Denied::NoRound),
            Stage::Run { run, .. } => Ok(run),
        }
    }

    /// The present round, or the one that just ended.
    pub fn round(&self) -> Option<&Round> {
        self.run()?.round()
    }

    /// That round's number, or 0 before the first.
    pub fn round_number(&self) -> u32 {
        self.round().map_or(0, Round::number)
    }

    pub fn tier(&self) -> Tier {
        match &self.stage {
            Stage::Camp { tier, .. } => *tier,
            Stage::Run { run, .. } => run.terms().tier,
        }
    }

    pub fn phase(&self) -> Phase {
        match self.round().map(Round::state) {
            None => Phase::Camp,
            Some(State::Hero(_) | State::Foe(_)) => Phase::Fighting,
            Some(State::Won) => Phase::Won,
            Some(State::Lost) => Phase::Lost,
        }
    }

    /// The number of the last round that was won.
    pub fn cleared(&self) -> u32 {
        match &self.stage {
            Stage::Camp { cleared, .. } => *cleared,
            Stage::Run { run, .. } => run.rounds_won(),
        }
    }

    /// The hero whose turn it is.
    pub fn awaited(&self) -> Option<Seat> {
        match self.round()?.state() {
            State::Hero(seat) => Some(seat),
            _ => None,
        }
    }

    /// When a member last did anything.
    pub fn touched(&self) -> Timestamp {
        self.touched
    }

    pub fn is_idle(&self, now: Timestamp) -> bool {
        now.since(self.touched) >= IDLE_AFTER
    }

    /// Makes the controls of the board stale.
    pub fn outdate_board(&mut self) {
        self.prompt = self.prompt.wrapping_add(1);
    }

    /// Only a move revives a round: a member who just looks at an idle one is still free to go.
    pub fn greet(&mut self, seat: Seat, now: Timestamp) {
        self.greeted = Some(seat);
        if self.phase() != Phase::Fighting || !self.party {
            self.touched = now;
        }
    }
}
