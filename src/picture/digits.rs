//! Writes numbers as strokes, so that no font is needed.

use super::canvas::{Canvas, Spot};
use super::palette::Colour;

/// From 0 to 9, each about 6 wide and 10 high.
const DIGITS: [&str; 10] = [
    "M3 0C1 0 0 2 0 5S1 10 3 10S6 8 6 5S5 0 3 0Z",
    "M1 2L3.8 0V10",
    "M.2 2.4C.6-.8 5.8-.8 5.8 2.8C5.8 5 2.5 7 .2 10H6",
    "M.4 1.4C2-.8 5.6-.2 5.6 2.4C5.6 4 4.2 4.7 2.6 4.7C4.6 4.7 6 5.6 6 7.3C6 10.4 1.6 10.8 0 8.4",
    "M4.6 10V0L0 7.2H6.2",
    "M5.4 0H1L.5 4.6C2.6 3 6 3.8 6 6.8C6 10.4 1.6 10.8 .1 8.6",
    "M5 .4C2-.8 0 2 0 6.4C0 11.2 6 11.2 6 6.9C6 3 .8 3 0 6.4",
    "M0 0H6L2.2 10",
    "M3 4.6C-.4 4.6-.4 0 3 0S6.4 4.6 3 4.6C-1 4.6-1 10 3 10S7 4.6 3 4.6Z",
    "M1 9.6C4 10.8 6 8 6 3.6C6-1.2 0-1.2 0 3.1C0 7 5.2 7 6 3.6",
];
const SLASH: &str = "M4.6 0L1.4 10";
const DASH: &str = "M1 5H5";

/// From the start of one character to that of the next, in tenths of their height.
const PITCH: f32 = 9.0;

/// Writes digits and slashes, and a dash for anything else. They are as high as the spot's size, or
/// shrink about their middle until they are no wider than `room`.
pub(super) fn write(canvas: &mut Canvas, text: &str, colour: Colour, spot: Spot, room: f32) {
    let width = PITCH * text.chars().count() as f32;
    let scale = (room / spot.size / width).min(0.1);
    let stroke = |(index, character): (usize, char)| {
        let other = if character == '/' { SLASH } else { DASH };
        let path = character.to_digit(10).map_or(other, |digit| DIGITS[digit as usize]);
        let left = PITCH * (index as f32 + 0.5) - width / 2.0 - 3.0;
        format!(r#"<path transform="translate({left} -5)" d="{path}"/>"#)
    };
    let strokes: String = text.chars().enumerate().map(stroke).collect();
    let markup = format!(
        r#"<g transform="translate(0 -.5) scale({scale})" fill="none" stroke="{colour}"
        stroke-width="2" stroke-linecap="round" stroke-linejoin="round">{strokes}</g>"#
    );
    canvas.place(spot, &markup);
}
