//! The fixed rule: 30 lines of advice, as a seasoned player might pass on.

use super::favourites::liking;
use super::mean;
use crate::content::adventure::Prize::Boon;
use crate::content::adventure::Stat::{BoonThreshold, CriticalChance, ThroughGuard};
use crate::rules::adventure::Choice::{self, Attack, Call, Cast, Guard, Pick, Redraw, Use};
use crate::rules::adventure::{Hero, HeroState, Path, Place, Round, Run, Seat};
use crate::rules::trainer::MatchUp::{self, Superior};

// Its numbers were tuned on the rounds that it wins at tier 10. It scores a move in points.
/// The points for each percent of HP that a move leaves the hero.
const LIFE: f64 = 2.15;
/// The points lost for each percent of HP by which a move leaves the hero short of surviving.
const DEBT: f64 = 3.25;
/// The points lost for leaving a creature whose HP and STR each equal the hero's maximum HP.
const TOIL: f64 = 917.0;
/// With less toil left than this, a move may win the round, so a hero heals for the boon first.
const NEARLY_WON: f64 = 92.2;
/// A call's bonus, in points. A bomb has none, since it is used up.
const CALL: u32 = 43;
/// An attack's bonus, before a point for each percent of critical chance, which boons build on.
const ATTACK: u32 = 27;
/// A guard's bonus.
const GUARD: u32 = 9;
/// The percentage of a creature's threat that it still fears when an attack should kill it.
const DOUBT: u32 = 41;
/// It counts on this share of the damage that the board shows for its own move.
const TRUST: f64 = 0.893;
/// It expects this many times the damage that the board shows for an intent.
const CAUTION: f64 = 1.28;
/// What it heals with to earn a boon, in order.
const FOR_BOON: &[&str] = &["cure", "apple", "potion", "ether"];
/// What it heals with to stay alive, in order.
const FOR_LIFE: &[&str] = &["cure", "apple", "potion", "ether", "elixir"];
/// It seeks out a path's boon until it has won this many rounds, and then avoids it.
const DARING: f64 = 6.75;
/// What each round adds to the risk of a path with a boon. Beating every creature takes off 1.
const RISK_PER_ROUND: f64 = 0.215;
/// It redraws an offer with nothing that it likes this much.
const REDRAW: f64 = 0.679;

/// A choice; the one creature that it hits, unless it is for all; the percentage of a threat that
/// still comes when it stops that threat; and its bonus.
type Move = (Choice, Option<u8>, u32, u32);

/// A move, as the rule judges it.
struct Plan {
    choice: Choice,
    /// The percentage of HP that the hero will have at their next turn. It may be negative.
    spare: f64,
    /// The points lost for the creatures that are left.
    toil: f64,
    worth: f64,
}

/// Makes the best move, after healing if it would leave the hero dead or just short of a boon.
pub(super) fn in_round(round: &Round, heroes: &[Hero], seat: Seat) -> Choice {
    let Some(hero) = round.hero(seat) else { return Guard };
    let is_legal = |choice: &Choice| round.check(heroes, seat, *choice).is_ok();
    let plans = moves(round, hero).filter(|it| is_legal(&it.0)).map(|it| judge(round, hero, it));
    let Some(plan) = plans.max_by(|a, b| a.worth.total_cmp(&b.worth)) else { return Guard };
    let misses_boon = plan.toil < NEARLY_WON && hero.health() < round.stat(hero, BoonThreshold);
    let aid = (plan.spare <= 0.0).then_some(FOR_LIFE).or(misses_boon.then_some(FOR_BOON));
    aid.into_iter().flatten().copied().filter_map(named).find(is_legal).unwrap_or(plan.choice)
}

/// Takes its favourite boon, and then the path of least risk.
pub(super) fn at_fork(run: &Run, seat: Seat) -> Choice {
    let Some(HeroState { kit, .. }) = run.hero(seat) else { return Choice::Path { path: 0 } };
    if let Some(boon) = run.offer(seat).into_iter().max_by(|a, b| liking(a).total_cmp(&liking(b))) {
        return if kit.redraws > 0 && liking(&boon) < REDRAW { Redraw } else { Pick { boon } };
    }
    let risks = (0..).zip(run.paths()).map(|(index, it)| (index, risk(run, &kit.companions, &it)));
    Choice::Path { path: risks.min_by(|a, b| a.1.total_cmp(&b.1)).map_or(0, |(index, _)| index) }
}

/// Every call and attack, a bomb and a guard, whether legal or not.
fn moves(round: &Round, hero: &HeroState) -> impl Iterator<Item = Move> {
    let aimed = round.fighting_foes().flat_map(|foe| moves_at(round, hero, Some(foe.number)));
    let bomb = named("bomb").map(|bomb| (bomb, None, 0, 0));
    aimed.chain(bomb).chain([(Guard, None, round.stat(hero, ThroughGuard), GUARD)])
}

fn moves_at(round: &Round, hero: &HeroState, target: Option<u8>) -> impl Iterator<Item = Move> {
    let calls = (0..3).map(move |companion| (Call { companion, target }, target, 0, CALL));
    calls.chain([(Attack { target }, target, DOUBT, ATTACK + round.stat(hero, CriticalChance))])
}

/// Scores what a move leaves. The square root of a creature's HP favours finishing one at a time.
fn judge(round: &Round, hero: &HeroState, (choice, aim, leak, bonus): Move) -> Plan {
    let [mut spare, mut toil, max_hp] = [hero.health(), 0, hero.fighter.max_hp].map(f64::from);
    for (foe, threat) in round.fighting_foes().map(|foe| (foe, round.threat_to(foe, hero))) {
        let hit = round.outlook(hero, choice, foe).filter(|_| aim.is_none_or(|n| n == foe.number));
        let left = f64::from(foe.fighter.hp) - TRUST * hit.map_or(0.0, |it| it.damage.into());
        let stops = choice == Guard || left <= 0.0 || hit.is_some_and(|it| it.cancels);
        spare -= CAUTION * f64::from(threat) / max_hp * f64::from(if stops { leak } else { 100 });
        toil += TOIL * f64::from(foe.fighter.str) / max_hp * (left.max(0.0) / max_hp).sqrt();
    }
    Plan { choice, spare, toil, worth: (LIFE * spare).min(DEBT * spare) - toil + f64::from(bonus) }
}

/// Casting the spell or using the item of that key, on the obvious target.
fn named(key: &str) -> Option<Choice> {
    let cast = key.parse().ok().map(|spell| Cast { spell, target: None });
    cast.or_else(|| key.parse().ok().map(|item| Use { item, target: None }))
}

/// A path is safer the more of its creatures a companion beats. Its boon is worth more early on.
fn risk(run: &Run, team: &[Place], path: &Path) -> f64 {
    let beats = |foe| team.iter().any(|it| MatchUp::of(it.companion.element, foe) == Superior);
    let stakes = RISK_PER_ROUND * (f64::from(run.rounds_won()) - DARING);
    (if path.way.prize() == Some(Boon) { stakes } else { 0.0 }) - mean(path.elements().map(beats))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_key_is_a_spell_or_an_item() {
        assert!([FOR_BOON, FOR_LIFE, &["bomb"]].concat().iter().all(|key| named(key).is_some()));
    }
}
