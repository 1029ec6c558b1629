//! Drafts and dealt teams, played out by the normal computer on both sides.

use super::starters::spread;
use super::trainer::play;
use super::{Figure, Target};
use crate::content::Difficulty::{Easy, Normal};
use crate::content::{Content, Difficulty};
use crate::rules::trainer::draft::{Draft, deal};
use crate::rules::trainer::{LineUp, lent};
use crate::rules::{Dice, Side, Sides};

/// How often each deal is played, to tell its evenness from luck.
const GAMES_PER_DEAL: u32 = 40;

pub(super) fn figures(games: u32, dice: &mut Dice) -> Vec<Figure> {
    let (content, equal_play) = (&Content::default(), Sides::new(Normal, Normal));
    let mut score =
        |teams: &dyn Fn(&mut Dice) -> Sides<LineUp>| play(games, equal_play, dice, teams).score;
    let over_random =
        score(&|dice| drafted(Draft::new(content, dice), Sides::new(Normal, Easy), dice));
    let first_pick = score(&|dice| {
        let draft = Draft::new(content, dice);
        let first = draft.turn().unwrap_or(Side::Home);
        let teams = drafted(draft, equal_play, dice);
        Sides::new(teams[first], teams[first.rival()])
    });
    let one_deal = |_| {
        let teams = deal(content, dice).map(|team| lent(&team));
        play(GAMES_PER_DEAL, equal_play, dice, |_| teams).score
    };
    let deals = Vec::from_iter((0..games.div_ceil(GAMES_PER_DEAL / 4)).map(one_deal));
    vec![
        Figure::new(
            "the computer's draft beats random picks",
            over_random,
            "%",
            Target::AtLeast(70.0),
        ),
        Figure::new("first pick wins", first_pick, "%", Target::Between(45.0, 55.0)),
        Figure::new(
            "dealt teams: spread",
            spread(&deals, GAMES_PER_DEAL),
            " points",
            Target::AtMost(15.0),
        ),
    ]
}

fn drafted(mut draft: Draft, pickers: Sides<Difficulty>, dice: &mut Dice) -> Sides<LineUp> {
    while let Some(side) = draft.turn() {
        draft.pick_as(pickers[side], dice);
    }
    draft.teams().map(|team| lent(&team))
}

#[test]
fn drafting_takes_skill_and_neither_first_pick_nor_the_deal_decides() {
    super::trainer::assert_hold(figures, 400);
}
