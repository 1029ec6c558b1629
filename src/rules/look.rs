//! How a creature looks, as a battle and a fight on record keep it.

use serde::{Deserialize, Serialize};

use crate::content::{Element, Kept, Key, Species};
use crate::text::ShownName;

/// All that is needed to show a creature, but for an uploaded picture.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Look {
    pub name: Name,
    pub emoji: String,
    pub element: Element,
    pub golden: bool,
}

/// What a creature is called.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Name {
    /// Its species' name, in the reader's language.
    Species(#[serde(deserialize_with = "Kept::one")] Key<Species>),
    /// Its owner's own words.
    Given(String),
    Hidden,
}

impl From<ShownName> for Name {
    fn from(name: ShownName) -> Self {
        Self::Given(name.to_string())
    }
}

impl Look {
    /// A creature that nobody has changed.
    pub fn of(species: Key<Species>) -> Self {
        let (emoji, element) = (species.emoji.clone(), species.element);
        Self { name: Name::Species(species), emoji, element, golden: false }
    }

    /// The same without anything that its owner wrote or chose, for a banned or erased owner.
    #[must_use]
    pub fn hidden(self) -> Self {
        match self.name {
            Name::Species(species) => Self { emoji: species.emoji.clone(), ..self },
            _ => Self { name: Name::Hidden, emoji: self.element.emoji().into(), ..self },
        }
    }
}
