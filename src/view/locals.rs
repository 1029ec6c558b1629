//! A server's own species, and their pages in its bestiary.

use super::habitat::habitat_name;
use super::{Page, Refusal, effects, marked, name, next, say, word};
use crate::api::progress::Press;
use crate::api::{Card, Language, Line, MenuEntry, Scene, Tone};
use crate::picture::{self, Portrait};
use crate::rules::adventure::{Local, Opened};
use crate::rules::bestiary;
use crate::rules::look::{Look, Name};

pub const EMOJI: &str = "🏡";
const ON_PAGE: u32 = 8;

#[derive(Clone, Debug)]
pub struct Shown {
    pub local: Local,
    pub name: String,
    pub emoji: String,
    pub portrait: Option<Portrait>,
    pub retired: bool,
}

pub enum Refused {
    Gone,
}

impl Shown {
    pub fn look(&self) -> Look {
        Look {
            name: Name::Given(self.name.clone()),
            emoji: self.emoji.clone(),
            element: self.local.element,
            golden: false,
        }
    }

    /// All that there is to know of it.
    pub fn card(&self, language: Language, golden: bool) -> Card {
        let (Local { element, habitat, talent, .. }, model) = (self.local, self.local.model());
        let (look, habitat_name) =
            (Look { golden, ..self.look() }, habitat_name(language, habitat));
        let whereabouts = match (1..)
            .find(|&level| Opened::at(level).has_habitat(habitat))
            .filter(|_| !self.retired)
        {
            Some(level) => {
                say!(language, "locals-where", habitat = habitat_name.clone(), level = level)
            }
            None => say!(language, "locals-retired"),
        };
        let scene = Scene::Creature { figure: look.figure(self.portrait.clone()), habitat };
        Card::new(Tone::Colour(picture::colour(element)), look.label(language))
            .line(marked(element.emoji(), word(language, "element", element.word())))
            .line(marked("📍", whereabouts))
            .line(
                marked(&talent.emoji, name(language, talent))
                    + ": "
                    + effects::talent(language, &self.local.recruit()),
            )
            .line(say!(
                language,
                "bestiary-build",
                hp = model.hp,
                attack = model.attack,
                defence = model.defence
            ))
            .scene(
                scene,
                say!(
                    language,
                    "creature-picture",
                    creature = look.name(language),
                    habitat = habitat_name
                ),
            )
    }
}

pub fn menu_entry(language: Language) -> MenuEntry {
    MenuEntry::new(say!(language, "locals-title"), Press::Locals(1)).emoji(EMOJI)
}

pub fn page(language: Language, book: &[(Shown, bestiary::Page)], wanted: u32) -> Card {
    let page = Page::nearest(wanted, book.len() as u32, ON_PAGE);
    let row = |(it, known): &(Shown, bestiary::Page)| {
        let marks =
            [(known.tamed, " ✅"), (known.golden, " ✨"), (known.seen && !known.tamed, " 👁️")];
        it.look().label(language)
            + String::from_iter(marks.into_iter().filter_map(|(has, mark)| has.then_some(mark)))
    };
    let open = |(it, known): &(Shown, _)| {
        MenuEntry::new(it.look().name(language), Press::Local(it.local.id))
            .emoji(&it.emoji)
            .detail(status(language, *known))
    };
    let card = Card::new(Tone::Info, marked(EMOJI, say!(language, "locals-title")))
        .lines(page.of(book).map(row))
        .lines(book.is_empty().then(|| say!(language, "locals-none")))
        .menu(say!(language, "bestiary-menu"), page.of(book).map(open));
    page.turn(language, card, Press::Locals).buttons([next::back(language, Press::Bestiary)])
}

pub fn entry(language: Language, species: &Shown, known: bestiary::Page) -> Card {
    species
        .card(language, known.golden)
        .line(marked("📖", status(language, known)))
        .buttons([next::back(language, Press::Locals(1))])
}

fn status(language: Language, known: bestiary::Page) -> Line {
    let key = match known {
        bestiary::Page { golden: true, .. } => "bestiary-golden",
        bestiary::Page { tamed: true, .. } => "bestiary-tamed",
        bestiary::Page { seen: true, .. } => "bestiary-seen",
        _ => "bestiary-unknown",
    };
    say!(language, key)
}

impl Refusal for Refused {
    fn reason(&self, language: Language) -> Line {
        say!(language, "locals-gone")
    }
}
