//! What must be known of a move before its turn.

use super::{Choice, Hero, Round, Seat, Who};
use crate::content::adventure::snare;

impl Choice {
    /// Whether it throws a snare.
    pub fn tames(self) -> bool {
        matches!(self, Self::Tame { .. })
            || matches!(self, Self::Use { item, .. } if item == snare())
    }
}

impl Round {
    /// Whether this move could be made, and would leave the turn with its hero.
    pub fn keeps_turn(&self, heroes: &[Hero], seat: Seat, choice: Choice) -> bool {
        self.plan(heroes, seat, choice).is_ok_and(|plan| !plan.ends_turn())
    }

    /// Each fighter on whom a move that lacks its target would do something if it were the hero's
    /// turn, with the choice that aims it there.
    pub fn targets_ahead(&self, heroes: &[Hero], seat: Seat, choice: Choice) -> Vec<(Who, Choice)> {
        let foes = self.foes.iter().map(|foe| Who::Foe(foe.number));
        foes.chain(self.heroes.iter().map(|hero| Who::Hero(hero.seat)))
            .filter_map(|who| Some((who, choice.at(who)?)))
            .filter(|&(_, aimed)| self.check_ahead(heroes, seat, aimed).is_ok())
            .collect()
    }
}
