//! How even the newcomers' teams are, when each plays the teams that others draw.

use super::tally::Tally;
use super::{Figure, Target};
use crate::content::Content;
use crate::rules::creature::Fighter;
use crate::rules::newcomer::{self, Starters};
use crate::rules::trainer::LineUp;
use crate::rules::trainer::lent;
use crate::rules::{Dice, Side, Sides};

const EVEN: Target = Target::Between(42.0, 58.0);

/// The team of a newcomer, as they are given it.
pub(super) fn drawn(content: &Content, dice: &mut Dice) -> LineUp {
    let Starters { team, .. } = Starters::draw(content, dice);
    lent(&team)
}

/// Every starter team, in an order drawn once, plays `games` newcomers. `winner` plays one game.
pub(super) fn figures(
    games: u32,
    dice: &mut Dice,
    winner: impl Fn(Sides<LineUp>, &mut Dice) -> Option<Side>,
) -> [Figure; 3] {
    let content = Content::default();
    let against_the_field = |&team| {
        let team = newcomer::line_up(team, dice).map(Fighter::of);
        let play = |side| {
            let rival = drawn(&content, dice);
            match side {
                Side::Home => winner(Sides::new(team, rival), dice),
                Side::Away => winner(Sides::new(rival, team), dice).map(Side::rival),
            }
        };
        Side::BOTH.into_iter().cycle().take(games as usize).map(play).collect::<Tally>().score()
    };
    let scores = Vec::from_iter(content.starter_teams().iter().map(against_the_field));
    let extreme = |of: fn(f64, f64) -> f64| scores.iter().copied().fold(50.0, of);
    [
        Figure::new(
            "starter teams: spread",
            spread(&scores, games),
            " points",
            Target::AtMost(4.0),
        ),
        Figure::new("starter teams: the weakest scores", extreme(f64::min), "%", EVEN),
        Figure::new("starter teams: the strongest scores", extreme(f64::max), "%", EVEN),
    ]
}

/// The standard deviation of scores around 50%, less what luck adds to so many games.
///
/// Unlike the extremes, it can be read from a small sample.
pub(super) fn spread(scores: &[f64], games: u32) -> f64 {
    let variance = scores.iter().map(|it| (it - 50.0).powi(2)).sum::<f64>() / scores.len() as f64;
    let luck = 50.0 * 50.0 / f64::from(games);
    (variance - luck).max(0.0).sqrt()
}
