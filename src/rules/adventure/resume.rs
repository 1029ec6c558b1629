//! Going on from a save with the spoils that its run had.

use super::{Hero, Run, Save, Spoils};

impl Run {
    /// Like [`load`](Self::load), but an undone load gives back a run that earns everything.
    pub fn resume(save: Save, spoils: Spoils, hero: &Hero, seed: u64) -> Self {
        Self { spoils, ..Self::load(save, hero, seed) }
    }
}
