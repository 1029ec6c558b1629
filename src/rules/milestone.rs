//! What filling the bestiary pays.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::bestiary::Page;
use crate::content::{Content, Element, Key, Species};

/// Coins are paid each time that this many more species have been tamed.
const STEP: u32 = 10;
const COINS_PER_SPECIES: u32 = 5;

/// A point in filling the bestiary that pays, once. The names here are stored, and never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Milestone {
    /// This many species are tamed.
    Tamed(u32),
    /// Every species of this element is.
    Element(Element),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reward {
    Coins(u32),
    Golden(Key<Species>),
}

impl Milestone {
    /// Every milestone of a world with its reward: the counts in order, and then the elements.
    pub fn all(content: &Content) -> impl Iterator<Item = (Self, Reward)> {
        let counts =
            (STEP..).step_by(STEP as usize).take(content.species().count() / STEP as usize);
        let elements = Element::ALL.iter().filter_map(|&element| {
            let first = content.catalogue().find(|it| it.element == element)?;
            Some((Self::Element(element), Reward::Golden(first)))
        });
        counts.map(|it| (Self::Tamed(it), Reward::Coins(it * COINS_PER_SPECIES))).chain(elements)
    }

    pub fn is_reached(self, content: &Content, pages: &BTreeMap<Key<Species>, Page>) -> bool {
        let is_tamed = |species: &Key<Species>| pages.get(species).is_some_and(|page| page.tamed);
        match self {
            Self::Tamed(count) => content.species().filter(is_tamed).count() >= count as usize,
            Self::Element(element) => {
                content.species().filter(|it| it.element == element).all(|it| is_tamed(&it))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::bestiary::Fact;

    #[test]
    fn each_element_pays_its_first_species_of_the_catalogue() {
        let content = Content::default();
        let golden = Milestone::all(&content).filter_map(|(_, reward)| match reward {
            Reward::Golden(species) => Some(species.as_str()),
            Reward::Coins(_) => None,
        });

        assert!(golden.eq(["puddle-frog", "ember-fox", "crazy-creature", "volt-bee", "dusk-owl"]));
    }

    #[test]
    fn an_element_is_reached_with_its_last_species_and_a_full_bestiary_reaches_everything() {
        let content = Content::default();
        let tamed = |species| (species, Page::default().with(Fact::Tamed { golden: false }));
        let reached = |pages: &BTreeMap<_, _>| {
            let all = Milestone::all(&content).map(|(milestone, _)| milestone);
            Vec::from_iter(all.filter(|it| it.is_reached(&content, pages)))
        };
        let mut fire: BTreeMap<_, _> =
            content.species().filter(|it| it.element == Element::Fire).map(tamed).collect();

        assert_eq!(reached(&fire), [Milestone::Tamed(10), Milestone::Element(Element::Fire)]);
        fire.pop_last();
        assert_eq!(reached(&fire), [Milestone::Tamed(10)]);
        let full = reached(&content.species().map(tamed).collect());
        assert_eq!(full.len(), content.species().count() / 10 + Element::ALL.len());
    }
}
