//! Checks the sizes inside a WebP file, for which its decoder allocates on trust.

use super::{BadImage, check_pixels};

/// The bytes of an animation frame that come before its own chunks.
const FRAME_HEADER: usize = 16;

/// The file without anything that trails it, if its chunks are whole and its frames small enough.
pub(super) fn checked(file: &[u8]) -> Result<&[u8], BadImage> {
    let riff = chunks(file).next().ok_or(BadImage::Damaged)??;
    for chunk in chunks(riff.data.get(b"WEBP".len()..).unwrap_or_default()) {
        let chunk = chunk?;
        if chunk.name == b"ANMF" {
            chunks(chunk.data.get(FRAME_HEADER..).unwrap_or_default())
                .try_for_each(|part| check_lossy_frame(part?.data))?;
        } else {
            check_lossy_frame(chunk.data)?;
        }
    }
    Ok(&file[..8 + riff.data.len()])
}

/// A lossy frame states a size of its own, which may be far larger than the file's canvas.
fn check_lossy_frame(data: &[u8]) -> Result<(), BadImage> {
    let side = |low, high| u32::from(u16::from_le_bytes([low, high]) & 0x3fff);
    match *data {
        [_, _, _, 0x9d, 0x01, 0x2a, w0, w1, h0, h1, ..] => check_pixels(side(w0, w1), side(h0, h1)),
        _ => Ok(()),
    }
}

struct Chunk<'a> {
    name: &'a [u8; 4],
    data: &'a [u8],
}

fn chunks(mut bytes: &[u8]) -> impl Iterator<Item = Result<Chunk<'_>, BadImage>> {
    std::iter::from_fn(move || {
        let (name, rest) = std::mem::take(&mut bytes).split_first_chunk()?;
        let (length, rest) = rest.split_first_chunk()?;
        let length = u32::from_le_bytes(*length) as usize;
        let Some((data, rest)) = rest.split_at_checked(length) else {
            return Some(Err(BadImage::Damaged));
        };
        bytes = rest.get(length % 2..).unwrap_or_default();
        Some(Ok(Chunk { name, data }))
    })
}
