//! Decodes a JPEG image at an eighth of its size, from the mean of each block alone.
//!
//! The libraries keep all 64 coefficients of every block of a progressive file, even to scale it
//! down, which is 72 MB for an ordinary photo. This keeps the first, and skips the rest.

use image::DynamicImage;

use super::frame::{Frame, Grid};
use super::stream::{Marker, Stream};
use crate::picture::upload::huffman::{Code, LONGEST};
use crate::picture::upload::thumbnail::Thumbnail;

/// What the segments so far have defined.
#[derive(Default)]
struct Tables {
    /// The codes for a block's first coefficient, and those for its others.
    codes: [[Code; 4]; 2],
    /// The first step of each quantisation table.
    steps: [u16; 4],
    /// In units. 0 is never.
    restart_interval: usize,
    /// Adobe's word on whether the first three channels are YCbCr.
    luma_and_chroma: Option<bool>,
}

/// The first coefficient of each of a channel's blocks.
struct Plane {
    coefficients: Vec<i16>,
    across: usize,
    /// What they are multiples of. It is unknown until a scan has filled them.
    step: Option<u16>,
}

/// One channel's part in a scan.
struct Part<'a> {
    channel: usize,
    per_unit: Grid,
    first: &'a Code,
    others: &'a Code,
    /// A first coefficient is written as its difference from the one before.
    previous: i16,
}

/// The image, no larger than the largest portrait, or none if the file is damaged.
pub fn decode(file: &[u8], frame: &Frame) -> Option<DynamicImage> {
    let units = frame.units();
    let planes = frame.channels.iter().map(|channel| {
        let (across, down) =
            (units.across * channel.per_unit.across, units.down * channel.per_unit.down);
        Plane { coefficients: vec![0; across * down], across, step: None }
    });
    let mut planes: Vec<_> = planes.collect();
    let (mut stream, mut tables) = (Stream::new(file), Tables::default());
    while let Some((marker, data)) = stream.segment() {
        match marker {
            Marker::HuffmanTables => tables.define_codes(data)?,
            Marker::QuantisationTables => tables.define_steps(data)?,
            Marker::RestartInterval => {
                tables.restart_interval = u16::from_be_bytes(*data.first_chunk()?).into();
            }
            Marker::Adobe => tables.luma_and_chroma = data.get(11).map(|&space| space != 0),
            Marker::Scan => scan(&mut stream, data, frame, &tables, &mut planes)?,
            _ => {}
        }
    }
    planes.iter().all(|plane| plane.step.is_some()).then(|| picture(frame, &tables, &planes))
}

impl Tables {
    fn define_codes(&mut self, mut data: &[u8]) -> Option<()> {
        while let Some(&slot) = data.split_off_first() {
            let counts = data.split_off(..LONGEST)?.first_chunk::<LONGEST>()?.map(u16::from);
            let symbols = data.split_off(..usize::from(counts.iter().sum::<u16>()))?;
            let class = self.codes.get_mut(usize::from(slot >> 4))?;
            *class.get_mut(usize::from(slot & 15))? =
                Code { counts, symbols: symbols.iter().map(|&symbol| symbol.into()).collect() };
        }
        Some(())
    }

    fn define_steps(&mut self, mut data: &[u8]) -> Option<()> {
        while let Some(&slot) = data.split_off_first() {
            *self.steps.get_mut(usize::from(slot & 15))? = match slot >> 4 {
                0 => data.split_off(..64)?[0].into(),
                _ => u16::from_be_bytes(*data.split_off(..128)?.first_chunk()?),
            };
        }
        Some(())
    }
}

/// Reads a scan into `planes`, unless it holds only finer detail.
fn scan(
    stream: &mut Stream<'_>,
    header: &[u8],
    frame: &Frame,
    tables: &Tables,
    planes: &mut [Plane],
) -> Option<()> {
    let (selectors, &[first_coefficient, _, precision]) = header.get(1..)?.split_last_chunk()?;
    if frame.progressive && first_coefficient > 0 {
        return Some(());
    }
    // A progressive file gives the high bits first, and then one more bit in each further scan.
    let (refines, shift) =
        if frame.progressive { (precision > 15, precision & 15) } else { (false, 0) };
    let mut parts = parts(selectors, frame, tables)?;
    let units = match &mut parts[..] {
        [] => return None,
        [only] => frame.blocks(std::mem::replace(&mut only.per_unit, Grid::ONE)),
        _ => frame.units(),
    };
    for (done, (unit_x, unit_y)) in units.cells().enumerate() {
        if done > 0 && done.checked_rem(tables.restart_interval) == Some(0) {
            stream.restart()?;
            parts.iter_mut().for_each(|part| part.previous = 0);
        }
        for part in &mut parts {
            let (plane, Grid { across, down }) = (&mut planes[part.channel], part.per_unit);
            for (x, y) in part.per_unit.cells() {
                let block = (unit_y * down + y) * plane.across + unit_x * across + x;
                let bits = if refines { stream.bit()? as i16 } else { part.read_first(stream)? };
                plane.coefficients[block] |= bits << shift;
                if !frame.progressive {
                    part.skip_others(stream)?;
                }
            }
        }
    }
    for Part { channel, .. } in parts {
        let table = usize::from(frame.channels[channel].quantisation_table);
        planes[channel].step.get_or_insert(*tables.steps.get(table)?);
    }
    Some(())
}

fn parts<'a>(selectors: &[u8], frame: &Frame, tables: &'a Tables) -> Option<Vec<Part<'a>>> {
    let part = |&[id, slots]: &[u8; 2]| {
        let channel = frame.channels.iter().position(|channel| channel.id == id)?;
        Some(Part {
            channel,
            per_unit: frame.channels[channel].per_unit,
            first: tables.codes[0].get(usize::from(slots >> 4))?,
            others: tables.codes[1].get(usize::from(slots & 15))?,
            previous: 0,
        })
    };
    selectors.as_chunks().0.iter().map(part).collect()
}

impl Part<'_> {
    fn read_first(&mut self, stream: &mut Stream<'_>) -> Option<i16> {
        let size = self.first.read(|| stream.bit()).filter(|&size| size < 16)?;
        let (bits, range) = (stream.bits(size)? as i32, 1 << size);
        // The lower half of the range stands for the negative numbers.
        let difference = if bits < range / 2 { bits + 1 - range } else { bits };
        self.previous = self.previous.wrapping_add(difference as i16);
        Some(self.previous)
    }

    fn skip_others(&self, stream: &mut Stream<'_>) -> Option<()> {
        let mut coefficient = 1;
        while coefficient < 64 {
            let symbol = self.others.read(|| stream.bit())?;
            let (zeros, size) = (symbol >> 4, symbol & 15);
            if size == 0 && zeros < 15 {
                break;
            }
            stream.bits(size)?;
            coefficient += zeros + 1;
        }
        Some(())
    }
}

fn picture(frame: &Frame, tables: &Tables, planes: &[Plane]) -> DynamicImage {
    let named_rgb = frame.channels.iter().map(|channel| channel.id).eq(*b"RGB");
    let luma_and_chroma = tables.luma_and_chroma.unwrap_or(planes.len() == 3 && !named_rgb);
    let colours = |levels| if luma_and_chroma { rgb(levels) } else { levels };
    let blocks = frame.blocks(frame.unit);
    Thumbnail::of(blocks.across as u32, blocks.down as u32, |x, y| {
        let level = |channel: usize| {
            let (plane, per_unit) = (&planes[channel], frame.channels[channel].per_unit);
            let (x, y) =
                (x * per_unit.across / frame.unit.across, y * per_unit.down / frame.unit.down);
            let coefficient = f32::from(plane.coefficients[y * plane.across + x]);
            (coefficient * f32::from(plane.step.unwrap_or_default()) / 8.0 + 128.0)
                .clamp(0.0, 255.0)
        };
        let colour = match planes.len() {
            1 => [level(0); 3],
            3 => colours([0, 1, 2].map(level)),
            // Inks are stored as the light that they leave, and YCCK turns the first three over again.
            _ => colours([0, 1, 2].map(level))
                .map(|ink| if luma_and_chroma { 255.0 - ink } else { ink } * level(3) / 255.0),
        };
        let [red, green, blue] = colour.map(|level| level.round() as u8);
        [red, green, blue, u8::MAX]
    })
}

fn rgb([luma, blue, red]: [f32; 3]) -> [f32; 3] {
    let (blue, red) = (blue - 128.0, red - 128.0);
    [luma + 1.402 * red, luma - 0.344 * blue - 0.714 * red, luma + 1.772 * blue]
}
