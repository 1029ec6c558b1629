//! Times each choice of the hard computer, over whole battles between teams from the catalogue.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow, ensure};
use wildclash::bench::{Battle, computer, fill};
use wildclash::bench::{Content, Difficulty};
use wildclash::bench::{Dice, Sides};

const TARGET: Duration = Duration::from_millis(10);
const BATTLES: usize = 100;

fn main() -> Result<()> {
    let (mut dice, mut times) = (Dice::seeded(1), Vec::new());
    for _ in 0..BATTLES {
        times.extend(time_battle(&mut dice)?);
    }
    times.sort();
    let [median, p99, slowest] = [50, 99, 100].map(|at| times[(times.len() - 1) * at / 100]);
    println!(
        "{} choices: median {median:.1?}, p99 {p99:.1?} (target {TARGET:?}), slowest {slowest:.1?}",
        times.len()
    );
    ensure!(p99 <= TARGET, "the p99 is over {TARGET:?}");
    Ok(())
}

fn time_battle(dice: &mut Dice) -> Result<Vec<Duration>> {
    let line_ups =
        Sides::new(fill(&Content::default(), &[], dice).0, fill(&Content::default(), &[], dice).0);
    let (mut battle, mut times) = (Battle::new(line_ups, dice.fork()), Vec::new());
    loop {
        let Some(side) = battle.awaited().next() else { return Ok(times) };
        let began = Instant::now();
        let choice = computer::choose(Difficulty::Hard, battle.field(), side, dice);
        times.push(began.elapsed());
        let choice = choice.context("the computer made no choice")?;
        battle.step(side, choice).map_err(|illegal| anyhow!("{choice:?} was {illegal:?}"))?;
    }
}
