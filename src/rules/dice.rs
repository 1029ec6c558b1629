//! Chance that can be stored and resumed.

use std::ops::RangeInclusive;

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};

/// A seeded source of chance. A stored copy goes on with the same rolls.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Dice(ChaCha8Rng);

impl Dice {
    pub fn seeded(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    /// One of the many independent sets of dice that a seed stands for.
    pub fn stream(seed: u64, stream: u64) -> Self {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        rng.set_stream(stream);
        Self(rng)
    }

    /// A seed for other dice.
    pub fn seed(&mut self) -> u64 {
        self.0.random()
    }

    /// Dice that nobody can predict.
    pub fn fresh() -> Self {
        Self(ChaCha8Rng::from_rng(&mut rand::rng()))
    }

    /// New dice, whose rolls tell nothing about these.
    pub fn fork(&mut self) -> Self {
        Self(ChaCha8Rng::from_rng(&mut self.0))
    }

    /// A number in `range`, which must not be empty.
    pub fn roll(&mut self, range: RangeInclusive<u32>) -> u32 {
        self.0.random_range(range)
    }

    /// True `percent` times in a hundred.
    pub fn chance(&mut self, percent: u32) -> bool {
        self.roll(1..=100) <= percent
    }

    pub fn pick<'a, T>(&mut self, among: &'a [T]) -> Option<&'a T> {
        among.choose(&mut self.0)
    }

    pub fn shuffle<T>(&mut self, things: &mut [T]) {
        things.shuffle(&mut self.0);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn stored_dice_go_on_with_the_same_rolls() {
        let mut dice = Dice::seeded(1);
        dice.roll(1..=6);
        let mut stored: Dice =
            serde_json::from_str(&serde_json::to_string(&dice).unwrap()).unwrap();

        for _ in 0..100 {
            assert_eq!(stored.roll(1..=1000), dice.roll(1..=1000));
        }
    }
}
