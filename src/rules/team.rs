//! What a line-up adds up to, and the line-ups that the house draws.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::Dice;
use super::creature::Fighter;
use crate::content::{Content, Habitat, Key, Species};

/// The most members that a team has.
pub const SIZE: usize = 6;

/// A line-up's strength, in the three parts of its bar.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Potential {
    pub attack: u32,
    pub defence: u32,
    pub gear: u32,
}

impl Potential {
    pub fn of(line_up: &[Fighter]) -> Self {
        let sum = |part: fn(&Fighter) -> u8| line_up.iter().map(part).map(u32::from).sum::<u32>();
        let attack = sum(|member| member.build.attack());
        let defence = sum(|member| member.build.defence());
        let gear = sum(Fighter::attack) + sum(Fighter::defence) - attack - defence;
        Self { attack, defence, gear }
    }

    pub fn total(self) -> u32 {
        self.attack + self.defence + self.gear
    }
}

/// The most common habitat, or the earliest in the line-up of those that tie. Nobody has none.
pub fn specialist_habitat(line_up: &[Fighter]) -> Option<Habitat> {
    let habitats = line_up.iter().map(|member| member.build.habitat());
    let members_from = |habitat| habitats.clone().filter(|&other| other == habitat).count();
    habitats.clone().min_by_key(|&habitat| Reverse(members_from(habitat)))
}

/// A line-up for the house or a computer trainer: `size` different species, and no league prize.
pub fn house(content: &Content, size: usize, dice: &mut Dice) -> Vec<Key<Species>> {
    draw(content.species().filter(|species| species.source.is_common()), size, dice)
}

/// The catalogue species that bring a team of `members` up to [`SIZE`].
pub fn fillers(content: &Content, members: usize, dice: &mut Dice) -> Vec<Key<Species>> {
    draw(content.catalogue(), SIZE.saturating_sub(members), dice)
}

fn draw(
    among: impl Iterator<Item = Key<Species>>,
    count: usize,
    dice: &mut Dice,
) -> Vec<Key<Species>> {
    let mut drawn: Vec<_> = among.collect();
    dice.shuffle(&mut drawn);
    drawn.truncate(count);
    drawn
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::content::{Gear, Source};
    use crate::rules::creature::Draft;

    fn from(habitat: Habitat) -> Fighter {
        Draft { habitat: Some(habitat), ..Draft::default() }.create().unwrap().into()
    }

    #[test]
    fn potential_sums_attack_defence_and_gear() {
        let plain = from(Habitat::Sea);
        let geared = plain.wearing([Gear::Sword, Gear::Breastplate]);

        assert_eq!(Potential::of(&[plain, geared]), Potential { attack: 12, defence: 10, gear: 4 });
        assert_eq!(Potential::of(&[geared]).total(), 15);
    }

    #[test]
    fn the_specialist_habitat_is_the_most_common_and_a_tie_goes_to_the_earliest() {
        use Habitat::{Cave, Sea, Sky};

        assert_eq!(specialist_habitat(&[Sea, Cave, Cave].map(from)), Some(Cave));
        assert_eq!(
            specialist_habitat(&[Sea, Cave, Sky, Sky, Cave, Sky, Cave].map(from)),
            Some(Cave)
        );
        assert_eq!(specialist_habitat(&[Sky, Sea].map(from)), Some(Sky));
        assert_eq!(specialist_habitat(&[]), None);
    }

    #[test]
    fn the_house_fields_different_species_and_never_a_prize() {
        let mut dice = Dice::seeded(1);
        for size in (1..=SIZE).cycle().take(60) {
            let line_up = BTreeSet::from_iter(house(&Content::default(), size, &mut dice));

            assert_eq!(line_up.len(), size);
            assert!(line_up.iter().all(|species| species.source.is_common()));
        }
    }

    #[test]
    fn a_short_team_is_filled_to_six_from_the_catalogue() {
        for members in 0..=SIZE {
            let added = fillers(&Content::default(), members, &mut Dice::seeded(1));

            assert_eq!(members + added.len(), SIZE);
            assert!(added.iter().all(|species| species.source == Source::Catalogue));
        }
    }
}
