//! The bestiary: its pages, an entry for each species, and what filling it pays.

mod book;
mod entry;

use super::{bestiary_button, pictured};
use crate::api::progress::Press;
use crate::api::{Button, ButtonStyle, Card, Gauge, Language, Line, MenuEntry, Span, Tone};
use crate::content::{Element, Key, Species};
use crate::picture;
use crate::rules::bestiary;
use crate::rules::look::Look;
use crate::rules::milestone::{Milestone, Reward};
use crate::view::refusal::{echo, several};
use crate::view::{Page, Refusal, marked, name, next, say, word};
pub use book::Book;
use book::whereabouts;
pub use entry::entry;

pub fn page(language: Language, book: &Book, wanted: u32) -> Card {
    let sheets = book.sheets();
    let page = Page::nearest(wanted, sheets.len() as u32, 1);
    let listed = &sheets[page.skip() as usize];
    let element = listed[0].element;
    let count = |has: fn(bestiary::Page) -> bool| {
        book.content.species().filter(|&species| has(book.of(species))).count() as u64
    };
    let (seen, tamed, all) = (count(|it| it.seen), count(|it| it.tamed), count(|_| true));
    let goals = book.goals(element).map(|goal| marked("🎁", reward_line(language, goal)));
    let open = |&species: &Key<Species>| {
        let entry = MenuEntry::new(name(language, species), Press::Species(species));
        book.shows(species)
            .then(|| entry.emoji(&species.emoji).detail(book.status(language, species)))
    };
    let others = Element::ALL.iter().filter(|&&it| it != element);
    let step = match book.due().is_empty() {
        true => next::adventure(language),
        false => Button::new(say!(language, "bestiary-claim"), Press::Claim)
            .emoji("🎁")
            .style(ButtonStyle::Success),
    };

    let title = say!(language, "bestiary-title", element = element_name(language, element));
    let card = Card::new(Tone::Colour(picture::colour(element)), marked(element.emoji(), title))
        .line(say!(language, "bestiary-totals", seen = seen, tamed = tamed, all = all))
        .line(Span::meter(Gauge::Progress, tamed, all))
        .lines(listed.iter().map(|&species| row(language, book, species)))
        .lines(goals)
        .lines((tamed == all).then(|| marked("👑", say!(language, "bestiary-complete"))))
        .menu(say!(language, "bestiary-menu"), listed.iter().filter_map(open))
        .menu(say!(language, "bestiary-elements"), others.map(|&it| jump(language, book, it)));
    page.turn(language, card, Press::BestiaryPage).buttons([step])
}

fn row(language: Language, book: &Book, species: Key<Species>) -> Line {
    if !book.shows(species) {
        return marked("❔", whereabouts(language, species));
    }
    let (page, name) = (book.of(species), Span::Strong(name(language, species)));
    let marks = [
        page.tamed.then(|| "✅".to_owned()),
        page.golden.then(|| "✨".to_owned()),
        page.best_tier.map(|tier| format!("🏆 {}", tier.number())),
        (page.seen && !page.tamed).then(|| "👁️".to_owned()),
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
    let back = Button::new(say!(language, "bestiary-back"), Press::BestiaryPage(1)).emoji("📖");
    let card = Card::new(Tone::Victory, marked("🎁", say!(language, "bestiary-claimed")))
        .lines(paid.iter().map(|&it| reward_line(language, it)))
        .lines(some_wait.then(|| say!(language, "bestiary-no-room")))
        .buttons([back, next::creatures(language)]);
    let Some(&(_, Reward::Golden(species))) = paid.last() else { return card };
    pictured(card, language, species, true)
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
