//! Reads a lossy WebP stream as its planes of luma and chroma, which are half the size of RGB.

use image::DynamicImage;
use image_webp::vp8::Vp8Decoder;

use super::lossless;
use crate::picture::BadImage;
use crate::picture::upload::cost::Cost;
use crate::picture::upload::thumbnail::Thumbnail;

/// The planes, and the decoder's notes on each block.
const BITS_PER_PIXEL: u64 = 13;

pub fn decode(file: &[u8], stream: &[u8], alpha: Option<&[u8]>) -> Result<DynamicImage, BadImage> {
    let [_, _, _, 0x9d, 0x01, 0x2a, w0, w1, h0, h1, ..] = *stream else {
        return Err(BadImage::Damaged);
    };
    let [width, height] = [[w0, w1], [h0, h1]].map(|it| u32::from(u16::from_le_bytes(it) & 0x3fff));
    Cost::new(file, 3, BITS_PER_PIXEL + alpha.map_or(0, |_| 8)).check(width, height)?;

    let opacity = alpha.map(|chunk| opacity(file, chunk, width, height)).transpose()?;
    let frame = Vp8Decoder::decode_frame(stream)?;
    let stride = width.next_multiple_of(16) as usize;
    Ok(Thumbnail::of(width, height, |x, y| {
        let chroma = y / 2 * (stride / 2) + x / 2;
        let [red, green, blue] =
            rgb(frame.ybuf[y * stride + x], frame.ubuf[chroma], frame.vbuf[chroma]);
        [red, green, blue, opacity.as_ref().map_or(u8::MAX, |it| it[y * width as usize + x])]
    }))
}

/// One byte for each pixel, from an `ALPH` chunk.
fn opacity(file: &[u8], chunk: &[u8], width: u32, height: u32) -> Result<Vec<u8>, BadImage> {
    let (&method, data) = chunk.split_first().ok_or(BadImage::Damaged)?;
    let count = width as usize * height as usize;
    let mut levels = match method & 3 {
        0 => data.get(..count).ok_or(BadImage::Damaged)?.to_vec(),
        1 => {
            // The levels are the green channel. They move in place, since a copy might not fit.
            let mut bytes = lossless::pixels(file, data, width, height)?;
            (0..count).for_each(|pixel| bytes[pixel] = bytes[pixel * 4 + 1]);
            bytes.truncate(count);
            bytes.shrink_to_fit();
            bytes
        }
        _ => return Err(BadImage::Damaged),
    };
    unfilter(&mut levels, width as usize, method >> 2 & 3);
    Ok(levels)
}

/// Each level may be stored as its difference from a guess that its neighbours give.
fn unfilter(levels: &mut [u8], width: usize, filter: u8) {
    for at in 1..levels.len() {
        let back = |distance: usize| i16::from(levels[at - distance]);
        let guess = match filter {
            0 => return,
            _ if at < width => back(1),
            _ if at % width == 0 => back(width),
            1 => back(1),
            2 => back(width),
            _ => (back(1) + back(width) - back(width + 1)).clamp(0, 255),
        };
        levels[at] = levels[at].wrapping_add(guess as u8);
    }
}

/// BT.601, with the levels of television.
fn rgb(luma: u8, blue: u8, red: u8) -> [u8; 3] {
    let (luma, blue, red) =
        (298 * (i32::from(luma) - 16) + 128, i32::from(blue) - 128, i32::from(red) - 128);
    [luma + 409 * red, luma - 100 * blue - 208 * red, luma + 516 * blue]
        .map(|level| (level >> 8).clamp(0, 255) as u8)
}
