//! The fixed rule: it makes the best-priced move, heals at two thresholds, and never looks ahead.
//!
//! Its numbers were found by hill climbing on the rounds that it wins at tier 10.

use super::mean;
use super::prices::{Board, Priced};
use crate::content::Entry;
use crate::content::adventure::tuning::TUNING;
use crate::content::adventure::{Item, ItemEffect, Prize, Stat, cure};
use crate::rules::adventure::{Choice, Hero, HeroState, Path, Round, Run, Seat, Way, Who};
use crate::rules::trainer::MatchUp;

/// A hero is in danger with less HP than this many times the damage that is shown.
const CAUTION: f64 = 1.29;
/// What each HP below that takes from a move's price.
const FEAR: f64 = 0.6;
/// The percentage of HP that it hopes for from a Cure.
const CURE: f64 = 28.8;
/// The percentage of HP that it would buy with items for a boon, and how much less each round.
const THRIFT: (f64, f64) = (44.0, 1.8);

/// The boons that the search takes most, best first.
const FAVOURITES: [&str; 20] = [
    "wild-call",
    "wind-up",
    "pack-leader",
    "natural-enemy",
    "quick-wits",
    "bramble-guard",
    "follow-through",
    "deep-breath",
    "wildfire",
    "bright-runes",
    "heavy-armour",
    "head-start",
    "whetstone",
    "sweet-tooth",
    "off-balance",
    "firecrackers",
    "braced-stance",
    "light-whistle",
    "close-ranks",
    "short-nap",
];

/// Makes the best-priced move, after first aid if it would leave a hero dead or without a boon.
pub(super) fn in_round(round: &Round, heroes: &[Hero], seat: Seat) -> Choice {
    let board = Board::new(round, seat);
    let hero = board.hero;
    let margin =
        |ally: &HeroState| f64::from(ally.fighter.hp + ally.shield) - CAUTION * board.danger(ally);
    let own_margin = margin(hero);
    let worth = |it: &Priced| it.gain + FEAR * (own_margin + CAUTION * it.spared).min(0.0);
    let best = board.moves(heroes).max_by(|a, b| worth(a).total_cmp(&worth(b)));
    let Priced { choice, spared, ends, .. } = best.expect("a hero can always attack");

    let relief = if ends { 0.0 } else { CAUTION * spared };
    let left = round
        .living_heroes()
        .map(|it| (if it.seat == seat { own_margin + relief } else { margin(it) }, it.seat));
    let patient = left.min_by(|a, b| a.0.total_cmp(&b.0)).filter(|&(left, _)| left <= 0.0);
    let short = f64::from(round.stat(hero, Stat::BoonThreshold)) - f64::from(hero.health());
    let cures = f64::from(hero.fighter.mp / hero.fighter.cost_of(cure()));
    let reach =
        CURE * cures + THRIFT.0 - THRIFT.1 * f64::from(round.number().min(TUNING.run.length));
    match patient {
        Some((_, patient)) => first_aid(round, heroes, seat, patient, true),
        None if ends && short > 0.0 && short <= reach => {
            first_aid(round, heroes, seat, seat, false)
        }
        None => None,
    }
    .unwrap_or(choice)
}

/// Takes its favourite boon, and the path where its companions do best. It takes a risk for a
/// prize early in a run, with many boons, and after a round that left it much to spare.
pub(super) fn at_fork(run: &Run, seat: Seat) -> Choice {
    let place = |key| FAVOURITES.iter().position(|&it| it == key).unwrap_or(usize::MAX);
    if let Some(boon) = run.offer(seat).into_iter().min_by_key(|boon| place(boon.as_str())) {
        return Choice::Pick { boon };
    }
    let HeroState { fighter, kit, .. } = run.hero(seat).expect("the hero is in the run");
    let beats = |element| {
        (kit.companions.iter())
            .any(|it| MatchUp::of(it.companion.element, element) == MatchUp::Superior)
    };
    let spare = f64::from(fighter.hp) / f64::from(fighter.max_hp)
        + f64::from(fighter.mp) / f64::from(fighter.max_mp);
    let boons: f64 = kit.boons.iter().map(|(_, copies)| f64::from(copies)).sum();
    let (won, tier) = (f64::from(run.rounds_won()), f64::from(run.terms().tier.number()));
    let daring = 0.27 + 0.5 * spare + 0.08 * boons - 0.24 * won - 0.024 * tier;
    let appeal = |path: &Path| {
        let risk = match (path.way, path.way.prize()) {
            (Way::Plain | Way::Boss, _) => 0.0,
            (Way::Elite, _) => daring,
            (_, Some(Prize::Boon)) => daring - 0.2,
            (_, Some(Prize::Item(_))) => daring - 0.42,
            _ => -0.34,
        };
        risk + mean(path.elements().map(beats)) + 0.1 * path.elements().count() as f64
    };
    let best = (0..).zip(run.paths()).max_by(|a, b| appeal(&a.1).total_cmp(&appeal(&b.1)));
    Choice::Path { path: best.map_or(0, |(index, _)| index) }
}

/// A Cure, or else the least precious item that helps. An elixir is kept for saving a life.
fn first_aid(
    round: &Round,
    heroes: &[Hero],
    seat: Seat,
    patient: Seat,
    dire: bool,
) -> Option<Choice> {
    let target = Some(Who::Hero(patient));
    let cost = |item: &Item| match item.effect {
        ItemEffect::Heal { percent } => Some(percent),
        ItemEffect::Mana { .. } if patient == seat => Some(40),
        ItemEffect::Restore if dire => Some(100),
        _ => None,
    };
    let is_legal = |choice: &Choice| round.check(heroes, seat, *choice).is_ok();
    Some(Choice::Cast { spell: cure(), target }).filter(is_legal).or_else(|| {
        let uses =
            Item::all().filter_map(|item| Some((cost(&item)?, Choice::Use { item, target })));
        uses.filter(|(_, it)| is_legal(it)).min_by_key(|&(cost, _)| cost).map(|(_, it)| it)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::Key;
    use crate::content::adventure::Boon;

    #[test]
    fn its_favourites_are_boons() {
        assert!(FAVOURITES.iter().all(|key| key.parse::<Key<Boon>>().is_ok()));
    }
}
