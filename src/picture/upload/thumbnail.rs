//! Shrinks an image as its pixels come, so that it need never be held whole.

use image::{DynamicImage, Rgba, RgbaImage};

use super::SIDES;

/// An image no larger than the largest portrait. Each pixel is the mean of those that fall in it.
pub struct Thumbnail {
    source: (u32, u32),
    size: (u32, u32),
    sums: Vec<Sum>,
}

/// Colours are weighted by opacity, so that what cannot be seen does not tint what can.
#[derive(Clone, Copy, Default)]
struct Sum {
    red: u64,
    green: u64,
    blue: u64,
    weight: u64,
    pixels: u64,
}

impl Thumbnail {
    /// For a source of this size, which is not empty.
    pub fn new(width: u32, height: u32) -> Self {
        let longer = u64::from(width.max(height).max(SIDES[0]));
        let shrunk = |side| ((u64::from(side) * u64::from(SIDES[0]) + longer / 2) / longer).max(1);
        let size = (shrunk(width) as u32, shrunk(height) as u32);
        let sums = vec![Sum::default(); (size.0 * size.1) as usize];
        Self { source: (width, height), size, sums }
    }

    /// Shrinks an image that can give any of its pixels.
    pub fn of(width: u32, height: u32, pixel: impl Fn(usize, usize) -> [u8; 4]) -> DynamicImage {
        let mut thumbnail = Self::new(width, height);
        for y in 0..height {
            thumbnail.add_row(y, (0..width).map(|x| (x, pixel(x as usize, y as usize))));
        }
        thumbnail.finish()
    }

    /// Takes some of the pixels of the source's row `y`, each with its column.
    pub fn add_row(&mut self, y: u32, pixels: impl Iterator<Item = (u32, [u8; 4])>) {
        let cell = |at, of, cells| (u64::from(at) * u64::from(cells) / u64::from(of)) as usize;
        let row = cell(y, self.source.1, self.size.1) * self.size.0 as usize;
        for (x, [red, green, blue, alpha]) in pixels {
            let sum = &mut self.sums[row + cell(x, self.source.0, self.size.0)];
            // Never nothing, so that an image that is not shrunk comes out exactly as it went in.
            let weight = u64::from(alpha) + 1;
            sum.red += u64::from(red) * weight;
            sum.green += u64::from(green) * weight;
            sum.blue += u64::from(blue) * weight;
            sum.weight += weight;
            sum.pixels += 1;
        }
    }

    pub fn finish(self) -> DynamicImage {
        let mean = |total: u64, count: u64| ((total + count / 2) / count.max(1)) as u8;
        let pixel = |x, y| {
            let Sum { red, green, blue, weight, pixels } =
                self.sums[(y * self.size.0 + x) as usize];
            let alpha = mean(weight - pixels, pixels);
            Rgba([mean(red, weight), mean(green, weight), mean(blue, weight), alpha])
        };
        RgbaImage::from_fn(self.size.0, self.size.1, pixel).into()
    }
}
