//! Players' text: what may be stored, and how it is compared.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_segmentation::UnicodeSegmentation;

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
    text.split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect()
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

/// The form in which texts are compared: without case, accents or spare spaces.
pub fn fold(text: &str) -> String {
    let plain = text.nfkd().filter(|&c| !is_accent(c) && !is_invisible(c));
    // Through upper case, so that "ß" meets "ss" and a final sigma any other.
    tidy(&plain.flat_map(char::to_uppercase).flat_map(char::to_lowercase).collect::<String>())
}

/// Marks outside this block are vowels and letters of their scripts, and tell words apart.
fn is_accent(c: char) -> bool {
    is_combining_mark(c) && ('\u{300}'..='\u{36f}').contains(&c)
}

/// The outcome of looking for a typed name.
#[derive(Debug, PartialEq, Eq)]
pub enum Found<T> {
    One(T),
    None,
    Several(Vec<T>),
}

/// Finds `typed` among named things: as a whole name, else as the start of a name, else as the
/// start of a later word. A thing may be listed under several names.
pub fn find<T: PartialEq, N: AsRef<str>>(
    typed: &str,
    among: impl IntoIterator<Item = (T, N)>,
) -> Found<T> {
    let typed = fold(typed);
    let closeness = |name: &str| match fold(name) {
        _ if typed.is_empty() => None,
        name if name == typed => Some(0),
        name if name.starts_with(&typed) => Some(1),
        name => name.contains(&format!(" {typed}")).then_some(2),
    };
    let matches: Vec<(u8, T)> = among
        .into_iter()
        .filter_map(|(thing, name)| Some((closeness(name.as_ref())?, thing)))
        .collect();
    let closest = matches.iter().map(|(closeness, _)| *closeness).min();

    let mut found = Vec::new();
    for (closeness, thing) in matches {
        if Some(closeness) == closest && !found.contains(&thing) {
            found.push(thing);
        }
    }
    match found.len() {
        0 => Found::None,
        1 => Found::One(found.remove(0)),
        _ => Found::Several(found),
    }
}

/// `text`, cut to `most` UTF-16 units (the strictest way to count) with an ellipsis if it is cut.
pub fn shorten(text: impl Into<String>, most: usize) -> String {
    let text = text.into();
    // No text is wider than its bytes are many.
    if text.len() <= most || width(&text) <= most {
        return text;
    }
    let mut used = 1;
    let fits = |character: &&str| {
        used += width(character);
        used <= most
    };
    text.graphemes(true).take_while(fits).chain(["…"]).collect()
}

/// The length of `text` in UTF-16 units.
pub fn width(text: &str) -> usize {
    // A character has one byte that is not a continuation, and two units if it has four bytes.
    text.bytes().map(|byte| usize::from(byte & 0xC0 != 0x80) + usize::from(byte >= 0xF0)).sum()
}

/// A file's bytes are not text in an encoding that [`decode`] knows.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("it is not UTF-8 text")]
pub struct NotText;

/// The text of a file in UTF-8, or in the UTF-16 that Windows programs save with a byte order mark.
pub fn decode(bytes: &[u8]) -> Result<String, NotText> {
    let wide = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        let (pairs, odd) = bytes.as_chunks();
        let text = char::decode_utf16(pairs.iter().copied().map(unit)).collect::<Result<_, _>>();
        text.ok().filter(|_| odd.is_empty()).ok_or(NotText)
    };
    match bytes {
        [0xFF, 0xFE, rest @ ..] => wide(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => wide(rest, u16::from_be_bytes),
        [0xEF, 0xBB, 0xBF, rest @ ..] | rest => {
            String::from_utf8(rest.to_vec()).map_err(|_| NotText)
        }
    }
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
    fn folding_drops_case_and_accents_but_no_letters() {
        assert_eq!(fold("  Núria  ÇÀ"), "nuria ca");
        assert_eq!(fold("Straße"), fold("STRASSE"));
        assert_ne!(fold("कि"), fold("कु"));
    }

    #[test]
    fn a_whole_name_beats_a_prefix_and_a_prefix_a_later_word() {
        let names = [(1, "Rex"), (2, "Rexy"), (3, "Old Rexus"), (3, "Rexus")];

        assert_eq!(find("REX", names), Found::One(1));
        assert_eq!(find("re", names), Found::Several(vec![1, 2, 3]));
        assert_eq!(find("fox", [(1, "Ember Fox")]), Found::One(1));
        assert_eq!(find("ox", [(1, "Ember Fox")]), Found::None);
        assert_eq!(find(" ", names), Found::None);
    }

    #[test]
    fn a_file_is_read_past_its_byte_order_mark() {
        for bytes in
            [&b"\xC3\xA9"[..], b"\xEF\xBB\xBF\xC3\xA9", b"\xFF\xFE\xE9\0", b"\xFE\xFF\0\xE9"]
        {
            assert_eq!(decode(bytes), Ok("é".into()));
        }
        assert_eq!(decode(b"\xE9"), Err(NotText));
    }

    #[test]
    fn shortening_never_splits_a_character() {
        assert_eq!(shorten("abc", 3), "abc");
        assert_eq!(shorten("a𝕎𝕎", 4), "a𝕎…");
    }
}
