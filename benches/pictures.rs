//! Times the pictures of boards: the first, with no sprites at hand, and then many more.

use std::time::Duration;

use anyhow::{Context, Result, ensure};
use cpu_time::ThreadTime;
use wildclash::bench::picture::{Art, Figure, Foe, Renderer, Scene, Size};
use wildclash::bench::picture::{Entry, Species};
use wildclash::bench::{Dice, Habitat};

const MOST_TIME: Duration = Duration::from_millis(3);
const MOST_BYTES: usize = 30_000;

const COLD: usize = 250;
const WARM_UP: usize = 2000;
const WARM: usize = 3000;

fn main() -> Result<()> {
    let (mut renderer, mut dice) = (Renderer::default(), Dice::seeded(1));
    let mut measure = |count| Samples::take(&mut renderer, &mut dice, count);
    let (cold, _, warm) = (measure(COLD)?, measure(WARM_UP)?, measure(WARM)?);
    cold.print("cold");
    warm.print("warm");
    println!("targets: a warm p99 of {MOST_TIME:?}, and none over {MOST_BYTES} bytes");

    ensure!(percentile(&warm.times, 99) <= MOST_TIME, "the warm p99 is over {MOST_TIME:?}");
    let largest = percentile(&cold.bytes, 100).max(percentile(&warm.bytes, 100));
    ensure!(largest <= MOST_BYTES, "a picture has {largest} bytes");
    Ok(())
}

/// The CPU time and the size of each picture, both sorted.
#[derive(Default)]
struct Samples {
    times: Vec<Duration>,
    bytes: Vec<usize>,
}

impl Samples {
    fn take(renderer: &mut Renderer, dice: &mut Dice, count: usize) -> Result<Self> {
        let mut samples = Self::default();
        for _ in 0..count {
            let scene = board(dice)?;
            let began = ThreadTime::now();
            samples.bytes.push(renderer.png(&scene)?.len());
            samples.times.push(began.elapsed());
        }
        samples.times.sort();
        samples.bytes.sort();
        Ok(samples)
    }

    fn print(&self, name: &str) {
        let count = self.times.len();
        let mean = self.times.iter().sum::<Duration>() / count as u32;
        let [median, p99] = [50, 99].map(|at| percentile(&self.times, at));
        let [usual, p99_bytes, most] = [50, 99, 100].map(|at| percentile(&self.bytes, at));
        println!("{count} {name} pictures: mean {mean:.2?}, median {median:.2?}, p99 {p99:.2?}");
        println!("  bytes: median {usual}, p99 {p99_bytes}, largest {most}");
    }
}

fn percentile<T: Copy>(sorted: &[T], percent: usize) -> T {
    sorted[(sorted.len() - 1) * percent / 100]
}

/// Mostly adventures, and most of those alone. Any species may be a companion or fight a trainer.
fn board(dice: &mut Dice) -> Result<Scene> {
    if dice.chance(30) {
        return Ok(Scene::FaceOff { home: figure(dice, |_| true)?, away: figure(dice, |_| true)? });
    }
    let habitat = *dice.pick(Habitat::ALL).context("there are no habitats")?;
    let heroes = if dice.chance(75) { 1 } else { dice.roll(2..=4) };
    let companions = (0..dice.roll(0..=heroes.max(2))).map(|_| figure(dice, |_| true));
    let companions = companions.collect::<Result<_>>()?;
    let foes = (0..dice.roll(1..=(heroes + 2).min(5))).map(|place| foe(dice, habitat, place == 0));
    let foes = foes.collect::<Result<_>>()?;
    Ok(Scene::Adventure { habitat, heroes: heroes as u8, companions, foes })
}

fn foe(dice: &mut Dice, habitat: Habitat, leads: bool) -> Result<Foe> {
    let size = match dice.roll(1..=100) {
        ..=10 if leads => Size::Boss,
        ..=30 if leads => Size::Elite,
        _ => Size::Ordinary,
    };
    let is_met =
        |it: &Species| it.habitat == habitat && (size == Size::Boss || it.source.is_common());
    Ok(Foe { figure: figure(dice, is_met)?, size })
}

fn figure(dice: &mut Dice, fits: impl Fn(&Species) -> bool) -> Result<Figure> {
    let candidates: Vec<_> = Species::table().iter().filter(|species| fits(species)).collect();
    let species = dice.pick(&candidates).context("no species fits")?;
    let art = Art::Emoji(species.emoji.clone());
    Ok(Figure { art, element: species.element, golden: dice.chance(2) })
}
