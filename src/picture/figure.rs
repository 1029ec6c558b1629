//! Draws one creature or hero: an outlined sticker on a shadow, with its marks of rank.

use std::io::Cursor;

use base64::prelude::{BASE64_STANDARD, Engine};
use image::ImageDecoder;
use image::codecs::png::PngDecoder;

use super::canvas::{Canvas, Spot};
use super::emoji::emoji;
use super::palette::{Colour, GOLD, INK, MENACE, WHITE};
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
    canvas.sprite("shadow", spot.part(0.0, 0.02, 0.75));
    sticker(canvas, name, WHITE, spot);
}

/// A hero or an emoji with an outline.
pub(super) fn sticker(canvas: &mut Canvas, name: &str, edge: Colour, spot: Spot) {
    canvas.styled(name, spot, &outline(edge, spot));
    canvas.sprite(name, spot);
}

/// An emoji on a disc with a coloured rim.
pub(super) fn badge(canvas: &mut Canvas, emoji: &str, rim: Colour, core: Colour, spot: Spot) {
    let fill = rim.towards(core, 88);
    canvas.styled("disc", spot, &format!(r#"fill="{fill}" stroke="{rim}" stroke-width=".1""#));
    canvas.sprite(emoji, spot.part(0.0, 0.17, 0.66));
}

impl Actor<'_> {
    fn element(&self) -> Element {
        self.figure.element
    }

    fn edge(&self) -> Colour {
        match self.rank {
            _ if self.figure.golden => GOLD.towards(WHITE, 70),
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
        canvas.sprite("shadow", self.spot);
    }

    fn draw_body(&self, canvas: &mut Canvas) {
        match &self.figure.art {
            Art::Emoji(typed) => {
                self.draw_emoji(canvas, emoji(typed).as_deref().unwrap_or(UNKNOWN))
            }
            Art::Upload(portrait) => self.draw_portrait(canvas, portrait),
        }
    }

    fn draw_emoji(&self, canvas: &mut Canvas, emoji: &str) {
        let turn = if self.facing == Facing::Right && is_animal(emoji) { -1 } else { 1 };
        let gilding = if self.figure.golden { r#"filter="url(#gild)""# } else { "" };
        canvas.add(format!(
            r##"<g {}><g transform="scale({turn} 1)">
            <use href="#{emoji}" {}/><use href="#{emoji}" {gilding}/></g></g>"##,
            self.spot.transform(),
            outline(self.edge(), self.spot),
        ));
    }

    /// A cut-out stands as it is, and a photo is framed in a medallion.
    fn draw_portrait(&self, canvas: &mut Canvas, portrait: &Portrait) {
        let Ok(png) = PngDecoder::new(Cursor::new(portrait.bytes())) else {
            return self.draw_emoji(canvas, UNKNOWN);
        };
        let fit = if png.color_type().has_alpha() {
            r#"preserveAspectRatio="xMidYMax meet""#
        } else {
            let frame = if self.figure.golden { GOLD } else { self.edge() };
            canvas.styled("disc", self.spot.part(0.0, -0.01, 1.02), &format!(r#"fill="{frame}""#));
            r#"preserveAspectRatio="xMidYMid slice" clip-path="url(#medallion)""#
        };
        canvas.add(format!(
            r#"<g {}><image x="-.5" y="-1" width="1" height="1" {fit}
            href="data:image/png;base64,{}"/></g>"#,
            self.spot.transform(),
            BASE64_STANDARD.encode(portrait.bytes()),
        ));
    }

    fn draw_marks(&self, canvas: &mut Canvas) {
        let spot = self.spot;
        if self.figure.golden {
            canvas.sprite("sparkles", spot);
        }
        let crest = match self.rank {
            Size::Ordinary => None,
            Size::Elite => Some(("⭐", spot.part(0.0, 1.02, 0.22))),
            Size::Boss => Some(("👑", spot.part(0.0, 0.97, 0.3))),
        };
        if let Some((emoji, spot)) = crest {
            sticker(canvas, emoji, INK, spot);
        }
        let size = 14.0 + spot.size / 8.0;
        let foot = Spot::new(spot.x, spot.y + size * 0.7, size);
        badge(canvas, self.element().emoji(), Colour::of(self.element()), WHITE, foot);
    }
}

/// The style that swells a sprite by a few pixels, to be drawn behind the sprite itself.
fn outline(colour: Colour, spot: Spot) -> String {
    let width = (3.0 + spot.size / 40.0) * GRID / spot.size;
    format!(r#"stroke="{colour}" stroke-width="{width}" stroke-linejoin="round""#)
}

/// Twemoji's animals look left. Other emoji may hold writing, which must not be mirrored.
fn is_animal(emoji: &str) -> bool {
    emoji.starts_with(|c| matches!(c, '🐀'..='🐿' | '🦀'..='🦮' | '🕊' | '🪿' | '🫎' | '🫏'))
}
