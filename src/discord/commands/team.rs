//! Team.

use crate::api::team::Lookup;

super::lookups! {
    pub own => Lookup::Own,
}

pub fn all() -> Vec<super::Slash> {
    Vec::new()
}
