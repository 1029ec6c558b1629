//! How a piece of gear appears, on every screen that shows one.

use super::{marked, say, word};
use crate::api::{Language, Line};
use crate::content::{Gear, GearSlot};

/// A piece of gear with what it adds.
pub fn gear_line(language: Language, piece: Gear) -> Line {
    let key = match piece.slot() {
        GearSlot::Weapon => "weapon-with-bonus",
        GearSlot::Armour => "armour-with-bonus",
    };
    let name = word(language, "gear", piece.word());
    marked(gear_emoji(piece), say!(language, key, gear = name, bonus = piece.bonus()))
}

pub fn gear_emoji(piece: Gear) -> &'static str {
    match piece.slot() {
        GearSlot::Weapon => "🗡️",
        GearSlot::Armour => "🛡️",
    }
}
