//! The adventure's balance: how parties of every size and level fare, by how they play.

pub(super) mod party;
pub(super) mod policy;

use std::collections::BTreeSet;

use self::party::{Party, Played};
use self::policy::{Policy, attack_only, careful, wary};
use super::Figure;
use super::Target::{AtLeast, AtMost, Between};
use crate::content::adventure::tuning::TUNING;
use crate::rules::Dice;
use crate::rules::adventure::{Event, Hero, Who};

const LEVELS: [u32; 4] = [1, 10, 50, 100];
const MIXED_PARTIES: [&[u32]; 3] = [&[1, 40], &[10, 50, 100], &[1, 10, 50, 100]];

/// A careful run is cut short here, which can only understate its length.
const LONGEST_RUN: u32 = 100;

pub fn figures(games: u32, seed: u64) -> Vec<Figure> {
    let even = (1..=4).flat_map(|size| LEVELS.map(|level| vec![level; size]));
    even.chain(MIXED_PARTIES.map(Vec::from))
        .flat_map(|levels| Trial::new(&levels, games, seed).figures())
        .collect()
}

/// The measuring of one kind of party.
struct Trial<'a> {
    levels: &'a [u32],
    games: u32,
    dice: Dice,
}

/// How an attack-only party's first run went, and its tries again up to three rounds in all.
#[derive(Default)]
struct Outing {
    /// The rounds of the first run, the lost one included.
    rounds: u32,
    choices: u32,
    /// The percentage of the party's HP that its first round took.
    first_toll: u32,
    fell_within_ten: u32,
    won_one_of_three: bool,
    stuck_at_level_one: u32,
}

impl<'a> Trial<'a> {
    fn new(levels: &'a [u32], games: u32, seed: u64) -> Self {
        let seed = levels.iter().fold(seed, |seed, &level| seed.rotate_left(7) ^ u64::from(level));
        Self { levels, games: games.max(1), dice: Dice::seeded(seed) }
    }

    fn figures(mut self) -> Vec<Figure> {
        let outings: Vec<_> = (0..self.games).map(|_| outing(self.party())).collect();
        let mean = |of: fn(&Outing) -> u32| {
            outings.iter().map(|outing| f64::from(of(outing))).sum::<f64>() / outings.len() as f64
        };
        let percent = |of| 100.0 * mean(of);
        let size = self.levels.len() as f64;
        let newcomers = self.levels.iter().filter(|&&level| level == 1).count() as f64;

        let first = percent(|outing| (outing.rounds > 1).into());
        let one_of_three = percent(|outing| outing.won_one_of_three.into());
        let fell = percent(|outing| outing.fell_within_ten) / size;
        let toll = mean(|outing| outing.first_toll);
        let rounds = mean(|outing| outing.rounds);
        let longer = self.mean(10, |party| run_length(party, careful)) / rounds;
        let mut figures = vec![
            Figure::new("wins the first round", first, "%", AtLeast(85.0)),
            Figure::new("HP lost in the first round", toll, "%", Between(45.0, 75.0)),
            Figure::new("wins one of the first three", one_of_three, "%", AtLeast(99.0)),
            Figure::new("falls within ten rounds", fell, "%", AtLeast(90.0)),
            Figure::new("careful runs are longer by", longer, "x", AtLeast(1.5)),
            Figure::new("guarding adds to boss wins", self.guards_gain(), " points", AtLeast(20.0)),
        ];
        if self.levels.len() == 1 {
            let turns = mean(|outing| outing.choices) / rounds;
            figures.push(Figure::new("a round takes", turns, " turns", Between(3.0, 8.0)));
        }
        if newcomers > 0.0 {
            let levelled = 100.0 - percent(|outing| outing.stuck_at_level_one) / newcomers;
            let met_boss = percent(|outing| (outing.rounds >= TUNING.run.boss_every).into());
            let to_boss = self.mean(10, seconds_to_a_boss) / 60.0;
            let to_ten = self.mean(50, seconds_to_level_ten) / 60.0;
            figures.extend([
                Figure::new("level 2 within three rounds", levelled, "%", AtLeast(95.0)),
                Figure::new("the first run meets a boss", met_boss, "%", AtLeast(70.0)),
                Figure::new("the first boss comes after", to_boss, " min", AtMost(10.0)),
                Figure::new("level 10 takes", to_ten, " min", Between(45.0, 75.0)),
            ]);
        }

        let name = self.name();
        for figure in &mut figures {
            figure.what = format!("{name}: {}", figure.what);
        }
        figures
    }

    fn name(&self) -> String {
        match self.levels {
            [level] => format!("solo, level {level}"),
            [level, rest @ ..] if rest.iter().all(|other| other == level) => {
                format!("party of {}, level {level}", self.levels.len())
            }
            mixed => {
                let levels: Vec<_> = mixed.iter().map(u32::to_string).collect();
                format!("levels {}", levels.join("+"))
            }
        }
    }

    fn party(&mut self) -> Party {
        Party::new(self.levels, self.dice.fork())
    }

    /// The mean over one game in `thinning`: long games vary little, and cost much.
    fn mean(&mut self, thinning: u32, play: impl Fn(Party) -> u32) -> f64 {
        let games = self.games.div_ceil(thinning);
        (0..games).map(|_| f64::from(play(self.party()))).sum::<f64>() / f64::from(games)
    }

    /// By how many points answering the warning raises the share of first bosses beaten.
    fn guards_gain(&mut self) -> f64 {
        let mut wins = |policy: Policy| {
            self.mean(2, |mut party| {
                party.round = TUNING.run.boss_every;
                party.play(policy).is_won().into()
            })
        };
        100.0 * (wins(wary) - wins(attack_only))
    }
}

fn outing(mut party: Party) -> Outing {
    let mut outing = Outing::default();
    let mut fallen = BTreeSet::new();
    let mut first_run = true;
    for number in 1..=LONGEST_RUN {
        let played = party.play(attack_only);
        if first_run {
            outing.rounds += 1;
            outing.choices += played.choices;
            fallen.extend(played.events.iter().filter_map(|event| match event {
                Event::Died { hero } if number <= 10 => Some(*hero),
                _ => None,
            }));
        }
        if number == 1 {
            outing.first_toll = toll(&played);
        }
        if number <= 3 {
            outing.won_one_of_three |= played.is_won();
            outing.stuck_at_level_one =
                party.heroes.iter().map(|hero| u32::from(hero.level() == 1)).sum();
        }
        first_run &= played.is_won();
        if !first_run && number >= 3 {
            break;
        }
    }
    Outing { fell_within_ten: fallen.len() as u32, ..outing }
}

/// Counts hits rather than HP left, which a new level would hide.
fn toll(played: &Played) -> u32 {
    let taken = played.events.iter().map(|event| match event {
        Event::Hit { target: Who::Hero(_), damage, .. } => *damage,
        _ => 0,
    });
    let most = played.round.heroes().iter().map(|hero| hero.fighter.max_hp);
    100 * taken.sum::<u32>() / most.sum::<u32>()
}

fn run_length(mut party: Party, policy: Policy) -> u32 {
    (1..LONGEST_RUN).find(|_| !party.play(policy).is_won()).unwrap_or(LONGEST_RUN)
}

fn seconds_to_a_boss(party: Party) -> u32 {
    seconds_until(party, |party| party.round == TUNING.run.boss_every)
}

fn seconds_to_level_ten(party: Party) -> u32 {
    seconds_until(party, |party| party.heroes.iter().map(Hero::level).all(|level| level >= 10))
}

/// How long an attack-only party takes to get somewhere. It gives up after a day.
fn seconds_until(mut party: Party, arrived: fn(&Party) -> bool) -> u32 {
    let mut seconds = 0;
    while !arrived(&party) && seconds < 24 * 60 * 60 {
        seconds += party.play(attack_only).seconds;
    }
    seconds
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_balance_target_holds() {
        let figures = figures(200, 1);

        let misses: Vec<_> = figures.iter().filter(|f| !f.holds()).map(Figure::to_string).collect();
        assert!(!figures.is_empty());
        assert!(misses.is_empty(), "{}", misses.join("\n"));
    }
}
