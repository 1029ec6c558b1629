//! Showing players' text in a line, so that it can neither steer nor reorder the rest.

use std::borrow::Cow;

use icu_properties::props::{BidiClass, EnumeratedProperty};
use unicode_segmentation::UnicodeSegmentation;

use super::is_control;

/// Text between these two takes its direction from its own first letter, and gives none away.
const OPEN: &str = "\u{2068}";
const CLOSE: &str = "\u{2069}";

/// A player's words as they go into a line: isolated if any of them run from right to left.
pub fn isolate(words: &str) -> Cow<'_, str> {
    isolate_like(words, words)
}

/// `text`, isolated if `words` would be, for text that a screen shows as those words.
pub fn isolate_like<'a>(words: &str, text: &'a str) -> Cow<'a, str> {
    let text = without_isolates(text);
    if words.contains(is_right_to_left) { [OPEN, &text, CLOSE].concat().into() } else { text }
}

/// Text as it was before it was shown, for what a player copies back from a message.
pub fn without_isolates(text: &str) -> Cow<'_, str> {
    let is_isolate = |c| matches!(c, '\u{2066}'..='\u{2069}');
    if text.contains(is_isolate) { text.replace(is_isolate, "").into() } else { text.into() }
}

fn is_right_to_left(c: char) -> bool {
    let classes = [BidiClass::RightToLeft, BidiClass::ArabicLetter, BidiClass::ArabicNumber];
    !c.is_ascii() && classes.contains(&BidiClass::for_char(c))
}

/// Whether `c` must not reach a screen: any control but those that [`isolate`] adds.
pub fn is_harmful(c: char) -> bool {
    is_control(c) && !OPEN.contains(c) && !CLOSE.contains(c)
}

/// `text`, cut to `most` UTF-16 units (the strictest way to count) with an ellipsis if it is cut.
/// An isolate that the cut falls in is closed.
pub fn shorten(text: impl Into<String>, most: usize) -> String {
    let text = text.into();
    // No text is wider than its bytes are many.
    if text.len() <= most || width(&text) <= most {
        return text;
    }
    let (mut kept, mut used, mut open) = (String::new(), 1, 0_usize);
    for character in text.graphemes(true) {
        let open_after = match character {
            OPEN => open + 1,
            CLOSE => open.saturating_sub(1),
            _ => open,
        };
        used += width(character);
        if used + open_after > most {
            break;
        }
        kept.push_str(character);
        open = open_after;
    }
    kept + &CLOSE.repeat(open) + "…"
}

/// The length of `text` in UTF-16 units.
pub fn width(text: &str) -> usize {
    // A character has one byte that is not a continuation, and two units if it has four bytes.
    text.bytes().map(|byte| usize::from(byte & 0xC0 != 0x80) + usize::from(byte >= 0xF0)).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_words_that_run_from_right_to_left_are_isolated() {
        for words in ["שלום", "Ali علي", "٢٣", "a\u{200f}"] {
            assert_eq!(isolate(words), format!("\u{2068}{words}\u{2069}"));
        }
        for words in ["Ada", "Núria", "龍", "Рекс", "🦀"] {
            assert_eq!(isolate(words), words);
        }
    }

    #[test]
    fn words_cannot_close_their_own_isolate() {
        assert_eq!(isolate("\u{2069}שלום\u{2067}"), "\u{2068}שלום\u{2069}");
    }

    #[test]
    fn shortening_never_splits_a_character() {
        assert_eq!(shorten("abc", 3), "abc");
        assert_eq!(shorten("a𝕎𝕎", 4), "a𝕎…");
    }

    #[test]
    fn shortening_leaves_no_isolate_open() {
        let line = format!("{} hit {} hard", isolate("שלום"), isolate("سلام"));

        assert_eq!(shorten(&line, 5), "\u{2068}של\u{2069}…");
        for most in 1..width(&line) {
            let cut = shorten(&line, most);
            assert_eq!(cut.matches(OPEN).count(), cut.matches(CLOSE).count(), "{cut}");
            assert!(width(&cut) <= most, "{cut}");
        }
    }
}
