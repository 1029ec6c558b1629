//! Reads a GIF file's first frame, at one byte a pixel.

use gif::DecodeOptions;
use image::DynamicImage;

use super::BadImage;
use super::cost::Cost;
use super::thumbnail::Thumbnail;

impl From<gif::DecodingError> for BadImage {
    fn from(_: gif::DecodingError) -> Self {
        Self::Damaged
    }
}

pub fn decode(file: &[u8]) -> Result<DynamicImage, BadImage> {
    let mut decoder = DecodeOptions::new().read_info(file)?;
    let frame = decoder.next_frame_info()?.ok_or(BadImage::Damaged)?;
    let (width, height, transparent) = (frame.width, frame.height, frame.transparent);
    Cost::new(file, 3, 8).check(width.into(), height.into())?;

    let mut indices = vec![0; decoder.buffer_size()];
    decoder.read_into_buffer(&mut indices)?;
    let (palette, _) = decoder.palette()?.as_chunks();
    Ok(Thumbnail::of(width.into(), height.into(), |x, y| {
        let index = indices[y * usize::from(width) + x];
        match palette.get(usize::from(index)) {
            Some(&[red, green, blue]) if transparent != Some(index) => [red, green, blue, u8::MAX],
            _ => [0; 4],
        }
    }))
}
