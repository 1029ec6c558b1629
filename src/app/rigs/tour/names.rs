//! The tour's names, which are numbered, and as long as Discord can count them.

use std::sync::LazyLock;

use regex::{Captures, Regex};

/// How many of a text's characters spell its number, in binary.
const BITS: usize = 12;

/// A text of `length` characters. Discord counts each twice: in even texts because it must be
/// escaped, and in odd ones because it takes two UTF-16 units.
pub fn text(number: usize, length: usize) -> String {
    let glyphs = [['*', '_'], ['𝕎', '𝕄']][number % 2];
    (0..length).map(|place| glyphs[number >> (place % BITS) & 1]).collect()
}

/// `screen` with each [`text`] in it, escaped or not, written as `Name7`.
pub fn shortened(screen: &str) -> String {
    static TEXT: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"(\\[*_]){12,}|[𝕎𝕄]{12,}|[*_]{12,}").unwrap());
    let name = |found: &Captures| {
        let bits = found[0].chars().filter(|&it| it != '\\').take(BITS).enumerate();
        let number: usize = bits.map(|(at, it)| usize::from(matches!(it, '_' | '𝕄')) << at).sum();
        format!("Name{number}")
    };
    TEXT.replace_all(screen, name).into_owned()
}
