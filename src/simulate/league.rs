//! The league: it gets harder, and needs a plan from the third leader on.

use super::tally::Tally;
use super::trainer::play;
use super::{Figure, Target, starters};
use crate::content::Difficulty::{Hard, Normal};
use crate::content::league::Recruit;
use crate::content::{Ability, Content, Difficulty, Element, Entry, Leader, Move, Source, Species};
use crate::rules::creature::{Draft, Fighter, HP, MOVES};
use crate::rules::trainer::{Battle, Choice, LineUp, computer, fill, leader_line_up};
use crate::rules::{Dice, Side, Sides};

/// How many leaders a newcomer should beat with the team that they are given.
const GENTLE: usize = 2;
/// Of all the teams of clones, this many reach the last heat.
const FINALISTS: usize = 8;

pub(super) fn ladder(games: u32, dice: &mut Dice) -> Vec<Figure> {
    let [first, second, .., champion] = Leader::table() else { return Vec::new() };
    let content = &Content::default();
    let shuffled = |team: &[Fighter], dice: &mut Dice| {
        let (mut line_up, _) = fill(content, team, dice);
        dice.shuffle(&mut line_up);
        line_up
    };
    let starters = |dice: &mut Dice| starters::drawn(content, dice);
    let veterans = |dice: &mut Dice| shuffled(&veterans(), dice);
    let anyone = |dice: &mut Dice| shuffled(&[], dice);
    let mut challenge = |who: &str,
                         team: &dyn Fn(&mut Dice) -> LineUp,
                         level: Difficulty,
                         leader: &Leader,
                         target| {
        let teams = |dice: &mut Dice| Sides::new(team(dice), leader_line_up(&leader.team));
        let score = play(games, Sides::new(level, leader.difficulty), dice, teams).score;
        Figure::new(format!("{who} on {} beat {}", level.word(), leader.key()), score, "%", target)
    };
    let mut figures = vec![
        challenge("starters", &starters, Normal, first, Target::AtLeast(80.0)),
        challenge("starters", &starters, Hard, first, Target::AtLeast(80.0)),
        challenge("starters", &starters, Hard, second, Target::AtLeast(60.0)),
        challenge("starters", &starters, Normal, champion, Target::AtMost(10.0)),
        challenge("starters", &starters, Hard, champion, Target::AtMost(25.0)),
        challenge("geared veterans", &veterans, Hard, champion, Target::AtLeast(40.0)),
    ];
    // Random teams, because one team's results tell more of its elements than of the leaders.
    let mut ceiling = 100.0;
    for leader in Leader::table() {
        let figure = challenge("catalogue teams", &anyone, Normal, leader, Target::AtMost(ceiling));
        ceiling = figure.value.ceil();
        figures.push(figure);
    }
    figures
}

/// What a player can have by the last battle: the leaders' prizes and the fiercest wild species,
/// each with its signature and the best gear.
fn veterans() -> Vec<Fighter> {
    let prizes = Leader::all().filter(|leader| leader.element.is_some()).map(|leader| leader.prize);
    let wild = Species::all().filter(|species| species.source == Source::Wild);
    let species = prizes.chain(wild.max_by_key(|species| species.attack));
    species.map(|it| Fighter::from(&Recruit::veteran(it))).collect()
}

fn later_leaders() -> impl Iterator<Item = &'static Leader> {
    Leader::table().iter().skip(GENTLE).filter(|leader| leader.element.is_some())
}

/// A team that anybody can design on their first day, once they have seen the leader's.
pub(super) fn plans(games: u32, dice: &mut Dice) -> Vec<Figure> {
    let against = |leader: &Leader| {
        let teams = Sides::new(counters(leader), leader_line_up(&leader.team));
        let score = play(games, Sides::new(Hard, leader.difficulty), dice, |_| teams).score;
        Figure::new(
            format!("a team made for it, on hard, beats {}", leader.key()),
            score,
            "%",
            Target::AtLeast(50.0),
        )
    };
    later_leaders().map(against).collect()
}

/// For each of a leader's creatures, the design that fares best against it.
fn counters(leader: &Leader) -> LineUp {
    let designs = Element::ALL.iter().flat_map(|&element| {
        let draft = Draft {
            element: Some(element),
            hp: Some((*HP.start()).into()),
            attack: Some(8),
            ability: Some(Ability::ExtremeSpeed),
            ..Draft::default()
        };
        draft.create().map(Fighter::from)
    });
    let designs = Vec::from_iter(designs);
    leader_line_up(&leader.team).map(|rival| {
        let edge = |own: &&Fighter| computer::edge(&(**own).into(), &rival.into());
        *designs.iter().max_by_key(edge).expect("every element has a design")
    })
}

/// Six alike, who always use their first move. The best is found in heats, and measured afresh.
pub(super) fn clones(games: u32, dice: &mut Dice) -> Vec<Figure> {
    let best_against = |leader: &Leader| {
        let mut field = designs();
        for (games, kept) in [(games / 100, 8 * FINALISTS), (games / 10, FINALISTS), (games / 2, 1)]
        {
            let mut scored = Vec::from_iter(
                field.into_iter().map(|it| (mash(it, leader, games.max(2), dice), it)),
            );
            scored.sort_by(|a, b| b.0.total_cmp(&a.0));
            field = scored.into_iter().take(kept).map(|(_, it)| it).collect();
        }
        let score = mash(field[0], leader, games, dice);
        Figure::new(
            format!("the best six clones, on one button, beat {}", leader.key()),
            score,
            "%",
            Target::AtMost(35.0),
        )
    };
    later_leaders().map(best_against).collect()
}

/// Every move first, with each ability, three sizes, and the points spent on attack or on defence.
fn designs() -> Vec<Fighter> {
    let mut designs = Vec::new();
    for first in Move::all() {
        let others = Move::of(first.element).filter(|&it| it != first);
        let moves = Vec::from_iter([first].into_iter().chain(others).take(MOVES));
        for &ability in Ability::ALL {
            for hp in [*HP.start(), HP.start().midpoint(*HP.end()), *HP.end()] {
                for (attack, defence) in [(None, Some(1)), (Some(1), None)] {
                    let (element, moves) = (Some(first.element), Some(moves.clone()));
                    let draft = Draft {
                        element,
                        moves,
                        ability: Some(ability),
                        hp: Some(hp.into()),
                        attack,
                        defence,
                        ..Draft::default()
                    };
                    designs.extend(draft.create().map(Fighter::from));
                }
            }
        }
    }
    designs
}

fn mash(clone: Fighter, leader: &Leader, games: u32, dice: &mut Dice) -> f64 {
    let teams = Sides::new([clone; 6], leader_line_up(&leader.team));
    let one = |_| {
        let mut battle = Battle::new(teams, dice.fork());
        loop {
            let Some(side) = battle.awaited().next() else { return battle.outcome()?.winner };
            let choice = match side {
                Side::Home => battle.choices(side).next(),
                Side::Away => computer::choose(leader.difficulty, battle.field(), side, dice),
            };
            battle.step(side, choice.unwrap_or(Choice::Surrender)).ok()?;
        }
    };
    (0..games).map(one).collect::<Tally>().score()
}

/// Each leader's rematch against the team that they first field.
pub(super) fn rematches(games: u32, dice: &mut Dice) -> Vec<Figure> {
    let content = &Content::default();
    let harder = |leader: &Leader| {
        let scores = [(leader.team.clone(), leader.difficulty), (leader.rematch_team(), Hard)].map(
            |(team, level)| {
                let teams =
                    |dice: &mut Dice| Sides::new(fill(content, &[], dice).0, leader_line_up(&team));
                play(games, Sides::new(Normal, level), dice, teams).score
            },
        );
        Figure::new(
            format!("catalogue teams beat the rematch of {}", leader.key()),
            scores[1],
            "%",
            Target::AtMost(scores[0].floor()),
        )
    };
    Leader::table().iter().filter(|leader| leader.element.is_some()).map(harder).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::simulate::trainer::assert_hold;

    #[test]
    fn the_league_gets_harder() {
        assert_hold(ladder, 500);
        assert_hold(rematches, 200);
    }

    #[test]
    fn from_the_third_leader_on_a_plan_wins_and_clones_do_not() {
        assert_hold(plans, 500);
        assert_hold(clones, 200);
    }
}
