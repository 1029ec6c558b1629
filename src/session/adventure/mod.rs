//! One run of an adventure: who is in it, and its present round.

mod aiming;
#[cfg(test)]
mod tests;
mod waiting;

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::clock::Timestamp;
use crate::rules::Dice;
use crate::rules::adventure::{Choice, Event, Hero, Illegal, Round, Seat, Spoils, State};
pub use waiting::Tick;
use waiting::Wait;
#[cfg(test)]
pub use waiting::{MENTION_AFTER, OVERDUE_AFTER};

pub const PARTY_LEAST: usize = 2;
pub const PARTY_MOST: usize = 4;
/// A party that nobody has touched for this long gives way to a new one.
pub const IDLE_AFTER: Duration = Duration::from_secs(10 * 60);
/// The snapshot is written on every move, so a round that drags on forgets its oldest lines,
/// but for the few that tell of a gain: its last board adds those up.
const LOG_MOST: usize = 400;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Session {
    party: bool,
    members: Vec<Member>,
    /// Seats are never given twice, so the log cannot credit a newcomer with a leaver's deeds.
    seats_given: u32,
    /// Counts heroes' moves. Creatures' turns leave it alone, so a board that was last delivered
    /// during one still has working buttons.
    prompt: u32,
    stage: Stage,
    spoils: Spoils,
    greeted: Option<Seat>,
    /// When a member last did anything.
    touched: Timestamp,
    /// When the present turn began, or its hero last acted.
    awaited_since: Timestamp,
    patience: Wait,
    /// Whether the awaited hero's time has run out.
    #[serde(default)]
    overdue: bool,
    /// The move for which the awaited hero is choosing a target.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    aim: Option<Choice>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Member {
    pub seat: Seat,
    /// The rounds that this hero has won in a row.
    pub run: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Stage {
    Camp { cleared: u32, dice: Dice },
    Round { round: Round, log: Vec<Entry> },
}

/// A line of a round's log.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Entry {
    Event(Event),
    Left(Seat),
    Skipped(Seat),
}

impl Entry {
    /// Whether it tells of something that a hero takes away from the round.
    fn is_gain(&self) -> bool {
        use Event::{Dropped, Earned, FoundGear, Learned, Levelled, Paid, Tamed};
        matches!(
            self,
            Self::Event(
                Earned { .. }
                    | Paid { .. }
                    | Levelled { .. }
                    | Learned { .. }
                    | Dropped { .. }
                    | FoundGear { .. }
                    | Tamed { .. }
            )
        )
    }
}

/// Where a run stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// Before a round: a party's lobby, or a solo run that was just loaded.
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
    /// A solo run with `cleared` rounds behind it, and its hero's seat.
    pub fn solo(cleared: u32, spoils: Spoils, dice: Dice, now: Timestamp) -> (Self, Seat) {
        let mut session = Self { spoils, ..Self::new(false, cleared, dice, now) };
        let seat = session.seat(cleared);
        (session, seat)
    }

    /// An empty lobby.
    pub fn party(dice: Dice, now: Timestamp) -> Self {
        Self::new(true, 0, dice, now)
    }

    /// A new run for the same members, in the same seats.
    pub fn again(&self, dice: Dice, now: Timestamp) -> Self {
        Self {
            members: self.members.iter().map(|member| Member { run: 0, ..*member }).collect(),
            seats_given: self.seats_given,
            ..Self::new(self.party, 0, dice, now)
        }
    }

    fn new(party: bool, cleared: u32, dice: Dice, now: Timestamp) -> Self {
        Self {
            party,
            members: Vec::new(),
            seats_given: 0,
            prompt: 0,
            stage: Stage::Camp { cleared, dice },
            spoils: Spoils::All,
            greeted: None,
            touched: now,
            awaited_since: now,
            patience: Wait::Fresh,
            overdue: false,
            aim: None,
        }
    }

    pub fn is_party(&self) -> bool {
        self.party
    }

    pub fn members(&self) -> &[Member] {
        &self.members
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

    /// The present round, or the one that just ended.
    pub fn round(&self) -> Option<&Round> {
        match &self.stage {
            Stage::Camp { .. } => None,
            Stage::Round { round, .. } => Some(round),
        }
    }

    pub fn log(&self) -> &[Entry] {
        match &self.stage {
            Stage::Camp { .. } => &[],
            Stage::Round { log, .. } => log,
        }
    }

    /// Whether the log is as long as it gets, so that it may lack its oldest lines.
    pub fn is_log_full(&self) -> bool {
        self.log().len() >= LOG_MOST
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
            Stage::Round { round, .. } if round.state() == State::Won => round.number(),
            Stage::Round { round, .. } => round.number() - 1,
        }
    }

    /// The hero whose turn it is.
    pub fn awaited(&self) -> Option<Seat> {
        match self.round()?.state() {
            State::Hero(seat) => Some(seat),
            _ => None,
        }
    }

    /// Whether this hero is in the present round, alive or not.
    pub fn is_in_round(&self, seat: Seat) -> bool {
        self.round().is_some_and(|round| round.heroes().iter().any(|hero| hero.seat == seat))
    }

    pub fn has_room(&self) -> bool {
        self.party && self.members.len() < PARTY_MOST
    }

    pub fn is_idle(&self, now: Timestamp) -> bool {
        now.since(self.touched) >= IDLE_AFTER
    }

    /// Whether a lobby has enough heroes to begin.
    pub fn check_quorum(&self) -> Result<(), Denied> {
        let lobby = self.party && self.phase() == Phase::Camp;
        if lobby && self.members.len() < PARTY_LEAST { Err(Denied::TooFew) } else { Ok(()) }
    }

    /// Only a move revives a round: a member who just looks at an idle one is still free to go.
    pub fn greet(&mut self, seat: Seat, now: Timestamp) {
        self.greeted = Some(seat);
        if self.phase() != Phase::Fighting {
            self.touched = now;
        }
    }

    /// Adds a hero, who enters at the next round.
    pub fn join(&mut self, now: Timestamp) -> Result<Seat, Denied> {
        if !self.has_room() {
            return Err(Denied::Full);
        }
        self.touched = now;
        // A hero who was alone has kept nobody waiting so far.
        if self.members.len() == 1 {
            self.begin_wait(now);
        }
        Ok(self.seat(0))
    }

    fn seat(&mut self, run: u32) -> Seat {
        let seat = Seat(self.seats_given);
        self.seats_given += 1;
        self.members.push(Member { seat, run });
        seat
    }

    pub fn leave(&mut self, seat: Seat, now: Timestamp) -> Vec<Entry> {
        let fighting = self.phase() == Phase::Fighting && self.is_in_round(seat);
        self.members.retain(|member| member.seat != seat);
        self.greeted.take_if(|greeted| *greeted == seat);
        let Stage::Round { round, .. } = &mut self.stage else { return Vec::new() };
        if !fighting {
            return Vec::new();
        }
        let before = round.state();
        let events = round.leave(seat);
        if round.state() != before {
            self.begin_turn(now);
        }
        self.record(Some(Entry::Left(seat)), events)
    }

    /// Starts the next round with `heroes`, who are all the members.
    pub fn begin_round(&mut self, heroes: &[Hero], now: Timestamp) {
        let number = self.cleared().saturating_add(1);
        let dice = match &mut self.stage {
            Stage::Camp { dice, .. } => dice.fork(),
            Stage::Round { round, .. } => round.fork_dice(),
        };
        let round = Round::new(number, heroes, self.spoils, dice);
        self.stage = Stage::Round { round, log: Vec::new() };
        self.moved(now);
    }

    /// Plays a hero's choice, and returns the lines that it added to the log.
    pub fn act(
        &mut self,
        heroes: &[Hero],
        seat: Seat,
        choice: Choice,
        now: Timestamp,
    ) -> Result<Vec<Entry>, Denied> {
        let events = self.step(heroes, seat, choice)?;
        self.moved(now);
        Ok(self.record(None, events))
    }

    fn step(&mut self, heroes: &[Hero], seat: Seat, choice: Choice) -> Result<Vec<Event>, Denied> {
        let Stage::Round { round, .. } = &mut self.stage else { return Err(Denied::NoRound) };
        let events = round.step(heroes, seat, choice).map_err(Denied::Illegal)?;
        if round.state() == State::Won {
            let fought =
                |member: &&mut Member| round.heroes().iter().any(|h| h.seat == member.seat);
            self.members.iter_mut().filter(fought).for_each(|member| member.run += 1);
        }
        Ok(events)
    }

    fn moved(&mut self, now: Timestamp) {
        self.prompt = self.prompt.wrapping_add(1);
        self.greeted = None;
        self.touched = now;
        self.begin_turn(now);
    }

    fn record(&mut self, first: Option<Entry>, events: Vec<Event>) -> Vec<Entry> {
        let entries: Vec<_> =
            first.into_iter().chain(events.into_iter().map(Entry::Event)).collect();
        if let Stage::Round { log, .. } = &mut self.stage {
            log.extend(entries.iter().cloned());
            trim(log);
        }
        entries
    }
}

/// Cuts a log down to [`LOG_MOST`] lines.
fn trim(log: &mut Vec<Entry>) {
    let mut excess = log.len().saturating_sub(LOG_MOST);
    log.retain(|entry| {
        let forgotten = excess > 0 && !entry.is_gain();
        excess -= usize::from(forgotten);
        !forgotten
    });
}
