//! The daily reward, the shop and the bestiary.

use crate::rules::adventure::LocalId;
use serde::{Deserialize, Serialize};

use crate::content::economy::Ware;
use crate::content::{Key, Species};

#[derive(Clone, Debug, PartialEq, clap::Subcommand)]
pub enum Command {
    Daily,
    Shop { item: Option<String>, quantity: Option<i64> },
    Bestiary { species: Option<String> },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Press {
    /// These three do what their commands do.
    Daily,
    Shop,
    Bestiary,
    /// Buys one, if the player has made just this many purchases.
    Buy(Ware, u32),
    BestiaryPage(u32),
    Species(Key<Species>),
    /// All the facts of a species, which its entry may have no room for.
    Facts(Key<Species>),
    /// Takes the rewards that the bestiary has earned.
    Claim,
    ShareBestiary,
    /// A page of the server's own species.
    Locals(u32),
    Local(LocalId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lookup {
    Wares,
    KnownSpecies,
}
