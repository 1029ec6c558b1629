//! The one form in which names, numbers and codes are compared, and finding a name by it.

use icu_properties::props::{
    BidiControl, BinaryProperty, Dash, EnumeratedProperty, GeneralCategory, QuotationMark,
};
use unicode_normalization::UnicodeNormalization;

use super::{is_invisible, tidy};

/// Spanish and German keyboards offer this for an apostrophe. Decomposed, it would be a space.
const ACUTE: &str = "´";
/// What keyboards give for an apostrophe or a quote, besides Unicode's quotation marks.
const APOSTROPHES: &str = "`´ʹʺʻʼʽˊˋ׳״′‵ꞌ";

/// The form in which texts are compared: their [`spelling`], with one kind of quote, one kind of
/// dash and one set of digits. No letter is turned into another script's.
///
/// The store keeps this form of every name, so a change to it needs a migration like
/// `0008_folds.sql`.
pub fn fold(text: &str) -> String {
    let mut folded = String::with_capacity(text.len());
    for c in spelling(text).chars() {
        match c {
            _ if c.is_ascii_alphanumeric() => folded.push(c),
            // A phone turns two hyphens into one dash.
            _ if Dash::for_char(c) && folded.ends_with('-') => {}
            _ if Dash::for_char(c) => folded.push('-'),
            _ if QuotationMark::for_char(c) || APOSTROPHES.contains(c) => folded.push('\''),
            // What is left of its capital, which has no other upper case to go through.
            'ß' => folded.push_str("ss"),
            _ => folded.push(ascii_digit(c).unwrap_or(c)),
        }
    }
    folded
}

/// A text without case, accents, full-width forms or spare spaces, but with its own punctuation.
///
/// Version 0.1.0 let one owner have names that differ only in this, such as `O'Neil` and `O’Neil`,
/// so it is what tells such names apart.
pub fn spelling(text: &str) -> String {
    let letters = |part: &str| -> String {
        let shown = |&c: &char| {
            c.is_ascii_graphic() || !(is_accent(c) || is_invisible(c) || BidiControl::for_char(c))
        };
        // Through upper case, so that "ß" meets "ss" and a final sigma any other.
        let upper = part.nfkd().filter(shown).flat_map(char::to_uppercase);
        upper.flat_map(char::to_lowercase).collect()
    };
    tidy(&text.split(ACUTE).map(letters).collect::<Vec<_>>().join(ACUTE))
}

/// Marks outside this block are vowels and letters of their scripts, and tell words apart.
fn is_accent(c: char) -> bool {
    ('\u{300}'..='\u{36f}').contains(&c)
}

/// Unicode promises that every script's digits come as a run of ten, from zero up.
fn ascii_digit(c: char) -> Option<char> {
    let is_digit = |&c: &char| GeneralCategory::for_char(c) == GeneralCategory::DecimalNumber;
    let place = ('\0'..=c).rev().take_while(is_digit).count().checked_sub(1)?;
    char::from_digit(place as u32 % 10, 10)
}

/// The outcome of looking for a typed name.
#[derive(Debug, PartialEq, Eq)]
pub enum Found<T> {
    One(T),
    None,
    Several(Vec<T>),
}

impl<T> Found<T> {
    pub fn into_vec(self) -> Vec<T> {
        match self {
            Self::One(thing) => vec![thing],
            Self::None => Vec::new(),
            Self::Several(things) => things,
        }
    }
}

/// A thing that comes twice counts once.
impl<T: PartialEq> FromIterator<T> for Found<T> {
    fn from_iter<I: IntoIterator<Item = T>>(things: I) -> Self {
        let mut found = Vec::new();
        for thing in things {
            if !found.contains(&thing) {
                found.push(thing);
            }
        }
        match found.len() {
            0 => Self::None,
            1 => Self::One(found.remove(0)),
            _ => Self::Several(found),
        }
    }
}

/// How well a name fits what was typed, the best first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    Spelling,
    Whole,
    Start,
    LaterWord,
}

/// Finds `typed` among named things: as a whole name, else as the start of a name, else as the
/// start of a later word. A thing may be listed under several names.
pub fn find<T: PartialEq, N: AsRef<str>>(
    typed: &str,
    among: impl IntoIterator<Item = (T, N)>,
) -> Found<T> {
    let (folded, spelt) = (fold(typed), spelling(typed));
    let fit = |name: &str| match fold(name) {
        // Nothing is left of a name that is only an accent.
        _ if folded.is_empty() => (!name.is_empty() && name == typed).then_some(Fit::Spelling),
        whole if whole == folded && spelling(name) == spelt => Some(Fit::Spelling),
        whole if whole == folded => Some(Fit::Whole),
        name if name.starts_with(&folded) => Some(Fit::Start),
        name => name.contains(&format!(" {folded}")).then_some(Fit::LaterWord),
    };
    let fitting: Vec<(Fit, T)> =
        among.into_iter().filter_map(|(thing, name)| Some((fit(name.as_ref())?, thing))).collect();
    let best = fitting.iter().map(|(fit, _)| *fit).min();
    fitting.into_iter().filter(|(fit, _)| Some(*fit) == best).map(|(_, thing)| thing).collect()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn whatever_a_keyboard_gives_for_a_text_folds_to_one_form() {
        for (form, typed) in [
            ("nuria ca", &["  Núria  ÇÀ", "Nu\u{301}ria\u{a0}ça", "ＮＵＲＩＡ　ｃａ"][..]),
            ("strasse", &["Straße", "STRASSE", "STRAẞE"]),
            ("o'neil", &["O'Neil", "O’Neil", "O‘Neil", "OʼNeil", "O´Neil", "O`Neil", "O＇Neil"]),
            ("'rex'", &["\"Rex\"", "“Rex”", "„Rex“", "«Rex»", "「Rex」", "＂Rex＂"]),
            ("a-b", &["a-b", "a‑b", "a–b", "a—b", "a--b", "a−b", "a－b"]),
            ("so...", &["So...", "So…"]),
            ("#2090", &["＃２０９０", "#٢٠٩٠", "#۲۰۹۰", "#२०९०", "#๒๐๙๐", "#𝟐𝟎𝟗𝟎"]),
            ("שלום", &["\u{2068}שלום\u{2069}", "\u{202b}שלום\u{202c}", "\u{200f}שלום"]),
        ] {
            for typed in typed {
                assert_eq!(fold(typed), form, "{typed}");
            }
        }
    }

    #[test]
    fn different_letters_stay_different() {
        for (one, other) in [
            ("कि", "कु"),
            ("שלום", "סלום"),
            ("马", "妈"),
            ("二", "2"),
            ("Рекс", "Reks"),
            ("Сор", "Cop"),
            ("ルー", "ル-"),
            ("B0B", "BOB"),
            ("O'Neil", "ONeil"),
            ("🦀", "🦞"),
        ] {
            assert_ne!(fold(one), fold(other));
        }
    }

    #[test]
    fn a_whole_name_beats_a_prefix_and_a_prefix_a_later_word() {
        let names = [(1, "Rex"), (2, "Rexy"), (3, "Old Rexus"), (3, "Rexus"), (4, "¨")];

        assert_eq!(find("REX", names), Found::One(1));
        assert_eq!(find("re", names), Found::Several(vec![1, 2, 3]));
        assert_eq!(find("fox", [(1, "Ember Fox")]), Found::One(1));
        assert_eq!(find("ox", [(1, "Ember Fox")]), Found::None);
        assert_eq!(find(" ", names), Found::None);
        assert_eq!(find("¨", names), Found::One(4));
    }

    #[test]
    fn names_that_fold_alike_are_told_apart_by_their_punctuation_only() {
        let names = [(1, "O'Neil"), (2, "O’Neil"), (3, "Ada"), (4, "ADA")];

        assert_eq!(find("o'neil", names), Found::One(1));
        assert_eq!(find("o’neil", names), Found::One(2));
        assert_eq!(find("O´Neil", names), Found::Several(vec![1, 2]));
        assert_eq!(find("Ada", names), Found::Several(vec![3, 4]));
    }

    proptest! {
        #![proptest_config(crate::seeded_cases())]

        #[test]
        fn a_folded_text_is_its_own_fold(text in "\\PC{0,24}") {
            prop_assert_eq!(fold(&fold(&text)), fold(&text));
        }
    }
}
