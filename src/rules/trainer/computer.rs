//! The computer trainer. It is given a [`Field`], which holds neither the rival's choice nor the
//! battle's dice, so it cannot cheat.

use super::Battle;
use super::strike::{damage, precision};
use super::{Choice, Field, Member, search};
use crate::content::trainer::Tuning;
use crate::content::{Difficulty, Effect, Move};
use crate::rules::Sides;
use crate::rules::creature::MOVES;
use crate::rules::{Dice, Side};

/// A legal move or switch for `side`, or nothing if the field asks it for none.
///
/// `dice` are the computer's own. Hard takes milliseconds, so call it off the async runtime.
pub fn choose(
    difficulty: Difficulty,
    field: &Field,
    side: Side,
    dice: &mut Dice,
) -> Option<Choice> {
    if field.knockout().is_some() || !field.asks(side) {
        return None;
    }
    match difficulty {
        Difficulty::Easy => at_random(field, side, dice),
        Difficulty::Normal => best_now(field, side),
        Difficulty::Hard => search::best(field, side, dice),
    }
}

/// Each move is as likely as a switch, so that it does not spend half of its turns switching.
fn at_random(field: &Field, side: Side, dice: &mut Dice) -> Option<Choice> {
    let bench: Vec<_> = field[side].bench().collect();
    let switch = dice.pick(&bench).copied().map(Choice::Switch);
    let moves = field.choices(side).filter(|choice| matches!(choice, Choice::Move(_)));
    dice.pick(&Vec::from_iter(moves.chain(switch))).copied()
}

/// The move that gains most this turn, or the best replacement for a fainted creature.
fn best_now(field: &Field, side: Side) -> Option<Choice> {
    let (squad, rival) = (&field[side], field[side.rival()].active());
    if squad.active().has_fainted() {
        return squad.bench().max_by_key(|&at| edge(&squad.members[at], rival)).map(Choice::Switch);
    }
    Some(Choice::Move(best_move(squad.active(), rival).0))
}

/// How much better `member` trades blows with `rival` than the reverse.
pub fn edge(member: &Member, rival: &Member) -> i64 {
    // At full HP, because a blow that is capped by a sliver of HP tells nothing of a match-up.
    let (member, rival) = (Member::from(member.fighter), Member::from(rival.fighter));
    best_move(&member, &rival).1 - best_move(&rival, &member).1
}

/// The index of the move that is worth most, and its worth.
pub(super) fn best_move(user: &Member, target: &Member) -> (usize, i64) {
    let moves = user.fighter.build.moves();
    let mut best = (0, worth(user, &moves[0], target));
    for (index, used) in (1..MOVES).zip(&moves[1..]) {
        let worth = worth(user, used, target);
        if worth > best.1 {
            best = (index, worth);
        }
    }
    best
}

/// The HP that a move is expected to gain on the rival, in hundredths.
fn worth(user: &Member, used: &Move, target: &Member) -> i64 {
    let tuning = Tuning::get();
    let lost = damage(user, used, target, (tuning.roll.0 + tuning.roll.1) / 2).min(target.hp);
    let survives = lost < target.hp;
    let gain = match used.effect {
        Some(Effect::Drain) => lost + (lost * tuning.drain / 100).min(user.max_hp() - user.hp),
        Some(Effect::Recoil) => lost - lost * tuning.recoil / 100,
        Some(Effect::Weaken) if survives && !target.weakened => lost + tuning.weaken,
        Some(Effect::Ailment) if survives && !target.ailing => lost + tuning.ailment,
        // Of two moves that finish the target, the quick one spares its user a blow.
        Some(Effect::Quick) if !survives => lost + lost / 4,
        _ => lost,
    };
    i64::from(gain * precision(&user.fighter.build, used))
}

/// Plays a battle to its end, each side at its difficulty.
pub fn play_out(mut battle: Battle, levels: Sides<Difficulty>, dice: &mut Dice) -> Battle {
    loop {
        let Some(side) = battle.awaited().next() else { return battle };
        let choice = choose(levels[side], battle.field(), side, dice);
        let played = choice.map(|choice| battle.step(side, choice));
        assert!(matches!(played, Some(Ok(_))), "the computer chose {choice:?}: {played:?}");
    }
}
