//! Reads a lossless WebP stream, which holds a picture or the opacity of a lossy one.

use std::io::Cursor;

use image::DynamicImage;
use image_webp::WebPDecoder;

use super::tables;
use crate::picture::BadImage;
use crate::picture::upload::cost::Cost;
use crate::picture::upload::thumbnail::Thumbnail;

const SIGNATURE: u8 = 0x2f;
/// The header's flag for transparency. Without it the library makes a second copy of the pixels.
const HAS_ALPHA: u32 = 1 << 28;

pub fn decode(file: &[u8], stream: &[u8]) -> Result<DynamicImage, BadImage> {
    let Some((&[SIGNATURE, header @ ..], data)) = stream.split_first_chunk::<5>() else {
        return Err(BadImage::Damaged);
    };
    let header = u32::from_le_bytes(header);
    let (width, height) = ((header & 0x3fff) + 1, (header >> 14 & 0x3fff) + 1);
    let bytes = pixels(file, data, width, height)?;
    let (pixels, _) = bytes.as_chunks();
    Ok(Thumbnail::of(width, height, |x, y| {
        let [red, green, blue, alpha] = pixels[y * width as usize + x];
        [red, green, blue, if header & HAS_ALPHA == 0 { u8::MAX } else { alpha }]
    }))
}

/// The RGBA bytes of the `data` that follows a stream's header, somewhere in `file`.
pub fn pixels(file: &[u8], data: &[u8], width: u32, height: u32) -> Result<Vec<u8>, BadImage> {
    let cost = Cost::new(file, 2, 32);
    cost.check(width, height)?;
    cost.plus(tables::bytes(data, width, height).ok_or(BadImage::Damaged)?).check(width, height)?;

    let header = ((width - 1) | (height - 1) << 14 | HAS_ALPHA).to_le_bytes();
    let length = |extra: usize| ((data.len() + extra) as u32).to_le_bytes();
    let still = [&b"RIFF"[..], &length(17), b"WEBPVP8L", &length(5), &[SIGNATURE], &header, data];
    let mut pixels = vec![0; width as usize * height as usize * 4];
    WebPDecoder::new(Cursor::new(still.concat()))?.read_image(&mut pixels)?;
    Ok(pixels)
}
