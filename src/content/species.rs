//! The bestiary.

use std::sync::LazyLock;

use serde::Deserialize;

use super::adventure::Talent;
use super::key::{parse_table, table};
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
    pub hp: u16,
    pub attack: u8,
    pub defence: u8,
    #[serde(default)]
    pub ability: Ability,
    pub moves: [Key<Move>; 4],
    /// A move of another element, which a tamed or won creature may learn.
    pub signature: Key<Move>,
    pub talent: Key<Talent>,
    /// The other members of each starter team that it heads. They are words, because a table
    /// cannot look up its own keys while it is being read.
    #[serde(default)]
    pub(super) leads: Vec<[String; 5]>,
}

/// One species becoming another, at a rank of bond.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Evolution {
    pub from: Key<Species>,
    pub into: Key<Species>,
    pub rank: u8,
}

impl Evolution {
    /// The ways in which `species` may evolve: none, one or two.
    pub fn of(species: Key<Species>) -> impl Iterator<Item = Key<Self>> + Clone {
        Self::all().filter(move |evolution| evolution.from == species)
    }

    /// How an evolved form is reached.
    pub fn leading_to(form: Key<Species>) -> Option<Key<Self>> {
        Self::all().find(|evolution| evolution.into == form)
    }
}

impl Entry for Evolution {
    const KIND: &'static str = "evolution";

    fn table() -> &'static [Self] {
        static TABLE: LazyLock<Vec<Evolution>> =
            LazyLock::new(|| parse_table(include_str!("../../content/evolutions.toml")));
        &TABLE
    }

    fn key(&self) -> &str {
        self.into.as_str()
    }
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
    /// It is met only in its habitat's den, and tamed there.
    Rare,
    /// It is won by clearing a high enough tier against it.
    Guardian,
    /// Another species evolves into it.
    Evolved,
    /// It is the young of a titan, and is won in that one's raid.
    Titan,
}

impl Source {
    /// Whether its species are met on any path.
    pub fn is_common(self) -> bool {
        matches!(self, Self::Catalogue | Self::Wild)
    }
}

table!(Species, "species", "species.toml");

impl Placeholder for Species {
    fn placeholder(key: String) -> Self {
        let (emoji, source) = (UNKNOWN_EMOJI.to_owned(), Source::Wild);
        Self { key, emoji, source, leads: Vec::new(), ..Self::table()[0].clone() }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::content::adventure::{Guardian, Wild};

    #[test]
    fn there_are_64_species_or_more_and_no_two_look_alike() {
        let pictures = BTreeSet::from_iter(Species::table().iter().map(|it| &it.emoji));

        assert!(pictures.len() >= 64);
        assert_eq!(pictures.len(), Species::table().len());
    }

    #[test]
    fn there_are_14_talents_or_more_and_each_is_some_species() {
        let given = BTreeSet::from_iter(Species::all().map(|species| species.talent));

        assert!(given.len() >= 14);
        assert_eq!(given, Talent::all().collect());
    }

    #[test]
    fn at_least_24_species_evolve_some_in_two_ways_and_each_into_a_new_talent() {
        let ways = |count| Species::all().filter(|&it| Evolution::of(it).count() == count).count();

        assert!(ways(1) + ways(2) >= 24 && ways(2) >= 3);
        assert!(Evolution::all().all(|it| it.from.talent != it.into.talent));
    }

    #[test]
    fn every_species_can_be_had_as_its_source_says() {
        for species in Species::all() {
            let lots = Wild::of(species).map(|wild| wild.frequency);
            let reachable = match species.source {
                Source::Catalogue | Source::Wild => lots > Some(0),
                Source::Prize | Source::Titan => lots.is_none(),
                Source::Rare => lots == Some(0),
                Source::Guardian => lots == Some(0) && Guardian::of(species).is_some(),
                Source::Evolved => Evolution::leading_to(species).is_some(),
            };
            assert!(reachable, "{species:?}");
        }
    }

    #[test]
    fn each_element_has_twelve_species_or_more_and_three_in_the_catalogue() {
        for &element in Element::ALL {
            let of_element = |species: &Key<Species>| species.element == element;

            assert!(Species::all().filter(of_element).count() >= 12);
            assert_eq!(
                crate::content::Content::default().catalogue().filter(of_element).count(),
                3
            );
        }
    }
}
