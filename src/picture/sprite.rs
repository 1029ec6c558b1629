//! Rendered pieces, and the laying of one over a picture.

use resvg::tiny_skia::Pixmap;

use super::tint::Tint;

/// A rendered piece, as runs of one colour. For flat art, those take far less room than pixels.
pub(super) struct Sprite {
    /// Row by row. No run goes on into the next row.
    runs: Box<[Run]>,
    /// Where in `runs` each row begins, and where the last ends.
    rows: Box<[u32]>,
    left: i32,
    top: i32,
}

struct Run {
    /// Red, green, blue and alpha, premultiplied.
    colour: [u8; 4],
    length: u8,
}

/// An opaque picture, row by row. A pixel is `0xBBGGRR`, and its top byte means nothing.
pub(super) struct Bitmap {
    pub pixels: Vec<u32>,
    pub width: u32,
    pub height: u32,
}

impl Sprite {
    /// The pixmap begins `left` and `top` pixels from the sprite's origin.
    pub fn new(pixmap: &Pixmap, left: i32, top: i32) -> Self {
        let (mut runs, mut rows) = (Vec::new(), vec![0]);
        for row in pixmap.data().as_chunks().0.chunks(pixmap.width() as usize) {
            for run in row.chunk_by(PartialEq::eq).flat_map(|run| run.chunks(u8::MAX.into())) {
                runs.push(Run { colour: run[0], length: run.len() as u8 });
            }
            rows.push(runs.len() as u32);
        }
        Self { runs: runs.into(), rows: rows.into(), left, top }
    }

    pub fn tinted(&self, tint: Tint) -> Self {
        let runs = self.runs.iter().map(|run| Run { colour: tint.apply(run.colour), ..*run });
        Self { runs: runs.collect(), rows: self.rows.clone(), ..*self }
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&*self.runs) + size_of_val(&*self.rows)
    }
}

impl Bitmap {
    pub fn new(width: u32, height: u32) -> Self {
        Self { pixels: vec![0; (width * height) as usize], width, height }
    }

    /// Lays a sprite over the picture with its origin at `x` and `y`. It may overhang any edge.
    pub fn draw(&mut self, sprite: &Sprite, x: i32, y: i32) {
        let top = y + sprite.top;
        let lines = self.pixels.chunks_mut(self.width as usize).skip(top.max(0) as usize);
        let rows = sprite.rows.windows(2).skip((-top).max(0) as usize);
        for (line, row) in lines.zip(rows) {
            draw_row(line, &sprite.runs[row[0] as usize..row[1] as usize], x + sprite.left);
        }
    }
}

fn draw_row(line: &mut [u32], runs: &[Run], mut x: i32) {
    let width = line.len() as i32;
    let within = |x: i32| x.max(0).min(width) as usize;
    for run in runs {
        let end = x + i32::from(run.length);
        let (pixels, colour) = (&mut line[within(x)..within(end)], u32::from_le_bytes(run.colour));
        match (pixels, run.colour) {
            // Most runs are single pixels of a smoothed edge, whose opacity is hard to predict.
            ([pixel], _) => *pixel = over(colour, *pixel),
            (_, [.., 0]) => {}
            (pixels, [.., u8::MAX]) => pixels.fill(colour),
            (pixels, _) => pixels.iter_mut().for_each(|pixel| *pixel = over(colour, *pixel)),
        }
        x = end;
    }
}

/// Blends two channels with each multiplication. None can carry into its neighbour, since no
/// channel of a premultiplied colour is above its alpha.
fn over(colour: u32, below: u32) -> u32 {
    const EVERY_OTHER: u32 = 0x00ff_00ff;
    let clearness = 256 - (colour >> 24);
    let dimmed =
        |channels: u32| ((channels & EVERY_OTHER).wrapping_mul(clearness) >> 8) & EVERY_OTHER;
    colour.wrapping_add(dimmed(below) | (dimmed(below >> 8) << 8))
}

#[cfg(test)]
mod tests {
    use resvg::tiny_skia::Color;

    use super::*;

    fn block(width: u32, height: u32, [red, green, blue, alpha]: [u8; 4]) -> Sprite {
        let mut pixmap = Pixmap::new(width, height).unwrap();
        pixmap.fill(Color::from_rgba8(red, green, blue, alpha));
        Sprite::new(&pixmap, 0, 0)
    }

    #[test]
    fn a_sprite_is_cut_off_at_every_edge() {
        let (mut bitmap, sprite) = (Bitmap::new(3, 3), block(300, 2, [1, 0, 0, 255]));

        for (x, y) in [(-299, -1), (1, 2), (3, 0), (-300, 0), (0, 3), (0, -2)] {
            bitmap.draw(&sprite, x, y);
        }

        let reds: Vec<_> = bitmap.pixels.iter().map(|pixel| pixel & 0xff).collect();
        assert_eq!(reds, [1, 0, 0, 0, 0, 0, 0, 1, 1]);
    }

    #[test]
    fn white_over_white_stays_white_at_any_opacity_and_black_halves_it() {
        let mut bitmap = Bitmap::new(1, 1);
        for alpha in (0..=255).rev() {
            bitmap.draw(&block(1, 1, [255, 255, 255, alpha]), 0, 0);
            assert_eq!(bitmap.pixels[0] & 0xffffff, 0xffffff, "{alpha}");
        }

        bitmap.draw(&block(1, 1, [0, 0, 0, 128]), 0, 0);

        assert_eq!(bitmap.pixels[0] & 0xffffff, 0x7f7f7f);
    }
}
