//! A bestiary or a collection, as rows of tiles.

use super::first;
use crate::picture::Cell;
use crate::picture::canvas::{Canvas, Spot};
use crate::picture::figure::{Actor, Facing, likeness};
use crate::picture::palette::{Colour, GOLD, INK, SLATE};
use crate::picture::tint::Tint;

const MAX_CELLS: usize = 100;

/// Every number of columns divides it.
const WIDTH: u32 = 648;

/// With more than twelve, a creature would be smaller on a phone than an emoji in its text.
fn columns(cells: &[Cell]) -> u32 {
    match cells.len() {
        ..=12 => 6,
        13..=36 => 9,
        _ => 12,
    }
}

pub(super) fn size(cells: &[Cell]) -> (u32, u32) {
    let rows = (cells.len().clamp(1, MAX_CELLS) as u32).div_ceil(columns(cells));
    (WIDTH, rows * WIDTH / columns(cells))
}

pub(super) fn cells(canvas: &mut Canvas, cells: &[Cell]) {
    let (columns, (width, height)) = (columns(cells), size(cells));
    let side = (width / columns) as f32;
    canvas.add(format!(r#"<rect width="{width}" height="{height}" fill="{INK}"/>"#));
    for (index, cell) in (0..).zip(first(cells, MAX_CELLS)) {
        let (column, row) = ((index % columns) as f32, (index / columns) as f32);
        tile(canvas, cell, Spot::new((column + 0.5) * side, (row + 1.0) * side, side));
    }
}

fn tile(canvas: &mut Canvas, cell: &Cell, spot: Spot) {
    let plain = |colour: Colour| format!(r#"fill="{colour}""#);
    let within = spot.part(0.0, 0.13, 0.74);
    match cell {
        Cell::Owned(figure) => {
            let colour = Colour::of(figure.element);
            let rim = if figure.golden { GOLD } else { colour };
            let style =
                format!(r#"{} stroke="{rim}" stroke-width=".03""#, plain(colour.towards(INK, 40)));
            canvas.styled("tile", spot.part(0.0, 0.015, 0.97), &style);
            Actor::ordinary(figure, within, Facing::Left).draw_body(canvas);
            if figure.golden {
                canvas.shape("sparkles", within.part(0.0, 0.0, 0.95));
            }
        }
        Cell::Seen(figure) => {
            canvas.styled("tile", spot, &plain(SLATE.towards(INK, 55)));
            likeness(canvas, &figure.art, Tint::FADED, within);
        }
        Cell::Missing(figure) => {
            canvas.styled("tile", spot, &plain(SLATE.towards(INK, 25)));
            likeness(canvas, &figure.art, Tint::SILHOUETTE, within);
        }
        Cell::Empty => canvas.styled("tile", spot, &plain(SLATE.towards(INK, 75))),
    }
}
