//! Words of a player's that others may read.

use std::ops::Deref;

/// Stands for a name that a banned player wrote, in every language.
pub const HIDDEN: &str = "???";

/// A name as it may be shown to anybody. Making one takes its author's standing, so a screen that
/// asks for this type cannot show what a banned player wrote.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ShownName(String);

impl ShownName {
    pub fn new(name: &str, author_is_banned: bool) -> Self {
        Self(if author_is_banned { HIDDEN } else { name }.to_owned())
    }
}

impl Deref for ShownName {
    type Target = String;

    fn deref(&self) -> &String {
        &self.0
    }
}
