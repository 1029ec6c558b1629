//! A move that a party's hero chooses before their turn, so that nobody queues.

use super::{Denied, Entry, Session, Tick};
use crate::clock::Timestamp;
use crate::rules::adventure::{Choice, Hero, Seat};

impl Session {
    /// Keeps a move for the hero's next turn, in place of any other.
    pub fn choose_ahead(
        &mut self,
        heroes: &[Hero],
        seat: Seat,
        choice: Choice,
        now: Timestamp,
    ) -> Result<(), Denied> {
        let round = self.round().ok_or(Denied::NoRound)?;
        round.check_ahead(heroes, seat, choice).map_err(Denied::Illegal)?;
        self.touched = now;
        if let Some(member) = self.member_mut(seat) {
            member.plan = Some(choice);
        }
        Ok(())
    }

    /// The move that a hero has chosen ahead, unless it can no longer be made.
    pub fn playable_plan(&self, heroes: &[Hero], seat: Seat) -> Option<Choice> {
        let (round, plan) = (self.round()?, self.member(seat)?.plan);
        plan.filter(|&choice| round.check_ahead(heroes, seat, choice).is_ok())
    }

    pub fn cancel_plan(&mut self, seat: Seat) {
        if let Some(member) = self.member_mut(seat) {
            member.plan = None;
        }
    }

    /// The hero whose turn it is and their move, if they have chosen it already.
    pub fn due_plan(&self) -> Option<(Seat, Choice)> {
        let seat = self.awaited()?;
        Some((seat, self.member(seat)?.plan?))
    }

    pub(super) fn play_plan(&mut self, heroes: &[Hero], now: Timestamp) -> Option<Tick> {
        let (seat, choice) = self.due_plan()?;
        Some(match self.act(heroes, seat, choice, now) {
            Ok(news) => Tick::Played(news),
            Err(why) => Tick::AskedAgain(seat, why, self.ask_again(seat, now)),
        })
    }

    /// Drops a plan that can no longer be played. Its hero then has their whole time.
    pub fn ask_again(&mut self, seat: Seat, now: Timestamp) -> Vec<Entry> {
        self.cancel_plan(seat);
        self.begin_turn(now);
        self.record(Some(Entry::AskedAgain(seat)), Vec::new(), now)
    }
}
