//! The bestiary: a page for each element, and an entry for each species.

use super::bestiary_button;
use crate::api::progress::Press;
use crate::api::{Button, Card, Gauge, Language, Line, MenuEntry, Scene, Span, Tone};
use crate::content::adventure::Wild;
use crate::content::{Ability, Element, Key, Source, Species};
use crate::picture::{self, Art, Figure};
use crate::rules::creature::Build;
use crate::view::creature::move_line;
use crate::view::habitat::habitat_name;
use crate::view::refusal::{echo, several};
use crate::view::{Page, Refusal, marked, name, next, say, word};

/// How well a player knows a species, from least to most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Knowledge {
    Unknown,
    /// Never met, but anyone may look it up.
    Catalogued,
    Seen,
    Tamed,
    Golden,
}

pub fn page(language: Language, all: &[(Key<Species>, Knowledge)], wanted: u32) -> Card {
    let page = Page::nearest(wanted, Element::ALL.len() as u32, 1);
    let element = Element::ALL[page.skip() as usize];
    let listed = || all.iter().copied().filter(|(species, _)| species.element == element);
    let count = |least| all.iter().filter(|(_, knowledge)| *knowledge >= least).count() as u64;
    let (seen, tamed, species) =
        (count(Knowledge::Seen), count(Knowledge::Tamed), all.len() as u64);
    let entries = listed().filter(|(_, knowledge)| *knowledge > Knowledge::Unknown).map(
        |(species, knowledge)| {
            MenuEntry::new(name(language, species), Press::Species(species))
                .emoji(&species.emoji)
                .detail(status(language, knowledge))
        },
    );

    let title =
        say!(language, "bestiary-title", element = word(language, "element", element.word()));
    let card = Card::new(Tone::Colour(picture::colour(element)), marked(element.emoji(), title))
        .line(say!(language, "bestiary-totals", seen = seen, tamed = tamed, all = species))
        .line(Span::meter(Gauge::Progress, tamed, species))
        .line(Line::default())
        .lines(listed().map(|(species, knowledge)| row(language, species, knowledge)))
        .menu(say!(language, "bestiary-menu"), entries);
    page.turn(language, card, Press::BestiaryPage).buttons([next::adventure(language)])
}

fn row(language: Language, species: Key<Species>, knowledge: Knowledge) -> Line {
    let mark = match knowledge {
        Knowledge::Unknown => return marked("❔", whereabouts(language, species)),
        Knowledge::Catalogued | Knowledge::Seen => "",
        Knowledge::Tamed => " ✅",
        Knowledge::Golden => " ✨",
    };
    marked(&species.emoji, Span::Strong(name(language, species)))
        + " · "
        + status(language, knowledge)
        + mark
}

/// A species that the player has never seen shows only where to look for it.
pub fn entry(language: Language, species: Key<Species>, knowledge: Knowledge) -> Card {
    let (element, habitat) = (
        word(language, "element", species.element.word()),
        habitat_name(language, species.habitat),
    );
    let how = match species.source {
        Source::Catalogue => "bestiary-take",
        Source::Wild => "bestiary-tame",
        Source::Prize => "bestiary-win",
    };
    let own_page = Press::BestiaryPage(species.element as u32 + 1);
    let emoji = if knowledge == Knowledge::Unknown { "❔" } else { &species.emoji };
    let status = status(language, knowledge);
    let card = Card::new(
        Tone::Colour(picture::colour(species.element)),
        marked(emoji, name(language, species)),
    )
    .line(say!(language, "bestiary-status", element = element, habitat = habitat, status = status))
    .field(say!(language, "bestiary-found"), [whereabouts(language, species), say!(language, how)])
    .buttons([Button::new(say!(language, "bestiary-back"), own_page).emoji("📖")]);
    match knowledge {
        Knowledge::Unknown => card,
        known => with_details(card, language, species, known == Knowledge::Golden),
    }
}

/// Adds a species' numbers, drops, moves and picture to its entry.
fn with_details(card: Card, language: Language, species: Key<Species>, golden: bool) -> Card {
    let habitat = habitat_name(language, species.habitat);
    let Species { hp, attack, defence, ability, element, signature, .. } = *species;
    let ability = (ability != Ability::None).then(|| {
        say!(language, "bestiary-ability", ability = word(language, "ability", ability.word()))
    });
    let drops = Wild::of(species).map(|wild| {
        let items = Line::join(wild.drops.iter().map(|&item| name(language, item)), ", ");
        say!(language, "bestiary-drops", items = items)
    });
    let build = Build::of(species);
    let signature =
        say!(language, "bestiary-signature", signature = move_line(language, &build, signature));
    let moves =
        species.moves.iter().map(|&known| move_line(language, &build, known)).chain([signature]);
    let figure = Figure { art: Art::Emoji(species.emoji.clone()), element, golden };
    card.line(say!(language, "bestiary-build", hp = hp, attack = attack, defence = defence))
        .lines(ability.into_iter().chain(drops))
        .field(say!(language, "bestiary-moves"), moves)
        .scene(
            Scene::Creature { figure, habitat: species.habitat },
            say!(language, "bestiary-scene", species = name(language, species), habitat = habitat),
        )
}

fn status(language: Language, knowledge: Knowledge) -> Line {
    let key = match knowledge {
        Knowledge::Unknown => "bestiary-unknown",
        Knowledge::Catalogued => "bestiary-catalogued",
        Knowledge::Seen => "bestiary-seen",
        Knowledge::Tamed => "bestiary-tamed",
        Knowledge::Golden => "bestiary-golden",
    };
    say!(language, key)
}

fn whereabouts(language: Language, species: Key<Species>) -> Line {
    match Wild::of(species) {
        Some(wild) => {
            say!(
                language,
                "bestiary-where-wild",
                habitat = habitat_name(language, species.habitat),
                level = wild.level
            )
        }
        None => say!(language, "bestiary-where-prize"),
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Refused {
    NoSuchSpecies(String),
    Several(Vec<Key<Species>>),
}

impl Refusal for Refused {
    fn reason(&self, language: Language) -> Line {
        match self {
            Self::NoSuchSpecies(typed) => {
                say!(language, "refused-bestiary-unknown", typed = echo(typed))
            }
            Self::Several(species) => {
                several(language, species.iter().map(|&it| name(language, it)))
            }
        }
    }

    fn ways_out(&self, language: Language) -> Vec<Button> {
        vec![bestiary_button(language)]
    }
}
