//! What is asked of every screen: that it fits, and that it is all in one language.

use std::collections::{BTreeSet, HashSet};

use super::album::Album;
use crate::api::{Card, Controls, Language, Line, Span};
use crate::discord::fit::losses;
use crate::view::words::outline::outlines;

pub struct Inspector {
    /// Every word in the language's messages. The tour's players write none, so any other word
    /// on a screen is from another language, or was never translated.
    vocabulary: HashSet<String>,
    pub faults: BTreeSet<String>,
    pub album: Album,
}

impl Inspector {
    pub fn new(language: Language) -> Self {
        let vocabulary = outlines(language).values().flat_map(|it| words(&it.text)).collect();
        Self { vocabulary, faults: BTreeSet::new(), album: Album::default() }
    }

    /// Options keep their English names, by which moderators are told what was set.
    pub fn allow_options_of(&mut self, script: &str) {
        let options = script.split_whitespace().filter_map(|word| word.split_once(':'));
        self.vocabulary.extend(options.flat_map(|(option, _)| words(option)));
    }

    pub fn card(&mut self, card: &Card) {
        self.album.add(card);
        if let Some(lost) = losses(card).first() {
            self.faults.insert(format!("“{}” is cut at: {lost}", card.title));
        }
        let fields = card.fields.iter().chain(&card.log);
        let controls = card.rows.iter().flat_map(|row| match &row.controls {
            Controls::Buttons(buttons) => buttons.iter().map(|it| &it.label).collect::<Vec<_>>(),
            Controls::Menu { placeholder, entries } => {
                entries.iter().flat_map(|it| [&it.label, &it.detail]).chain([placeholder]).collect()
            }
        });
        let lines = [&card.title, &card.footer]
            .into_iter()
            .chain(card.call.iter().map(|call| &call.line))
            .chain(&card.body)
            .chain(fields.flat_map(|field| field.lines.iter().chain([&field.name])))
            .chain(card.scene.iter().map(|(_, description)| description))
            .chain(controls);
        lines.for_each(|line| self.line(line));
    }

    pub fn line(&mut self, line: &Line) {
        let spoken = line.0.iter().filter(|span| !matches!(span, Span::Command(_)));
        let text = Line::join(spoken.cloned(), " ").to_string();
        if let Some(word) = words(&text).into_iter().find(|it| !self.vocabulary.contains(it)) {
            self.faults.insert(format!("“{word}” is foreign in: {line}"));
        }
    }
}

/// The words in Latin letters, apart from creatures' codes, files' names and addresses.
fn words(text: &str) -> Vec<String> {
    let is_word = |it: &&str| !["#", ".json", "://"].iter().any(|mark| it.contains(mark));
    let is_latin = |c: char| c.is_alphabetic() && c < '\u{250}';
    let parts = text.split_whitespace().filter(is_word).flat_map(|it| it.split(|c| !is_latin(c)));
    parts.filter(|it| !it.is_empty()).map(str::to_lowercase).collect()
}

#[test]
fn english_on_a_spanish_screen_is_a_fault() {
    let mut inspector = Inspector::new(Language::Es);

    inspector.line(&(Line::from("Tu equipo #K7QX ") + Span::Command("team show".into())));
    assert!(inspector.faults.is_empty());
    inspector.line(&Span::Name("Starters".into()).into());
    assert_eq!(inspector.faults.len(), 1);
}
