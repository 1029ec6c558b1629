//! The bestiary.

use serde::Deserialize;

use super::key::table;
use super::{Ability, Element, Entry, Habitat, Key, Move};

/// A kind of creature.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Species {
    key: String,
    pub emoji: String,
    pub element: Element,
    pub habitat: Habitat,
    pub source: Source,
    pub starter: Option<Starter>,
    pub hp: u16,
    pub attack: u8,
    pub defence: u8,
    #[serde(default)]
    pub ability: Ability,
    pub moves: [Key<Move>; 4],
    /// A move of another element, which a tamed or won creature may learn.
    pub signature: Key<Move>,
}

impl Species {
    /// The species that anyone may take.
    pub fn catalogue() -> impl Iterator<Item = Key<Self>> + Clone {
        Self::all().filter(|species| species.source == Source::Catalogue)
    }

    /// The species that a new player is given.
    pub fn starters() -> impl Iterator<Item = Key<Self>> + Clone {
        Self::all().filter(|species| species.starter.is_some())
    }

    /// The starters that make a new player's team, in line-up order.
    pub fn starter_team() -> impl Iterator<Item = Key<Self>> + Clone {
        Self::all().filter(|species| species.starter == Some(Starter::Team))
    }
}

/// Where a species that every new player is given begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Starter {
    Team,
    Reserve,
}

/// How a player comes by a species.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Source {
    /// Anyone may take it, and it is met in adventures too.
    Catalogue,
    /// It is met in adventures, and tamed there.
    Wild,
    /// It is won in the league.
    Prize,
}

table!(Species, "species", "species.toml");

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_element_has_eight_species_three_in_the_catalogue_and_two_starters() {
        for &element in Element::ALL {
            let of_element = |species: &Key<Species>| species.element == element;

            assert_eq!(Species::all().filter(of_element).count(), 8);
            assert_eq!(Species::catalogue().filter(of_element).count(), 3);
            assert_eq!(Species::starters().filter(of_element).count(), 2);
        }
    }

    #[test]
    fn the_starter_team_is_six_from_the_catalogue_and_has_every_element() {
        assert_eq!(Species::starter_team().count(), 6);
        assert!(Species::starters().all(|species| species.source == Source::Catalogue));
        for &element in Element::ALL {
            assert!(Species::starter_team().any(|species| species.element == element));
        }
    }

    #[test]
    fn a_signature_is_a_move_of_another_element() {
        for species in Species::all() {
            assert_ne!(species.signature.element, species.element, "{species:?}");
        }
    }
}
