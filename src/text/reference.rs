//! References: the codes and numbers, such as `#QYWR`, `#12` and `@2`, that stand in for a name.
//!
//! A player may give a name that reads as a reference. Typing it then means neither, and the
//! reference is written with as many more `#` in front as make it nobody's name.

use std::collections::HashSet;

use super::fold;

/// Stands between the value that a suggestion's label begins with, and the rest of the label.
pub const SEPARATOR: &str = " · ";

/// The value that `typed` begins with if it is a suggestion's label, and otherwise all of it.
pub fn value_in(typed: &str) -> &str {
    typed.split_once(SEPARATOR).map_or(typed, |(value, _)| value)
}

/// What was typed or picked, read as a reference: folded, and without any `#` in front.
pub fn reference(typed: &str) -> String {
    fold(value_in(typed)).trim_start_matches(['#', ' ']).to_owned()
}

/// Whether `typed` begins with a `#`.
pub fn is_marked(typed: &str) -> bool {
    fold(typed).starts_with('#')
}

/// The number in `12` or `#12`, in any script's digits.
pub fn number(typed: &str) -> Option<u64> {
    reference(typed).parse().ok()
}

/// The names that a reference must not be mistaken for.
#[derive(Clone, Debug)]
pub struct Names(HashSet<String>);

impl Names {
    pub fn append(&mut self, more: Self) {
        self.0.extend(more.0);
    }

    /// The fewest `#` that, put in front of each of `texts`, leave none of them a name.
    pub fn marks(&self, texts: &[&str]) -> String {
        let mut marks = String::new();
        while texts.iter().any(|text| self.0.contains(&fold(&format!("{marks}{text}")))) {
            marks.push('#');
        }
        marks
    }

    /// `reference`, as it must be typed to mean nothing else.
    pub fn set_apart(&self, reference: &str) -> String {
        self.marks(&[reference]) + reference
    }
}

impl<N: AsRef<str>> FromIterator<N> for Names {
    fn from_iter<I: IntoIterator<Item = N>>(names: I) -> Self {
        Self(names.into_iter().map(|name| fold(name.as_ref())).collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_is_read_however_it_is_typed_or_picked() {
        for typed in ["12", " #12 ", "##12", "＃１２", "# ١٢", "#12 · Reds · #3"] {
            assert_eq!(number(typed), Some(12), "{typed}");
        }
        assert_eq!(["", "#", "#1 Fans", "l2", "-1"].map(number), [None; 5]);
    }

    #[test]
    fn a_reference_gains_marks_until_it_is_no_name() {
        let names = Names::from_iter(["＃2", "##2", "@1"]);

        assert_eq!(["#1", "#2", "@1"].map(|it| names.set_apart(it)), ["#1", "###2", "#@1"]);
    }
}
