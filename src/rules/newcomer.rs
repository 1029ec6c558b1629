//! What a new player is given by lot.

use super::{Dice, team};
use crate::content::{Content, Element, Evolution, Key, Source, Species};

/// How many species a player chooses their partner from.
const PARTNERS: usize = 3;

/// The creatures that a player begins with.
#[derive(Clone, Debug, PartialEq)]
pub struct Starters {
    /// Ten species of the catalogue, two of each element, in the order in which they are created.
    pub species: Vec<Key<Species>>,
    /// Six of those, with every element among them, in line-up order.
    pub team: Vec<Key<Species>>,
}

impl Starters {
    pub fn draw(content: &Content, dice: &mut Dice) -> Self {
        let mut catalogue = Vec::from_iter(content.catalogue());
        dice.shuffle(&mut catalogue);
        let mut species = first_of_each_element(&catalogue);
        catalogue.retain(|it| !species.contains(it));
        species.extend(first_of_each_element(&catalogue));
        let mut team = species[..team::SIZE].to_vec();
        dice.shuffle(&mut team);
        dice.shuffle(&mut species);
        Self { species, team }
    }
}

/// Three species of different elements that evolve. They are wild, so none is a starter.
pub fn partners(content: &Content, dice: &mut Dice) -> Vec<Key<Species>> {
    let mut elements = Element::ALL.to_vec();
    dice.shuffle(&mut elements);
    let suits =
        |it: &Key<Species>| it.source == Source::Wild && Evolution::of(*it).next().is_some();
    let one_of = |element| {
        let kinds =
            Vec::from_iter(content.species().filter(suits).filter(|it| it.element == element));
        dice.pick(&kinds).copied()
    };
    elements.into_iter().filter_map(one_of).take(PARTNERS).collect()
}

fn first_of_each_element(among: &[Key<Species>]) -> Vec<Key<Species>> {
    let mut firsts = Vec::<Key<Species>>::new();
    for &species in among {
        if firsts.iter().all(|it| it.element != species.element) {
            firsts.push(species);
        }
    }
    firsts
}
