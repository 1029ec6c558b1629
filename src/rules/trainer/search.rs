//! The hard computer: a Monte Carlo search on a fixed budget of work.
//!
//! Each choice is tried in the same imagined futures, in which both sides go on as the normal
//! computer would. After each heat the worse half of the choices is dropped, so most of the budget
//! goes on telling the best ones apart.

use std::cmp::Reverse;

use super::computer::{best_move, edge};
use super::{Choice, Field, Squad};
use crate::rules::team::SIZE;
use crate::rules::{Dice, Side, Sides};

/// The most futures that are played out for one choice.
const PLAYOUTS: usize = 160;
/// How many turns a future lasts after the choice.
const HORIZON: usize = 8;
/// The percentage of futures in which the rival answers with a switch.
const RIVAL_SWITCHES: u32 = 15;
/// What it is worth, in thousandths of a creature's HP, that the creature can still act.
const STANDING: u32 = 400;

pub(super) fn best(field: &Field, side: Side, dice: &mut Dice) -> Option<Choice> {
    let mut runners: Vec<(Choice, i64)> = field.choices(side).map(|choice| (choice, 0)).collect();
    let model = Model::of(field);
    let heats = runners.len().next_power_of_two().ilog2() as usize;
    for _ in 0..heats {
        for _ in 0..PLAYOUTS / heats / runners.len() {
            let answer = model.guess(field, side.rival(), dice);
            let future = dice.fork();
            for (choice, score) in &mut runners {
                let opening =
                    Sides::from_fn(|who| if who == side { Some(*choice) } else { answer });
                let end = model.play_out(*field, opening, future.clone());
                *score += strength(&end[side]) - strength(&end[side.rival()]);
            }
        }
        runners.sort_by_key(|&(_, score)| Reverse(score));
        runners.truncate(runners.len().div_ceil(2));
    }
    runners.first().map(|&(choice, _)| choice)
}

/// Plays as the normal computer does, with the match-ups worked out once: they never change, and
/// are costly.
struct Model {
    /// By a side's position, then by its rival's.
    edges: Sides<[[i64; SIZE]; SIZE]>,
}

impl Model {
    fn of(field: &Field) -> Self {
        let against = |side: Side, member| field[side].members.map(|rival| edge(&member, &rival));
        let edges =
            Sides::from_fn(|side| field[side].members.map(|own| against(side.rival(), own)));
        Self { edges }
    }

    /// What the rival may be choosing now. A person switches more than the normal computer does.
    fn guess(&self, field: &Field, rival: Side, dice: &mut Dice) -> Option<Choice> {
        let switches = field.asks(rival) && dice.chance(RIVAL_SWITCHES);
        switches.then(|| self.switch(field, rival)).flatten().or_else(|| self.choose(field, rival))
    }

    fn choose(&self, field: &Field, side: Side) -> Option<Choice> {
        let (user, rival) = (field[side].active(), field[side.rival()].active());
        if user.has_fainted() {
            self.switch(field, side)
        } else {
            (!rival.has_fainted()).then(|| Choice::Move(best_move(user, rival).0))
        }
    }

    fn switch(&self, field: &Field, side: Side) -> Option<Choice> {
        let rival = field[side.rival()].out;
        field[side].bench().max_by_key(|&at| self.edges[side][at][rival]).map(Choice::Switch)
    }

    fn play_out(&self, mut field: Field, opening: Sides<Option<Choice>>, mut dice: Dice) -> Field {
        field.play(opening, &mut dice, &mut |_| {});
        let mut turns = 0;
        while turns < HORIZON && field.knockout().is_none() {
            turns += usize::from(!field.is_replacing());
            field.play(Sides::from_fn(|side| self.choose(&field, side)), &mut dice, &mut |_| {});
        }
        field
    }
}

fn strength(squad: &Squad) -> i64 {
    let standing = squad.members.iter().filter(|member| !member.has_fainted());
    standing.map(|member| i64::from(STANDING + 1000 * member.hp / member.max_hp())).sum()
}
