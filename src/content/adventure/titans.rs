//! The titans that a whole server fights.

use serde::Deserialize;

use super::Intent;
use crate::content::key::table;
use crate::content::{Element, Key, Species};

/// A week's foe. It is at home where its young is.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Titan {
    key: String,
    pub emoji: String,
    pub young: Key<Species>,
    /// One for each third of its HP.
    pub phases: [TitanPhase; 3],
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TitanPhase {
    pub element: Element,
    /// Its intents, over and over.
    pub pattern: Vec<Intent>,
}

table!(Titan, "titan", "titans.toml");

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::content::{Entry, Source};

    #[test]
    fn six_titans_each_have_a_young_of_their_own_and_three_elements() {
        let young = BTreeSet::from_iter(Titan::all().map(|it| it.young));
        assert_eq!(young, Species::all().filter(|it| it.source == Source::Titan).collect());
        assert!(young.len() >= 6 && young.len() == Titan::table().len());
        for titan in Titan::table() {
            assert_eq!(BTreeSet::from_iter(titan.phases.iter().map(|it| it.element)).len(), 3);
            let is_fit = |it: &TitanPhase| {
                it.pattern.contains(&Intent::Blow) && !it.pattern.contains(&Intent::Mend)
            };
            assert!(titan.phases.iter().all(is_fit), "{titan:?}");
        }
    }
}
