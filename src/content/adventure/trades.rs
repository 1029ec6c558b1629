//! The events that a path may lead to.

use serde::Deserialize;

use super::Item;
use crate::content::key::table;
use crate::content::{Key, Species};

/// An event: a cost as its round begins, for a prize when that round is won.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Trade {
    key: String,
    pub emoji: String,
    pub cost: Cost,
    pub prize: Prize,
}

/// What every hero pays for an event.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Cost {
    /// They begin without this percentage of their HP.
    Hp(u32),
    /// They begin without this percentage of their MP.
    Mp(u32),
    /// Their companions begin with this many turns of rest.
    Rest(u32),
    /// The creatures hit this percentage harder.
    Might(u32),
}

/// What a path gives every hero, on top of a round's pay.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Prize {
    /// An offer of boons, however much HP is left.
    Boon,
    Redraw,
    Item(Key<Item>),
    /// The round's coins, this many times over.
    Coins(u32),
    /// The round's bond, this many times over.
    Bond(u32),
    /// The chance to tame this rare species.
    Rare(Key<Species>),
}

table!(Trade, "trade", "trades.toml");
