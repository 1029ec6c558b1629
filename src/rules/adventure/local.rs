//! A server's own species, as the rules know one. Its name and its picture are not their business.

use serde::{Deserialize, Serialize};

use super::{Companion, Opened, Run};
use crate::content::adventure::Talent;
use crate::content::adventure::tuning::TUNING;
use crate::content::{Element, Entry, Habitat, Key, Species};
use crate::rules::Dice;

/// Whatever number the store knows a server's species by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct LocalId(#[serde(deserialize_with = "crate::renumber::species")] pub u64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Local {
    pub id: LocalId,
    pub element: Element,
    pub habitat: Habitat,
    pub talent: Key<Talent>,
}

impl Local {
    /// The species whose numbers it has, in the wild and once tamed.
    pub fn model(&self) -> Key<Species> {
        model(self.element, self.habitat, Some(self.talent))
    }

    /// The talent of one that is given none.
    pub fn usual_talent(element: Element, habitat: Habitat) -> Key<Talent> {
        model(element, habitat, None).talent
    }

    /// One that has just been tamed.
    pub fn recruit(&self) -> Companion {
        Companion {
            id: None,
            species: None,
            talent: Some(self.talent),
            element: self.element,
            rank: 1,
        }
    }
}

/// The common species of an element that is nearest in talent, and then in habitat.
pub(super) fn model(
    element: Element,
    habitat: Habitat,
    talent: Option<Key<Talent>>,
) -> Key<Species> {
    let common = Species::all().filter(|it| it.element == element && it.source.is_common());
    let distance = |it: &Key<Species>| (Some(it.talent) != talent, it.habitat != habitat);
    common.min_by_key(distance).expect("every element has a species in the catalogue")
}

/// The dice that choose who roams a run. A run's own streams are numbered from 2^32.
const ROAMING: u64 = 2;

impl Run {
    /// Lets a few of a server's species roam this run, from the habitats that are open at `level`.
    /// They are kept with it, so there are never many.
    pub fn let_roam(&mut self, locals: &[Local], level: u32) {
        self.locals = Vec::from_iter(
            locals.iter().copied().filter(|it| Opened::at(level).has_habitat(it.habitat)),
        );
        Dice::stream(self.seed, ROAMING).shuffle(&mut self.locals);
        self.locals.truncate(TUNING.own_species.per_run);
    }
}
