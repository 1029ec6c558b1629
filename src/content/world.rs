//! The content of one world, checked as a whole.

use std::sync::Arc;

use super::{Element, Entry, Key, Leader, Source, Species};

/// How many species of each element a newcomer draws from the catalogue.
const STARTERS_PER_ELEMENT: usize = 2;

/// The species that a world has. It is passed to whatever lists, finds or draws them.
///
/// Moves, spells, items, leaders and tuning are the same in every world, and stay in their tables.
#[derive(Clone, Debug)]
pub struct Content {
    species: Arc<[Key<Species>]>,
}

/// Why a game could not be played with some content.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Invalid {
    #[error("the catalogue has too few species of {0:?} to draw starters from")]
    Starters(Element),
    #[error("the signature of {0:?} is of its own element")]
    Signature(Key<Species>),
    #[error("the league needs {0:?}")]
    Missing(Key<Species>),
}

impl Content {
    pub fn new(species: impl IntoIterator<Item = Key<Species>>) -> Result<Self, Invalid> {
        let content = Self { species: species.into_iter().collect() };
        let choice = |element| content.catalogue().filter(|it| it.element == element).count();
        if let Some(&element) = Element::ALL.iter().find(|&&it| choice(it) < STARTERS_PER_ELEMENT) {
            return Err(Invalid::Starters(element));
        }
        if let Some(species) = content.species().find(|it| it.signature.element == it.element) {
            return Err(Invalid::Signature(species));
        }
        let needs = |it: &'static Leader| it.team.iter().map(|it| it.species).chain([it.prize]);
        let missing =
            Leader::table().iter().flat_map(needs).find(|it| !content.species.contains(it));
        missing.map_or(Ok(content), |species| Err(Invalid::Missing(species)))
    }

    /// Every species, in the bestiary's order.
    pub fn species(&self) -> impl Iterator<Item = Key<Species>> + Clone {
        self.species.iter().copied()
    }

    /// The species that anyone may take.
    pub fn catalogue(&self) -> impl Iterator<Item = Key<Species>> + Clone {
        self.species().filter(|species| species.source == Source::Catalogue)
    }
}

/// What the binary embeds.
impl Default for Content {
    fn default() -> Self {
        Self::new(Species::all()).expect("every test checks the embedded content")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn content_without_a_prize_is_refused() {
        let without = |gone| Content::new(Species::all().filter(|&it| it != gone)).err();
        let prize = Leader::table()[0].prize;

        assert_eq!(without(prize), Some(Invalid::Missing(prize)));
    }
}
