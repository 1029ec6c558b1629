//! The bestiary.

use std::sync::LazyLock;

use serde::Deserialize;

use super::key::parse_table;
use super::{Element, Entry, Habitat};

/// A kind of creature.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Species {
    key: String,
    pub emoji: String,
    pub element: Element,
    pub habitat: Habitat,
    pub source: Source,
}

/// How a player comes by a species.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Source {
    /// Anyone may take it, and it is met in adventures too.
    Catalogue,
    /// It is met in adventures, and tamed there.
    Wild,
    /// It is won in the league.
    Prize,
}

impl Entry for Species {
    const KIND: &'static str = "species";

    fn table() -> &'static [Self] {
        static TABLE: LazyLock<Vec<Species>> =
            LazyLock::new(|| parse_table(include_str!("../../content/species.toml")));
        &TABLE
    }

    fn key(&self) -> &str {
        &self.key
    }
}
