//! The colours that pictures and embeds share.

use std::fmt;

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

pub(super) const WHITE: Colour = Colour(0xffffff);
pub(super) const INK: Colour = Colour(0x171a2e);
pub(super) const GOLD: Colour = Colour(0xffd45e);
pub(super) const AMBER: Colour = Colour(0xe8960c);
pub(super) const ROYAL: Colour = Colour(0x7a3fd1);
pub(super) const SLATE: Colour = Colour(0x4d59a6);
pub(super) const MENACE: Colour = Colour(0xff3355);

/// Attack, defence and gear.
pub(super) const POTENTIAL: [Colour; 3] = [Colour(0xef4453), Colour(0x3b8cf5), Colour(0xffcb2f)];

/// `0xRRGGBB`, displayed as SVG writes it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Colour(pub u32);

impl Colour {
    pub fn of(element: Element) -> Self {
        Self(colour(element))
    }

    /// This colour, moved some of the way to another.
    pub fn towards(self, other: Self, percent: u32) -> Self {
        let channel = |shift: u32| {
            let (from, to) = ((self.0 >> shift) & 0xff, (other.0 >> shift) & 0xff);
            ((from * (100 - percent) + to * percent) / 100) << shift
        };
        Self(channel(16) | channel(8) | channel(0))
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{:06x}", self.0)
    }
}
