//! All that the bestiary says of one species.

use super::book::{Book, whereabouts};
use crate::api::progress::Press;
use crate::api::{Card, Language, Line, MenuEntry, Tone};
use crate::content::adventure::Wild;
use crate::content::{Ability, Evolution, Key, Source, Species};
use crate::picture;
use crate::rules::creature::Build;
use crate::view::companions::{EVOLVES, talent_line};
use crate::view::creature::move_line;
use crate::view::habitat::habitat_name;
use crate::view::progress::pictured;
use crate::view::{marked, name, next, say, word};

/// A species that the player has never seen shows only where to look for it.
pub fn entry(language: Language, book: &Book, species: Key<Species>) -> Card {
    let element = word(language, "element", species.element.word());
    let (habitat, status) =
        (habitat_name(language, species.habitat), book.status(language, species));
    let how = match species.source {
        Source::Catalogue => "bestiary-take",
        Source::Wild => "bestiary-tame",
        Source::Prize => "bestiary-win",
        Source::Rare => "bestiary-den",
        Source::Guardian => "bestiary-clear",
        Source::Titan => "bestiary-raid",
        Source::Evolved => "bestiary-evolve",
    };
    // How to get one is of no more use to somebody who has.
    let how = (!book.of(species).tamed).then(|| say!(language, how));
    let own_page = Press::BestiaryPage(book.page_with(|&it| it == species));
    let kin = Evolution::leading_to(species).map(|it| it.from).into_iter();
    let kin = kin.chain(Evolution::of(species).map(|it| it.get().into)).map(|other| {
        MenuEntry::new(name(language, other), Press::Species(other)).emoji(emoji(book, other))
    });
    let facts = MenuEntry::new(say!(language, "bestiary-facts"), Press::Facts(species)).emoji("📖");
    let more = book.shows(species).then_some(facts).into_iter().chain(kin);
    let title = marked(emoji(book, species), name(language, species));
    let card = Card::new(Tone::Colour(picture::colour(species.element)), title)
        .line(say!(
            language,
            "bestiary-status",
            element = element,
            habitat = habitat,
            status = status
        ))
        .line(marked("📍", whereabouts(language, species)))
        .lines(how)
        .menu(say!(language, "bestiary-kin"), more)
        .buttons([next::back(language, own_page)]);
    if book.shows(species) { with_details(card, language, book, species) } else { card }
}

fn emoji(book: &Book, species: Key<Species>) -> &'static str {
    if book.shows(species) { &species.get().emoji } else { "❔" }
}

/// All that an entry adds as far as it has room, and no picture.
pub fn facts(language: Language, book: &Book, species: Key<Species>) -> Card {
    if !book.shows(species) {
        return entry(language, book, species);
    }
    let title = marked(&species.emoji, name(language, species));
    Card::new(Tone::Colour(picture::colour(species.element)), title)
        .lines(fact_lines(language, book, species))
        .buttons([next::back(language, Press::Species(species))])
}

/// Adds a species' picture, talent and numbers to its entry, and the facts that fit.
fn with_details(card: Card, language: Language, book: &Book, species: Key<Species>) -> Card {
    let Species { hp, attack, defence, .. } = *species;
    pictured(card, language, species, book.of(species).golden)
        .button(next::home(language))
        .footer(word(language, "lore", species.as_str()))
        .line(talent_line(language, species, 1))
        .line(say!(language, "bestiary-build", hp = hp, attack = attack, defence = defence))
        .lines_if_room(fact_lines(language, book, species))
}

fn fact_lines(
    language: Language,
    book: &Book,
    species: Key<Species>,
) -> impl Iterator<Item = Line> {
    let page = book.of(species);
    let Species { ability, signature, .. } = *species;
    let ability = (ability != Ability::None).then(|| {
        say!(language, "bestiary-ability", ability = word(language, "ability", ability.word()))
    });
    let drops = Wild::of(species).filter(|wild| !wild.drops.is_empty()).map(|wild| {
        let items = Line::join(wild.drops.iter().map(|&item| name(language, item)), ", ");
        say!(language, "bestiary-drops", items = items)
    });
    let evolves = Evolution::of(species).map(|it| it.rank).min();
    let evolves = evolves.map(|rank| marked(EVOLVES, say!(language, "evolution-at", rank = rank)));
    let best = page.best_tier.map(|it| say!(language, "bestiary-best-tier", tier = it.number()));
    let moves = Line::join(species.moves.map(|known| name(language, known)), ", ");
    let signature = move_line(language, &Build::of(species), signature);
    (evolves.into_iter().chain(best.map(|line| marked("🏆", line))))
        .chain(ability)
        .chain([say!(language, "bestiary-signature", signature = signature)])
        .chain(drops)
        .chain([say!(language, "bestiary-moves", moves = moves)])
}
