//! Whether an image can be decoded within the allowance.

use super::BadImage;
use crate::allowance::READING;

/// Kept back for the thumbnail, the portrait and the decoders' small tables.
const RESERVED: u64 = 2 << 20;

pub const TOO_MUCH_MEMORY: BadImage = BadImage::TooMuchMemory { max_bytes: READING };

/// What decoding a file would take.
#[derive(Clone, Copy)]
pub struct Cost {
    /// The bytes that do not depend on the number of pixels, the file's own among them.
    pub fixed_bytes: u64,
    /// Nothing, for a decoder that holds only a few rows.
    pub bits_per_pixel: u64,
    /// The limit that time sets, where memory sets none.
    pub max_pixels: u64,
}

impl Cost {
    /// For a decoder that has `copies` of the file at once, counting the original.
    pub fn new(file: &[u8], copies: u64, bits_per_pixel: u64) -> Self {
        Self { fixed_bytes: file.len() as u64 * copies, bits_per_pixel, max_pixels: 64_000_000 }
    }

    pub fn plus(self, bytes: u64) -> Self {
        Self { fixed_bytes: self.fixed_bytes + bytes, ..self }
    }

    pub fn check(self, width: u32, height: u32) -> Result<(), BadImage> {
        let room = (READING - RESERVED).checked_sub(self.fixed_bytes).ok_or(TOO_MUCH_MEMORY)?;
        let fitting = (room * 8).checked_div(self.bits_per_pixel).unwrap_or(u64::MAX);
        let max_pixels = fitting.min(self.max_pixels);
        match u64::from(width) * u64::from(height) {
            0 => Err(BadImage::Damaged),
            pixels if pixels <= max_pixels => Ok(()),
            // The player is told the limit in millions.
            _ if max_pixels < 2_000_000 => Err(TOO_MUCH_MEMORY),
            _ => Err(BadImage::TooManyPixels { width, height, max_pixels }),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pixels_get_what_the_file_and_its_copies_leave() {
        let cost = Cost::new(&vec![0; 4 << 20], 3, 32).plus(4 << 20);
        let refusal = BadImage::TooManyPixels { width: 4096, height: 2049, max_pixels: 8 << 20 };

        assert_eq!(cost.check(4096, 2048), Ok(()));
        assert_eq!(cost.check(4096, 2049), Err(refusal));
        assert_eq!(cost.plus(31 << 20).check(1000, 1000), Err(TOO_MUCH_MEMORY));
        assert_eq!(cost.plus(33 << 20).check(1, 1), Err(TOO_MUCH_MEMORY));
    }
}
