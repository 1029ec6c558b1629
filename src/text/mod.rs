//! Players' text: what may be stored, how it is compared, and how it is shown.

mod compare;
mod display;
mod reference;
mod shown;

use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

pub use compare::{Found, find, fold, spelling};
pub use display::{is_harmful, isolate, isolate_like, shorten, width, without_isolates};
pub use reference::{Names, SEPARATOR, is_marked, number, reference, value_in};
pub use shown::{HIDDEN, ShownName};

/// How long a kind of text may be, in characters as a reader counts them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Length {
    pub least: usize,
    pub most: usize,
}

pub const ALIAS: Length = Length { least: 2, most: 24 };
pub const MOTTO: Length = Length { least: 1, most: 100 };
/// The name of a creature, a race or a team.
pub const NAME: Length = Length { least: 1, most: 24 };

/// One character can hide any number of UTF-16 units, and Discord counts those. This many on
/// average leaves room for every script and for some long emoji.
const UNITS_PER_CHARACTER: usize = 3;

/// Why a text cannot be stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    Length {
        has: usize,
        allowed: Length,
    },
    /// It holds a control character, or one that reverses the text around it.
    Control,
    /// Its characters are stacks of too many marks or joined emoji.
    Dense,
}

impl Length {
    /// The text as it is stored: composed, trimmed, and with single spaces.
    pub fn check(self, typed: &str) -> Result<String, Flaw> {
        let text = tidy(typed);
        if text.chars().any(is_control) {
            return Err(Flaw::Control);
        }
        let has = text.graphemes(true).filter(|character| !is_blank(character)).count();
        if !(self.least..=self.most).contains(&has) {
            return Err(Flaw::Length { has, allowed: self });
        }
        if width(&text) > self.most * UNITS_PER_CHARACTER {
            return Err(Flaw::Dense);
        }
        Ok(text)
    }

    /// As much of `text` as passes [`check`](Self::check), if enough does.
    pub fn fit(self, text: &str) -> Option<String> {
        let text = tidy(&text.replace(|c: char| is_control(c) && !c.is_whitespace(), ""));
        let characters: Vec<&str> = text.graphemes(true).take(self.most).collect();
        (1..=characters.len())
            .rev()
            .find_map(|count| self.check(&characters[..count].concat()).ok())
    }
}

fn tidy(text: &str) -> String {
    without_isolates(text).split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect()
}

/// Whether `c` steers a display instead of showing on it.
pub fn is_control(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

fn is_blank(character: &str) -> bool {
    character.chars().all(is_invisible)
}

fn is_invisible(c: char) -> bool {
    matches!(
        c,
        '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{115f}' | '\u{1160}' | '\u{180e}'
            | '\u{200b}'..='\u{200f}' | '\u{2060}'..='\u{2065}' | '\u{2800}' | '\u{3164}'
            | '\u{fe00}'..='\u{fe0f}' | '\u{feff}' | '\u{ffa0}'
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_alias_is_counted_as_a_reader_counts_it() {
        assert_eq!(ALIAS.check("  Nu\u{301}ria \t Çà "), Ok("Núria Çà".into()));
        assert_eq!(ALIAS.check("👩‍👩‍👧‍👦👩‍👩‍👧‍👦"), Ok("👩‍👩‍👧‍👦👩‍👩‍👧‍👦".into()));
        assert_eq!(ALIAS.check("龍"), Err(Flaw::Length { has: 1, allowed: ALIAS }));
        assert_eq!(ALIAS.check(&"é".repeat(25)), Err(Flaw::Length { has: 25, allowed: ALIAS }));
    }

    #[test]
    fn text_that_cannot_be_seen_or_that_steers_the_screen_is_refused() {
        assert_eq!(NAME.check("\u{200b}\u{3164}"), Err(Flaw::Length { has: 0, allowed: NAME }));
        assert_eq!(NAME.check("a\u{1b}[2J"), Err(Flaw::Control));
        assert_eq!(NAME.check("a\u{202e}b"), Err(Flaw::Control));
        assert_eq!(NAME.check(&format!("x{}", "\u{316}".repeat(200))), Err(Flaw::Dense));
    }

    #[test]
    fn a_display_name_is_made_to_fit() {
        assert_eq!(ALIAS.fit(&"W".repeat(32)), Some("W".repeat(24)));
        assert_eq!(ALIAS.fit("a\u{202e}b"), Some("ab".into()));
        assert_eq!(ALIAS.fit("x"), None);
    }

    #[test]
    fn a_name_that_was_copied_from_a_message_is_stored_without_its_isolates() {
        assert_eq!(NAME.check(&isolate("שלום")), Ok("שלום".into()));
    }
}
