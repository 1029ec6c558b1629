//! What a search of the server's creatures found, and the ways to narrow it down.

use super::lists::entry;
use super::{Brief, beneath};
use crate::api::creature::{Filter, Press};
use crate::api::{Button, Card, Form, Language, Line, MenuEntry, SearchId, Tone};
use crate::content::{Ability, Element, Habitat};
use crate::view::habitat::{habitat_emoji, habitat_name};
use crate::view::{Page, Persona, say, word};

/// The least attacks and defences that the menu offers.
const THRESHOLDS: [u8; 3] = [5, 7, 9];

/// A page of what a search found.
pub struct Results {
    pub count: u32,
    /// More than `count` matched, and the rest are left out.
    pub cut: bool,
    pub page: Page,
    pub rows: Vec<(Brief, Persona)>,
}

/// `search` is the id under which the search is kept, if it found several.
pub fn results(language: Language, results: &Results, search: Option<SearchId>) -> Card {
    let Results { count, cut, page, rows } = results;
    let anew = Button::new(say!(language, "creature-search-anew"), Press::Narrow(None, None));
    if *count == 0 {
        return Card::note(Tone::Info, say!(language, "creature-found-none")).buttons([anew]);
    }
    let lines = |(brief, owner): &(Brief, Persona)| {
        [brief.look.label(language) + " · " + owner.name(), beneath(brief.stats(language))]
    };
    let show = |(brief, _): &(Brief, Persona)| {
        let entry = entry(language, brief, Press::Show(brief.id));
        MenuEntry {
            label: entry.label + " " + brief.id.code(),
            detail: brief.stats(language),
            ..entry
        }
    };
    let title = if *cut { "creature-found-many" } else { "creature-found" };
    let card = Card::new(Tone::Info, say!(language, title, count = *count))
        .lines(rows.iter().flat_map(lines))
        .menu(say!(language, "creature-open-menu"), rows.iter().map(show));
    let Some(search) = search else { return card.buttons([anew]) };
    let by_name = MenuEntry::new(say!(language, "form-search"), Form::Search).emoji("🔎");
    let others = [by_name].into_iter().chain(filters(language, search)).chain([anew.into()]);
    let card = card.menu(say!(language, "creature-narrow-menu"), others);
    page.turn(language, card, |number| Press::SearchPage(search, number))
}

fn filters(language: Language, search: SearchId) -> impl Iterator<Item = MenuEntry> {
    let entry =
        move |label: Line, filter| MenuEntry::new(label, Press::Narrow(Some(search), Some(filter)));
    let elements = Element::ALL.iter().map(move |&it| {
        entry(word(language, "element", it.word()).into(), Filter::Element(it)).emoji(it.emoji())
    });
    let habitats = Habitat::ALL.iter().map(move |&it| {
        entry(habitat_name(language, it).into(), Filter::Habitat(it)).emoji(habitat_emoji(it))
    });
    let abilities = Ability::ALL.iter().filter(|&&it| it != Ability::None);
    let abilities = abilities
        .map(move |&it| entry(word(language, "ability", it.word()).into(), Filter::Ability(it)));
    let attacks = THRESHOLDS.map(|least| {
        entry(say!(language, "creature-min-attack", least = least), Filter::MinAttack(least))
    });
    let defences = THRESHOLDS.map(|least| {
        entry(say!(language, "creature-min-defence", least = least), Filter::MinDefence(least))
    });
    elements.chain(habitats).chain(abilities).chain(attacks).chain(defences)
}
