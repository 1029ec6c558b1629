//! The pricer: a fixed rule of any length. It makes the best-priced move, and never looks ahead.
//!
//! Its numbers were tuned on the rounds that it wins at tier 10.

use super::favourites::liking;
use super::mean;
use super::prices::{Board, Priced};
use crate::content::Entry;
use crate::content::adventure::tuning::TUNING;
use crate::content::adventure::{Item, ItemEffect, Prize, Stat, cure};
use crate::rules::adventure::{Choice, Fighter, Hero, HeroState, Path, Round, Run, Seat, Way, Who};
use crate::rules::trainer::MatchUp;

/// A hero is in danger with less HP than this many times the damage that is shown.
const CAUTION: f64 = 1.33;
/// What each HP below that takes from a move's price.
const FEAR: f64 = 1.04;
/// The chance of winning from which it heals for a boon, and that from which it does not for safety.
const MAY_WIN: f64 = 0.092;
const WILL_WIN: f64 = 0.525;
/// The percentage of HP that it hopes for from a Cure, and that which it would buy with items.
const CURE: f64 = 31.2;
const THRIFT: f64 = 82.9;
/// How precious an ether is, where a healing item counts as its percentage.
const ETHER: f64 = 58.7;
/// It drinks an elixir first when the shares of HP and MP that it lacks come to this, less
/// something for the creatures' HP.
const ELIXIR: f64 = 1.67;
const ELIXIR_PER_HP: f64 = 0.26;

/// It redraws an offer with nothing that it likes this much.
const REDRAW: f64 = 0.573;
/// What a boon on a path is worth, where an edge over every creature is worth 1. It grows with what
/// the last round left to spare and with each boon held, and falls with each round and tier.
const DARING: f64 = 0.974;
const DARING_PER_SPARE: f64 = 0.713;
const DARING_PER_BOON: f64 = -0.088;
const DARING_PER_ROUND: f64 = 0.246;
const DARING_PER_TIER: f64 = 0.024;
/// What an event's cost takes from that, for a boon, and the share of it that an item is worth.
const EVENT_COST: f64 = 0.225;
const EVENT_ITEM: f64 = 0.87;
/// What any other detour loses.
const DETOUR: f64 = 0.496;
/// What an edge over a boss adds to a path, and what each creature does: many weak ones are easier.
const BOSS: f64 = 0.511;
const CROWD: f64 = 0.172;

/// Makes the best-priced move, after first aid if it would leave a hero dead or without a boon.
pub(super) fn in_round(round: &Round, heroes: &[Hero], seat: Seat) -> Choice {
    let board = Board::new(round, seat);
    let hero = board.hero;
    let margin =
        |ally: &HeroState| f64::from(ally.fighter.hp + ally.shield) - CAUTION * board.danger(ally);
    let own_margin = margin(hero);
    let worth = |it: &Priced| it.gain + FEAR * (own_margin + CAUTION * it.spared).min(0.0);
    let best = board.moves(heroes).max_by(|a, b| worth(a).total_cmp(&worth(b)));
    let Priced { choice, spared, wins, .. } = best.expect("a hero can always attack");

    let relief = if wins > 0.0 && wins < WILL_WIN { 0.0 } else { CAUTION * spared };
    let left = round
        .living_heroes()
        .map(|it| (if it.seat == seat { own_margin + relief } else { margin(it) }, it.seat));
    let patient = left.min_by(|a, b| a.0.total_cmp(&b.0)).filter(|&(left, _)| left <= 0.0);
    let short = f64::from(round.stat(hero, Stat::BoonThreshold)) - f64::from(hero.health());
    let cures = f64::from(hero.fighter.mp / hero.fighter.cost_of(cure()));
    let reach = CURE * cures * f64::from(round.stat(hero, Stat::Healing)) / 100.0 + THRIFT;
    let need = match patient {
        Some((_, patient)) if patient != seat => Need::Ally(patient),
        Some(_) if 2.0 - spare(&hero.fighter) + ELIXIR_PER_HP * board.foes_hp > ELIXIR => Need::All,
        Some(_) => Need::Life,
        None if wins > MAY_WIN && short > 0.0 && short <= reach => Need::Boon,
        None => return choice,
    };
    first_aid(round, heroes, seat, need).unwrap_or(choice)
}

/// Takes its favourite boon, and the path where its companions do best. It takes a risk for a
/// prize early in a run, with many boons, and after a round that left it much to spare.
pub(super) fn at_fork(run: &Run, seat: Seat) -> Choice {
    let HeroState { fighter, kit, .. } = run.hero(seat).expect("the hero is in the run");
    if let Some(boon) = run.offer(seat).into_iter().max_by(|a, b| liking(a).total_cmp(&liking(b))) {
        let redraws = kit.redraws > 0 && liking(&boon) < REDRAW;
        return if redraws { Choice::Redraw } else { Choice::Pick { boon } };
    }
    let beats = |element| {
        (kit.companions.iter())
            .any(|it| MatchUp::of(it.companion.element, element) == MatchUp::Superior)
    };
    let daring = DARING
        + DARING_PER_SPARE * spare(fighter)
        + DARING_PER_BOON * kit.boons.iter().count() as f64
        - DARING_PER_ROUND * f64::from(run.rounds_won() % TUNING.run.length)
        - DARING_PER_TIER * f64::from(run.terms().tier.number());
    let appeal = |path: &Path| {
        let stakes = match (path.way, path.way.prize()) {
            (Way::Plain, _) => 0.0,
            (Way::Boss, _) => BOSS * f64::from(path.elements().next().is_some_and(beats)),
            (Way::Elite, _) => daring,
            (_, Some(Prize::Boon)) => daring - EVENT_COST,
            (_, Some(Prize::Item(it))) if it.effect != ItemEffect::Snare => EVENT_ITEM * daring,
            _ => -DETOUR,
        };
        stakes + mean(path.elements().map(beats)) + CROWD * path.elements().count() as f64
    };
    let best = (0..).zip(run.paths()).max_by(|a, b| appeal(&a.1).total_cmp(&appeal(&b.1)));
    Choice::Path { path: best.map_or(0, |(index, _)| index) }
}

/// The shares of HP and of MP that are left, together.
fn spare(fighter: &Fighter) -> f64 {
    f64::from(fighter.hp) / f64::from(fighter.max_hp)
        + f64::from(fighter.mp) / f64::from(fighter.max_mp)
}

/// What first aid is for.
#[derive(Clone, Copy, PartialEq)]
enum Need {
    Boon,
    Life,
    /// Their life, when they also have little MP for a long fight.
    All,
    /// The life of the hero in this seat.
    Ally(Seat),
}

/// A Cure, or else the least precious item that helps. An elixir is kept for saving a life.
fn first_aid(round: &Round, heroes: &[Hero], seat: Seat, need: Need) -> Option<Choice> {
    let patient = if let Need::Ally(ally) = need { ally } else { seat };
    let target = Some(Who::Hero(patient));
    let cost = |item: &Item| match (item.effect, need) {
        (ItemEffect::Heal { percent }, _) => Some(f64::from(percent)),
        (ItemEffect::Mana { .. }, _) if patient == seat => Some(ETHER),
        (ItemEffect::Restore, Need::All) => Some(0.0),
        (ItemEffect::Restore, Need::Life | Need::Ally(_)) => Some(100.0),
        _ => None,
    };
    let is_legal = |choice: &Choice| round.check(heroes, seat, *choice).is_ok();
    Some(Choice::Cast { spell: cure(), target }).filter(is_legal).or_else(|| {
        let uses =
            Item::all().filter_map(|item| Some((cost(&item)?, Choice::Use { item, target })));
        uses.filter(|(_, it)| is_legal(it)).min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, it)| it)
    })
}
