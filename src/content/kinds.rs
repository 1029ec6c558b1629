//! The small closed sets that every part of the game shares.

use serde::{Deserialize, Serialize};

/// Declares an enum whose variants are stored, typed and looked up as kebab-case words.
#[macro_export]
#[doc(hidden)]
macro_rules! word_enum {
    ($(#[$meta:meta])* $vis:vis enum $name:ident { $($variants:tt)* }) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(serde::Serialize, serde::Deserialize)]
        #[derive(strum::EnumString, strum::IntoStaticStr, strum::VariantArray)]
        $(#[$meta])*
        #[serde(rename_all = "kebab-case")]
        #[strum(serialize_all = "kebab-case")]
        $vis enum $name { $($variants)* }

        impl $name {
            /// Every variant, in the order of declaration.
            pub const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;

            /// The stable word for this variant.
            pub fn word(self) -> &'static str {
                self.into()
            }
        }
    };
}

word_enum! {
    /// What a creature and its moves are made of.
    pub enum Element { Water, Fire, Plant, Electric, Flying }
}

impl Element {
    /// Its mark, in text and in pictures.
    pub fn emoji(self) -> &'static str {
        match self {
            Self::Water => "💧",
            Self::Fire => "🔥",
            Self::Plant => "🌿",
            Self::Electric => "⚡",
            Self::Flying => "🪶",
        }
    }
}

word_enum! {
    /// Where a creature is at home.
    pub enum Habitat { Forest, Mountain, Sea, Desert, Sky, Cave }
}

word_enum! {
    /// A creature's talent, paid for with two points of attack and defence.
    #[derive(Default)]
    pub enum Ability { #[default] None, ExtremeSpeed, KaitosAttack }
}

word_enum! {
    /// A piece of equipment for a creature.
    pub enum Gear { Dagger, Sword, Buckler, Breastplate }
}

/// Where a creature wears a piece of gear.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum GearSlot {
    Weapon,
    Armour,
}

impl Gear {
    pub fn slot(self) -> GearSlot {
        match self {
            Self::Dagger | Self::Sword => GearSlot::Weapon,
            Self::Buckler | Self::Breastplate => GearSlot::Armour,
        }
    }

    /// What a weapon adds to attack, or armour to defence.
    pub fn bonus(self) -> u8 {
        match self {
            Self::Dagger | Self::Buckler => 1,
            Self::Sword | Self::Breastplate => 2,
        }
    }
}
