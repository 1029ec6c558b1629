//! The bestiary: its pages, an entry for each species, and what filling it pays.

mod book;
mod entry;

use super::bestiary_button;
use crate::api::progress::Press;
use crate::api::{Button, ButtonStyle, Card, Gauge, Language, Line, MenuEntry, Scene, Span, Tone};
use crate::content::{Element, Key, Species};
use crate::picture;
use crate::rules::look::Look;
use crate::rules::milestone::{Milestone, Reward};
use crate::view::locals;
use crate::view::refusal::{echo, several};
use crate::view::{Page, Persona, Refusal, marked, name, next, say, word};
pub use book::Book;
use book::whereabouts;
pub use entry::{entry, facts};

/// Marks a species that the player has without having tamed it.
const OWNED: &str = "🐾";

/// Every species at a glance, and the way to each element's pages.
pub fn overview(language: Language, book: &Book) -> Card {
    let goal = book.goal(|it| matches!(it, Milestone::Tamed(_)));
    let claim = Button::new(say!(language, "bestiary-claim"), Press::Claim).emoji("🎁");
    let claim = (!book.due().is_empty()).then(|| claim.style(ButtonStyle::Success));
    at_a_glance(language, say!(language, "bestiary-button"), book)
        .lines(goal.map(|goal| marked("🎁", reward_line(language, goal))))
        .menu(
            say!(language, "bestiary-elements"),
            Element::ALL
                .iter()
                .map(|&it| jump(language, book, it))
                .chain(book.has_locals.then(|| locals::menu_entry(language))),
        )
        .buttons(claim.into_iter().chain([next::share(language, Press::ShareBestiary)]))
}

pub fn shared(language: Language, owner: &Persona, book: &Book) -> Card {
    let title = say!(language, "bestiary-of", player = owner.name());
    at_a_glance(language, title, book).buttons([next::home(language)]).public()
}

fn at_a_glance(language: Language, title: Line, book: &Book) -> Card {
    let count = |has: &dyn Fn(Key<Species>) -> bool| {
        book.content.species().filter(|&it| has(it)).count() as u64
    };
    let (tamed, all) = (count(&|it| book.of(it).tamed), count(&|_| true));
    let seen = count(&|it| book.of(it).seen || book.owned.contains(&it));
    let untamed = count(&|it| book.owned.contains(&it) && !book.of(it).tamed);
    let totals = say!(language, "bestiary-totals", seen = seen, tamed = tamed, all = all);
    Card::new(Tone::Info, marked("📖", title))
        .line(totals.clone())
        .line(Span::meter(Gauge::Progress, tamed, all))
        .lines(
            (untamed > 0)
                .then(|| marked(OWNED, say!(language, "bestiary-untamed", count = untamed))),
        )
        .lines((tamed == all).then(|| marked("👑", say!(language, "bestiary-complete"))))
        .scene(Scene::Grid(book.content.species().map(|it| book.cell(it)).collect()), totals)
}

pub fn page(language: Language, book: &Book, wanted: u32) -> Card {
    let sheets = book.sheets();
    let page = Page::nearest(wanted, sheets.len() as u32, 1);
    let listed = &sheets[page.skip() as usize];
    let element = listed[0].element;
    let goal = book.goal(|it| it == Milestone::Element(element));
    let open = |&species: &Key<Species>| {
        let entry = MenuEntry::new(name(language, species), Press::Species(species));
        book.shows(species)
            .then(|| entry.emoji(&species.emoji).detail(book.status(language, species)))
    };
    let title = say!(language, "bestiary-title", element = element_name(language, element));
    let card = Card::new(Tone::Colour(picture::colour(element)), marked(element.emoji(), title))
        .lines(listed.iter().map(|&species| row(language, book, species)))
        .menu(say!(language, "bestiary-menu"), listed.iter().filter_map(open));
    page.turn(language, card, Press::BestiaryPage)
        .buttons([next::back(language, Press::Bestiary), next::home(language)])
        .lines_if_room(goal.map(|goal| marked("🎁", reward_line(language, goal))))
}

fn row(language: Language, book: &Book, species: Key<Species>) -> Line {
    if !book.shows(species) {
        return marked("❔", whereabouts(language, species));
    }
    let (page, name) = (book.of(species), Span::Strong(name(language, species)));
    let is_owned = book.owned.contains(&species);
    let marks = [
        page.tamed.then(|| "✅".to_owned()),
        page.golden.then(|| "✨".to_owned()),
        page.best_tier.map(|tier| format!("🏆 {}", tier.number())),
        (is_owned && !page.tamed).then(|| format!("{OWNED} {}", say!(language, "bestiary-yours"))),
        (page.seen && !page.tamed && !is_owned).then(|| "👁️".to_owned()),
    ];
    marks.into_iter().flatten().fold(marked(&species.emoji, name), |row, mark| row + " " + mark)
}

/// The way to an element's first page.
fn jump(language: Language, book: &Book, element: Element) -> MenuEntry {
    let species = book.content.species().filter(|it| it.element == element);
    let (all, tamed) = (species.clone().count(), species.filter(|&it| book.of(it).tamed).count());
    let first = Press::BestiaryPage(book.page_with(|it| it.element == element));
    MenuEntry::new(element_name(language, element), first).emoji(element.emoji()).detail(say!(
        language,
        "bestiary-element-total",
        tamed = tamed,
        all = all
    ))
}

/// The rewards that have just been paid. `some_wait` if a creature among the rest had no room.
pub fn claimed(language: Language, paid: &[(Milestone, Reward)], some_wait: bool) -> Card {
    let back = Button::new(say!(language, "bestiary-back"), Press::Bestiary).emoji("📖");
    Card::new(Tone::Victory, marked("🎁", say!(language, "bestiary-claimed")))
        .lines(paid.iter().map(|&it| reward_line(language, it)))
        .lines(some_wait.then(|| say!(language, "bestiary-no-room")))
        .buttons([back, next::creatures(language)])
}

fn reward_line(language: Language, (milestone, reward): (Milestone, Reward)) -> Line {
    let reward = match reward {
        Reward::Coins(coins) => say!(language, "coins", coins = coins),
        Reward::Golden(species) => Look { golden: true, ..Look::of(species) }.title(language),
    };
    match milestone {
        Milestone::Tamed(count) => say!(language, "bestiary-goal", count = count, reward = reward),
        Milestone::Element(element) => {
            let element = element_name(language, element);
            say!(language, "bestiary-goal-element", element = element, reward = reward)
        }
    }
}

fn element_name(language: Language, element: Element) -> String {
    word(language, "element", element.word())
}

#[derive(Clone, Debug, PartialEq)]
pub enum Refused {
    NoSuchSpecies(String),
    Several(Vec<Key<Species>>),
    NothingToClaim,
}

impl Refusal for Refused {
    fn reason(&self, language: Language) -> Line {
        match self {
            Self::NoSuchSpecies(typed) => {
                say!(language, "refused-bestiary-unknown", typed = echo(typed))
            }
            Self::NothingToClaim => say!(language, "refused-bestiary-claimed"),
            Self::Several(species) => {
                several(language, species.iter().map(|&it| name(language, it)))
            }
        }
    }

    fn ways_out(&self, language: Language) -> Vec<Button> {
        vec![bestiary_button(language)]
    }
}
