//! A player's companions, and the menu that changes one.

use super::{COMPANION, EVOLVES, Member, errands_button, level_that_opens};
use crate::api::companions::Press;
use crate::api::{Button, Card, Language, Line, Tone};
use crate::view::{Page, marked, name, next, say};

pub struct Company {
    /// How many companions the player may have.
    pub places: usize,
    pub companions: Vec<Member>,
    /// Whether the player has chosen any of them.
    pub any_chosen: bool,
    /// Every creature that is not on an errand, companions included.
    pub at_home: Vec<Member>,
}

/// The companions, with a page of the creatures that may evolve.
pub fn company(language: Language, company: &Company, page: u32) -> Card {
    let hint = if company.any_chosen { "companions-chosen" } else { "companions-by-default" };
    card(language, company, say!(language, hint), page)
}

/// The same, just after a change.
pub fn changed(language: Language, company: &Company) -> Card {
    card(language, company, marked("✅", say!(language, "companions-changed")), 1)
}

fn card(language: Language, company: &Company, opening: Line, page: u32) -> Card {
    let Company { places, companions, any_chosen, at_home } = company;
    let next_place = level_that_opens(|opened| opened.companions > *places);
    let change = |place: u8| {
        Button::new(say!(language, "companions-change", place = place + 1), Press::Place(place, 1))
    };
    let changes = (0..).take(companions.len()).map(change);
    let reset = any_chosen.then(|| Button::new(say!(language, "companions-reset"), Press::Reset));
    let card = Card::new(Tone::Info, marked(COMPANION, say!(language, "companions-title")))
        .line(if companions.is_empty() { say!(language, "companions-none") } else { opening })
        .lines((1..).zip(companions).flat_map(|(place, it)| lines(language, place, it)))
        .footer(next_place.map_or_else(Line::default, |level| {
            say!(language, "companions-next-place", level = level)
        }))
        .buttons(changes.chain(reset));

    let ready = at_home.iter().filter(|it| !it.forms().is_empty());
    let entries = Vec::from_iter(ready.map(|it| it.entry(language, Press::Forms(it.id), None)));
    let placeholder = marked(EVOLVES, say!(language, "evolve-menu"));
    Page::menu(language, card, placeholder, entries.into_iter(), page, Press::Page)
        .buttons([errands_button(language)])
}

fn lines(language: Language, place: u8, member: &Member) -> [Line; 2] {
    let look = &member.look;
    let heading =
        Line::from(format!("{place} ")) + look.label(language) + " " + look.element.emoji();
    let evolves = if member.forms().is_empty() { String::new() } else { format!(" {EVOLVES}") };
    [heading + evolves + " · " + member.rank(language), member.talent_line(language)]
}

/// A page of the creatures that could take a place.
pub fn candidates(language: Language, company: &Company, place: u8, page: u32) -> Card {
    let present = company.companions.get(usize::from(place));
    let entry = |it: &Member| {
        let talent = it.species.map(|species| name(language, species.talent));
        it.entry(language, Press::Choose(place, it.id), talent)
    };
    let others = company.at_home.iter().filter(|&it| Some(it) != present);
    let entries = Vec::from_iter(others.map(entry)).into_iter();
    let title = say!(language, "companions-place", place = place + 1);
    let card = Card::new(Tone::Info, marked(COMPANION, title))
        .line(say!(language, "companions-advice"))
        .lines(present.into_iter().flat_map(|it| lines(language, place + 1, it)));
    let turn = |page| Press::Place(place, page);
    Page::menu(language, card, say!(language, "companions-menu"), entries, page, turn)
        .buttons([next::back(language, Press::Open)])
}
