//! Choosing a partner.

use super::companions::{Portrayed, talent_line};
use super::prize::{self, Won};
use super::{Persona, Refusal, marked, name, next, say};
use crate::api::home::Press;
use crate::api::{Button, Card, Language, Line, Scene, Tone};
use crate::content::{Key, Species};
use crate::rules::look::Look;

pub fn offer(language: Language, species: &[Key<Species>]) -> Card {
    let lines = |&it: &Key<Species>| {
        [Look::of(it).label(language) + " " + it.element.emoji(), talent_line(language, it, 1)]
    };
    let choose = |&it: &Key<Species>| {
        Button::new(name(language, it), Press::Choose(it)).emoji(&it.emoji).primary()
    };
    let figures = species.iter().map(|&it| Look::of(it).figure(None)).collect();
    let names = Line::join(species.iter().map(|&it| name(language, it)), ", ");
    Card::new(Tone::Victory, marked("💞", say!(language, "partner-title")))
        .line(say!(language, "partner-intro"))
        .lines(species.iter().flat_map(lines))
        .scene(Scene::Choice(figures), names)
        .buttons(species.iter().map(choose))
}

pub fn chosen(language: Language, owner: &Persona, partner: &Portrayed) -> Card {
    prize::own(language, owner, &Won::Joined(partner.clone()))
        .line(marked("💞", say!(language, "partner-chosen")))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refused {
    TooEarly,
    Chosen,
    NotOffered,
}

impl Refusal for Refused {
    fn reason(&self, language: Language) -> Line {
        match self {
            Self::TooEarly => say!(language, "partner-too-early"),
            Self::Chosen => say!(language, "partner-once"),
            Self::NotOffered => say!(language, "partner-not-offered"),
        }
    }

    fn ways_out(&self, language: Language) -> Vec<Button> {
        vec![match self {
            Self::TooEarly => next::adventure(language),
            Self::Chosen => next::creatures(language),
            Self::NotOffered => Button::new(say!(language, "partner-title"), Press::Partners),
        }]
    }
}
