//! The league's computer trainers.

use serde::Deserialize;

use super::key::table;
use super::{Difficulty, Element, Entry, Gear, Key, Placeholder, Species, UNKNOWN_EMOJI};

/// A leader or the champion. The table holds them in the order that they are met.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Leader {
    key: String,
    /// Their badge.
    pub emoji: String,
    /// The champion has none.
    pub element: Option<Element>,
    pub difficulty: Difficulty,
    /// The level that a challenger's hero needs.
    #[serde(default)]
    pub level: u32,
    /// What the first victory over them pays.
    pub coins: u32,
    pub prize: Key<Species>,
    pub team: [Recruit; 6],
    /// Who takes the place of their first creature in a rematch.
    pub reinforcement: Option<Key<Species>>,
}

impl Leader {
    /// Their team for a challenger who has beaten the champion.
    pub fn rematch_team(&self) -> [Recruit; 6] {
        let mut team = self.team.each_ref().map(|it| Recruit::veteran(it.species));
        team[0].species = self.reinforcement.unwrap_or(team[0].species);
        team
    }
}

/// A member of a leader's team.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Recruit {
    pub species: Key<Species>,
    #[serde(default)]
    pub gear: Vec<Gear>,
    /// Whether it has swapped its last move for its species' signature.
    #[serde(default)]
    pub signature: bool,
}

impl Recruit {
    /// With its signature, and the best gear.
    pub fn veteran(species: Key<Species>) -> Self {
        Self { species, gear: vec![Gear::Sword, Gear::Breastplate], signature: true }
    }
}

table!(Leader, "leader", "league.toml");

impl Placeholder for Leader {
    fn placeholder(key: String) -> Self {
        Self { key, emoji: UNKNOWN_EMOJI.to_owned(), ..Self::table()[0].clone() }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::content::{Entry, Source};

    #[test]
    fn a_leader_for_each_element_fields_mostly_that_element_and_the_champion_comes_last() {
        let (champion, leaders) = Leader::table().split_last().unwrap();
        let mut elements: Vec<_> = leaders.iter().map(|leader| leader.element.unwrap()).collect();
        elements.sort();

        assert_eq!(elements, Element::ALL);
        assert_eq!(champion.element, None);
        for leader in leaders {
            let own = leader.team.iter().filter(|it| Some(it.species.element) == leader.element);
            assert!(own.count() >= 3, "{}", leader.key);
        }
    }

    #[test]
    fn every_prize_species_is_won_from_one_leader() {
        let won = BTreeSet::from_iter(Leader::all().map(|leader| leader.prize));

        assert_eq!(won.len(), Leader::table().len());
        assert_eq!(won, Species::all().filter(|species| species.source == Source::Prize).collect());
    }
}
