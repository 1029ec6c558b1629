//! Turns an untrusted image file into a small portrait.

#[cfg(test)]
mod tests;
mod webp;

use std::io::Cursor;

use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Limits};
use tokio::sync::Semaphore;

use super::Portrait;

/// The largest file that is read at all.
pub const MAX_UPLOAD_BYTES: usize = 8 << 20;

/// The largest portrait that is stored.
pub const MAX_PORTRAIT_BYTES: usize = 64 << 10;

/// Admits a 12-megapixel photo, whichever way its maker rounds.
const MAX_PIXELS: u64 = 13_000_000;

/// Enough for the most pixels at eight bits a channel.
const MAX_DECODED_BYTES: u64 = 4 * MAX_PIXELS;

/// A portrait's longer side is the first of these that fits. The last fits even uncompressed.
const SIDES: [u32; 4] = [192, 168, 144, 120];

/// Why an upload cannot be a portrait.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadImage {
    #[error("the file has {bytes} bytes, and the limit is {max_bytes}")]
    TooManyBytes { bytes: usize, max_bytes: usize },
    #[error("the image is {width} by {height}, and the limit is {max_pixels} pixels")]
    TooManyPixels { width: u32, height: u32, max_pixels: u64 },
    #[error("the image needs more than {max_bytes} bytes of memory to open")]
    TooMuchMemory { max_bytes: u64 },
    #[error("the file is not a PNG, JPEG, WebP or GIF image")]
    UnknownFormat,
    #[error("the image is damaged or cut short")]
    Damaged,
}

impl From<ImageError> for BadImage {
    fn from(error: ImageError) -> Self {
        match error {
            ImageError::Limits(_) => Self::TooMuchMemory { max_bytes: MAX_DECODED_BYTES },
            _ => Self::Damaged,
        }
    }
}

/// Decodes an upload, turns it upright, shrinks it and encodes it afresh, without its metadata.
///
/// The encoding is lossless, so the portrait of a portrait is that same portrait.
pub async fn portrait(bytes: Vec<u8>) -> Result<Portrait, BadImage> {
    static DECODER: Semaphore = Semaphore::const_new(1);

    if bytes.len() > MAX_UPLOAD_BYTES {
        return Err(BadImage::TooManyBytes { bytes: bytes.len(), max_bytes: MAX_UPLOAD_BYTES });
    }
    let format = format_of(&bytes)?;
    let turn = DECODER.acquire().await;
    let work = tokio::task::spawn_blocking(move || {
        // The work holds the turn, since it goes on even if its caller stops waiting.
        let _turn = turn;
        encode(&decode(&bytes, format)?)
    });
    work.await.unwrap_or(Err(BadImage::Damaged))
}

fn format_of(bytes: &[u8]) -> Result<ImageFormat, BadImage> {
    use ImageFormat::{Gif, Jpeg, Png, WebP};
    match image::guess_format(bytes) {
        Ok(format @ (Png | Jpeg | WebP | Gif)) => Ok(format),
        _ => Err(BadImage::UnknownFormat),
    }
}

/// The first frame, upright and no larger than the largest portrait.
fn decode(bytes: &[u8], format: ImageFormat) -> Result<DynamicImage, BadImage> {
    let bytes = if format == ImageFormat::WebP { webp::checked(bytes)? } else { bytes };
    let mut limits = Limits::default();
    limits.max_alloc = Some(MAX_DECODED_BYTES);
    let mut reader = ImageReader::with_format(Cursor::new(bytes), format);
    reader.limits(limits.clone());
    let mut decoder = reader.into_decoder()?;

    let (width, height) = decoder.dimensions();
    check_pixels(width, height)?;
    limits.reserve(decoder.total_bytes())?;

    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let mut image = shrunk(&DynamicImage::from_decoder(decoder)?, SIDES[0]);
    image.apply_orientation(orientation);
    Ok(image)
}

fn check_pixels(width: u32, height: u32) -> Result<(), BadImage> {
    match u64::from(width) * u64::from(height) {
        0 => Err(BadImage::Damaged),
        1..=MAX_PIXELS => Ok(()),
        _ => Err(BadImage::TooManyPixels { width, height, max_pixels: MAX_PIXELS }),
    }
}

fn shrunk(image: &DynamicImage, side: u32) -> DynamicImage {
    if image.width().max(image.height()) > side {
        image.thumbnail(side, side)
    } else {
        image.clone()
    }
}

fn encode(image: &DynamicImage) -> Result<Portrait, BadImage> {
    let mut png = Vec::new();
    for side in SIDES {
        png.clear();
        let encoder =
            PngEncoder::new_with_quality(&mut png, CompressionType::Default, FilterType::Adaptive);
        plain(shrunk(image, side)).write_with_encoder(encoder)?;
        if png.len() <= MAX_PORTRAIT_BYTES {
            break;
        }
    }
    Ok(Portrait::from_stored(png))
}

/// Eight bits a channel, and an alpha channel only if something shows through.
fn plain(image: DynamicImage) -> DynamicImage {
    let rgba = image.to_rgba8();
    let opaque = rgba.pixels().all(|pixel| pixel[3] == u8::MAX);
    if opaque { image.into_rgb8().into() } else { rgba.into() }
}
