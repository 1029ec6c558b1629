//! Between two rounds: offers of boons, votes for a path, and setting off.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::path::Outset;
use super::{
    Choice, Event, Hero, HeroState, Illegal, Opened, Path, Phase, Round, Run, Seat, Spoils,
};
use crate::content::adventure::Boon;
use crate::content::adventure::tuning::TUNING;
use crate::content::{Entry, Key};
use crate::rules::Dice;

/// How many boons are offered at once.
const OFFER: usize = 3;

/// A hero who is ready for the next round. One who was skipped names no path.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Vote {
    pub hero: Seat,
    path: Option<u8>,
}

/// What a run's dice are for. Each use has its own in each round, so none shifts another.
#[derive(Clone, Copy)]
enum Draw {
    Paths,
    Fight { path: u8 },
    Offer(Seat),
}

impl Run {
    /// The paths to the next round, the plain one first. There are none unless at a fork.
    pub fn paths(&self) -> Vec<Path> {
        if self.phase() != Phase::Fork {
            return Vec::new();
        }
        let outset = Outset {
            number: self.next_number(),
            heroes: self.heroes().count(),
            level: self.lowest_level(),
            terms: self.terms,
            spoils: self.spoils,
            guardian: self.guardian,
            lead: self.lead,
            locals: &self.locals,
        };
        outset.paths(&mut self.dice(Draw::Paths))
    }

    /// The boons that this hero may pick from: three, or none. One that they hold is offered again
    /// only when they hold nearly all, since a pile of one boon would beat every combination. The
    /// daily trail makes everyone the same offers, whatever they hold.
    pub fn offer(&self, seat: Seat) -> Vec<Key<Boon>> {
        let hero = self.hero(seat).filter(|hero| hero.kit.owed > 0 && self.phase() == Phase::Fork);
        let Some(HeroState { own_level, kit, .. }) = hero else { return Vec::new() };
        let opened = Opened::at(*own_level);
        let has = |element| kit.companions.iter().any(|place| place.companion.element == element);

        let mut deck = Vec::from_iter(Boon::all());
        self.dice(Draw::Offer(seat)).shuffle(&mut deck);
        deck.retain(|boon| {
            opened.has_boon(boon) && boon.reaction.and_then(|it| it.element).is_none_or(has)
        });
        let is_new = |boon: &Key<Boon>| !kit.boons.holds(*boon);
        if self.record.is_none() && deck.iter().filter(|boon| is_new(boon)).count() >= OFFER {
            deck.retain(is_new);
        }
        deck.into_iter().cycle().skip(OFFER * usize::from(kit.draws)).take(OFFER).collect()
    }

    /// Who has voted for the path of that index.
    pub fn voters(&self, path: u8) -> impl Iterator<Item = Seat> + '_ {
        self.votes.iter().filter(move |vote| vote.path == Some(path)).map(|vote| vote.hero)
    }

    /// Whom the run waits for: the hero whose turn it is, or all who have yet to vote.
    pub fn awaited(&self) -> Vec<Seat> {
        match self.phase() {
            Phase::Hero(seat) => vec![seat],
            Phase::Fork => {
                let has_voted = |seat: &Seat| self.votes.iter().any(|vote| vote.hero == *seat);
                self.heroes().map(|hero| hero.seat).filter(|seat| !has_voted(seat)).collect()
            }
            Phase::Foe(_) | Phase::Lost | Phase::Finished => Vec::new(),
        }
    }

    /// Acts for an absent hero: a plain attack or, at a fork, the first of each offer and no vote.
    pub fn skip(&mut self, heroes: &[Hero], seat: Seat) -> Result<Vec<Event>, Illegal> {
        if self.phase() != Phase::Fork {
            return self.step(heroes, seat, Choice::Attack { target: None });
        }
        if !self.awaited().contains(&seat) {
            return Err(Illegal::OutOfTurn);
        }
        let mut events = Vec::new();
        while let Some(&boon) = self.offer(seat).first() {
            events.extend(self.step(heroes, seat, Choice::Pick { boon })?);
        }
        self.votes.push(Vote { hero: seat, path: None });
        events.extend(self.depart_if_agreed(heroes));
        Ok(events)
    }

    /// Begins the next round without waiting for more votes. Most votes win, and a tie goes to the
    /// earlier path. A boon that has not been picked waits for the next fork.
    pub fn depart(&mut self, heroes: &[Hero]) -> Result<Vec<Event>, Illegal> {
        self.check_fork()?;
        let paths = self.paths();
        let (index, path) = ((0..).zip(&paths))
            .min_by_key(|&(index, _)| Reverse(self.voters(index).count()))
            .filter(|_| self.heroes().next().is_some())
            .ok_or(Illegal::NotInRound)?;
        let (number, dice) = (self.next_number(), self.dice(Draw::Fight { path: index }));

        let mut party = Vec::from_iter(self.heroes().cloned());
        for hero in &mut party {
            let owner = self.spoils.owners(heroes).iter().find(|owner| owner.seat == hero.seat);
            let Some(owner) = owner else { continue };
            hero.own_level = owner.level();
            if self.terms.has_met(TUNING.first_run.companions, number) {
                hero.kit.fill_places(&owner.companions, hero.own_level);
            }
        }
        let (round, events) = Round::begin(number, path, party, self.terms, self.spoils, dice);
        (self.round, self.waiting, self.votes) = (Some(round), Vec::new(), Vec::new());
        self.remember(Choice::Path { path: index });
        Ok(events)
    }

    /// A round that might wait on `path`, made from what a player is told and from other dice. It
    /// gives no rewards, and is for thinking ahead.
    pub fn imagine(&self, path: &Path, mut dice: Dice) -> Round {
        let path = path.lookalike(self.lowest_level(), &mut dice);
        let party = self.heroes().cloned().collect();
        Round::begin(self.next_number(), &path, party, self.terms, Spoils::Nothing, dice).0
    }

    /// This run some rounds on and under another seed, for thinking ahead. It has all that a player
    /// knows of it, and nothing that they do not.
    pub fn skipping(&self, rounds: u32, seed: u64) -> Self {
        let (head_start, waiting) = (self.rounds_won() + rounds, self.heroes().cloned().collect());
        Self { seed, head_start, waiting, round: None, record: None, ..self.clone() }
    }

    /// This run with one more boon for a hero, for thinking ahead.
    pub fn supposing(&self, seat: Seat, boon: Key<Boon>) -> Self {
        let mut run = self.clone();
        if let Some(kit) = run.kit_mut(seat) {
            kit.boons.add(boon);
        }
        run
    }

    /// Whether a choice that is not a move in a round would be taken.
    pub(super) fn check_decision(&self, seat: Seat, choice: Choice) -> Result<(), Illegal> {
        if matches!(self.phase(), Phase::Lost | Phase::Finished) || choice.is_move() {
            return Err(Illegal::Over);
        }
        let kit = &self.hero(seat).ok_or(Illegal::NotInRound)?.kit;
        if !matches!(choice, Choice::Swap { .. }) {
            self.check_fork()?;
        }
        let refusal = match choice {
            Choice::Swap { .. } if kit.recruit.is_none() => Illegal::NoRecruit,
            Choice::Swap { companion } if usize::from(companion) >= kit.companions.len() => {
                Illegal::NoSuchCompanion
            }
            Choice::Pick { .. } | Choice::Redraw if kit.owed == 0 => Illegal::NoOffer,
            Choice::Pick { boon } if !self.offer(seat).contains(&boon) => {
                Illegal::NotOffered { boon }
            }
            Choice::Redraw if kit.redraws == 0 => Illegal::NoRedraws,
            Choice::Path { path } if usize::from(path) >= self.paths().len() => Illegal::NoSuchPath,
            _ => return Ok(()),
        };
        Err(refusal)
    }

    pub(super) fn decide(
        &mut self,
        heroes: &[Hero],
        hero: Seat,
        choice: Choice,
    ) -> Result<Vec<Event>, Illegal> {
        self.check_decision(hero, choice)?;
        let kit = self.kit_mut(hero).ok_or(Illegal::NotInRound)?;
        let event = match choice {
            Choice::Pick { boon } => {
                kit.boons.add(boon);
                (kit.owed, kit.draws) = (kit.owed - 1, kit.draws.wrapping_add(1));
                Event::Picked { hero, boon }
            }
            Choice::Redraw => {
                (kit.redraws, kit.draws) = (kit.redraws - 1, kit.draws.wrapping_add(1));
                Event::Redrew { hero }
            }
            Choice::Swap { companion } => {
                let joined = kit.recruit.take().ok_or(Illegal::NoRecruit)?;
                let place = &mut kit.companions[usize::from(companion)];
                let left = std::mem::replace(place, joined.into()).companion;
                Event::Swapped { hero, left, joined }
            }
            Choice::Path { path } => {
                self.votes.retain(|vote| vote.hero != hero);
                self.votes.push(Vote { hero, path: Some(path) });
                let begun = self.depart_if_agreed(heroes);
                return Ok(if begun.is_empty() {
                    vec![Event::Voted { hero, path }]
                } else {
                    begun
                });
            }
            _ => return Err(Illegal::Over),
        };
        Ok(vec![event])
    }

    /// Changes who is in the party. The votes are void if its new level leads to other paths.
    pub(super) fn regroup<T>(&mut self, change: impl FnOnce(&mut Self) -> T) -> T {
        let level = self.lowest_level();
        let before = if self.votes.is_empty() { Vec::new() } else { self.paths() };
        let result = change(self);
        let look = |path: &Path| (path.way, path.habitat);
        if level != self.lowest_level()
            && !self.paths().iter().map(look).eq(before.iter().map(look))
        {
            self.votes.clear();
        }
        result
    }

    pub(super) fn depart_if_agreed(&mut self, heroes: &[Hero]) -> Vec<Event> {
        if self.votes.is_empty() || !self.awaited().is_empty() {
            return Vec::new();
        }
        self.depart(heroes).unwrap_or_default()
    }

    fn check_fork(&self) -> Result<(), Illegal> {
        match self.phase() {
            Phase::Fork => Ok(()),
            Phase::Hero(_) | Phase::Foe(_) => Err(Illegal::MidRound),
            Phase::Lost | Phase::Finished => Err(Illegal::Over),
        }
    }

    fn next_number(&self) -> u32 {
        self.rounds_won().saturating_add(1)
    }

    fn lowest_level(&self) -> u32 {
        self.heroes().map(|hero| hero.own_level).min().unwrap_or(1)
    }

    fn dice(&self, draw: Draw) -> Dice {
        let (purpose, detail) = match draw {
            Draw::Paths => (1, 0),
            Draw::Fight { path } => (2, path.into()),
            Draw::Offer(Seat(seat)) => (3, u64::from(seat) & 0xff_ffff),
        };
        Dice::stream(self.seed, u64::from(self.next_number()) << 32 | purpose << 24 | detail)
    }
}
