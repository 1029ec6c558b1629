//! How a hero who only attacks fares at tier 0, at every level and in every size of party.

use std::collections::BTreeSet;

use super::party::{LONGEST_RUN, Party, Played};
use super::player::Player;
use crate::content::adventure::tuning::TUNING;
use crate::rules::Dice;
use crate::rules::adventure::{Event, Hero, Run, Who};
use crate::simulate::Figure;
use crate::simulate::Target::{AtLeast, AtMost, Between};

const LEVELS: [u32; 4] = [1, 10, 50, 100];
const MIXED_PARTIES: [&[u32]; 3] = [&[1, 40], &[10, 50, 100], &[1, 10, 50, 100]];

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
    turns: u32,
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
        let longer =
            self.mean(10, |mut party| party.rounds_won(Player::Rule, LONGEST_RUN) + 1) / rounds;
        let mut figures = vec![
            Figure::new("wins the first round", first, "%", AtLeast(85.0)),
            Figure::new("HP lost in the first round", toll, "%", Between(45.0, 75.0)),
            Figure::new("wins one of the first three", one_of_three, "%", AtLeast(99.0)),
            Figure::new("falls within ten rounds", fell, "%", AtLeast(90.0)),
            Figure::new("careful runs are longer by", longer, "x", AtLeast(1.5)),
        ];
        if self.levels.len() == 1 {
            let turns = mean(|outing| outing.turns) / rounds;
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
}

fn outing(mut party: Party) -> Outing {
    let mut outing = Outing::default();
    let mut fallen = BTreeSet::new();
    let mut first_run = true;
    for number in 1..=LONGEST_RUN {
        let played = party.play(Player::Plain);
        if first_run {
            outing.rounds += 1;
            outing.turns += played.turns;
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

fn seconds_to_a_boss(party: Party) -> u32 {
    let is_next = |run: &Run| run.rounds_won() + 1 == TUNING.run.boss_every;
    seconds_until(party, |party| party.run.as_ref().is_some_and(is_next))
}

fn seconds_to_level_ten(party: Party) -> u32 {
    seconds_until(party, |party| party.heroes.iter().map(Hero::level).all(|level| level >= 10))
}

/// How long an attack-only party takes to get somewhere. It gives up after a day.
fn seconds_until(mut party: Party, arrived: impl Fn(&Party) -> bool) -> u32 {
    let mut seconds = 0;
    while !arrived(&party) && seconds < 24 * 60 * 60 {
        seconds += party.play(Player::Plain).seconds;
    }
    seconds
}

#[cfg(test)]
mod tests {
    use super::super::assert_all_hold;
    use super::*;

    #[test]
    fn a_hero_who_only_attacks_starts_well_and_does_not_last() {
        let parties: [&[u32]; 5] = [&[1], &[100], &[1, 40], &[10; 3], &[50; 4]];

        for levels in parties {
            assert_all_hold(&Trial::new(levels, 50, 1).figures());
        }
    }
}
