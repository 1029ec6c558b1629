//! The commands and controls of `/creature`.

use serde::{Deserialize, Serialize};

use super::{CreatureId, Person, SearchId, Upload};
use crate::content::{Ability, Element, Gear, GearSlot, Habitat, Key, Move, Species};

#[derive(Clone, Debug, PartialEq, clap::Subcommand)]
pub enum Command {
    Add {
        species: String,
        name: Option<String>,
    },
    Create {
        name: String,
        #[command(flatten)]
        traits: Box<Traits>,
    },
    Edit {
        creature: String,
        #[command(flatten)]
        changes: Box<Changes>,
    },
    Moves {
        creature: String,
    },
    Equip {
        creature: String,
        weapon: Option<Weapon>,
        armour: Option<Armour>,
    },
    Delete {
        creature: String,
    },
    Show {
        creature: String,
    },
    List {
        sort: Option<Sort>,
    },
    Search(Box<Search>),
}

/// What a player may choose of a creature, besides its name.
#[derive(Clone, Debug, Default, PartialEq, clap::Args)]
pub struct Traits {
    pub race: Option<String>,
    pub element: Option<Element>,
    pub habitat: Option<Habitat>,
    pub hp: Option<i64>,
    pub attack: Option<i64>,
    pub defence: Option<i64>,
    pub ability: Option<Ability>,
    /// Without an image beside it, it takes the place of an earlier one.
    pub emoji: Option<String>,
    pub image: Option<Upload>,
}

/// An edit. What is left out stays as it is.
#[derive(Clone, Debug, Default, PartialEq, clap::Args)]
pub struct Changes {
    pub name: Option<String>,
    #[command(flatten)]
    pub traits: Traits,
    pub ready: Option<bool>,
}

/// Filters, all of which a creature must pass.
#[derive(Clone, Debug, Default, PartialEq, clap::Args)]
pub struct Search {
    pub name: Option<String>,
    pub code: Option<String>,
    pub race: Option<String>,
    pub element: Option<Element>,
    pub habitat: Option<Habitat>,
    pub ability: Option<Ability>,
    pub min_attack: Option<i64>,
    pub max_attack: Option<i64>,
    pub min_defence: Option<i64>,
    pub max_defence: Option<i64>,
    pub owner: Option<Person>,
}

crate::word_enum! {
    /// The order of a list. Numbers go from the highest down.
    #[derive(Default, clap::ValueEnum)]
    pub enum Sort { #[default] Name, Newest, Bond, Element, Hp, Attack, Defence, Rating, Wins }
}

crate::word_enum! {
    #[derive(clap::ValueEnum)]
    pub enum Weapon { None, Dagger, Sword }
}

crate::word_enum! {
    #[derive(clap::ValueEnum)]
    pub enum Armour { None, Buckler, Breastplate }
}

impl Weapon {
    pub fn gear(self) -> Option<Gear> {
        match self {
            Self::None => None,
            Self::Dagger => Some(Gear::Dagger),
            Self::Sword => Some(Gear::Sword),
        }
    }
}

impl Armour {
    pub fn gear(self) -> Option<Gear> {
        match self {
            Self::None => None,
            Self::Buckler => Some(Gear::Buckler),
            Self::Breastplate => Some(Gear::Breastplate),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Press {
    /// Opens the list as a new card.
    List,
    /// A page of the list, in place of another card.
    ListPage(Sort, u32),
    ShareCollection,
    Catalogue,
    /// Takes one from the catalogue.
    Take(Key<Species>),
    /// A page of the stored search with this id.
    SearchPage(SearchId, u32),
    /// Adds a filter to the stored search with this id, or begins a search with it alone.
    Narrow(Option<SearchId>, Option<Filter>),
    /// Opens the card of anybody's creature, by its id, as a new card.
    Show(CreatureId),
    /// A control for the presser's own creature with this id.
    Own(CreatureId, Control),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Control {
    /// Its card, in place of another.
    Open,
    Share,
    Ready(bool),
    Moves,
    /// Asks which move makes way for this one.
    Learn(Key<Move>),
    /// Learns the first move in place of the second.
    Swap(Key<Move>, Key<Move>),
    Gear,
    Wear(Gear),
    TakeOff(GearSlot),
    AskDelete,
    Delete,
    /// The screen on which its traits are chosen.
    Design,
    Set(Trait),
    Partner,
}

/// One choice on the design screen.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Trait {
    Element(Element),
    Habitat(Habitat),
    Hp(u16),
    /// Attack, defence and ability go together, since they share one budget.
    Points(u8, u8, Ability),
    Emoji(char),
}

/// One filter of a search, as a menu offers it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Filter {
    Element(Element),
    Habitat(Habitat),
    Ability(Ability),
    MinAttack(u8),
    MinDefence(u8),
}

impl From<Trait> for Changes {
    fn from(chosen: Trait) -> Self {
        let mut traits = Traits::default();
        match chosen {
            Trait::Element(element) => traits.element = Some(element),
            Trait::Habitat(habitat) => traits.habitat = Some(habitat),
            Trait::Hp(hp) => traits.hp = Some(hp.into()),
            Trait::Points(attack, defence, ability) => {
                (traits.attack, traits.defence) = (Some(attack.into()), Some(defence.into()));
                traits.ability = Some(ability);
            }
            Trait::Emoji(emoji) => traits.emoji = Some(emoji.into()),
        }
        Self { traits, ..Self::default() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lookup {
    Own,
    /// The caller's own, then the rest of the server's.
    Any,
    /// The same, by name instead of by code.
    Names,
    Catalogue,
    Species,
}
