//! The hard computer: a Monte Carlo search on a fixed budget of work.
//!
//! Each choice is tried in the same imagined futures, in which both sides go on as the normal
//! computer would. After each heat the worse half of the choices is dropped, so most of the budget
//! goes on telling the best ones apart.

use std::cmp::Reverse;

use super::computer::{best_now, best_switch};
use super::{Choice, Field, Squad};
use crate::rules::{Dice, Side, Sides};

/// The most futures that are played out for one choice.
const PLAYOUTS: usize = 160;
/// How many prompts a future lasts.
const HORIZON: usize = 6;
/// The percentage of futures in which the rival answers with a switch.
const RIVAL_SWITCHES: u32 = 15;
/// What it is worth, in thousandths of a creature's HP, that the creature can still act.
const STANDING: u32 = 400;

pub(super) fn best(field: &Field, side: Side, dice: &mut Dice) -> Option<Choice> {
    let mut runners: Vec<(Choice, i64)> = field.choices(side).map(|choice| (choice, 0)).collect();
    let heats = runners.len().next_power_of_two().ilog2() as usize;
    for _ in 0..heats {
        for _ in 0..PLAYOUTS / heats / runners.len() {
            let answer = guess(field, side.rival(), dice);
            let future = dice.fork();
            for (choice, score) in &mut runners {
                let opening =
                    Sides::from_fn(|who| if who == side { Some(*choice) } else { answer });
                let end = play_out(*field, opening, future.clone());
                *score += strength(&end[side]) - strength(&end[side.rival()]);
            }
        }
        runners.sort_by_key(|&(_, score)| Reverse(score));
        runners.truncate(runners.len().div_ceil(2));
    }
    runners.first().map(|&(choice, _)| choice)
}

fn guess(field: &Field, rival: Side, dice: &mut Dice) -> Option<Choice> {
    let switches = field.asks(rival) && dice.chance(RIVAL_SWITCHES);
    switches.then(|| best_switch(field, rival)).flatten().or_else(|| as_normal(field, rival))
}

fn as_normal(field: &Field, side: Side) -> Option<Choice> {
    if field.asks(side) { best_now(field, side) } else { None }
}

fn play_out(mut field: Field, opening: Sides<Option<Choice>>, mut dice: Dice) -> Field {
    field.play(opening, &mut dice, &mut |_| {});
    for _ in 1..HORIZON {
        if field.knockout().is_some() {
            break;
        }
        field.play(Sides::from_fn(|side| as_normal(&field, side)), &mut dice, &mut |_| {});
    }
    field
}

fn strength(squad: &Squad) -> i64 {
    let standing = squad.members.iter().filter(|member| !member.has_fainted());
    standing.map(|member| i64::from(STANDING + 1000 * member.hp / member.max_hp())).sum()
}
