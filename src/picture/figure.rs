//! Draws one creature or hero: an outlined sticker on a shadow, with its marks of rank.

use std::io::Cursor;

use base64::prelude::{BASE64_STANDARD, Engine};
use image::ImageDecoder;
use image::codecs::png::PngDecoder;

use super::canvas::{Canvas, Spot};
use super::emoji::emoji;
use super::palette::{Colour, GOLD, INK, MENACE, WHITE};
use super::tint::Tint;
use super::{Art, Figure, Portrait, Size};
use crate::content::Element;

/// Stands in for art that cannot be drawn.
const UNKNOWN: &str = "🐾";

/// The side of the grid on which emoji and heroes are drawn.
const GRID: f32 = 36.0;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Facing {
    Left,
    Right,
}

/// A figure with its place in a scene.
pub(super) struct Actor<'a> {
    pub figure: &'a Figure,
    pub spot: Spot,
    pub facing: Facing,
    pub rank: Size,
}

/// Draws actors so that the nearer cover the farther.
pub(super) fn cast<'a>(canvas: &mut Canvas, actors: impl IntoIterator<Item = Actor<'a>>) {
    let mut actors: Vec<_> = actors.into_iter().collect();
    actors.sort_by(|a, b| a.spot.y.total_cmp(&b.spot.y));
    actors.iter().for_each(|actor| actor.draw_ground(canvas));
    for actor in &actors {
        actor.draw_body(canvas);
        actor.draw_marks(canvas);
    }
}

pub(super) fn hero(canvas: &mut Canvas, name: &str, spot: Spot) {
    canvas.shape("shadow", spot.part(0.0, 0.02, 0.75));
    sticker(canvas, name, WHITE, spot);
}

/// A hero or an emoji with an outline.
pub(super) fn sticker(canvas: &mut Canvas, name: &str, edge: Colour, spot: Spot) {
    canvas.place(spot, &outlined(name, edge, spot));
}

/// An emoji on a disc with a coloured rim.
pub(super) fn roundel(canvas: &mut Canvas, emoji: &str, rim: Colour, core: Colour, spot: Spot) {
    let fill = rim.towards(core, 88);
    let markup = format!(
        r##"<use href="#disc" fill="{fill}" stroke="{rim}" stroke-width=".1"/>
        <use href="#{emoji}" transform="translate(0 -.17) scale(.66)"/>"##
    );
    canvas.place(spot, &markup);
}

/// A creature's likeness alone, with no outline.
pub(super) fn likeness(canvas: &mut Canvas, art: &Art, tint: Tint, spot: Spot) {
    let markup = match art {
        Art::Emoji(typed) => shape(&drawable(typed)),
        Art::Upload(portrait) => framed(portrait, WHITE).unwrap_or_else(|| shape(UNKNOWN)),
    };
    canvas.tinted(spot, &markup, Some(tint));
}

/// The name of a shape for any text that was meant to be an emoji. It is safe inside markup.
pub(super) fn drawable(typed: &str) -> String {
    emoji(typed).unwrap_or_else(|| UNKNOWN.to_owned())
}

impl<'a> Actor<'a> {
    pub fn ordinary(figure: &'a Figure, spot: Spot, facing: Facing) -> Self {
        Self { figure, spot, facing, rank: Size::Ordinary }
    }

    fn element(&self) -> Element {
        self.figure.element
    }

    fn edge(&self) -> Colour {
        match self.rank {
            Size::Boss => MENACE.towards(WHITE, 70),
            Size::Ordinary | Size::Elite => WHITE,
        }
    }

    fn draw_ground(&self, canvas: &mut Canvas) {
        let colour = Colour::of(self.element());
        let aura = match self.rank {
            Size::Boss => Some(MENACE),
            _ if self.figure.golden => Some(GOLD),
            Size::Elite => Some(colour),
            Size::Ordinary => None,
        };
        if let Some(aura) = aura {
            canvas.styled("aura", self.spot, &format!(r#"fill="{aura}""#));
        }
        canvas.styled("ring", self.spot, &format!(r#"color="{colour}""#));
        canvas.shape("shadow", self.spot);
    }

    /// Draws the creature with no ground and no marks.
    pub fn draw_body(&self, canvas: &mut Canvas) {
        let frame = if self.figure.golden { GOLD } else { self.edge() };
        match &self.figure.art {
            Art::Emoji(typed) => self.draw_emoji(canvas, &drawable(typed)),
            Art::Upload(portrait) => match framed(portrait, frame) {
                Some(markup) => canvas.place(self.spot, &markup),
                None => self.draw_emoji(canvas, UNKNOWN),
            },
        }
    }

    fn draw_emoji(&self, canvas: &mut Canvas, emoji: &str) {
        let turn = if self.facing == Facing::Right && is_animal(emoji) { -1 } else { 1 };
        let body = outlined(emoji, self.edge(), self.spot);
        let markup = format!(r#"<g transform="scale({turn} 1)">{body}</g>"#);
        canvas.tinted(self.spot, &markup, self.figure.golden.then_some(Tint::GOLDEN));
    }

    fn draw_marks(&self, canvas: &mut Canvas) {
        let spot = self.spot;
        if self.figure.golden {
            canvas.shape("sparkles", spot);
        }
        let crest = match self.rank {
            Size::Ordinary => None,
            Size::Elite => Some(("⭐", spot.part(0.0, 1.0, 0.24))),
            Size::Boss => Some(("👑", spot.part(0.0, 0.92, 0.28))),
        };
        if let Some((emoji, spot)) = crest {
            sticker(canvas, emoji, INK, spot);
        }
        let size = 14.0 + spot.size / 8.0;
        let foot = Spot::new(spot.x, spot.y + size * 0.7, size);
        roundel(canvas, self.element().emoji(), Colour::of(self.element()), WHITE, foot);
    }
}

fn shape(name: &str) -> String {
    format!(r##"<use href="#{name}"/>"##)
}

/// A shape in front of a copy of itself that is swollen by a few pixels.
fn outlined(name: &str, edge: Colour, spot: Spot) -> String {
    let size = spot.size.round();
    let (width, shape) = ((3.0 + size / 40.0) * GRID / size, shape(name));
    format!(
        r#"<g stroke="{edge}" stroke-width="{width}" stroke-linejoin="round">{shape}</g>
        {shape}"#
    )
}

/// A cut-out stands as it is, and a photo is framed in a medallion. A damaged image gives `None`.
fn framed(portrait: &Portrait, frame: Colour) -> Option<String> {
    let png = PngDecoder::new(Cursor::new(portrait.bytes())).ok()?;
    let image = format!(
        r#"image x="-.5" y="-1" width="1" height="1" href="data:image/png;base64,{}""#,
        BASE64_STANDARD.encode(portrait.bytes()),
    );
    Some(if png.color_type().has_alpha() {
        format!(r#"<{image} preserveAspectRatio="xMidYMax meet"/>"#)
    } else {
        format!(
            r#"<circle cy="-.5" r=".51" fill="{frame}"/>
            <{image} preserveAspectRatio="xMidYMid slice" clip-path="url(#medallion)"/>"#
        )
    })
}

/// Twemoji's animals look left. Other emoji may hold writing, which must not be mirrored.
fn is_animal(emoji: &str) -> bool {
    emoji.starts_with(|c| matches!(c, '🐀'..='🐿' | '🦀'..='🦮' | '🕊' | '🪿' | '🫎' | '🫏'))
}
