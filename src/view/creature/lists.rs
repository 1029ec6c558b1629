//! Many creatures at once: a player's own, and the catalogue.

use super::{Brief, RESTING, list_button};
use crate::api::creature::{Control, Press, Sort};
use crate::api::{Button, Card, Form, Language, Line, MenuEntry, Scene, Tone};
use crate::content::{Ability, Content, Key, Species};
use crate::picture::Cell;
use crate::rules::creature::Build;
use crate::rules::look::Look;
use crate::view::{Page, Persona, marked, next, say, word};

/// A row of a player's own list.
pub struct Owned {
    pub brief: Brief,
    /// Its rank of bond.
    pub rank: u8,
    pub ready: bool,
    pub in_team: bool,
}

/// The most creatures that a shared collection's picture shows.
const PICTURED: usize = 100;

/// A page of a player's creatures, who has `count` and room for `most`.
pub fn own(
    language: Language,
    (count, most): (u32, u32),
    sort: Sort,
    page: Page,
    rows: &[Owned],
) -> Card {
    let line = |Owned { brief, rank, ready, in_team }: &Owned| {
        let figure = match sort {
            Sort::Name | Sort::Newest | Sort::Element => brief.look.element.emoji().to_owned(),
            Sort::Bond => format!("💞{rank}"),
            Sort::Hp => format!("❤️{}", brief.fighter.build.hp()),
            Sort::Attack => format!("⚔️{}", brief.fighter.attack()),
            Sort::Defence => format!("🛡️{}", brief.fighter.defence()),
            Sort::Rating => format!("🏅{}", brief.record.rating),
            Sort::Wins => format!("🏆{}", brief.record.wins),
        };
        let marks = String::from_iter(
            [in_team.then_some("🚩"), (!ready).then_some(RESTING)].into_iter().flatten(),
        );
        brief.look.label(language) + " " + figure + marks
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
    let more = [
        (count < most).then(|| {
            Button::new(say!(language, "form-new-creature"), Form::NewCreature).emoji("🎨")
        }),
        (count < most).then(|| catalogue_button(language)),
        (count > 0).then(|| next::share(language, Press::ShareCollection).emoji("📣")),
        Some(crate::view::companions::button(language)),
        Some(crate::view::team::list_button(language)),
    ];
    let sorts = Sort::ALL.iter().filter(|&&by| by != sort && count > 1).map(sorted);
    let title = say!(language, "creature-list", count = count, most = most);
    let cells = rows.iter().map(|row| Cell::Owned(row.brief.look.figure(None)));
    let cells = cells.chain(std::iter::repeat(Cell::Empty)).take(page.size as usize).collect();
    let placeholder = say!(language, "creature-open-menu");
    let placeholder = if page.pages > 1 {
        placeholder + format!(" ({}/{})", page.number, page.pages)
    } else {
        placeholder
    };
    let turns = (page.pages > 1).then(|| page.buttons(language, |to| Press::ListPage(sort, to)));
    let share =
        (page.pages == 1 && count > 0).then(|| next::share(language, Press::ShareCollection));
    let more = more
        .into_iter()
        .flatten()
        .filter(|it| share.as_ref().is_none_or(|share| share.press != it.press));
    Card::new(Tone::Info, title.clone())
        .lines(rows.iter().map(line))
        .lines(rows.is_empty().then(|| say!(language, "creature-list-empty")))
        .scene(Scene::Grid(cells), title)
        .menu(placeholder, rows.iter().map(open))
        .menu(say!(language, "creature-list-menu"), more.map(MenuEntry::from).chain(sorts))
        .buttons(turns.into_iter().flatten().chain(share))
}

/// All of a player's creatures at a glance.
pub fn shared(language: Language, owner: &Persona, looks: &[Look]) -> Card {
    let title = say!(language, "creature-collection", player = owner.name());
    let golden = looks.iter().filter(|look| look.golden).count();
    let shown = &looks[..looks.len().min(PICTURED)];
    let faces = String::from_iter(shown.iter().map(|look| look.emoji.as_str()));
    let cells = shown.iter().map(|look| Cell::Owned(look.figure(None))).collect();
    Card::new(Tone::Info, marked("🐾", title.clone()))
        .line(say!(language, "creature-collection-size", count = looks.len(), golden = golden))
        .line(faces)
        .scene(Scene::Grid(cells), title)
        .buttons([next::home(language)])
        .public()
}

pub fn catalogue(language: Language, content: &Content) -> Card {
    let take = |species: Key<Species>| {
        MenuEntry::new(Look::of(species).name(language), Press::Take(species))
            .emoji(species.emoji.clone())
            .detail(species_stats(language, species))
    };
    let cell = |species| Cell::Owned(Look::of(species).figure(None));
    Card::new(Tone::Info, say!(language, "creature-catalogue"))
        .line(say!(language, "creature-catalogue-intro"))
        .scene(
            Scene::Grid(content.catalogue().map(cell).collect()),
            say!(language, "creature-catalogue"),
        )
        .menu(say!(language, "creature-take-menu"), content.catalogue().map(take))
        .buttons([list_button(language)])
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

pub(super) fn entry(language: Language, brief: &Brief, press: Press) -> MenuEntry {
    MenuEntry::new(brief.look.name(language), press)
        .emoji(brief.look.emoji.clone())
        .detail(brief.stats(language) + " · " + brief.id.code())
}
