//! Turns an untrusted image file into a small portrait.
//!
//! Each format's module works out from the file's headers what decoding it would take, and refuses
//! what does not fit the [allowance](crate::allowance) before it decodes a pixel.

mod cost;
mod gif;
mod huffman;
mod jpeg;
mod png;
#[cfg(test)]
mod tests;
mod thumbnail;
mod webp;

use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::metadata::Orientation;
use image::{DynamicImage, ImageFormat};

use super::Portrait;
use crate::allowance;

/// The largest file that is read at all.
pub const MAX_UPLOAD_BYTES: usize = 10 << 20;

/// The largest portrait that is stored.
pub const MAX_PORTRAIT_BYTES: usize = 64 << 10;

/// A portrait's longer side is the first of these that fits. The last fits even uncompressed.
const SIDES: [u32; 4] = [192, 168, 144, 120];

/// Why an upload cannot be a portrait.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadImage {
    #[error("the file has {bytes} bytes, and the limit is {max_bytes}")]
    TooManyBytes { bytes: usize, max_bytes: usize },
    #[error("the image is {width} by {height}, and the limit for this file is {max_pixels} pixels")]
    TooManyPixels { width: u32, height: u32, max_pixels: u64 },
    #[error("the image needs more than {max_bytes} bytes of memory to open")]
    TooMuchMemory { max_bytes: u64 },
    #[error("the image is HEIC or AVIF")]
    Heif,
    #[error("the image is a lossless, hierarchical, arithmetic-coded or 12-bit JPEG")]
    RareJpeg,
    #[error("the file is not a PNG, JPEG, WebP or GIF image")]
    UnknownFormat,
    #[error("the image is damaged or cut short")]
    Damaged,
}

/// Reads a file's first frame, upright and no larger than the largest portrait.
type Decoder = fn(&[u8]) -> Result<DynamicImage, BadImage>;

/// Decodes an upload, turns it upright, shrinks it and encodes it afresh, without its metadata.
///
/// The encoding is lossless, so the portrait of a portrait is that same portrait.
pub async fn portrait(bytes: Vec<u8>) -> Result<Portrait, BadImage> {
    if bytes.len() > MAX_UPLOAD_BYTES {
        return Err(BadImage::TooManyBytes { bytes: bytes.len(), max_bytes: MAX_UPLOAD_BYTES });
    }
    let decode = decoder_for(&bytes)?;
    allowance::read(move || encode(&decode(&bytes)?)).await.unwrap_or(Err(BadImage::Damaged))
}

fn decoder_for(bytes: &[u8]) -> Result<Decoder, BadImage> {
    match (image::guess_format(bytes), bytes.get(4..11)) {
        (Ok(ImageFormat::Png), _) => Ok(png::decode),
        (Ok(ImageFormat::Jpeg), _) => Ok(jpeg::decode),
        (Ok(ImageFormat::WebP), _) => Ok(webp::decode),
        (Ok(ImageFormat::Gif), _) => Ok(gif::decode),
        (_, Some(b"ftyphei" | b"ftyphev" | b"ftypmif" | b"ftypmsf" | b"ftypavi")) => {
            Err(BadImage::Heif)
        }
        _ => Err(BadImage::UnknownFormat),
    }
}

/// Turns an image as its file's Exif block says.
fn upright(mut image: DynamicImage, exif: Option<&[u8]>) -> DynamicImage {
    let tags = exif.map(|exif| exif.strip_prefix(b"Exif\0\0").unwrap_or(exif));
    if let Some(orientation) = tags.and_then(Orientation::from_exif_chunk) {
        image.apply_orientation(orientation);
    }
    image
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
        plain(shrunk(image, side)).write_with_encoder(encoder).or(Err(BadImage::Damaged))?;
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
