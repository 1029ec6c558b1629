//! A cup's bracket: its two halves work inwards from the edges, towards the trophy.

use super::props::wash;
use super::{MIDDLE, STRIP, WIDTH};
use crate::picture::canvas::{Canvas, Spot};
use crate::picture::digits;
use crate::picture::figure::{drawable, likeness, sticker};
use crate::picture::palette::{GOLD, INK, SLATE, WHITE};
use crate::picture::scene::{Art, Slot};
use crate::picture::tint::Tint;

const MAX_SLOTS: usize = 32;
const MARGIN: f32 = 8.0;

type Rounds = [Vec<Option<Slot>>];

/// How many slots the outermost round has.
fn slots(rounds: &Rounds) -> usize {
    rounds.first().map_or(0, Vec::len).clamp(2, MAX_SLOTS).next_power_of_two()
}

pub(super) fn height(rounds: &Rounds) -> u32 {
    match slots(rounds) {
        ..=4 => STRIP,
        8 => 288,
        16 => 448,
        _ => 560,
    }
}

/// Where the slots of a bracket go.
#[derive(Clone, Copy)]
struct Layout {
    slots: usize,
    height: f32,
}

impl Layout {
    /// How many rounds lie on each side of the winner.
    fn depth(self) -> usize {
        self.slots.ilog2() as usize
    }

    fn column(self) -> f32 {
        (WIDTH as f32 - 2.0 * MARGIN) / (2 * self.depth() + 1) as f32
    }

    fn centre(self, round: usize, index: usize) -> (f32, f32) {
        let rows = (self.slots >> round) / 2;
        if rows == 0 {
            return (MIDDLE, self.height / 2.0);
        }
        let from_edge = MARGIN + self.column() * (round as f32 + 0.5);
        let y = MARGIN + (self.height - 2.0 * MARGIN) * ((index % rows) as f32 + 0.5) / rows as f32;
        (if index < rows { from_edge } else { WIDTH as f32 - from_edge }, y)
    }

    /// The width and height of a slot's plate.
    fn plate(self) -> (f32, f32) {
        let (width, row) =
            (self.column() - 6.0, (self.height - 2.0 * MARGIN) / (self.slots / 2) as f32);
        (width.round(), (row - 4.0).min(0.58 * width).round())
    }

    fn all(self) -> impl Iterator<Item = (usize, usize)> {
        (0..=self.depth())
            .flat_map(move |round| (0..self.slots >> round).map(move |index| (round, index)))
    }
}

pub(super) fn draw(canvas: &mut Canvas, rounds: &Rounds) {
    let layout = Layout { slots: slots(rounds), height: height(rounds) as f32 };
    canvas.merged(|canvas| frame(canvas, layout));
    for (round, index) in layout.all() {
        if let Some(Some(slot)) = rounds.get(round).and_then(|it| it.get(index)) {
            entrant(canvas, slot, layout.centre(round, index), layout.plate());
        }
    }
    let (_, height) = layout.plate();
    sticker(canvas, "🏆", INK, Spot::new(MIDDLE, (layout.height - height) / 2.0 - 4.0, 40.0));
}

/// The lines and the empty plates, which every bracket of a size shares.
fn frame(canvas: &mut Canvas, layout: Layout) {
    wash(canvas, layout.height as u32, INK, 1.0);
    let line = |(round, index): (usize, usize)| {
        let ((x, y), (to_x, to_y)) =
            (layout.centre(round, index), layout.centre(round + 1, index / 2));
        format!("M{x} {y}H{to_x}V{to_y}")
    };
    let lines =
        String::from_iter(layout.all().filter(|&(round, _)| round < layout.depth()).map(line));
    canvas.add(format!(r#"<path d="{lines}" fill="none" stroke="{SLATE}" stroke-width="3"/>"#));
    let ((width, height), fill) = (layout.plate(), SLATE.towards(INK, 45));
    for (round, index) in layout.all() {
        let (x, y) = layout.centre(round, index);
        let (left, top, rim) =
            (x - width / 2.0, y - height / 2.0, if round == layout.depth() { GOLD } else { fill });
        canvas.add(format!(
            r#"<rect x="{left}" y="{top}" width="{width}" height="{height}" rx="8" fill="{fill}" stroke="{rim}" stroke-width="2"/>"#
        ));
    }
}

fn entrant(canvas: &mut Canvas, slot: &Slot, (x, y): (f32, f32), (width, height): (f32, f32)) {
    let size = 0.84 * height;
    let (face, emblem) = (
        Spot::new(x + width / 2.0 - 0.56 * size, y + size / 2.0, size),
        slot.emblem.as_deref().unwrap_or_default(),
    );
    match slot.is_out {
        true => likeness(canvas, &Art::Emoji(emblem.to_owned()), Tint::FADED, face),
        false => sticker(canvas, &drawable(emblem), INK, face),
    }
    let (room, colour) =
        (width - 1.12 * size - 2.0, if slot.is_out { SLATE.towards(WHITE, 25) } else { WHITE });
    let number = Spot::new(x - width / 2.0 + room / 2.0 + 2.0, y + 0.24 * height, 0.48 * height);
    digits::write(canvas, &slot.seed.to_string(), colour, number, room);
}
