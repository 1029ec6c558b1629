//! Reads a PNG file row by row.

use std::io::Cursor;

use image::DynamicImage;
use png::{Decoder, DecodingError, Transformations};

use super::cost::{Cost, TOO_MUCH_MEMORY};
use super::thumbnail::Thumbnail;
use super::{BadImage, upright};

/// Room for sixteen rows of the deepest colour, which is more than the decoder keeps.
const BYTES_PER_COLUMN: u64 = 16 * 8;

/// The pixels that one pass over an image holds: the first column and row, and the steps between.
type Pass = ((u32, u32), (usize, usize));

const PLAIN: &[Pass] = &[((0, 0), (1, 1))];
const INTERLACED: &[Pass] = &[
    ((0, 0), (8, 8)),
    ((4, 0), (8, 8)),
    ((0, 4), (4, 8)),
    ((2, 0), (4, 4)),
    ((0, 2), (2, 4)),
    ((1, 0), (2, 2)),
    ((0, 1), (1, 2)),
];

impl From<DecodingError> for BadImage {
    fn from(error: DecodingError) -> Self {
        match error {
            DecodingError::LimitsExceeded => TOO_MUCH_MEMORY,
            _ => Self::Damaged,
        }
    }
}

pub fn decode(file: &[u8]) -> Result<DynamicImage, BadImage> {
    let mut decoder = Decoder::new(Cursor::new(file));
    decoder.set_transformations(Transformations::normalize_to_color8());
    // These are compressed, and could unpack to any size.
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    let (width, height) = decoder.read_header_info()?.size();
    Cost::new(file, 4, 0).plus(u64::from(width) * BYTES_PER_COLUMN).check(width, height)?;

    let mut reader = decoder.read_info()?;
    let channels = reader.output_color_type().0.samples();
    let passes = if reader.info().interlaced { INTERLACED } else { PLAIN };
    let mut thumbnail = Thumbnail::new(width, height);
    for &((left, top), (across, down)) in passes.iter().filter(|((left, _), _)| *left < width) {
        for y in (top..height).step_by(down) {
            let row = reader.next_row()?.ok_or(BadImage::Damaged)?;
            let pixels = row.data().chunks_exact(channels).map(rgba);
            thumbnail.add_row(y, (left..width).step_by(across).zip(pixels));
        }
    }
    Ok(upright(thumbnail.finish(), reader.info().exif_metadata.as_deref()))
}

fn rgba(channels: &[u8]) -> [u8; 4] {
    match *channels {
        [grey] => [grey, grey, grey, u8::MAX],
        [grey, alpha] => [grey, grey, grey, alpha],
        [red, green, blue] => [red, green, blue, u8::MAX],
        [red, green, blue, alpha] => [red, green, blue, alpha],
        _ => [0; 4],
    }
}
