//! Lent teams: a draft from an open pool, or a deal of two teams of like strength.

use serde::{Deserialize, Serialize};

use super::computer::best_move;
use super::{Battle, Member, computer, lent};
use crate::content::{Content, Difficulty, Element, Key, Species};
use crate::rules::creature::Fighter;
use crate::rules::team::SIZE;
use crate::rules::{Dice, Side, Sides};

/// How many species of each element a pool has.
pub const PER_ELEMENT: usize = 3;
/// How often a deal is played to see whether it is even, and how many deals are tried.
const TRIALS: usize = 16;
const MOST_DEALS: usize = 10;

/// The species of both teams, each in line-up order.
pub type Teams = Sides<Vec<Key<Species>>>;

/// A draft. Nothing in it is secret.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Draft {
    pool: Vec<Key<Species>>,
    first: Side,
    /// The places in the pool that have been taken, in order.
    picks: Vec<usize>,
}

/// Why a pick was not taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadPick {
    OutOfTurn,
    Taken,
}

impl Draft {
    /// Draws the pool, and who picks first.
    pub fn new(content: &Content, dice: &mut Dice) -> Self {
        let pool =
            Element::ALL.iter().flat_map(|&it| lend(content, it, PER_ELEMENT, dice)).collect();
        Self {
            pool,
            first: if dice.chance(50) { Side::Home } else { Side::Away },
            picks: Vec::new(),
        }
    }

    /// In the order of the elements.
    pub fn pool(&self) -> &[Key<Species>] {
        &self.pool
    }

    /// Who picks now, unless both teams are whole.
    pub fn turn(&self) -> Option<Side> {
        (self.picks.len() < 2 * SIZE).then(|| self.picker(self.picks.len()))
    }

    /// One pick, and then two each, so that going first is no advantage.
    fn picker(&self, pick: usize) -> Side {
        if pick.div_ceil(2).is_multiple_of(2) { self.first } else { self.first.rival() }
    }

    /// Who has taken this place of the pool, if anybody has.
    pub fn owner(&self, place: usize) -> Option<Side> {
        self.picks.iter().position(|&it| it == place).map(|pick| self.picker(pick))
    }

    /// What each side has picked so far.
    pub fn teams(&self) -> Teams {
        Sides::from_fn(|side| {
            let own = self.picks.iter().filter(|&&place| self.owner(place) == Some(side));
            own.map(|&place| self.pool[place]).collect()
        })
    }

    pub fn pick(&mut self, side: Side, place: usize) -> Result<Key<Species>, BadPick> {
        if self.turn() != Some(side) {
            return Err(BadPick::OutOfTurn);
        }
        let species = self.pool.get(place).filter(|_| self.owner(place).is_none());
        let &species = species.ok_or(BadPick::Taken)?;
        self.picks.push(place);
        Ok(species)
    }

    /// Makes the next pick as a computer of this difficulty would, unless both teams are whole.
    pub fn pick_as(
        &mut self,
        difficulty: Difficulty,
        dice: &mut Dice,
    ) -> Option<(Side, Key<Species>)> {
        let side = self.turn()?;
        let free = Vec::from_iter((0..self.pool.len()).filter(|&it| self.owner(it).is_none()));
        let place = match difficulty {
            Difficulty::Easy => dice.pick(&free),
            Difficulty::Normal | Difficulty::Hard => {
                free.iter().max_by_key(|&&it| self.promise(side, it))
            }
        };
        Some((side, self.pick(side, *place?).ok()?))
    }

    /// How a side's team would fare with one more, against all that its rival has or may yet take.
    fn promise(&self, side: Side, place: usize) -> i64 {
        let mut team = std::mem::take(&mut self.teams()[side]);
        team.push(self.pool[place]);
        let against = |(other, &rival)| match self.owner(other) {
            Some(owner) if owner != side => 2 * answer(&team, rival),
            None if other != place => answer(&team, rival),
            Some(_) | None => 0,
        };
        self.pool.iter().enumerate().map(against).sum()
    }
}

/// Two teams with the same elements in the same order, which the computer has found to be even by
/// playing them against each other. Their numbers alone tell little of that.
pub fn deal(content: &Content, dice: &mut Dice) -> Teams {
    let mut teams = mirrored(content, dice);
    for _ in 1..MOST_DEALS {
        let line_ups = teams.as_ref().map(|team| lent(team));
        let home_wins = |_: &usize| {
            let levels = Sides::from_fn(|_| Difficulty::Normal);
            let battle = computer::play_out(Battle::new(line_ups, dice.fork()), levels, dice);
            battle.outcome().is_some_and(|it| it.winner == Some(Side::Home))
        };
        if (0..TRIALS).filter(home_wins).count().abs_diff(TRIALS / 2) <= 1 {
            break;
        }
        teams = mirrored(content, dice);
    }
    teams
}

/// One of each element, and a second of one of them.
fn mirrored(content: &Content, dice: &mut Dice) -> Teams {
    let (mut elements, mut teams) = (Element::ALL.to_vec(), Teams::default());
    dice.shuffle(&mut elements);
    for (element, each) in elements.into_iter().zip([1, 1, 1, 1, 2]) {
        let species = lend(content, element, 2 * each, dice);
        teams.home.extend(&species[..each]);
        teams.away.extend(&species[each..]);
    }
    teams
}

fn lend(content: &Content, element: Element, count: usize, dice: &mut Dice) -> Vec<Key<Species>> {
    let mut all = Vec::from_iter(
        content.species().filter(|it| it.element == element && it.source.is_common()),
    );
    dice.shuffle(&mut all);
    all.truncate(count);
    all
}

/// How well a team deals with one rival: by its members' mean lead, and less by the best one's.
fn answer(team: &[Key<Species>], rival: Key<Species>) -> i64 {
    let leads = team.iter().map(|&own| lead(own, rival));
    leads.clone().max().unwrap_or(0) + 3 * leads.sum::<i64>() / team.len().max(1) as i64
}

/// How much more of the other's HP one species takes in a turn than it loses of its own.
fn lead(own: Key<Species>, rival: Key<Species>) -> i64 {
    let [own, rival] = [own, rival].map(|it| Member::from(Fighter::of(it)));
    let share = |user, target: &Member| 10 * best_move(user, target).1 / i64::from(target.max_hp());
    share(&own, &rival) - share(&rival, &own)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    fn draft(seed: u64) -> Draft {
        Draft::new(&Content::default(), &mut Dice::seeded(seed))
    }

    #[test]
    fn picks_go_one_and_then_two_each_until_both_have_six() {
        let (mut draft, dice) = (draft(1), &mut Dice::seeded(1));
        let first = draft.first;

        let picks = std::iter::from_fn(|| draft.pick_as(Difficulty::Easy, dice));
        let order = String::from_iter(picks.map(|(side, _)| if side == first { 'A' } else { 'B' }));

        assert_eq!(order, "ABBAABBAABBA");
        let Sides { home, away } = draft.teams();
        assert_eq!(BTreeSet::from_iter(home.iter().chain(&away)).len(), 2 * SIZE);
    }

    #[test]
    fn a_pick_out_of_turn_or_of_what_is_gone_changes_nothing() {
        let mut draft = draft(2);
        let first = draft.first;
        draft.pick(first, 3).unwrap();
        let before = draft.clone();

        assert_eq!(draft.pick(first, 4), Err(BadPick::OutOfTurn));
        assert_eq!(draft.pick(first.rival(), 3), Err(BadPick::Taken));
        assert_eq!(draft.pick(first.rival(), 15), Err(BadPick::Taken));
        assert_eq!(draft, before);
    }

    #[test]
    fn a_deal_is_twelve_species_whose_elements_face_each_other() {
        let Sides { home, away } = deal(&Content::default(), &mut Dice::seeded(3));

        assert_eq!(BTreeSet::from_iter(home.iter().chain(&away)).len(), 2 * SIZE);
        assert!(home.iter().zip(&away).all(|(own, rival)| own.element == rival.element));
    }
}
