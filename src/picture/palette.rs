//! The colours that pictures and embeds share.

use crate::content::Element;

/// An element's colour, as `0xRRGGBB`.
pub fn colour(element: Element) -> u32 {
    match element {
        Element::Water => 0x2f9bf4,
        Element::Fire => 0xf9623b,
        Element::Plant => 0x4cc552,
        Element::Electric => 0xffd633,
        Element::Flying => 0xb197fc,
    }
}
