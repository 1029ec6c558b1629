//! What a hero's level opens.

use serde::{Deserialize, Serialize};

use crate::content::adventure::tuning::TUNING;
use crate::content::adventure::{Boon, Family, Wild};
use crate::content::{Entry, Habitat, Key};

/// Something other than a spell that a level opens. A number is how many the hero now has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Unlock {
    Habitat(Habitat),
    Family(Family),
    Boon(Key<Boon>),
    Companions(usize),
    Errands(usize),
    Redraws(u8),
    StartingBoons(u8),
    /// Wherever there is a choice of paths, there are three.
    ThirdPath,
}

impl Unlock {
    /// What opens on reaching `level`.
    pub fn at(level: u32) -> Vec<Self> {
        let (before, now) = (Opened::at(level.saturating_sub(1)), Opened::at(level));
        let habitats =
            Habitat::ALL.iter().filter(|&&it| now.has_habitat(it) != before.has_habitat(it));
        let families =
            Family::ALL.iter().filter(|&&it| now.has_family(it) != before.has_family(it));
        let others = [
            (now.companions > before.companions).then_some(Self::Companions(now.companions)),
            (now.errands > before.errands).then_some(Self::Errands(now.errands)),
            (now.redraws > before.redraws).then_some(Self::Redraws(now.redraws)),
            (now.starting_boons > before.starting_boons)
                .then_some(Self::StartingBoons(now.starting_boons)),
            (now.third_path != before.third_path).then_some(Self::ThirdPath),
        ];
        (habitats.copied().map(Self::Habitat))
            .chain(families.copied().map(Self::Family))
            .chain(Boon::all().filter(|boon| boon.level == Some(level)).map(Self::Boon))
            .chain(others.into_iter().flatten())
            .collect()
    }
}

/// All that is open at a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Opened {
    level: u32,
    pub companions: usize,
    /// How many creatures may be away at once.
    pub errands: usize,
    /// How many a run begins with.
    pub redraws: u8,
    pub starting_boons: u8,
    pub third_path: bool,
}

impl Opened {
    pub fn at(level: u32) -> Self {
        let opens = &TUNING.opens;
        let count = |levels: &[u32]| levels.iter().map(|&it| u8::from(it <= level)).sum::<u8>();
        Self {
            level,
            companions: count(&opens.companions).into(),
            errands: count(&opens.errands).into(),
            redraws: count(&opens.redraws),
            starting_boons: count(&opens.starting_boons),
            third_path: opens.third_path <= level,
        }
    }

    pub fn has_boon(&self, boon: &Boon) -> bool {
        self.has_family(boon.family) && boon.level.is_none_or(|opens| opens <= self.level)
    }

    pub fn has_family(&self, family: Family) -> bool {
        TUNING.opens.families.get(&family).is_some_and(|&opens| opens <= self.level)
    }

    /// A habitat opens with its first species.
    pub fn has_habitat(&self, habitat: Habitat) -> bool {
        (Wild::table().iter())
            .any(|wild| wild.species.habitat == habitat && wild.level <= self.level)
    }
}
