//! What a new player is given by lot.

use super::Dice;
use crate::content::{Content, Element, Key, Species, StarterTeam};

/// The creatures that a player begins with.
#[derive(Clone, Debug, PartialEq)]
pub struct Starters {
    /// Ten species of the catalogue, two of each element, in the order in which they are created.
    /// It is random, because the first of different elements become the default companions.
    pub species: Vec<Key<Species>>,
    /// Six of those, with every element among them, in line-up order.
    pub team: Vec<Key<Species>>,
}

impl Starters {
    /// One of the content's starter teams, and reserves that make up each element's share.
    ///
    /// The teams are listed because strength lies in how the members combine: teams that merely
    /// agree in their elements or their totals are far from even.
    pub fn draw(content: &Content, dice: &mut Dice) -> Self {
        let &team = dice.pick(content.starter_teams()).expect("content has a starter team");
        let mut species = team.to_vec();
        let mut reserves = Vec::from_iter(content.catalogue().filter(|it| !team.contains(it)));
        dice.shuffle(&mut reserves);
        for reserve in reserves {
            let alike = species.iter().filter(|it| it.element == reserve.element).count();
            if alike < Content::STARTERS_PER_ELEMENT {
                species.push(reserve);
            }
        }
        dice.shuffle(&mut species);
        Self { species, team: line_up(team, dice).to_vec() }
    }
}

/// A starter team in a random order. Its head stays first, since who opens a trainer battle is
/// much of a team's strength.
pub fn line_up(mut team: StarterTeam, dice: &mut Dice) -> StarterTeam {
    dice.shuffle(&mut team[1..]);
    team
}

/// Three species of different elements that evolve. They are wild, so none is a starter.
pub fn partners(content: &Content, dice: &mut Dice) -> Vec<Key<Species>> {
    let mut elements = Element::ALL.to_vec();
    dice.shuffle(&mut elements);
    let one_of = |element| dice.pick(&Vec::from_iter(content.partners(element))).copied();
    elements.into_iter().filter_map(one_of).take(Content::PARTNERS).collect()
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeSet, HashSet};

    use super::*;
    use crate::content::{Entry, Evolution, Source};

    fn draws<T>(count: u64, draw: fn(&Content, &mut Dice) -> T) -> Vec<T> {
        (0..count).map(|seed| draw(&Content::default(), &mut Dice::seeded(seed))).collect()
    }

    #[test]
    fn starters_are_two_of_each_element_and_their_team_has_every_element() {
        for Starters { species, team } in draws(200, Starters::draw) {
            assert_eq!((species.len(), BTreeSet::from_iter(&species).len()), (10, 10));
            assert_eq!((team.len(), BTreeSet::from_iter(&team).len()), (6, 6));
            assert!(species.iter().all(|it| it.source == Source::Catalogue));
            assert!(team.iter().all(|it| species.contains(it)));
            for &element in Element::ALL {
                assert_eq!(species.iter().filter(|it| it.element == element).count(), 2);
                assert!(team.iter().any(|it| it.element == element));
            }
        }
    }

    #[test]
    fn newcomers_differ_and_no_species_is_favoured() {
        let drawn = draws(1000, Starters::draw);
        let count = |test: &dyn Fn(&Starters) -> bool| drawn.iter().filter(|it| test(it)).count();

        assert!(BTreeSet::from_iter(drawn.iter().map(|it| &it.team)).len() >= 880);
        for species in Content::default().catalogue() {
            assert!(
                (600..=733).contains(&count(&|it| it.species.contains(&species))),
                "{species:?}"
            );
            assert!(count(&|it| it.species[0] == species) >= 40, "{species:?}");
            assert!(count(&|it| it.team[0] == species) >= 40, "{species:?}");
        }
    }

    #[test]
    fn partners_are_three_wild_species_of_different_elements_that_evolve() {
        let drawn = draws(200, partners);
        let offered = BTreeSet::from_iter(drawn.iter().flatten().copied());
        let wild = Evolution::all().map(|it| it.from).filter(|it| it.source == Source::Wild);

        assert_eq!(offered, wild.collect());
        for offer in drawn {
            let elements = HashSet::<Element>::from_iter(offer.iter().map(|it| it.element));
            assert_eq!((offer.len(), elements.len()), (3, 3));
        }
    }
}
