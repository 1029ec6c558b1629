//! The six creatures that end a tier.

use std::sync::LazyLock;

use serde::Deserialize;

use super::Intent;
use crate::content::key::parse_table;
use crate::content::{Entry, Key, Species};

/// The boss of a habitat. Its name and its picture are its species'.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Guardian {
    pub species: Key<Species>,
    /// Its intents, over and over.
    pub pattern: Vec<Intent>,
    /// Its HP, in percent of a boss's.
    pub hp: u32,
    /// Its STR, in percent of a boss's.
    pub str: u32,
    /// Clearing this tier or a higher one against it wins a creature of its species.
    pub joins_at: u8,
}

impl Guardian {
    pub fn of(species: Key<Species>) -> Option<Key<Self>> {
        Self::all().find(|guardian| guardian.species == species)
    }
}

impl Entry for Guardian {
    const KIND: &'static str = "guardian";

    fn table() -> &'static [Self] {
        static TABLE: LazyLock<Vec<Guardian>> =
            LazyLock::new(|| parse_table(include_str!("../../../content/guardians.toml")));
        &TABLE
    }

    fn key(&self) -> &str {
        self.species.as_str()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::content::Habitat;

    #[test]
    fn each_habitat_has_one_guardian_with_a_pattern_of_its_own() {
        let habitats = BTreeSet::from_iter(Guardian::all().map(|it| it.species.habitat));
        let patterns = BTreeSet::from_iter(Guardian::table().iter().map(|it| &it.pattern));

        assert_eq!([Guardian::table().len(), habitats.len()], [Habitat::ALL.len(); 2]);
        assert_eq!(patterns.len(), habitats.len());
    }

    #[test]
    fn no_guardian_opens_with_a_blow_which_a_hero_might_have_no_turn_to_answer() {
        assert!(Guardian::all().all(|it| it.pattern[0] != Intent::Blow));
    }
}
