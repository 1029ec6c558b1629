//! Finds the memory that a lossless WebP stream needs besides its pixels.
//!
//! A tiny image may ask for 65,536 groups of Huffman tables, which is over half a gigabyte. No
//! header has their number: it is the highest value in a compressed map near the stream's start.

use crate::picture::upload::huffman::Code;

/// The most that the library takes for one group's five tables.
const GROUP_BYTES: u64 = 24 << 10;
/// The order in which the code for code lengths gives its own lengths.
const LENGTH_ORDER: [usize; 19] =
    [17, 18, 0, 1, 2, 3, 4, 5, 16, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];
/// Green's code has a symbol for each level, then for each length of a copy, then for the cache.
const LEVELS: u16 = 256;
const CACHED: u16 = LEVELS + 24;
const DISTANCES: u16 = 40;

/// The bytes for the tables of `data`, which follows a stream's header, unless it is damaged.
pub fn bytes(data: &[u8], mut width: u32, height: u32) -> Option<u64> {
    let mut bits = Bits { data, at: 0 };
    let (mut bytes, mut seen) = (0, [false; 4]);
    while bits.flag()? {
        let transform = bits.take(2)? as usize;
        if std::mem::replace(&mut seen[transform], true) {
            return None;
        }
        match transform {
            0 | 1 => bytes += 4 * bits.map(width, height)?.0,
            2 => {}
            _ => {
                let colours = bits.take(8)? + 1;
                bits.highest_in_image(colours.into())?;
                // With few colours, several pixels share one.
                width = width.div_ceil(match colours {
                    ..=2 => 8,
                    3..=4 => 4,
                    5..=16 => 2,
                    _ => 1,
                });
            }
        }
    }
    bits.cache_size()?;
    let (cells, last_group) = if bits.flag()? { bits.map(width, height)? } else { (0, 0) };
    Some(bytes + 6 * cells + (u64::from(last_group) + 1) * GROUP_BYTES)
}

struct Bits<'a> {
    data: &'a [u8],
    at: usize,
}

impl Bits<'_> {
    /// Reads an image with a pixel for each square of the picture, and gives its size and highest value.
    fn map(&mut self, width: u32, height: u32) -> Option<(u64, u16)> {
        let side = 4 << self.take(3)?;
        let cells = u64::from(width.div_ceil(side)) * u64::from(height.div_ceil(side));
        Some((cells, self.highest_in_image(cells)?))
    }

    /// The highest red and green of any pixel, as one number. Copied pixels cannot raise it.
    fn highest_in_image(&mut self, pixels: u64) -> Option<u16> {
        let alphabets = [CACHED + self.cache_size()?, LEVELS, LEVELS, LEVELS, DISTANCES];
        let [green, red, blue, alpha, distance] = alphabets.map(|symbols| self.code(symbols));
        let (green, red, blue, alpha, distance) = (green?, red?, blue?, alpha?, distance?);
        let (mut done, mut highest) = (0, 0);
        while done < pixels {
            done += match self.symbol(&green)? {
                level @ ..LEVELS => {
                    highest = highest.max(self.symbol(&red)? << 8 | level);
                    self.symbol(&blue)?;
                    self.symbol(&alpha)?;
                    1
                }
                length @ LEVELS..CACHED => {
                    let length = self.extent(length - LEVELS)?;
                    let distance = self.symbol(&distance)?;
                    self.extent(distance)?;
                    length.into()
                }
                CACHED.. => 1,
            };
        }
        Some(highest)
    }

    fn cache_size(&mut self) -> Option<u16> {
        if !self.flag()? {
            return Some(0);
        }
        self.take(4).filter(|bits| (1..=11).contains(bits)).map(|bits| 1 << bits)
    }

    fn code(&mut self, symbols: u16) -> Option<Code> {
        let mut lengths = vec![0; symbols.into()];
        if !self.flag()? {
            self.read_lengths(&mut lengths)?;
            return Some(Code::of_lengths(&lengths));
        }
        let (two, wide) = (self.flag()?, self.flag()?);
        let mut code = Code::default();
        code.symbols.push(self.take(if wide { 8 } else { 1 })? as u16);
        if two {
            code.symbols.push(self.take(8)? as u16);
        }
        code.counts[0] = code.symbols.len() as u16;
        code.symbols.iter().all(|&symbol| symbol < symbols).then_some(code)
    }

    fn read_lengths(&mut self, lengths: &mut [u8]) -> Option<()> {
        let mut own_lengths = [0; LENGTH_ORDER.len()];
        for &symbol in &LENGTH_ORDER[..4 + self.take(4)? as usize] {
            own_lengths[symbol] = self.take(3)? as u8;
        }
        let code = Code::of_lengths(&own_lengths);
        let mut most = lengths.len();
        if self.flag()? {
            let size = 2 + 2 * self.take(3)?;
            most = 2 + self.take(size)? as usize;
        }
        let (mut filled, mut previous) = (0, 8);
        for _ in 0..most {
            if filled == lengths.len() {
                break;
            }
            let (length, times) = match self.symbol(&code)? {
                16 => (previous, 3 + self.take(2)?),
                17 => (0, 3 + self.take(3)?),
                18 => (0, 11 + self.take(7)?),
                length => (length as u8, 1),
            };
            lengths.get_mut(filled..filled + times as usize)?.fill(length);
            filled += times as usize;
            previous = if length == 0 { previous } else { length };
        }
        Some(())
    }

    fn symbol(&mut self, code: &Code) -> Option<u16> {
        match code.symbols[..] {
            [only] => Some(only),
            _ => code.read(|| self.take(1)),
        }
    }

    /// The length or distance of a copy, from its symbol and the bits that follow.
    fn extent(&mut self, symbol: u16) -> Option<u32> {
        let symbol = u32::from(symbol);
        if symbol < 4 {
            return Some(symbol + 1);
        }
        let extra = (symbol - 2) / 2;
        Some(((2 + symbol % 2) << extra) + self.take(extra)? + 1)
    }

    fn flag(&mut self) -> Option<bool> {
        self.take(1).map(|bit| bit == 1)
    }

    fn take(&mut self, count: u32) -> Option<u32> {
        (0..count).try_fold(0, |value, place| {
            let bit = self.data.get(self.at / 8)? >> (self.at % 8) & 1;
            self.at += 1;
            Some(value | u32::from(bit) << place)
        })
    }
}
