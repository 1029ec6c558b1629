//! A JPEG file as segments, and the bits of the scans between them.

/// What a segment holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Marker {
    Frame {
        progressive: bool,
    },
    /// A frame in a coding that cameras and browsers do not use.
    RareFrame,
    HuffmanTables,
    QuantisationTables,
    RestartInterval,
    Scan,
    Exif,
    /// Adobe's note of the colour space.
    Adobe,
    Other,
}

const RESTARTS: std::ops::RangeInclusive<u8> = 0xd0..=0xd7;
const START: u8 = 0xd8;
const END: u8 = 0xd9;

pub struct Stream<'a> {
    rest: &'a [u8],
    /// The byte being read, and how many of its bits are left.
    byte: u8,
    bits_left: u8,
}

impl<'a> Stream<'a> {
    pub fn new(file: &'a [u8]) -> Self {
        Self { rest: file, byte: 0, bits_left: 0 }
    }

    /// The next segment, past what is left of a scan. Whatever follows the image is never read.
    pub fn segment(&mut self) -> Option<(Marker, &'a [u8])> {
        let code = std::iter::from_fn(|| self.marker_code())
            .find(|code| *code != START && !RESTARTS.contains(code))
            .filter(|&code| code != END)?;
        let length = u16::from_be_bytes(*self.rest.first_chunk()?);
        let data = self.rest.split_off(..usize::from(length))?.get(2..)?;
        let marker = match code {
            0xc0..=0xc2 => Marker::Frame { progressive: code == 0xc2 },
            0xc4 => Marker::HuffmanTables,
            0xc3..=0xcf => Marker::RareFrame,
            0xda => Marker::Scan,
            0xdb => Marker::QuantisationTables,
            0xdd => Marker::RestartInterval,
            0xe1 if data.starts_with(b"Exif\0\0") => Marker::Exif,
            0xee if data.starts_with(b"Adobe") => Marker::Adobe,
            _ => Marker::Other,
        };
        Some((marker, data))
    }

    /// Steps over the restart marker that must come next in a scan.
    pub fn restart(&mut self) -> Option<()> {
        RESTARTS.contains(&self.marker_code()?).then_some(())
    }

    /// The scan's next bit, or none at its end.
    pub fn bit(&mut self) -> Option<u32> {
        if self.bits_left == 0 {
            (self.byte, self.rest) = match self.rest {
                [0xff, 0, rest @ ..] => (0xff, rest),
                [] | [0xff, ..] => return None,
                [byte, rest @ ..] => (*byte, rest),
            };
            self.bits_left = 8;
        }
        self.bits_left -= 1;
        Some(u32::from(self.byte >> self.bits_left & 1))
    }

    pub fn bits(&mut self, count: u16) -> Option<u32> {
        (0..count).try_fold(0, |bits, _| Some(bits << 1 | self.bit()?))
    }

    fn marker_code(&mut self) -> Option<u8> {
        let at = self.rest.windows(2).position(|pair| matches!(pair, [0xff, 1..=0xfe]))?;
        self.bits_left = 0;
        self.rest.split_off(..at + 2)?.last().copied()
    }
}
