//! Collects the pieces of SVG that make up a picture.
//!
//! Markup places a shape with `<use href="#name">`, where the name is an emoji or an id in
//! `art/shapes.svg`. A shape is one unit square and stands on its origin.

use super::tint::Tint;

/// Where something stands: the middle of its base, and its width and height.
#[derive(Clone, Copy, Debug)]
pub(super) struct Spot {
    pub x: f32,
    pub y: f32,
    pub size: f32,
}

impl Spot {
    pub const fn new(x: f32, y: f32, size: f32) -> Self {
        Self { x, y, size }
    }

    /// Another spot, measured from this one in units of its size.
    pub fn part(self, right: f32, up: f32, size: f32) -> Self {
        Self::new(self.x + right * self.size, self.y - up * self.size, size * self.size)
    }
}

/// Markup that is rendered on its own, and the pixel at which its origin goes.
///
/// Position and tint are no part of the markup, so that one sprite serves for all of them.
pub(super) struct Piece {
    pub markup: String,
    pub x: i32,
    pub y: i32,
    pub tint: Option<Tint>,
}

/// A picture in the making, drawn from back to front. Its first piece must be opaque.
#[derive(Default)]
pub(super) struct Canvas {
    pieces: Vec<Piece>,
}

impl Canvas {
    /// Adds markup that is measured in the picture's own pixels.
    pub fn add(&mut self, markup: impl Into<String>) {
        self.pieces.push(Piece { markup: markup.into(), x: 0, y: 0, tint: None });
    }

    /// Adds markup that is measured in units of the spot's size.
    pub fn place(&mut self, spot: Spot, markup: &str) {
        self.tinted(spot, markup, None);
    }

    pub fn tinted(&mut self, spot: Spot, markup: &str, tint: Option<Tint>) {
        let [x, y, size] = [spot.x, spot.y, spot.size].map(|length| length.round() as i32);
        let markup = format!(r#"<g transform="scale({size})">{markup}</g>"#);
        self.pieces.push(Piece { markup, x, y, tint });
    }

    pub fn shape(&mut self, name: &str, spot: Spot) {
        self.styled(name, spot, "");
    }

    /// Places a shape with some attributes for it to inherit.
    pub fn styled(&mut self, name: &str, spot: Spot, style: &str) {
        self.place(spot, &format!(r##"<use href="#{name}" {style}/>"##));
    }

    /// Adds all that `draw` draws as one piece, which spares blending large layers every time.
    /// Tints are lost.
    pub fn merged(&mut self, draw: impl FnOnce(&mut Self)) {
        let mut layers = Self::default();
        draw(&mut layers);
        let moved = |Piece { markup, x, y, .. }: &Piece| {
            format!(r#"<g transform="translate({x} {y})">{markup}</g>"#)
        };
        self.add(layers.pieces.iter().map(moved).collect::<String>());
    }

    pub fn pieces(&self) -> &[Piece] {
        &self.pieces
    }
}
