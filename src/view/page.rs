//! Long lists, a page at a time.

use super::way_back::with_home;
use super::{fit, say};
use crate::api::{Button, Card, Language, Line, MenuEntry, Press};

/// One page of a list. There is always at least one, which may be empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Page {
    /// From 1.
    pub number: u32,
    pub pages: u32,
    pub size: u32,
}

impl Page {
    /// The page that is nearest to the one wanted, in a list of `total` rows.
    pub fn nearest(wanted: impl Into<i64>, total: u32, size: u32) -> Self {
        let pages = total.div_ceil(size).max(1);
        let number = u32::try_from(wanted.into().max(1)).unwrap_or(pages).min(pages);
        Self { number, pages, size }
    }

    /// How many rows come before it.
    pub fn skip(self) -> u32 {
        (self.number - 1) * self.size
    }

    /// Its rows, out of all of them.
    pub fn of<T>(self, rows: impl IntoIterator<Item = T>) -> impl Iterator<Item = T> {
        rows.into_iter().skip(self.skip() as usize).take(self.size as usize)
    }

    /// Adds the page number and the buttons that turn it, if there is more than one page.
    pub fn turn<P: Into<Press>>(
        self,
        language: Language,
        card: Card,
        to: impl Fn(u32) -> P,
    ) -> Card {
        if self.pages == 1 {
            return card;
        }
        card.footer(self.label(language)).buttons(self.buttons(language, to))
    }

    /// Adds as many `groups` of lines as a phone has room for: those of the page that is nearest to
    /// the one wanted. The card must have all else that it is to show.
    pub fn fill<P: Into<Press>>(
        language: Language,
        card: Card,
        groups: impl IntoIterator<Item = Vec<Line>>,
        wanted: u32,
        to: impl Fn(u32) -> P,
    ) -> Card {
        let groups = Vec::from_iter(groups);
        let whole = card.clone().lines(groups.iter().flatten().cloned());
        if with_home(language, whole.clone()).fits() {
            return whole;
        }
        let frame = Self { number: 1, pages: 2, size: 1 }.turn(language, card.clone(), &to);
        let pages = fit::pages(groups, with_home(language, frame).room());
        let page = Self::nearest(wanted, pages.len() as u32, 1);
        page.turn(language, card.lines(page.of(pages).flatten()), to)
    }

    /// Adds a menu of the page of `entries` that is nearest to the one wanted. If there are other
    /// pages it says so, and the buttons that turn to them follow it.
    pub fn menu<P: Into<Press>>(
        language: Language,
        card: Card,
        placeholder: Line,
        entries: impl ExactSizeIterator<Item = MenuEntry>,
        wanted: u32,
        to: impl Fn(u32) -> P,
    ) -> Card {
        let page = Self::nearest(wanted, entries.len() as u32, Card::MENU_MOST as u32);
        if page.pages == 1 {
            return card.menu(placeholder, entries);
        }
        card.menu(placeholder + " · " + page.label(language), page.of(entries))
            .buttons(page.buttons(language, to))
    }

    pub fn label(self, language: Language) -> Line {
        say!(language, "page", number = self.number, pages = self.pages)
    }

    pub fn buttons<P: Into<Press>>(self, language: Language, to: impl Fn(u32) -> P) -> [Button; 2] {
        let Self { number, pages, .. } = self;
        [
            Button::new(say!(language, "page-previous"), to(number - 1)).enabled(number > 1),
            Button::new(say!(language, "page-next"), to(number + 1)).enabled(number < pages),
        ]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_page_outside_the_list_is_the_nearest_one() {
        let number = |wanted: i64, total| Page::nearest(wanted, total, 10).number;

        assert_eq!([-1, 0, 2, 3, 4, i64::MAX].map(|wanted| number(wanted, 21)), [1, 1, 2, 3, 3, 3]);
        assert_eq!(number(5, 0), 1);
    }
}
