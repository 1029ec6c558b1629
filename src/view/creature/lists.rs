//! Many creatures at once: a player's own, the catalogue, and the results of a search.

use super::{Brief, RESTING, beneath, list_button};
use crate::api::creature::{Control, Press, Sort};
use crate::api::{Button, Card, Language, Line, MenuEntry, SearchId, Tone};
use crate::content::{Ability, Content, Key, Species};
use crate::rules::creature::Build;
use crate::rules::look::Look;
use crate::view::{Page, Persona, marked, say, word};

/// A row of a player's own list.
pub struct Owned {
    pub brief: Brief,
    /// Its rank of bond.
    pub rank: u8,
    pub ready: bool,
    pub in_team: bool,
}

/// A page of a player's creatures, who has `count` and room for `most`.
pub fn own(
    language: Language,
    (count, most): (u32, u32),
    sort: Sort,
    page: Page,
    rows: &[Owned],
) -> Card {
    let lines = |Owned { brief, rank, ready, in_team }: &Owned| {
        let marks = [in_team.then_some("🚩"), (!ready).then_some(RESTING)].into_iter().flatten();
        let detail = match sort {
            Sort::Rating | Sort::Wins => marked("🏅", brief.record.line(language)),
            Sort::Bond => say!(language, "bond-rank", rank = *rank),
            _ => brief.stats(language),
        };
        [marks.fold(heading(language, brief), |line, mark| line + " " + mark), beneath(detail)]
    };
    let open = |row: &Owned| entry(language, &row.brief, row.brief.press(Control::Open));
    let sorted = |&by: &Sort| {
        let label = say!(
            language,
            "creature-sort-entry",
            sort = word(language, "creature-sort", by.word())
        );
        MenuEntry::new(label, Press::ListPage(by, 1))
    };
    let sorts = Sort::ALL.iter().filter(|&&by| by != sort && count > 1).map(sorted);
    let card = Card::new(Tone::Info, say!(language, "creature-list", count = count, most = most))
        .lines(rows.iter().flat_map(lines))
        .lines(rows.is_empty().then(|| say!(language, "creature-list-empty")))
        .menu(say!(language, "creature-open-menu"), rows.iter().map(open))
        .menu(say!(language, "creature-sort-menu"), sorts);
    page.turn(language, card, |number| Press::ListPage(sort, number)).buttons([
        catalogue_button(language).enabled(count < most),
        crate::view::team::list_button(language),
        crate::view::companions::button(language),
    ])
}

pub fn catalogue(language: Language, content: &Content) -> Card {
    let take = |species: Key<Species>| {
        MenuEntry::new(Look::of(species).name(language), Press::Take(species))
            .emoji(species.emoji.clone())
            .detail(species_stats(language, species))
    };
    let lines =
        |species| [Look::of(species).label(language), beneath(species_stats(language, species))];
    Card::new(Tone::Info, say!(language, "creature-catalogue"))
        .line(say!(language, "creature-catalogue-intro"))
        .line(Line::default())
        .lines(content.catalogue().flat_map(lines))
        .menu(say!(language, "creature-take-menu"), content.catalogue().map(take))
        .buttons([Button {
            press: Press::ListPage(Sort::default(), 1).into(),
            ..list_button(language)
        }])
}

/// The element, numbers and ability that a species comes with.
pub fn species_stats(language: Language, species: Key<Species>) -> Line {
    let build = Build::of(species);
    let (hp, attack, defence) = (build.hp(), build.attack(), build.defence());
    let stats = say!(language, "creature-stats", hp = hp, attack = attack, defence = defence);
    let line = marked(build.element().emoji(), stats);
    match build.ability() {
        Ability::None => line,
        ability => line + " · " + word(language, "ability", ability.word()),
    }
}

pub(super) fn catalogue_button(language: Language) -> Button {
    Button::new(say!(language, "creature-catalogue"), Press::Catalogue).emoji("📗")
}

/// A page of what a search found.
pub struct Results {
    pub count: u32,
    /// More than `count` matched, and the rest are left out.
    pub cut: bool,
    pub page: Page,
    pub rows: Vec<(Brief, Persona)>,
}

/// `search` is the id under which a search of several pages is kept.
pub fn results(language: Language, results: &Results, search: Option<SearchId>) -> Card {
    let Results { count, cut, page, rows } = results;
    if *count == 0 {
        return Card::note(Tone::Info, say!(language, "creature-found-none"))
            .buttons([list_button(language)]);
    }
    let lines = |(brief, owner): &(Brief, Persona)| {
        [heading(language, brief) + " · " + owner.name(), beneath(brief.stats(language))]
    };
    let show = |(brief, _): &(Brief, Persona)| {
        let entry = entry(language, brief, Press::Show(brief.id));
        MenuEntry { label: entry.label.clone() + " " + brief.id.code(), ..entry }
    };
    let title = if *cut { "creature-found-many" } else { "creature-found" };
    let card = Card::new(Tone::Info, say!(language, title, count = *count))
        .lines(rows.iter().flat_map(lines))
        .menu(say!(language, "creature-open-menu"), rows.iter().map(show));
    match search {
        Some(search) => page.turn(language, card, |number| Press::SearchPage(search, number)),
        None => card,
    }
}

fn heading(language: Language, brief: &Brief) -> Line {
    brief.look.label(language) + " " + brief.id.code()
}

fn entry(language: Language, brief: &Brief, press: Press) -> MenuEntry {
    MenuEntry::new(brief.look.name(language), press)
        .emoji(brief.look.emoji.clone())
        .detail(brief.stats(language))
}
