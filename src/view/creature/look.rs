//! How a creature and its moves appear, on every screen that shows them.

use crate::api::{Language, Line, Span};
use crate::content::{Key, Move};
use crate::picture::{Art, Figure, Portrait};
use crate::rules::creature::Build;
use crate::rules::look::{Look, Name};
use crate::rules::trainer::precision;
use crate::text::HIDDEN;
use crate::view::{marked, name, say, word};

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
