//! The bestiary.

use serde::Deserialize;

use super::key::table;
use super::{Ability, Element, Entry, Habitat, Key, Move, Placeholder, UNKNOWN_EMOJI};

/// A kind of creature.
#[derive(Clone, Debug, Deserialize)]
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

impl Placeholder for Species {
    fn placeholder(key: String) -> Self {
        let (emoji, source) = (UNKNOWN_EMOJI.to_owned(), Source::Wild);
        Self { key, emoji, source, starter: None, ..Self::table()[0].clone() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_element_has_eight_species_three_in_the_catalogue_and_two_starters() {
        let content = crate::content::Content::default();
        for &element in Element::ALL {
            let of_element = |species: &Key<Species>| species.element == element;

            assert_eq!(Species::all().filter(of_element).count(), 8);
            assert_eq!(content.catalogue().filter(of_element).count(), 3);
            assert_eq!(content.starters().filter(of_element).count(), 2);
        }
    }
}
