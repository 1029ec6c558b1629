//! A cup: when it starts, its bracket, and the deadlines of its matches. It names seeds, never people.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Kind, Snapshot};
use crate::api::{FightId, Timestamp};
use crate::rules::Side;
use crate::rules::cup::{Bracket, Format, MOST_TRIES, Match, Seed, Verdict};

/// The furthest off that a start may be.
pub const LONGEST_WAIT: Duration = Duration::from_hours(30 * 24);
/// From one round of an arena cup to the next.
pub const ARENA_ROUND: Duration = Duration::from_mins(3);
/// How long the two of a live match have, to press **Play**.
pub const WINDOW: Duration = Duration::from_mins(10);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Session {
    pub format: Format,
    /// The winner's coins.
    pub prize: u32,
    /// Whether a moderator created it. Other cups give a player one trophy a day.
    pub is_official: bool,
    pub starts_at: Timestamp,
    /// There is none while players join.
    pub play: Option<Play>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Play {
    pub bracket: Bracket,
    /// One for each match of the present round.
    ties: Vec<Tie>,
    /// The deciding duels of an arena cup: round, place and fight.
    pub duels: Vec<(usize, usize, FightId)>,
}

/// What an undecided match waits for.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Tie {
    since: Timestamp,
    pub state: State,
    /// How often it has been begun anew.
    tries: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum State {
    Open,
    /// This side has pressed **Play**, and waits for the other.
    Ready(Side),
    Playing,
}

impl Tie {
    fn new(now: Timestamp) -> Self {
        Self { since: now, state: State::Open, tries: 0 }
    }

    pub fn deadline(self) -> Timestamp {
        self.since + WINDOW
    }

    /// Whether this side has yet to press **Play**.
    pub fn awaits(self, side: Side) -> bool {
        self.state == State::Open || self.state == State::Ready(side.rival())
    }
}

impl Play {
    pub fn new(entrants: u8, now: Timestamp) -> Self {
        let bracket = Bracket::new(entrants);
        Self { ties: vec![Tie::new(now); bracket.round().len()], bracket, duels: Vec::new() }
    }

    /// The undecided matches, each with its place.
    pub fn open(&self) -> impl Iterator<Item = (usize, Match, Tie)> {
        self.bracket.open().filter_map(|(place, open)| Some((place, open, *self.ties.get(place)?)))
    }

    /// The undecided match of a seed, if it has one.
    pub fn match_of(&self, seed: Seed) -> Option<(usize, Match, Tie)> {
        self.open().find(|(_, open, _)| open.side_of(seed).is_some())
    }

    pub fn set_state(&mut self, place: usize, state: State) {
        if let Some(tie) = self.ties.get_mut(place) {
            tie.state = state;
        }
    }

    /// Makes one side ready in place of a rival who was, and has become busy. That one has their whole
    /// time again, but only so often, so that the match still ends.
    pub fn take_over_waiting(&mut self, place: usize, side: Side, now: Timestamp) {
        if let Some(tie) = self.ties.get_mut(place) {
            let since = if tie.tries + 1 < MOST_TRIES { now } else { tie.since };
            *tie = Tie { since, state: State::Ready(side), tries: tie.tries.saturating_add(1) };
        }
    }

    /// Takes in how a fight ended. Without a winner, the match is opened anew while it has tries left.
    pub fn note_result(&mut self, place: usize, winner: Option<Side>, now: Timestamp) {
        let Some((_, open, tie)) = self.open().find(|&(it, ..)| it == place) else { return };
        match winner {
            Some(side) => self.bracket.decide(place, Verdict::Won(side)),
            None if tie.tries + 1 >= MOST_TRIES => self.bracket.decide(place, open.by_seeding()),
            None => self.ties[place] = Tie { tries: tie.tries + 1, ..Tie::new(now) },
        }
    }

    /// Decides the live matches whose time is up. Time before players could be heard does not count.
    pub fn lapse(&mut self, listening_since: Timestamp, now: Timestamp) {
        for (place, open, tie) in Vec::from_iter(self.open()) {
            self.ties[place].since = tie.since.max(listening_since.min(now));
            match tie.state {
                // Its battle has a clock of its own, so the cup only looks again later.
                State::Playing => self.ties[place].since = now,
                _ if now < self.ties[place].deadline() => {}
                State::Ready(side) => self.bracket.decide(place, Verdict::Waited(side)),
                State::Open => self.bracket.decide(place, open.by_seeding()),
            }
        }
    }

    /// Passes over those who are gone, and begins the next round if it can. Returns whether it did.
    pub fn settle(&mut self, is_present: impl Fn(Seed) -> bool, now: Timestamp) -> bool {
        let began = self.bracket.settle(is_present);
        if began {
            self.ties = vec![Tie::new(now); self.bracket.round().len()];
        }
        began
    }
}

impl Session {
    /// How many rounds have begun.
    pub fn round(&self) -> usize {
        self.play.as_ref().map_or(0, |play| play.bracket.rounds().len())
    }

    /// When it starts, when its next round is fought, or when its first deadline falls.
    pub fn next_at(&self) -> Option<Timestamp> {
        let Some(play) = &self.play else { return Some(self.starts_at) };
        let wait = if self.format == Format::Arena { ARENA_ROUND } else { WINDOW };
        play.open().map(|(.., tie)| tie.since + wait).min()
    }
}

impl Snapshot for Session {
    const FORMAT: u32 = 1;

    fn kind(&self) -> Kind {
        Kind::Cup
    }

    fn due(&self, _beat: Duration) -> Option<Timestamp> {
        self.next_at()
    }

    fn pull_back_to(&mut self, now: Timestamp) {
        self.starts_at = self.starts_at.min(now + LONGEST_WAIT);
        for tie in self.play.iter_mut().flat_map(|play| &mut play.ties) {
            tie.since = tie.since.min(now);
        }
    }
}
