//! The manual, and the credits.

use super::words::paragraph;
use super::{Page, say, word};
use crate::api::player::{Press, Topic};
use crate::api::{Button, Card, Language, MenuEntry, Span, Tone, adventure};

pub fn page(language: Language, topic: Topic) -> Card {
    let title = |topic: Topic| word(language, "help-title", topic.word());
    let page = Page::nearest(topic as u32 + 1, Topic::ALL.len() as u32, 1);
    let topic_at = |number: u32| Topic::ALL.get((number as usize).wrapping_sub(1)).copied();
    let contents =
        Topic::ALL.iter().map(|&topic| MenuEntry::new(title(topic), Press::HelpPage(topic)));

    let card = Card::new(Tone::Info, title(topic))
        .lines(paragraph(language, &format!("help-{}", topic.word())))
        .menu(say!(language, "help-contents"), contents);
    page.turn(language, card, |number| Press::HelpPage(topic_at(number).unwrap_or(topic)))
        .buttons([start_button(language)])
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
