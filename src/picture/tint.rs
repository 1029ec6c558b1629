//! Recolours a sprite as it is drawn, so that a golden creature needs no sprite of its own.

use super::palette::Colour;

/// The colours that stand in for five even steps from black to white.
#[derive(Clone, Copy)]
pub(super) struct Tint([u32; 5]);

impl Tint {
    pub const GOLDEN: Self = Self([0x8f5400, 0xc18104, 0xf3ad20, 0xffd84a, 0xfff2c4]);
    pub const FADED: Self = Self([0x5c5f78, 0x797c94, 0x9699b0, 0xb3b6cb, 0xd0d3e6]);
    pub const SILHOUETTE: Self = Self([0x121429; 5]);

    /// Takes and gives red, green, blue and alpha, premultiplied.
    pub fn apply(self, colour: [u8; 4]) -> [u8; 4] {
        let [red, green, blue, alpha] = colour.map(u32::from);
        // From 0 to 400, which is 100 for each step.
        let lightness = ((120 * red + 236 * green + 44 * blue) / alpha.max(1)).min(400);
        let step = (lightness / 100).min(3);
        let [darker, lighter] = [step, step + 1].map(|step| Colour(self.0[step as usize]));
        let [_, red, green, blue] = darker.towards(lighter, lightness - step * 100).0.to_be_bytes();
        [red, green, blue, u8::MAX].map(|level| (u32::from(level) * alpha / 255) as u8)
    }
}
