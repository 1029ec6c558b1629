//! A JPEG image's size and channels, and how they divide into blocks of 8 by 8 samples.

use crate::picture::BadImage;

pub struct Frame {
    pub width: u32,
    pub height: u32,
    pub progressive: bool,
    pub channels: Vec<Channel>,
    /// The most blocks that any channel has in a unit.
    pub unit: Grid,
}

#[derive(Clone, Copy)]
pub struct Channel {
    pub id: u8,
    /// Its blocks in each unit: the patch of the image that a scan of all channels takes at a time.
    pub per_unit: Grid,
    pub quantisation_table: u8,
}

#[derive(Clone, Copy)]
pub struct Grid {
    pub across: usize,
    pub down: usize,
}

impl Grid {
    pub const ONE: Self = Self { across: 1, down: 1 };

    /// The column and row of each cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = (usize, usize)> {
        (0..self.down).flat_map(move |y| (0..self.across).map(move |x| (x, y)))
    }
}

impl Frame {
    pub fn parse(data: &[u8], progressive: bool) -> Result<Self, BadImage> {
        let (&[depth, h1, h0, w1, w0, count], rest) =
            data.split_first_chunk().ok_or(BadImage::Damaged)?;
        if depth != 8 || !matches!(count, 1 | 3 | 4) {
            return Err(BadImage::RareJpeg);
        }
        let channel = |&[id, sampling, quantisation_table]: &[u8; 3]| {
            let (across, down) = (usize::from(sampling >> 4), usize::from(sampling & 15));
            let sound = (1..=4).contains(&across) && (1..=4).contains(&down);
            sound.then_some(Channel { id, per_unit: Grid { across, down }, quantisation_table })
        };
        let listed = rest.as_chunks().0.get(..count.into()).ok_or(BadImage::Damaged)?;
        let channels: Vec<_> =
            listed.iter().map(channel).collect::<Option<_>>().ok_or(BadImage::Damaged)?;
        let unit = channels.iter().fold(Grid::ONE, |most, it| Grid {
            across: most.across.max(it.per_unit.across),
            down: most.down.max(it.per_unit.down),
        });
        let [width, height] = [[w1, w0], [h1, h0]].map(|side| u16::from_be_bytes(side).into());
        Ok(Self { width, height, progressive, channels, unit })
    }

    /// The blocks that cover the image, in a channel that has `per_unit` in each unit.
    pub fn blocks(&self, per_unit: Grid) -> Grid {
        Grid {
            across: (self.width as usize * per_unit.across).div_ceil(8 * self.unit.across),
            down: (self.height as usize * per_unit.down).div_ceil(8 * self.unit.down),
        }
    }

    pub fn units(&self) -> Grid {
        self.blocks(Grid::ONE)
    }
}
