//! Errands: a creature spends some hours in a habitat, and brings something back.

use serde::{Deserialize, Serialize};

use super::Dice;
use super::adventure::Opened;
use crate::content::Habitat;
use crate::content::adventure::tuning::TUNING;

/// Where a creature is sent, and for how long.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Errand {
    pub habitat: Habitat,
    pub hours: u32,
}

/// What a creature brings back. It does not depend on when its owner comes for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Haul {
    pub bond: u32,
    pub coins: u32,
    /// The habitat to whose den it found the way.
    pub lead: Option<Habitat>,
}

/// Why a creature cannot be sent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoErrand {
    IsCompanion,
    TooManyAway {
        most: usize,
    },
    HabitatClosed,
    /// The hours are not one of [`Errand::lengths`].
    NoSuchLength,
}

impl Errand {
    /// The hours that an errand may take.
    pub fn lengths() -> &'static [u32] {
        &TUNING.errands.hours
    }

    /// Whether a hero of `level`, who has `away` creatures on errands, may send one more.
    pub fn check(self, level: u32, away: usize, is_companion: bool) -> Result<(), NoErrand> {
        let opened = Opened::at(level);
        if is_companion {
            Err(NoErrand::IsCompanion)
        } else if away >= opened.errands {
            Err(NoErrand::TooManyAway { most: opened.errands })
        } else if !opened.has_habitat(self.habitat) {
            Err(NoErrand::HabitatClosed)
        } else if !Self::lengths().contains(&self.hours) {
            Err(NoErrand::NoSuchLength)
        } else {
            Ok(())
        }
    }

    /// What it brings a creature whose own habitat is `home`.
    pub fn haul(self, home: Habitat, dice: &mut Dice) -> Haul {
        let errands = &TUNING.errands;
        let percent = if home == self.habitat { errands.at_home } else { 100 };
        let earned = |per_hour: u32| self.hours.saturating_mul(per_hour * percent) / 100;
        Haul {
            bond: earned(errands.bond_per_hour),
            coins: earned(errands.coins_per_hour),
            lead: dice.chance(earned(errands.lead_per_hour)).then_some(self.habitat),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const NIGHT: Errand = Errand { habitat: Habitat::Sea, hours: 8 };

    #[test]
    fn an_errand_needs_a_spare_creature_a_free_place_an_open_habitat_and_a_known_length() {
        assert_eq!(NIGHT.check(50, 2, false), Ok(()));
        assert_eq!(NIGHT.check(50, 0, true), Err(NoErrand::IsCompanion));
        assert_eq!(NIGHT.check(50, 3, false), Err(NoErrand::TooManyAway { most: 3 }));
        assert_eq!(NIGHT.check(1, 0, false), Err(NoErrand::HabitatClosed));
        assert_eq!(Errand { hours: 0, ..NIGHT }.check(50, 0, false), Err(NoErrand::NoSuchLength));
    }

    #[test]
    fn a_creature_brings_more_from_its_own_habitat_and_sometimes_a_lead() {
        let mut dice = Dice::seeded(1);
        let [home, abroad] = [Habitat::Sea, Habitat::Sky].map(|it| NIGHT.haul(it, &mut dice));
        let leads =
            Vec::from_iter((0..200).filter_map(|_| NIGHT.haul(Habitat::Sky, &mut dice).lead));

        assert!(home.bond > abroad.bond && home.coins > abroad.coins);
        assert!((10..60).contains(&leads.len()) && leads.iter().all(|&it| it == Habitat::Sea));
    }
}
