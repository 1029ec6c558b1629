//! What one player knows of every species, and how that is divided into pages.

use crate::content::Entry;
use crate::content::adventure::Titan;
use std::collections::{BTreeMap, BTreeSet};

use crate::api::{Language, Line};
use crate::content::adventure::{Guardian, Wild};
use crate::content::{Content, Element, Evolution, Key, Source, Species};
use crate::picture::Cell;
use crate::rules::bestiary::Page;
use crate::rules::look::Look;
use crate::rules::milestone::{Milestone, Reward};
use crate::view::habitat::habitat_name;
use crate::view::{name, say};

/// As many as fit on a phone's screen, with a page's heading and controls.
const ON_PAGE: usize = 9;

pub struct Book<'a> {
    pub content: &'a Content,
    pub pages: BTreeMap<Key<Species>, Page>,
    /// The species of the player's creatures. Those from the catalogue do not count as tamed.
    pub owned: BTreeSet<Key<Species>>,
    pub claimed: Vec<Milestone>,
    /// Whether the server has species of its own.
    pub has_locals: bool,
}

impl Book<'_> {
    pub fn of(&self, species: Key<Species>) -> Page {
        self.pages.get(&species).copied().unwrap_or_default()
    }

    /// Whether the player may read all about a species, and not only where to look for it.
    pub fn shows(&self, species: Key<Species>) -> bool {
        self.of(species).seen || species.source == Source::Catalogue
    }

    pub(super) fn cell(&self, species: Key<Species>) -> Cell {
        let page = self.of(species);
        let figure = Look { golden: page.golden, ..Look::of(species) }.figure(None);
        match page.tamed || self.owned.contains(&species) {
            true => Cell::Owned(figure),
            false if page.seen => Cell::Seen(figure),
            false => Cell::Missing(figure),
        }
    }

    /// The milestones that have been reached, and not yet claimed.
    pub fn due(&self) -> Vec<(Milestone, Reward)> {
        let is_due =
            |it: Milestone| !self.claimed.contains(&it) && it.is_reached(self.content, &self.pages);
        Milestone::all(self.content).filter(|&(milestone, _)| is_due(milestone)).collect()
    }

    /// The first milestone that is not reached, of those that are `wanted`.
    pub(super) fn goal(&self, wanted: impl Fn(Milestone) -> bool) -> Option<(Milestone, Reward)> {
        Milestone::all(self.content)
            .find(|&(it, _)| wanted(it) && !it.is_reached(self.content, &self.pages))
    }

    /// The species of each page. A page has one element, whose pages are about equally long.
    pub(super) fn sheets(&self) -> Vec<Vec<Key<Species>>> {
        let of_element = |&element: &Element| {
            let all = Vec::from_iter(self.content.species().filter(|it| it.element == element));
            let length = all.len().div_ceil(all.len().div_ceil(ON_PAGE));
            Vec::from_iter(all.chunks(length).map(<[_]>::to_vec))
        };
        Element::ALL.iter().flat_map(of_element).collect()
    }

    /// The number of the first page with such a species.
    pub(super) fn page_with(&self, wanted: impl Fn(&Key<Species>) -> bool) -> u32 {
        let mut sheets = (1..).zip(self.sheets());
        sheets.find(|(_, sheet)| sheet.iter().any(&wanted)).map_or(1, |(number, _)| number)
    }

    pub(super) fn status(&self, language: Language, species: Key<Species>) -> Line {
        let key = match self.of(species) {
            Page { golden: true, .. } => "bestiary-golden",
            Page { tamed: true, .. } => "bestiary-tamed",
            _ if self.owned.contains(&species) => "bestiary-owned",
            Page { seen: true, .. } => "bestiary-seen",
            _ if self.shows(species) => "bestiary-catalogued",
            _ => "bestiary-unknown",
        };
        say!(language, key)
    }
}

/// Where a species comes from, in a few words.
pub fn whereabouts(language: Language, species: Key<Species>) -> Line {
    let habitat = habitat_name(language, species.habitat);
    if let Some(evolution) = Evolution::leading_to(species) {
        let from = name(language, evolution.from);
        return say!(language, "bestiary-where-evolved", from = from, rank = evolution.rank);
    }
    if let Some(guardian) = Guardian::of(species) {
        return say!(
            language,
            "bestiary-where-guardian",
            habitat = habitat,
            tier = guardian.joins_at
        );
    }
    if let Some(titan) = Titan::all().find(|it| it.young == species) {
        return say!(language, "bestiary-where-titan", titan = name(language, titan));
    }
    match Wild::of(species) {
        Some(wild) if species.source == Source::Rare => {
            say!(language, "bestiary-where-den", habitat = habitat, tier = wild.tier)
        }
        Some(wild) if wild.tier > 0 => {
            let Wild { level, tier, .. } = *wild;
            say!(language, "bestiary-where-tier", habitat = habitat, level = level, tier = tier)
        }
        Some(wild) => say!(language, "bestiary-where-wild", habitat = habitat, level = wild.level),
        None => say!(language, "bestiary-where-prize"),
    }
}
