//! Reading stored ids as other numbers, for a server that moves to a database where its own are taken.
//!
//! Snapshots hold ids at any depth. Each kind of id is read through a function here, so no field can be missed.

use std::cell::Cell;

use serde::de::Error;
use serde::{Deserialize, Deserializer};

/// What is added to each kind of id that JSON holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Offsets {
    pub creatures: u64,
    pub fights: u64,
    pub species: u64,
    pub teams: u64,
}

thread_local! {
    static OFFSETS: Cell<Offsets> = Cell::default();
}

impl Offsets {
    /// Reads JSON, with every id in it moved on.
    pub fn read<T: for<'de> Deserialize<'de>>(self, json: &str) -> serde_json::Result<T> {
        OFFSETS.set(self);
        let read = serde_json::from_str(json);
        OFFSETS.take();
        read
    }
}

macro_rules! readers {
    ($($kind:ident),*) => {$(
        pub fn $kind<'de, D: Deserializer<'de>, Id: TryFrom<u64>>(stored: D) -> Result<Id, D::Error> {
            let id = u64::deserialize(stored)?.saturating_add(OFFSETS.get().$kind);
            id.try_into().map_err(|_| D::Error::custom("an id is too large"))
        }
    )*};
}

readers!(creatures, fights, species, teams);
