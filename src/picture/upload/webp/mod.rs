//! Reads a WebP file's first frame.
//!
//! Given a whole file, the library holds up to 13 bytes a pixel, and allocates on trust for sizes
//! that the canvas does not show. So it is given one checked stream at a time.

mod lossless;
mod lossy;
mod tables;
#[cfg(test)]
mod tests;

use image::DynamicImage;

use super::{BadImage, upright};

/// The bytes of an animation frame that come before its own chunks.
const FRAME_HEADER: usize = 16;

impl From<image_webp::DecodingError> for BadImage {
    fn from(_: image_webp::DecodingError) -> Self {
        Self::Damaged
    }
}

pub fn decode(file: &[u8]) -> Result<DynamicImage, BadImage> {
    let riff = find(file, b"RIFF")?.and_then(|riff| riff.strip_prefix(b"WEBP"));
    let chunks = riff.ok_or(BadImage::Damaged)?;
    let frame = match find(chunks, b"ANMF")? {
        Some(frame) => frame.get(FRAME_HEADER..).ok_or(BadImage::Damaged)?,
        None => chunks,
    };
    let image = match (find(frame, b"VP8 ")?, find(frame, b"VP8L")?) {
        (Some(stream), _) => lossy::decode(file, stream, find(frame, b"ALPH")?)?,
        (None, Some(stream)) => lossless::decode(file, stream)?,
        (None, None) => return Err(BadImage::Damaged),
    };
    Ok(upright(image, find(chunks, b"EXIF")?))
}

/// The data of the first of `chunks` that has this name.
fn find<'a>(mut chunks: &'a [u8], wanted: &[u8; 4]) -> Result<Option<&'a [u8]>, BadImage> {
    while let Some((&[name @ .., l0, l1, l2, l3], rest)) = chunks.split_first_chunk::<8>() {
        let length = u32::from_le_bytes([l0, l1, l2, l3]) as usize;
        let (data, rest) = rest.split_at_checked(length).ok_or(BadImage::Damaged)?;
        if name == *wanted {
            return Ok(Some(data));
        }
        chunks = rest.get(length % 2..).unwrap_or_default();
    }
    Ok(None)
}
