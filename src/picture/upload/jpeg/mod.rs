//! Reads a JPEG file: whole if it is small, and otherwise at an eighth of its width and height.
//!
//! The Rust decoders hold a whole image, or all coefficients of a progressive one, which is over
//! 70 MiB for an ordinary photo. An eighth needs only the mean of each block.

mod eighth;
mod frame;
mod stream;
#[cfg(test)]
mod tests;

use std::io::Cursor;

use image::codecs::jpeg::JpegDecoder;
use image::{DynamicImage, ImageDecoder};

use super::cost::Cost;
use super::{BadImage, SIDES, shrunk, upright};
use frame::Frame;
use stream::{Marker, Stream};

/// More than any phone's camera has.
const MAX_PIXELS: u64 = 250_000_000;

pub fn decode(file: &[u8]) -> Result<DynamicImage, BadImage> {
    let (frame, exif) = header(file)?;
    let (width, height) = (frame.width, frame.height);
    // At worst it is progressive, with four channels, and its metadata is in a great many parts.
    let whole_cost = Cost::new(file, 6, 96);
    let image = if whole_cost.check(width.next_multiple_of(32), height.next_multiple_of(32)).is_ok()
    {
        whole(file, &frame)
    } else {
        Cost { max_pixels: MAX_PIXELS, ..Cost::new(file, 1, 1) }.check(width, height)?;
        eighth::decode(file, &frame)
    };
    Ok(upright(image.ok_or(BadImage::Damaged)?, exif))
}

/// The frame and the Exif block, which come before the first scan.
fn header(file: &[u8]) -> Result<(Frame, Option<&[u8]>), BadImage> {
    let (mut stream, mut frame, mut exif) = (Stream::new(file), None, None);
    loop {
        match stream.segment().ok_or(BadImage::Damaged)? {
            (Marker::Frame { progressive }, data) => frame = Some(Frame::parse(data, progressive)?),
            (Marker::RareFrame, _) => return Err(BadImage::RareJpeg),
            (Marker::Exif, data) => exif = exif.or(Some(data)),
            (Marker::Scan, _) => return Ok((frame.ok_or(BadImage::Damaged)?, exif)),
            _ => {}
        }
    }
}

fn whole(file: &[u8], frame: &Frame) -> Option<DynamicImage> {
    let decoder = JpegDecoder::new(Cursor::new(file)).ok()?;
    // A file may state a second size, which was not the one checked.
    if decoder.dimensions() != (frame.width, frame.height) {
        return None;
    }
    Some(shrunk(&DynamicImage::from_decoder(decoder).ok()?, SIDES[0]))
}
