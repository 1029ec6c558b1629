//! The ways in which a simulated hero chooses.

use super::search::Search;
use super::{pricer, rule};
use crate::rules::Dice;
use crate::rules::adventure::{Choice, Foe, Hero, Phase, Round, Run, Seat};

/// Who makes a hero's choices.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub(in crate::simulate) enum Player {
    /// Attacks the first creature, takes the first boon and keeps to the plain path.
    Plain,
    /// Follows one short fixed rule.
    Rule,
    /// Follows a long one, which prices every move.
    Pricer,
    /// Looks ahead, from what the board shows.
    Search,
}

impl Player {
    /// A legal choice for a hero whom the run waits for. `dice` are the player's own.
    pub fn choose(self, run: &Run, heroes: &[Hero], seat: Seat, dice: &mut Dice) -> Choice {
        match (self, run.round().filter(|_| run.phase() != Phase::Fork)) {
            (Self::Plain, Some(_)) => Choice::Attack { target: None },
            (Self::Plain, None) => match run.offer(seat).first() {
                Some(&boon) => Choice::Pick { boon },
                None => Choice::Path { path: 0 },
            },
            (Self::Rule, Some(round)) => rule::in_round(round, heroes, seat),
            (Self::Rule, None) => rule::at_fork(run, seat),
            (Self::Pricer, Some(round)) => pricer::in_round(round, heroes, seat),
            (Self::Pricer, None) => pricer::at_fork(run, seat),
            (Self::Search, Some(round)) => Search { dice }.in_round(round, heroes, seat),
            (Self::Search, None) => Search { dice }.at_fork(run, seat),
        }
    }
}

/// A throw at a wanted creature, once it is more likely than not to hold.
pub(in crate::simulate) fn throw(
    round: &Round,
    heroes: &[Hero],
    seat: Seat,
    is_wanted: impl Fn(&Foe) -> bool,
) -> Option<Choice> {
    (round.fighting_foes())
        .filter(|foe| round.tame_chance(foe.number) > 50 && is_wanted(foe))
        .map(|foe| Choice::Tame { target: Some(foe.number) })
        .find(|&throw| round.check(heroes, seat, throw).is_ok())
}
