//! Setting out, and playing the heroes' choices.

use super::{Denied, Entry, Phase, Session, Stage};
use crate::clock::Timestamp;
use crate::content::Habitat;
use crate::content::adventure::tuning::TUNING;
use crate::rules::adventure::Local;
use crate::rules::adventure::{Choice, Event, Hero, Run, Save, Seat, Setup, Spoils, Tier};

impl Session {
    /// Chooses the tier of a run that has not set out.
    pub fn set_tier(&mut self, chosen: Tier) {
        if let Stage::Camp { tier, .. } = &mut self.stage {
            *tier = chosen;
        }
    }

    /// Begins the run of `heroes`, who are all the members, and its first round unless one of them
    /// has a boon to pick.
    pub fn set_out(
        &mut self,
        heroes: &[Hero],
        first_run: bool,
        lead: Option<Habitat>,
        locals: &[Local],
        now: Timestamp,
    ) -> Vec<Entry> {
        let Stage::Camp { cleared, tier, dice } = &mut self.stage else { return Vec::new() };
        let mut run = match heroes {
            [hero] if *cleared > 0 || self.spoils != Spoils::All => {
                let save = Save { rounds: *cleared, ..Save::default() };
                Run::resume(save, self.spoils, hero, dice.seed())
            }
            _ => Run::new(Setup { tier: *tier, first_run, lead }, heroes, dice.seed()),
        };
        run.let_roam(locals, heroes.iter().map(Hero::level).min().unwrap_or(1));
        let has_offer = heroes.iter().any(|hero| !run.offer(hero.seat).is_empty());
        let events = if has_offer { Vec::new() } else { run.depart(heroes).unwrap_or_default() };
        self.take_up(run);
        if has_offer {
            self.moved(now);
        }
        self.record(None, events, now)
    }

    /// Plays `run` from here on. Its heroes have the members' seats.
    pub fn take_up(&mut self, run: Run) {
        self.spoils = run.spoils();
        self.members.iter_mut().for_each(|member| member.run = run.rounds_won());
        self.stage = Stage::Run { run: run.into(), log: Vec::new() };
    }

    /// What a save would keep for this hero.
    pub fn save(&self, seat: Seat) -> Save {
        let bare = || Save { rounds: self.cleared(), tier: self.tier(), ..Save::default() };
        self.run().and_then(|run| run.save(seat)).unwrap_or_else(bare)
    }

    /// Whether the guardian has just cleared the tier, so that the run may end with nothing lost.
    pub fn is_at_clear(&self) -> bool {
        self.phase() == Phase::Won && self.cleared() == TUNING.run.length
    }

    /// Plays a hero's choice, and returns the lines that it added to the log.
    pub fn act(
        &mut self,
        heroes: &[Hero],
        seat: Seat,
        choice: Choice,
        now: Timestamp,
    ) -> Result<Vec<Entry>, Denied> {
        let was_waiting = !self.holding_up().is_empty();
        let events = self.run_mut()?.step(heroes, seat, choice).map_err(Denied::Illegal)?;
        if choice.is_move() {
            self.hero_moved(seat, now);
        } else if !self.party {
            self.moved(now);
        } else {
            self.touched = now;
            if !was_waiting && self.phase() != Phase::Fighting {
                self.begin_wait(now);
            }
        }
        Ok(self.record(None, events, now))
    }

    pub(super) fn hero_moved(&mut self, seat: Seat, now: Timestamp) {
        self.opening = false;
        self.cancel_plan(seat);
        self.moved(now);
    }

    fn moved(&mut self, now: Timestamp) {
        self.prompt = self.prompt.wrapping_add(1);
        self.greeted = None;
        self.touched = now;
        self.begin_turn(now);
    }

    /// Takes note of what has happened, and returns it as the log's new lines.
    pub(super) fn record(
        &mut self,
        first: Option<Entry>,
        events: Vec<Event>,
        now: Timestamp,
    ) -> Vec<Entry> {
        for event in &events {
            match *event {
                Event::Began { .. } => {
                    self.opening = true;
                    self.moved(now);
                }
                Event::Died { hero } | Event::Swapped { hero, .. } => self.cancel_plan(hero),
                Event::Won | Event::Lost => self.close_round(*event == Event::Won),
                _ => {}
            }
        }
        let entries = Vec::from_iter(first.into_iter().chain(events.into_iter().map(Entry::Event)));
        self.write_down(&entries);
        entries
    }

    fn close_round(&mut self, won: bool) {
        for index in 0..self.members.len() {
            let fought = self.is_in_round(self.members[index].seat);
            self.members[index].run += u32::from(won && fought);
            self.members[index].plan = None;
        }
    }
}
