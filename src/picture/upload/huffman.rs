//! Canonical Huffman codes, which JPEG and lossless WebP have in common.

/// No code is longer, in bits.
pub const LONGEST: usize = 16;

#[derive(Clone, Default)]
pub struct Code {
    /// How many codes have one bit, two bits, and so on.
    pub counts: [u16; LONGEST],
    /// In the order of their codes.
    pub symbols: Vec<u16>,
}

impl Code {
    /// From the length of each symbol's code, which is 0 for a symbol that has none.
    pub fn of_lengths(lengths: &[u8]) -> Self {
        let mut code = Self::default();
        for (count, wanted) in code.counts.iter_mut().zip(1..) {
            for (symbol, _) in (0..).zip(lengths).filter(|&(_, &length)| length == wanted) {
                code.symbols.push(symbol);
                *count += 1;
            }
        }
        code
    }

    /// The next symbol, or none if the bits run out or are no code.
    pub fn read(&self, mut bit: impl FnMut() -> Option<u32>) -> Option<u16> {
        // `rank` is the place of the bits so far among the codes of their length.
        let (mut rank, mut shorter) = (0, 0);
        for &count in &self.counts {
            rank = rank * 2 + bit()? as usize;
            if rank < usize::from(count) {
                return self.symbols.get(shorter + rank).copied();
            }
            rank -= usize::from(count);
            shorter += usize::from(count);
        }
        None
    }
}
