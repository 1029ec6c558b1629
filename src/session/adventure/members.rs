//! Who is in a run, and what its board must know of them on every move.

use serde::{Deserialize, Serialize};

use super::{Denied, Entry, Phase, Session};
use crate::clock::Timestamp;
use crate::rules::adventure::{Choice, Companion, CreatureId, Hero, Idea, Seat};
use crate::rules::look::{Look, Name};

pub const PARTY_LEAST: usize = 2;
pub const PARTY_MOST: usize = 4;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Member {
    pub seat: Seat,
    /// The rounds that this hero has won in a row.
    pub run: u32,
    /// The move that they have chosen ahead.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub plan: Option<Choice>,
    /// The ideas that they have yet to be told.
    #[serde(default = "every_idea")]
    untold: Vec<Idea>,
    /// Their companions as the round found them. These go when the member does, names and all.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    looks: Vec<(CreatureId, Look)>,
    /// The numbers of the round's creatures whose species they have never had.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub new_foes: Vec<u8>,
}

fn every_idea() -> Vec<Idea> {
    Idea::ALL.to_vec()
}

impl Member {
    pub(super) fn new(seat: Seat) -> Self {
        let (looks, new_foes) = Default::default();
        Self { seat, run: 0, plan: None, untold: every_idea(), looks, new_foes }
    }
}

impl Session {
    pub fn members(&self) -> &[Member] {
        &self.members
    }

    pub fn member(&self, seat: Seat) -> Option<&Member> {
        self.members.iter().find(|member| member.seat == seat)
    }

    pub(super) fn member_mut(&mut self, seat: Seat) -> Option<&mut Member> {
        self.members.iter_mut().find(|member| member.seat == seat)
    }

    /// Whether this hero is in the present round, alive or not.
    pub fn is_in_round(&self, seat: Seat) -> bool {
        self.round().is_some_and(|round| round.hero(seat).is_some())
    }

    pub fn has_room(&self) -> bool {
        self.party && self.members.len() < PARTY_MOST
    }

    /// Whether a lobby has enough heroes to begin.
    pub fn check_quorum(&self) -> Result<(), Denied> {
        let too_few = self.is_lobby() && self.members.len() < PARTY_LEAST;
        if too_few { Err(Denied::TooFew) } else { Ok(()) }
    }

    /// Adds a hero, who enters the run at its next [muster](Self::muster).
    pub fn join(&mut self, now: Timestamp) -> Result<Seat, Denied> {
        if !self.has_room() {
            return Err(Denied::Full);
        }
        self.touched = now;
        // A hero who was alone has kept nobody waiting so far, nor has a newcomer at a fork.
        if self.members.len() == 1 || self.phase() != Phase::Fighting {
            self.begin_wait(now);
        }
        Ok(self.seat())
    }

    pub(super) fn seat(&mut self) -> Seat {
        let seat = Seat(self.seats_given);
        self.seats_given += 1;
        self.members.push(Member::new(seat));
        seat
    }

    /// At a fork, makes the run's heroes those of `heroes`, who are all the members. Latecomers
    /// enter here, and whoever left a won round of version 0.1.0 is let go.
    pub fn muster(&mut self, heroes: &[Hero]) {
        let at_fork = matches!(self.phase(), Phase::Camp | Phase::Won);
        let Some(run) = self.run_mut().ok().filter(|_| at_fork) else { return };
        let is_gone = |seat: &Seat| heroes.iter().all(|hero| hero.seat != *seat);
        for seat in Vec::from_iter(run.heroes().map(|hero| hero.seat).filter(is_gone)) {
            run.leave(heroes, seat);
        }
        heroes.iter().for_each(|hero| run.join(hero));
    }

    /// Takes a hero out. That may lose the round or, at a fork, begin the next.
    pub fn leave(&mut self, heroes: &[Hero], seat: Seat, now: Timestamp) -> Vec<Entry> {
        let fighting = self.phase() == Phase::Fighting && self.is_in_round(seat);
        self.members.retain(|member| member.seat != seat);
        self.greeted.take_if(|greeted| *greeted == seat);
        let Ok(run) = self.run_mut() else { return Vec::new() };
        let before = run.phase();
        let events = run.leave(heroes, seat);
        if run.phase() != before {
            self.begin_turn(now);
        }
        self.record(fighting.then_some(Entry::Left(seat)), events, now)
    }

    /// The one line of help that is due to this hero now.
    pub fn idea(&self, seat: Seat) -> Option<Idea> {
        let untold = &self.member(seat)?.untold;
        self.run()?.idea(seat, |idea| !untold.contains(&idea))
    }

    /// Takes note that a hero has been told these ideas.
    pub fn note_told(&mut self, seat: Seat, told: &[Idea]) {
        if let Some(member) = self.member_mut(seat) {
            member.untold.retain(|idea| !told.contains(idea));
        }
    }

    /// How a hero's companion looks. One that is lent or deleted looks like its species.
    pub fn look(&self, seat: Seat, companion: &Companion) -> Look {
        let own = companion.id.and_then(|id| self.look_of(seat, id)).cloned();
        own.or_else(|| companion.species.map(Look::of)).unwrap_or_else(|| {
            let element = companion.element;
            Look { name: Name::Hidden, emoji: element.emoji().into(), element, golden: false }
        })
    }

    pub fn look_of(&self, seat: Seat, creature: CreatureId) -> Option<&Look> {
        self.member(seat)?.looks.iter().find(|(id, _)| *id == creature).map(|(_, look)| look)
    }

    /// The stored creatures that a hero's board may name: their companions, and a recruit.
    pub fn creatures_of(&self, seat: Seat) -> Vec<CreatureId> {
        let Some(hero) = self.run().and_then(|run| run.hero(seat)) else { return Vec::new() };
        let companions = hero.kit.companions.iter().map(|place| place.companion);
        companions.chain(hero.kit.recruit).filter_map(|companion| companion.id).collect()
    }

    pub fn set_looks(&mut self, seat: Seat, looks: Vec<(CreatureId, Look)>) {
        if let Some(member) = self.member_mut(seat) {
            member.looks = looks;
        }
    }

    pub fn set_new_foes(&mut self, seat: Seat, foes: Vec<u8>) {
        if let Some(member) = self.member_mut(seat) {
            member.new_foes = foes;
        }
    }

    pub fn offer_recruit(&mut self, seat: Seat, recruit: Companion) {
        if let Ok(run) = self.run_mut() {
            run.offer_recruit(seat, recruit);
        }
    }

    /// Tells the run what the creature that a hero has just tamed is stored as.
    pub fn identify_recruit(&mut self, seat: Seat, id: CreatureId) {
        if let Ok(run) = self.run_mut() {
            run.identify_recruit(seat, id);
        }
    }
}
