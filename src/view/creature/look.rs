//! How a creature and its moves appear, on every screen that shows them.

use serde::{Deserialize, Serialize};

use crate::api::{Language, Line, Span};
use crate::content::{Element, Key, Move, Species};
use crate::picture::{Art, Figure, Portrait};
use crate::rules::creature::Build;
use crate::rules::trainer::precision;
use crate::view::{HIDDEN, marked, name, say, word};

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
    Species(Key<Species>),
    /// Its owner's own words.
    Given(String),
    Hidden,
}

impl Name {
    pub fn span(&self, language: Language) -> Span {
        match self {
            Self::Species(species) => Span::Strong(name(language, *species)),
            Self::Given(given) => Span::Name(given.clone()),
            Self::Hidden => Span::Strong(HIDDEN.to_owned()),
        }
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

    pub fn name(&self, language: Language) -> Span {
        self.name.span(language)
    }

    /// Its name, sparkling if it is golden.
    pub fn title(&self, language: Language) -> Line {
        let name = Line::from(self.name(language));
        if self.golden { name + " ✨" } else { name }
    }

    /// Its emoji and its title.
    pub fn label(&self, language: Language) -> Line {
        marked(&self.emoji, self.title(language))
    }

    pub fn figure(&self, portrait: Option<Portrait>) -> Figure {
        let art = portrait.map_or_else(|| Art::Emoji(self.emoji.clone()), Art::Upload);
        Figure { art, element: self.element, golden: self.golden }
    }
}

/// What a move does for a creature of this build: `+40 · 100% · quick`.
pub fn move_detail(language: Language, build: &Build, known: Key<Move>) -> Line {
    let precision = precision(build, &known);
    let numbers = say!(language, "creature-move", base = known.base, precision = precision);
    match known.effect {
        Some(effect) => numbers + " · " + word(language, "creature-effect", effect.word()),
        None => numbers,
    }
}

/// A move's element, name and detail.
pub fn move_line(language: Language, build: &Build, known: Key<Move>) -> Line {
    let name = marked(known.element.emoji(), Span::Strong(name(language, known)));
    name + " · " + move_detail(language, build, known)
}
