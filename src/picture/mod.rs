//! Draws scenes and decodes uploads.
//!
//! A [`Scene`] is laid out as pieces of SVG, from the shapes in `art/` and Twemoji's artwork. A
//! [`Renderer`] keeps each piece as a sprite and composes the picture from those, and a [`Painter`]
//! runs one when there is time. Pictures hold no words, so they need no fonts and serve every
//! language.

mod budget;
mod cache;
mod canvas;
mod digits;
mod emoji;
mod figure;
mod indexed;
mod painter;
mod palette;
mod renderer;
mod scene;
mod sprite;
mod stage;
mod svg;
#[cfg(test)]
mod tests;
mod tint;
mod upload;

pub use emoji::emoji;
pub use painter::{Painter, Picture};
pub use palette::colour;
pub use renderer::Renderer;
pub use scene::{Art, Badge, Cell, Figure, Foe, Portrait, Profile, Scene, Size, Slot};
pub use upload::{BadImage, MAX_PORTRAIT_BYTES, MAX_UPLOAD_BYTES, portrait};
