//! The arena's balance, among random creatures that spend their whole budget.

use super::tally::Tally;
use super::{Figure, Target, starters};
use crate::content::{Ability, Gear, Habitat};
use crate::rules::creature::{Build, Draft, Fighter, budget};
use crate::rules::{Dice, Sides, arena, team};

pub fn figures(games: u32, seed: u64) -> Vec<Figure> {
    builds(games, seed).into_iter().chain(newcomers(games, seed)).collect()
}

fn builds(games: u32, seed: u64) -> Vec<Figure> {
    let mut trial = Trial { field: field(), games, dice: Dice::seeded(seed) };
    let mut figures = Vec::new();
    for size in 1..=team::SIZE {
        let kind = if size == 1 { "solo".to_owned() } else { format!("teams of {size}") };
        let mut add = |what: &str, value, most| {
            figures.push(Figure::new(format!("{kind}: {what}"), value, "%", Target::AtMost(most)));
        };
        add("duels drawn", trial.play(size, Trial::anyone, Trial::anyone).drawn(), 10.0);
        let (best, score) = trial.best_build(size);
        add(
            &format!("best build ({})", describe(best)),
            score,
            if size == 1 { 70.0 } else { 75.0 },
        );
        if size == 1 {
            add(
                "full gear against none",
                trial.play(1, Trial::geared, Trial::anyone).score(),
                70.0,
            );
            add("the safest build against its worst rival", trial.safest_build(), 49.0);
        }
    }
    figures
}

fn newcomers(games: u32, seed: u64) -> [Figure; 3] {
    starters::figures(games, &mut Dice::seeded(seed), |teams, dice| {
        let duel = arena::teams(Sides::new(&teams.home, &teams.away), dice);
        duel.expect("starter teams are full").verdict.winner
    })
}

/// Every way to spend a whole budget.
pub(super) fn whole_budgets() -> Vec<Draft> {
    let spend = |ability| {
        (0..=i64::from(budget(ability))).map(move |attack| Draft {
            attack: Some(attack),
            defence: Some(i64::from(budget(ability)) - attack),
            ability: Some(ability),
            ..Draft::default()
        })
    };
    Ability::ALL.iter().copied().flat_map(spend).filter(|draft| draft.create().is_ok()).collect()
}

/// A row for each way to spend a whole budget, holding that build in each habitat.
fn field() -> Vec<Vec<Fighter>> {
    let everywhere = |draft: Draft| {
        let living_in = |&habitat| Draft { habitat: Some(habitat), ..draft.clone() }.create();
        Habitat::ALL.iter().flat_map(living_in).map(Fighter::from).collect()
    };
    whole_budgets().into_iter().map(everywhere).collect()
}

fn describe(build: Build) -> String {
    format!("{}/{}, {}", build.attack(), build.defence(), build.ability().word())
}

struct Trial {
    field: Vec<Vec<Fighter>>,
    games: u32,
    dice: Dice,
}

impl Trial {
    /// The build that scores most against the field, alone or as a team of clones.
    fn best_build(&mut self, size: usize) -> (Build, f64) {
        let mut best = (self.field[0][0].build, 0.0);
        for row in 0..self.field.len() {
            let clone = self.one_of(row);
            let score = self.play(size, |_| clone, Self::anyone).score();
            if score > best.1 {
                best = (clone.build, score);
            }
        }
        best
    }

    /// The highest score that any build has against the build that it fares worst against.
    fn safest_build(&mut self) -> f64 {
        let rows = 0..self.field.len();
        // There are hundreds of pairings, and in each the worst rival wins by far.
        let games = self.games.div_ceil(10);
        let mut score = |one, other| {
            let mut duel = |_| {
                let fighters = Sides::new(self.one_of(one), self.one_of(other));
                arena::solo(fighters, &mut self.dice).verdict.winner
            };
            (0..games).map(&mut duel).collect::<Tally>().score()
        };
        let worst = |one| rows.clone().map(|other| score(one, other)).fold(100.0, f64::min);
        rows.clone().map(worst).fold(0.0, f64::max)
    }

    fn play(
        &mut self,
        size: usize,
        home: impl Fn(&mut Self) -> Fighter,
        away: impl Fn(&mut Self) -> Fighter,
    ) -> Tally {
        let games = 0..self.games;
        let duel = |_| {
            let home: Vec<_> = (0..size).map(|_| home(self)).collect();
            let away: Vec<_> = (0..size).map(|_| away(self)).collect();
            match size {
                1 => Ok(arena::solo(Sides::new(home[0], away[0]), &mut self.dice)),
                _ => arena::teams(Sides::new(&home, &away), &mut self.dice),
            }
        };
        games.flat_map(duel).map(|duel| duel.verdict.winner).collect()
    }

    fn anyone(&mut self) -> Fighter {
        let row = self.dice.roll(0..=self.field.len() as u32 - 1) as usize;
        self.one_of(row)
    }

    fn geared(&mut self) -> Fighter {
        self.anyone().wearing([Gear::Sword, Gear::Breastplate])
    }

    fn one_of(&mut self, row: usize) -> Fighter {
        self.field[row][self.dice.roll(0..=Habitat::ALL.len() as u32 - 1) as usize]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_arenas_balance_targets_hold() {
        let figures = builds(1000, 1);

        figures.iter().for_each(|figure| println!("{figure}"));
        assert!(figures.iter().all(Figure::holds));
    }

    #[test]
    fn starter_teams_are_even() {
        let [spread, ..] = newcomers(150, 1);

        assert!(spread.holds(), "{spread}");
    }
}
