//! Creature.

use crate::api::creature::Lookup;

super::lookups! {
    pub own => Lookup::Own,
}

pub fn all() -> Vec<super::Slash> {
    Vec::new()
}
