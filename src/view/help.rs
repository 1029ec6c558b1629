//! The manual, and the credits.

use super::words::paragraph;
use super::{Page, fit, next, say, word};
use crate::api::player::{Press, Topic};
use crate::api::{Button, Card, Language, MenuEntry, Span, Tone, adventure};

/// A topic takes as many pages as a phone needs for it. Past its last, the next topic begins.
pub fn page(language: Language, topic: Topic, wanted: u32) -> Card {
    let title = |topic: Topic| word(language, "help-title", topic.word());
    let contents = Topic::ALL.iter().map(|&it| MenuEntry::new(title(it), Press::HelpPage(it)));
    let card = Card::new(Tone::Info, title(topic)).menu(say!(language, "help-contents"), contents);
    let turning = |card: Card, previous: Option<Press>, next: Option<Press>| {
        let button = |key, to: Option<Press>| {
            Button::new(say!(language, key), to.unwrap_or(Press::HelpPage(topic)))
                .enabled(to.is_some())
        };
        card.buttons([
            button("page-previous", previous),
            button("page-next", next),
            next::home(language),
        ])
    };
    let lines = paragraph(language, &format!("help-{}", topic.word())).into_iter();
    let pages =
        fit::pages(lines.map(|line| vec![line]), turning(card.clone(), None, None).room() - 1);
    let page @ Page { number, pages: count, .. } = Page::nearest(wanted, pages.len() as u32, 1);
    let neighbour = |step| Topic::ALL.get((topic as usize).checked_add_signed(step)?).copied();
    let previous = match number {
        1 => neighbour(-1).map(|it| Press::HelpAt(it, u32::MAX)),
        _ => Some(Press::HelpAt(topic, number - 1)),
    };
    let next = if number < count {
        Some(Press::HelpAt(topic, number + 1))
    } else {
        neighbour(1).map(Press::HelpPage)
    };
    let title = if count > 1 {
        card.title.clone() + format!(" ({number}/{count})")
    } else {
        card.title.clone()
    };
    turning(Card { title, ..card }.lines(page.of(pages).flatten()), previous, next)
}

/// `policy` is the address of the host's privacy policy.
pub fn about(language: Language, policy: Option<&str>) -> Card {
    let link = |address: &str| Span::Link(address.to_owned());
    let source = match env!("CARGO_PKG_REPOSITORY") {
        "" => say!(language, "about-source-from-host"),
        address => say!(language, "about-source", address = link(address)),
    };
    Card::new(Tone::Info, format!("Wildclash {}", env!("CARGO_PKG_VERSION")))
        .line(say!(language, "about-game"))
        .line(say!(language, "about-authors"))
        .line(source)
        .lines(policy.map(|address| say!(language, "about-policy", address = link(address))))
        .field(say!(language, "about-credits-title"), paragraph(language, "about-credits"))
        .buttons([start_button(language), button(language, Topic::Basics)])
}

/// Opens the manual at `topic`.
pub fn button(language: Language, topic: Topic) -> Button {
    Button::new(say!(language, "help-button"), Press::Help(topic)).emoji("❔")
}

/// Does what `/start` does.
pub fn start_button(language: Language) -> Button {
    Button::new(say!(language, "start-button"), adventure::Press::Start(None)).emoji("🧭").primary()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What a phone shows of a card at once, above the manual's controls.
    const COLUMNS: usize = 40;
    const ROWS: usize = 20;

    fn rows(line: &str) -> usize {
        let (mut rows, mut used) = (1, 0);
        for length in line.split(' ').map(|word| word.chars().count()) {
            if used + length > COLUMNS {
                (rows, used) = (rows + 1, 0);
            }
            used += length + 1;
        }
        rows
    }

    #[test]
    fn every_page_fits_a_phone() {
        for &language in Language::ALL {
            for topic in Topic::ALL {
                let lines = paragraph(language, &format!("help-{}", topic.word()));
                let rows: usize = lines.iter().map(|line| rows(&line.to_string())).sum();

                assert!(rows <= ROWS, "{topic:?} takes {rows} rows in {language:?}");
            }
        }
    }
}
