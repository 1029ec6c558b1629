//! The moves of trainer battles.

use serde::Deserialize;

use super::key::table;
use super::{Element, Entry, Key, Placeholder};

/// A way to strike.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Move {
    key: String,
    pub element: Element,
    /// What the move adds to a hit's base damage.
    pub base: u16,
    /// The percentage that lands, for the lightest creature.
    pub precision: u8,
    pub effect: Option<Effect>,
}

crate::word_enum! {
    /// What a move does besides damage.
    pub enum Effect {
        /// It goes before other moves.
        Quick,
        /// Its user recovers a share of the damage.
        Drain,
        /// Its user suffers a share of the damage.
        Recoil,
        /// Its target hits less hard until it leaves the field.
        Weaken,
        /// Its target loses HP after every turn that it spends on the field.
        Ailment,
    }
}

impl Move {
    /// The moves of one element.
    pub fn of(element: Element) -> impl Iterator<Item = Key<Self>> + Clone {
        Self::all().filter(move |known| known.element == element)
    }
}

table!(Move, "move", "moves.toml");

impl Placeholder for Move {
    fn placeholder(key: String) -> Self {
        Self { key, base: 0, effect: None, ..Self::table()[0].clone() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_element_has_eight_moves_that_can_land() {
        for &element in Element::ALL {
            assert_eq!(Move::of(element).count(), 8);
        }
        assert!(Move::all().all(|known| (1..=100).contains(&known.precision)));
    }
}
