//! The balance of trainer battles, played by the computer on both sides.

use super::arena::whole_budgets;
use super::tally::Tally;
use super::{Figure, Target, starters};
use super::{formats, league};
use crate::content::Difficulty::{self, Easy, Hard, Normal};
use crate::content::{Ability, Effect, Element, Entry, Key, Move};
use crate::rules::creature::{Draft, HP, MOVES};
use crate::rules::trainer::{Battle, LineUp, computer};
use crate::rules::{Dice, Sides};

/// A battle that the hard computer plays is costly, so its figures take this share of the games.
const HARD_SHARE: u32 = 25;

pub fn figures(games: u32, seed: u64) -> Vec<Figure> {
    [
        levels,
        builds,
        elements,
        newcomers,
        formats::figures,
        league::ladder,
        league::plans,
        league::clones,
        league::rematches,
    ]
    .iter()
    .flat_map(|measure| measure(games, &mut Dice::seeded(seed)))
    .collect()
}

fn levels(games: u32, dice: &mut Dice) -> Vec<Figure> {
    let mut mirror = |home, away| {
        play(games, Sides::new(home, away), dice, |dice| {
            let line_up = random_team(&Draft::default(), dice);
            Sides::new(line_up, line_up)
        })
    };
    let series = [mirror(Normal, Easy), mirror(Hard, Normal), mirror(Normal, Normal)];
    let [over_easy, over_normal, even] = &series;
    let length =
        |what, series: &Series| Figure::new(what, series.turns, " turns", Target::AtMost(35.0));
    vec![
        Figure::new("normal beats easy", over_easy.score, "%", Target::AtLeast(80.0)),
        Figure::new("hard beats normal", over_normal.score, "%", Target::AtLeast(65.0)),
        length("length, normal against easy", over_easy),
        length("length, normal against normal", even),
        length("length, hard against normal", over_normal),
    ]
}

fn builds(games: u32, dice: &mut Dice) -> Vec<Figure> {
    let hp = |hp: &u16| Draft { hp: Some((*hp).into()), ..Draft::default() };
    let spending = |attack, defence| Draft {
        attack: Some(attack),
        defence: Some(defence),
        ability: Some(Ability::None),
        ..Draft::default()
    };
    let mut contest = |what, traits: Sides<Draft>| {
        let teams = |dice: &mut Dice| traits.as_ref().map(|traits| random_team(traits, dice));
        let score = play(games, Sides::new(Normal, Normal), dice, teams).score;
        Figure::new(what, score, "%", Target::Between(45.0, 55.0))
    };
    let outclassed =
        Move::all().filter(|&worse| Move::all().any(|better| outclasses(better, worse)));
    vec![
        contest("300 HP against 500", Sides::new(hp(HP.start()), hp(HP.end()))),
        contest("attack 10 against defence 10", Sides::new(spending(10, 1), spending(1, 10))),
        Figure::new(
            "moves that another outclasses",
            outclassed.count() as f64,
            "",
            Target::AtMost(0.0),
        ),
    ]
}

/// Whether a move is at least as good as another of its element in every respect.
fn outclasses(better: Key<Move>, worse: Key<Move>) -> bool {
    let merit = |known: Key<Move>| match known.effect {
        Some(Effect::Recoil) => -1,
        None => 0,
        Some(_) => 1,
    };
    better != worse
        && better.element == worse.element
        && better.base >= worse.base
        && better.precision >= worse.precision
        && (better.effect == worse.effect || merit(better) > merit(worse))
}

/// A team of one element against teams of each other element in turn.
fn elements(games: u32, dice: &mut Dice) -> Vec<Figure> {
    let team = |element, dice: &mut Dice| {
        random_team(&Draft { element: Some(element), ..Draft::default() }, dice)
    };
    let against_the_field = |&element: &Element| {
        let rivals = Element::ALL.iter().filter(|&&rival| rival != element);
        let count = Element::ALL.len() as u32 - 1;
        let scores = rivals.map(|&rival| {
            let teams = |dice: &mut Dice| Sides::new(team(element, dice), team(rival, dice));
            play(games.div_ceil(count), Sides::new(Normal, Normal), dice, teams).score
        });
        let score = scores.sum::<f64>() / f64::from(count);
        let what = format!("{} against the other elements", element.word());
        Figure::new(what, score, "%", Target::Between(38.0, 62.0))
    };
    Element::ALL.iter().map(against_the_field).collect()
}

fn newcomers(games: u32, dice: &mut Dice) -> Vec<Figure> {
    let winner = |teams, dice: &mut Dice| {
        let battle =
            computer::play_out(Battle::new(teams, dice.fork()), Sides::new(Normal, Normal), dice);
        battle.outcome().and_then(|outcome| outcome.winner)
    };
    starters::figures(games, dice, winner).into()
}

/// Six creatures that spend their whole budget, random in whatever `traits` leaves open.
fn random_team(traits: &Draft, dice: &mut Dice) -> LineUp {
    let budgets = whole_budgets();
    std::array::from_fn(|_| {
        let spent = dice.pick(&budgets).filter(|_| traits.attack.is_none()).unwrap_or(traits);
        let element = traits.element.or(dice.pick(Element::ALL).copied());
        let mut moves = Vec::from_iter(element.into_iter().flat_map(Move::of));
        dice.shuffle(&mut moves);
        moves.truncate(MOVES);
        let hp = traits.hp.or(Some(dice.roll((*HP.start()).into()..=(*HP.end()).into()).into()));
        let draft = Draft { element, hp, moves: Some(moves), ..spent.clone() };
        draft.create().expect("every trait is drawn within its limits").into()
    })
}

/// The home side's score in percent, and the mean length of a battle.
pub(super) struct Series {
    pub score: f64,
    turns: f64,
}

pub(super) fn play(
    games: u32,
    levels: Sides<Difficulty>,
    dice: &mut Dice,
    mut teams: impl FnMut(&mut Dice) -> Sides<LineUp>,
) -> Series {
    let searches = levels.home == Hard || levels.away == Hard;
    let games = if searches { games.div_ceil(HARD_SHARE) } else { games };
    let mut turns = 0.0;
    let one = |_| {
        let battle = computer::play_out(Battle::new(teams(dice), dice.fork()), levels, dice);
        turns += f64::from(battle.turn());
        battle.outcome().and_then(|outcome| outcome.winner)
    };
    let score = (0..games).map(one).collect::<Tally>().score();
    Series { score, turns: turns / f64::from(games) }
}

#[cfg(test)]
pub(super) fn assert_hold(measure: fn(u32, &mut Dice) -> Vec<Figure>, games: u32) {
    let figures = measure(games, &mut Dice::seeded(1));

    figures.iter().for_each(|figure| println!("{figure}"));
    assert!(figures.iter().all(Figure::holds));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_level_beats_the_one_below_in_a_short_battle() {
        assert_hold(levels, 1000);
    }

    #[test]
    fn no_build_or_move_is_the_answer() {
        assert_hold(builds, 3000);
    }

    #[test]
    fn every_element_holds_its_own() {
        assert_hold(elements, 1000);
    }

    #[test]
    fn starter_teams_are_even() {
        let spread = &newcomers(100, &mut Dice::seeded(1))[0];

        assert!(spread.holds(), "{spread}");
    }
}
